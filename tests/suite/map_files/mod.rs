//! Map files as people save them, read through the builder, which the macro also calls.

mod keys;
mod lookalikes;
mod random;
mod refused;
mod saved;

use std::path::PathBuf;
use std::sync::LazyLock;

use hoptable_codegen::{Grid, Key, Move, Wrap};

use crate::scratch;

type Setup = fn(Grid<'static>) -> Grid<'static>;
const DEFAULT: Setup = |grid| grid;
const IDS: Setup = |grid| grid.tile(-1, 1).wall(Key::Other);
const FIVES: Setup = |grid| grid.wall(5).tile(Key::Other, 1);
const SPACES: Setup = |grid| grid.wall('#').tile(Key::Other, 1);
const TUNNELS: Setup = |grid| grid.tile('.', 1).wall(Key::Other).wrap(Wrap::Both);

/// The table's source, or the error.
fn solve(grid: Grid<'_>) -> Result<String, String> {
    let table = grid.moves([Move::ORTHOGONAL]).partial().solve("T");
    table.map(|table| table.to_source()).map_err(|error| error.to_string())
}

/// What `solve` gives for an inline map with the default tiles, which must be valid.
fn drawn(rows: &[&str]) -> Result<String, String> {
    Ok(solve(Grid::from_rows(rows)).unwrap())
}

/// As `solve`, without the file's directory in the error. Tests run at the same time, so no two
/// share a `name`.
fn read(
    name: &str,
    contents: impl AsRef<[u8]>,
    setup: impl FnOnce(Grid<'static>) -> Grid<'static>,
) -> Result<String, String> {
    static DIRECTORY: LazyLock<PathBuf> = LazyLock::new(|| scratch::directory("maps"));
    let path = DIRECTORY.join(name);
    std::fs::write(&path, contents).unwrap();
    let directory = format!("{}{}", DIRECTORY.display(), std::path::MAIN_SEPARATOR);
    solve(setup(Grid::from_file(&path))).map_err(|error| error.replace(&directory, ""))
}

#[track_caller]
fn assert_refused(result: Result<String, String>, expected: &str) {
    let error = result.err().unwrap_or_default();
    assert!(error.contains(expected), "{error:?} lacks {expected:?}");
}

//! Tiled maps, read through the builder, which the macro also calls.

#![cfg(feature = "tiled")]

mod encodings;
mod keys;
mod objects;
mod outside_data;
mod random;
mod rebuilds;
mod refused;

use std::fs;
use std::path::PathBuf;

use hoptable_codegen::{Grid, Key, KeyOrName, Move, Table};

use self::encodings::{ENCODINGS, Encoding};
use crate::scratch;

const ORTHOGONAL: &str = r#"orientation="orthogonal""#;

/// Tiles of 16 pixels: 1 is `mud`, 2 `collides` and 3 does not, and 4 is `lava`.
const TILES: &str = r#"name="terrain" tilewidth="16" tileheight="16" tilecount="8" columns="4">
  <image source="absent.png" width="64" height="32"/>
  <tile id="1" type="mud"/>
  <tile id="2"><properties><property name="collides" type="bool" value="true"/></properties></tile>
  <tile id="3">
   <properties>
    <property name="collides" type="bool" value="false"/>
    <property name="sound" value="true"/>
   </properties>
   <objectgroup><object id="1" name="outline" width="16" height="16"/></objectgroup>
  </tile>
  <tile id="4" class="lava"/>
 </tileset>"#;

fn tileset(first_gid: u32) -> String {
    format!("<tileset firstgid=\"{first_gid}\" {TILES}\n")
}

/// A map of squares of 16 pixels.
fn map(attributes: &str, (width, height): (usize, usize), body: &str) -> String {
    format!(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<map version=\"1.10\" {attributes} \
         width=\"{width}\" height=\"{height}\" tilewidth=\"16\" tileheight=\"16\">\n{body}</map>\n"
    )
}

fn layer(name: &str, width: usize, gids: &[u32], encoding: Encoding) -> String {
    let height = gids.len() / width;
    let data = encoding.data(gids);
    format!("<layer name=\"{name}\" width=\"{width}\" height=\"{height}\">\n{data}\n</layer>\n")
}

fn objects(name: &str, objects: &str) -> String {
    format!("<objectgroup name=\"{name}\">\n{objects}\n</objectgroup>\n")
}

/// A folder for `level.tmx` and its files. Tests run at the same time, so no two share a name.
struct Folder(PathBuf);

impl Folder {
    fn new(name: &str) -> Self {
        Self(scratch::directory(&format!("tiled-{name}")))
    }

    fn write(&self, file: &str, contents: impl AsRef<[u8]>) -> &Self {
        let path = self.0.join(file);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, contents).unwrap();
        self
    }

    fn level(&self, contents: impl AsRef<[u8]>) -> &Self {
        self.write("level.tmx", contents)
    }

    fn grid(&self) -> Grid<'static> {
        Grid::from_file(self.0.join("level.tmx"))
    }

    /// The grid where just the squares with this key are walls.
    fn walled(&self, key: impl Into<KeyOrName>) -> Grid<'static> {
        self.grid().wall(key).tile(Key::Other, 1)
    }

    /// The squares that have the key, by rows. At least one square must lack it.
    #[track_caller]
    fn squares(&self, key: impl Into<KeyOrName>, (width, height): (i32, i32)) -> Vec<(i32, i32)> {
        let table = solve(self.walled(key)).unwrap();
        let all = (0..height).flat_map(|y| (0..width).map(move |x| (x, y)));
        let walls: Vec<_> = all.filter(|&(x, y)| table.index_at(x, y).is_none()).collect();
        assert_eq!(walls.len() + table.count(), (width * height) as usize);
        walls
    }
}

fn solve(grid: Grid<'_>) -> Result<Table, String> {
    grid.moves([Move::ORTHOGONAL]).partial().solve("T").map_err(|error| error.to_string())
}

#[track_caller]
fn assert_refused(grid: Grid<'_>, expected: &[&str]) {
    let error = solve(grid).err().unwrap_or_default();
    for words in expected {
        assert!(error.contains(words), "{error:?} lacks {words:?}");
    }
}

/// Asserts that the grid is one row of squares with these costs, where `None` is a wall.
#[track_caller]
fn assert_costs(grid: Grid<'_>, costs: &[Option<i64>]) {
    let expected = Grid::from_fn(costs.len() as i32, 1, |x, _| costs[x as usize]);
    assert!(source(grid) == source(expected));
}

/// With `neighbors`, the source holds the cost of every square.
#[track_caller]
fn source(grid: Grid<'_>) -> String {
    solve(grid.neighbors()).unwrap().to_source()
}

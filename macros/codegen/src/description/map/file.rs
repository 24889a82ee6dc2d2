//! Opens a map file and picks its format.

use std::path::Path;

use super::board::Board;
use super::origin::Origin;
use super::path::{Watched, in_package};
use super::{csv, lines, moving_ai, text};
use crate::description::GridDescription;
use crate::error::{Culprit, Error, Result, fail};
use crate::limits;

pub(super) const RELATIVE_PATH: &str = "the path is relative to the package's Cargo.toml";

/// The map file that the user called `given`.
pub(super) fn read(
    given: &Path,
    grid: &GridDescription<'_>,
    watched: &mut Watched,
) -> Result<Board> {
    let path = &in_package(given)?;
    watched.add(path)?;
    let name = given.display().to_string();
    let extension = path.extension().unwrap_or_default().to_string_lossy().to_ascii_lowercase();
    #[cfg(feature = "tiled")]
    if extension == "tmx" {
        return super::tmx::read(path, given, grid, watched);
    }
    check_extension(&extension, &name)?;

    let tiles = &grid.tiles;
    let is_flipped = grid.algebraic;
    let contents = &read_text(path, &name, RELATIVE_PATH)?;
    let origin = Origin::File { name, lines_above: 0 };
    let is_bare = |&(at, _): &(usize, &str)| contents.as_bytes().get(at + 1) != Some(&b'\n');
    if let Some((at, _)) = contents.match_indices('\r').find(is_bare) {
        let line = lines::count(&contents.as_bytes()[..at], b'\n');
        let message = "a carriage return with no line feed; save the map with LF or CRLF";
        return Err(origin.error(line, None, message));
    }

    let (blank_lines, body) = lines::skip_blank(contents);
    let is_named_csv = matches!(extension.as_str(), "csv" | "tsv");
    if !is_named_csv && moving_ai::starts_header(body) {
        return moving_ai::read(body, &origin.below(blank_lines), tiles, is_flipped);
    }
    // With no separator, `101` is three tiles whose keys lack their quotes, and not one id.
    let has_ids = tiles.iter().any(|(key, _)| key.is_integer())
        && (csv::has_columns(body) || body.is_empty());
    if is_named_csv || has_ids {
        return csv::read(body, &origin.below(blank_lines), tiles, is_flipped);
    }
    moving_ai::check_no_late_header(contents, &origin)?;
    text::read(contents, &origin, grid)
}

/// Under `_`, an editor's own file would otherwise pass for a text map.
fn check_extension(extension: &str, name: &str) -> Result<()> {
    let what = match extension {
        "tmx" => fail!(
            Culprit::Board,
            "{name} is a Tiled map, which needs the cargo feature `tiled`";
            "add `features = [\"tiled\"]` to `hoptable` in Cargo.toml",
            "add `features = [\"tiled\"]` to `hoptable-codegen` in Cargo.toml"
        ),
        "tmj" => "a Tiled map in JSON",
        "tsx" | "tsj" => "a Tiled tileset",
        "tx" | "tj" => "a Tiled template",
        "json" => "a JSON file",
        "xml" => "an XML file",
        "ldtk" => "an LDtk project",
        "ldtkl" => "an LDtk level",
        "ods" | "xls" | "xlsx" => "a spreadsheet",
        "bmp" | "gif" | "jpeg" | "jpg" | "pbm" | "pgm" | "png" | "ppm" | "tif" | "tiff"
        | "webp" => {
            return Err(image(name));
        }
        _ => return Ok(()),
    };
    fail!(
        Culprit::Board,
        "{name} is {what}, and a map file is text, CSV, Moving AI or Tiled's `.tmx`; save the map \
         as one of those, or load it in a build script and use `hoptable_codegen::Grid::from_fn`"
    )
}

fn image(name: &str) -> Error {
    let message = format!(
        "{name} is an image, which is no map file; decode it in a build script, and pass its pixels \
         to `hoptable_codegen::Grid::from_fn`"
    );
    Error::new(Culprit::Board, message)
}

/// Whether it is a PNG or a binary PBM, PGM or PPM, which robots' tools save under many names.
fn is_image(bytes: &[u8]) -> bool {
    match bytes {
        [0x89, b'P', b'N', b'G', ..] => true,
        [b'P', b'4'..=b'6', b' ' | b'\r' | b'\n', rest @ ..] => {
            rest.contains(&0) || str::from_utf8(rest).is_err()
        }
        _ => false,
    }
}

/// The text without any byte-order mark. `advice` is for a file that cannot be opened.
pub(super) fn read_text(path: &Path, name: &str, advice: &str) -> Result<String> {
    let unreadable = |cause: &dyn std::fmt::Display| {
        let message =
            format!("cannot read the map file {name} (at {}): {cause}; {advice}", path.display());
        Error::new(Culprit::Board, message)
    };
    let metadata = path.metadata().map_err(|cause| unreadable(&cause))?;
    // A pipe or a device could block, or never end.
    if !metadata.is_file() {
        return Err(unreadable(&"it is not a regular file"));
    }
    limits::check_map_file(name, metadata.len())?;
    let bytes = std::fs::read(path).map_err(|cause| unreadable(&cause))?;
    if is_image(&bytes) {
        return Err(image(name));
    }
    match String::from_utf8(bytes) {
        Ok(text) => Ok(text.strip_prefix('\u{feff}').unwrap_or(&text).to_owned()),
        Err(error) => {
            let line =
                lines::count(&error.as_bytes()[..error.utf8_error().valid_up_to()], b'\n') + 1;
            fail!(Culprit::Board, "{name}:{line}: this is not UTF-8 text; save the map as UTF-8")
        }
    }
}

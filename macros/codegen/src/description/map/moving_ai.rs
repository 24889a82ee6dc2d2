//! The maps of the Moving AI benchmarks: four lines of header, then one character a tile.

use super::board::Board;
use super::legend::{Legend, Tiles};
use super::origin::Origin;
use super::{lines, text};
use crate::error::Result;

const HEADER_LINES: usize = 4;

/// Whether the text begins with the word `type`. A damaged header counts too, since it would
/// otherwise be read as tiles.
pub(super) fn starts_header(text: &str) -> bool {
    match text.as_bytes().trim_ascii_start() {
        [a, b, c, d, b' ' | b'\t', ..] => [*a, *b, *c, *d].eq_ignore_ascii_case(b"type"),
        _ => false,
    }
}

/// Refuses a header below a title or a comment, where it would be read as tiles.
pub(super) fn check_no_late_header(text: &str, origin: &Origin) -> Result<()> {
    let is_header = |line: &str| starts_header(line) && line.contains("octile");
    let message = "a Moving AI header must start its file; remove the lines above this one";
    match text.lines().take(lines::MANY).position(is_header) {
        Some(line) => Err(origin.error(line, None, message)),
        None => Ok(()),
    }
}

pub(super) fn read(text: &str, origin: &Origin, tiles: &Tiles, is_flipped: bool) -> Result<Board> {
    let legend = Legend::of_characters(tiles, ".GS", "@OTW")?;
    let mut lines = lines::split(text.trim_end_matches([' ', '\r', '\n']), HEADER_LINES)?;
    for line in &mut lines {
        *line = line.trim_end_matches(' ');
    }
    let value = |line: usize, word: &str| {
        Some(lines.get(line)?.trim_ascii().strip_prefix(word)?.trim_ascii())
    };
    let lacks = |line: usize, what: &str| {
        origin.error(line, None, &format!("a Moving AI header needs {what} here"))
    };
    // The height and the width come in either order.
    let size = |word: &str, usual_line: usize| {
        let number = |line: usize| Some((line, value(line, word)?.parse::<usize>().ok()?));
        (number(usual_line).or_else(|| number(3 - usual_line)))
            .ok_or_else(|| lacks(usual_line, &format!("`{word}` and a number")))
    };
    match value(0, "type") {
        Some("octile") => {}
        Some("octile-corner") => {
            let message = "`type octile-corner` is not supported, since such a map lists the \
                           heights of corners before its terrain; keep just the rows of terrain, \
                           under `type octile`";
            return Err(origin.error(0, None, message));
        }
        _ => return Err(lacks(0, "`type octile`")),
    }
    let (height_line, height) = size("height", 1)?;
    let (_, width) = size("width", 2)?;
    if value(3, "map") != Some("") {
        return Err(lacks(3, "the word `map`"));
    }

    let rows = &lines[HEADER_LINES..];
    let first_row = origin.below(HEADER_LINES);
    // Before the sizes, so that an invisible character is named, not just counted.
    let board = text::board(rows, first_row.clone(), &legend, is_flipped)?;
    for (row, line) in rows.iter().enumerate() {
        let length = line.chars().count();
        if length != width {
            let message = format!(
                "the header says width {width}, but this row has {length} tiles; make them agree"
            );
            return Err(first_row.error(row, None, &message));
        }
    }
    if rows.len() != height {
        let message = format!(
            "the header says height {height}, but the map has {} rows; make them agree",
            rows.len()
        );
        return Err(origin.error(height_line, None, &message));
    }
    Ok(board)
}

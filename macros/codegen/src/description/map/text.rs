//! Maps with one character a tile.

use std::collections::HashMap;

use super::board::Board;
use super::key::Key;
use super::legend::{Legend, Tiles};
use super::origin::Origin;
use super::outline::{Outline, Strays};
use super::{GAP, WALL, lines, lookalikes};
use crate::description::GridDescription;
use crate::error::Result;
use crate::limits;

fn legend(tiles: &Tiles) -> Result<Legend> {
    Legend::of_characters(tiles, ".", "#")
}

pub(super) fn inline(rows: &[String], tiles: &Tiles, is_flipped: bool) -> Result<Board> {
    let legend = legend(tiles)?;
    limits::check_side(rows.len(), "high")?;
    let has_spaces = legend.names(' ') || legend.other.is_some();
    let rows: Vec<_> =
        rows.iter().map(|row| if has_spaces { row } else { row.trim_end_matches(' ') }).collect();
    lookalikes::check_not_csv(&rows, &Origin::Inline, &legend)?;
    lookalikes::check_not_spaced(&rows, &Origin::Inline, &legend)?;
    board(&rows, Origin::Inline, &legend, is_flipped)
}

pub(super) fn read(text: &str, origin: &Origin, grid: &GridDescription<'_>) -> Result<Board> {
    let legend = legend(&grid.tiles)?;
    let is_flipped = grid.algebraic;
    let names_spaces = legend.names(' ');
    let unnamed_space_cost = if names_spaces { None } else { legend.other };
    // (0, 0) of a flipped map is at the bottom, so blank lines above it shift nothing.
    let (top, body) = if is_flipped && !names_spaces { lines::skip_blank(text) } else { (0, text) };
    let blank: &[char] = if names_spaces { &['\r', '\n'] } else { &[' ', '\r', '\n'] };
    let height = lines::split(body.trim_end_matches(blank), 0)?.len();
    let mut rows: Vec<_> = body.lines().take(height).collect();
    if !names_spaces {
        trim_spaces(&mut rows, unnamed_space_cost.is_some());
    }

    let first_row = origin.below(top);
    lookalikes::check_not_csv(&rows, &first_row, &legend)?;
    if rows.first() == Some(&"") {
        let message = "this line is blank, and would count as the map's first row; remove it, or \
                       fill it with tiles";
        return Err(first_row.error(0, None, message));
    }
    let mut spot_keys = Vec::new();
    for spot in grid.spots() {
        spot_keys.extend(spot.keys());
    }
    lookalikes::check_no_title(&rows, &first_row, &legend, &spot_keys)?;
    lookalikes::check_not_spaced(&rows, &first_row, &legend)?;
    let mut board = board(&rows, first_row, &legend, is_flipped)?;
    if let Some(outline) = &mut board.outline
        && unnamed_space_cost.is_some_and(|cost| cost != WALL)
    {
        outline.strays = strays(text, origin, top, &outline.lengths);
    }
    Ok(board)
}

/// Drops trailing spaces: all of them, or only those to the right of every other character.
fn trim_spaces(rows: &mut [&str], keeps_inner: bool) {
    let trimmed: Vec<_> = rows.iter().map(|row| row.trim_end_matches(' ')).collect();
    let width = trimmed.iter().map(|row| row.chars().count()).max().unwrap_or(0);
    for (row, trimmed) in rows.iter_mut().zip(trimmed) {
        let room = if keeps_inner { width - trimmed.chars().count() } else { 0 };
        *row = &row[..row.len().min(trimmed.len() + room)];
    }
}

/// What the file has beyond its rows, which have these `lengths` and start at the line `top`.
fn strays(text: &str, origin: &Origin, top: usize, lengths: &[usize]) -> Option<Strays> {
    let line_lengths: Vec<_> =
        text.lines().take(lines::MANY).map(|line| line.chars().count()).collect();
    (line_lengths.iter().sum::<usize>() != lengths.iter().sum()).then(|| Strays {
        origin: origin.clone(),
        line_lengths,
        top,
    })
}

/// The board of these rows, top first. After a short one come gaps, or walls if spaces are
/// walls, since editors strip trailing spaces.
pub(super) fn board(
    rows: &[&str],
    origin: Origin,
    legend: &Legend,
    is_flipped: bool,
) -> Result<Board> {
    let lengths: Vec<_> = rows.iter().map(|row| row.chars().count()).collect();
    let width = lengths.iter().copied().max().unwrap_or(0);
    if width == 0 {
        return Err(origin.empty());
    }
    let mut board = Board::new(width, rows.len())?;
    // Every position starts as kind 0, and those after a short row stay so.
    if legend.has_wall_spaces() {
        board.add_kind(Key::Char(' '), WALL);
    } else {
        board.add_kind(Key::Other, GAP);
    }

    let mut kind_of_ascii = [0; 128];
    let mut kind_of_other = HashMap::new();
    let mut kinds = std::mem::take(&mut board.kinds);
    for (row, text) in rows.iter().enumerate() {
        let mut add_kind = |character: char, x: usize| -> Result<u32> {
            let cost = legend.character(character, &|cause| origin.error(row, Some(x), cause))?;
            Ok(board.add_kind(Key::Char(character), cost))
        };
        let y = if is_flipped { rows.len() - 1 - row } else { row };
        let slots = &mut kinds[y * width..][..lengths[row]];
        if slots.len() == text.len() {
            // Large maps are ASCII, and this loop makes no call for a tile even at opt-level 0.
            let bytes = text.as_bytes();
            let mut x = 0;
            while x < bytes.len() {
                let kind = &mut kind_of_ascii[bytes[x] as usize];
                if *kind == 0 {
                    *kind = add_kind(bytes[x] as char, x)?;
                }
                slots[x] = *kind;
                x += 1;
            }
            continue;
        }
        for (x, character) in text.chars().enumerate() {
            slots[x] = match kind_of_other.get(&(character as i64)) {
                Some(&kind) => kind,
                None => {
                    let kind = add_kind(character, x)?;
                    kind_of_other.insert(character as i64, kind);
                    kind
                }
            };
        }
    }
    board.kinds = kinds;
    if !legend.has_wall_spaces() {
        board.outline = Some(Outline { origin, lengths, is_flipped, strays: None });
    }
    Ok(board)
}

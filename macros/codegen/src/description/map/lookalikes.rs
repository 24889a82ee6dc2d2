//! Refuses text that `_` would turn into tiles, but that was never meant as tiles.

use super::key::{Key, KeyOrName};
use super::legend::{Legend, is_invisible};
use super::origin::Origin;
use super::{csv, lines};
use crate::error::Result;

/// Refuses CSV, whose separators would be tiles.
pub(super) fn check_not_csv(rows: &[&str], origin: &Origin, legend: &Legend) -> Result<()> {
    let mut first = None;
    let mut like_csv = 0;
    let mut filled = 0;
    for (row, text) in rows.iter().enumerate() {
        if !text.trim_end_matches([' ', ',', ';', '\t']).is_empty() {
            filled += 1;
        }
        if let Some(separator) = csv::separator_of_ids(text)
            && !legend.names(separator)
        {
            first = first.or(Some((row, separator)));
            like_csv += 1;
        }
    }
    // Half is enough, since a heading or a slip does not make CSV a text map.
    let Some((row, separator)) = first.filter(|_| like_csv * 2 >= filled) else { return Ok(()) };
    let fix = match origin {
        Origin::Inline => "remove the separators",
        Origin::File { .. } => "give `tiles` integer keys, without quotes",
    };
    let message = format!(
        "this looks like CSV, but is read as one character a tile; {fix}, or name `{separator:?}` \
         in `tiles` if it is a tile"
    );
    Err(origin.error(row, None, &message))
}

/// Refuses a map where every second column is a space, which would double each distance along x.
pub(super) fn check_not_spaced(rows: &[&str], origin: &Origin, legend: &Legend) -> Result<()> {
    if legend.names(' ') {
        return Ok(());
    }
    let mut parity_of_tiles = None;
    let mut first_space_between = None;
    for (row, text) in rows.iter().enumerate() {
        let mut last_tile = None;
        for (column, character) in text.chars().take(lines::MANY).enumerate() {
            if character == ' ' {
                continue;
            }
            if *parity_of_tiles.get_or_insert(column % 2) != column % 2 {
                return Ok(());
            }
            first_space_between = first_space_between.or(last_tile.map(|tile| (row, tile + 1)));
            last_tile = Some(column);
        }
    }
    let Some((row, column)) = first_space_between else { return Ok(()) };
    let if_ids = match origin {
        Origin::Inline => "",
        Origin::File { .. } => ", give `tiles` integer keys without quotes if these are ids",
    };
    let message = format!(
        "every second column is a space, and each would be a tile; remove the spaces{if_ids}, or \
         name `' '` in `tiles` to keep them"
    );
    Err(origin.error(row, Some(column), &message))
}

/// Refuses a first or last line that is not as long as its neighbour, and has a visible character
/// that no other line has and that neither `tiles` nor a spot names.
pub(super) fn check_no_title(
    rows: &[&str],
    origin: &Origin,
    legend: &Legend,
    spot_keys: &[&KeyOrName],
) -> Result<()> {
    let [first, below_first @ ..] = rows else { return Ok(()) };
    let [above_last @ .., last] = rows else { return Ok(()) };
    let ends = [
        (0, first, below_first.first(), below_first, "a title"),
        (rows.len() - 1, last, above_last.last(), above_last, "a title or a footer"),
    ];
    let length = |line: &str| line.trim_end_matches(' ').chars().count();
    for (row, line, neighbor, others, what) in ends {
        if neighbor.is_none_or(|neighbor| length(neighbor) == length(line)) {
            continue;
        }
        let is_elsewhere = characters_in(others);
        let is_foreign = |&character: &char| {
            let is_visible = character != ' ' && !is_invisible(character);
            let names_it = |key: &&KeyOrName| key.holds(Key::Char(character));
            is_visible
                && !is_elsewhere[character as usize]
                && !legend.names(character)
                && !spot_keys.iter().any(names_it)
        };
        if let Some(foreign) = line.chars().take(lines::MANY).find(is_foreign) {
            let message = format!(
                "this line looks like {what}, since it is not as long as its neighbour and no \
                 other line has {foreign:?}; remove it, or name its characters in `tiles`"
            );
            return Err(origin.error(row, None, &message));
        }
    }
    Ok(())
}

/// For each code point, whether it occurs.
fn characters_in(rows: &[&str]) -> Vec<bool> {
    let mut occurs = vec![false; char::MAX as usize + 1];
    for row in rows {
        for character in row.chars().take(lines::MANY) {
            occurs[character as usize] = true;
        }
    }
    occurs
}

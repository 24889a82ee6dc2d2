//! Maps of integer ids, as spreadsheets and scripts save them.

use std::collections::HashMap;

use super::board::Board;
use super::key::Key;
use super::legend::{Legend, Tiles};
use super::lines;
use super::origin::Origin;
use super::outline::usual_length;
use crate::error::Result;

pub(super) fn read(text: &str, origin: &Origin, tiles: &Tiles, is_flipped: bool) -> Result<Board> {
    let legend = Legend::of_ids(tiles)?;
    // A spreadsheet saves the empty rows below a map as bare separators.
    let height =
        lines::split(text.trim_end_matches([' ', '\r', '\n', ',', ';', '\t', '"']), 0)?.len();
    // Spaces separate the ids of all rows or of none, so that a size line above commas is an
    // error. The middle row decides, being the least likely to be a title.
    let is_spaced = text.lines().nth(height / 2).is_some_and(has_only_spaces_between);
    let new_row = if is_spaced { Row::spaced } else { Row::new };
    let rows: Vec<_> = text.lines().take(height).map(new_row).collect();
    let lengths: Vec<_> = rows.iter().map(Row::length).collect();
    let Some(&width) = lengths.iter().max() else { return Err(origin.empty()) };

    let mut board = Board::new(width, height)?;
    let mut kind_of_id = HashMap::new();
    // Most cells repeat the one before, and a hash is slow at opt-level 0.
    let mut last = None;
    for (row, (mut cells, &length)) in rows.into_iter().zip(&lengths).enumerate() {
        if cells.rest.is_empty() {
            let message = "this line is blank, inside the map; remove it, and any title or footer";
            return Err(origin.error(row, None, message));
        }
        let y = if is_flipped { height - 1 - row } else { row };
        for x in 0..length {
            let cell = cells.next_cell();
            let Some(id) = id(cell) else {
                return Err(origin.error(row, Some(x), &why_no_id(cell)));
            };
            let kind = match last {
                Some((last_id, kind)) if last_id == id => kind,
                _ => match kind_of_id.get(&id) {
                    Some(&kind) => kind,
                    None => {
                        let cost = legend.id(id, &|cause| origin.error(row, Some(x), cause))?;
                        let kind = board.add_kind(Key::Id(id), cost);
                        kind_of_id.insert(id, kind);
                        kind
                    }
                },
            };
            board.kinds[y * width + x] = kind;
            last = Some((id, kind));
        }
    }
    // After the cells, so that a heading is called a heading and not a short row.
    let usual = usual_length(&lengths);
    if let Some(row) = lengths.iter().position(|&length| length != usual) {
        let is_outermost = row == 0 || row == height - 1;
        let hint = if is_outermost { ", so remove it if it is a title or a size" } else { "" };
        let message = format!(
            "this row has {} cells where others have {usual}; the rows of a map of ids are equally \
             long{hint}",
            lengths[row]
        );
        return Err(origin.error(row, None, &message));
    }
    Ok(board)
}

pub(super) fn has_columns(text: &str) -> bool {
    let is_split =
        |line: &str| separator(line.trim_ascii()).is_some() || has_only_spaces_between(line);
    text.lines().take(lines::MANY).any(is_split)
}

fn has_only_spaces_between(line: &str) -> bool {
    separator(line.trim_ascii()).is_none() && bare(line.as_bytes()).contains(&b' ')
}

/// Only one kind counts, so that `1,5;2` is an error and not three tiles.
fn separator(text: &str) -> Option<u8> {
    [b';', b',', b'\t'].into_iter().find(|separator| text.as_bytes().contains(separator))
}

/// The separator of a line that holds ids, perhaps empty cells, and nothing else.
pub(super) fn separator_of_ids(line: &str) -> Option<char> {
    let separator = separator(line)?;
    let mut cells = Row::new(line);
    let mut has_id = false;
    while !cells.rest.is_empty() {
        let cell = cells.next_cell();
        if !bare(cell).is_empty() {
            id(cell)?;
            has_id = true;
        }
    }
    has_id.then_some(separator.into())
}

/// The cells of a line that are still to be read. `str::split` takes several times as long at
/// opt-level 0, and a map may have a million cells.
struct Row<'a> {
    rest: &'a [u8],
    separator: u8,
}

impl<'a> Row<'a> {
    fn new(line: &'a str) -> Self {
        let separator = separator(line).unwrap_or(b',');
        let line =
            line.trim_end_matches(if separator == b'\t' { &[' '][..] } else { &[' ', '\t'] });
        Self { rest: line.as_bytes(), separator }
    }

    /// A row where any run of spaces is a separator.
    fn spaced(line: &'a str) -> Self {
        Self { rest: line.trim_ascii().as_bytes(), separator: b' ' }
    }

    /// A separator at the end of a row starts no cell.
    fn length(&self) -> usize {
        let mut bytes = self.rest;
        let mut length = 1;
        while let [byte, rest @ ..] = bytes
            && let [next, ..] = rest
        {
            length += (*byte == self.separator && !(*byte == b' ' && *next == b' ')) as usize;
            bytes = rest;
        }
        length
    }

    fn next_cell(&mut self) -> &'a [u8] {
        let start = self.rest;
        let mut length = 0;
        while let [byte, rest @ ..] = self.rest {
            self.rest = rest;
            if *byte == self.separator {
                break;
            }
            length += 1;
        }
        if self.separator == b' ' {
            while let [b' ', rest @ ..] = self.rest {
                self.rest = rest;
            }
        }
        start.split_at(length).0
    }
}

/// The cell without its padding and quotes.
fn bare(cell: &[u8]) -> &[u8] {
    match cell {
        [b'-' | b'0'..=b'9', .., b'0'..=b'9'] | [b'0'..=b'9'] => cell,
        _ => match cell.trim_ascii() {
            [b'"', inner @ .., b'"'] => inner.trim_ascii(),
            trimmed => trimmed,
        },
    }
}

/// An integer, perhaps written as a float such as `5.0`.
fn id(cell: &[u8]) -> Option<i64> {
    let (sign, mut digits) = match bare(cell) {
        [b'-', digits @ ..] => (-1, digits),
        [b'+', digits @ ..] | digits => (1, digits),
    };
    let [b'0'..=b'9', ..] = digits else { return None };
    let mut id: i128 = 0;
    while let [digit @ b'0'..=b'9', rest @ ..] = digits {
        id = id * 10 + sign * (*digit - b'0') as i128;
        if id != id as i64 as i128 {
            return None;
        }
        digits = rest;
    }
    let is_whole = match digits {
        [] => true,
        // In much of the world, `1.000` is a thousand.
        [b'.', _, _, _] => false,
        [b'.', zeros @ ..] => zeros.iter().all(|&digit| digit == b'0'),
        _ => false,
    };
    if is_whole { Some(id as i64) } else { None }
}

fn why_no_id(cell: &[u8]) -> String {
    let text = String::from_utf8_lossy(bare(cell));
    let start: String = text.chars().take(20).collect();
    let digits = start.strip_prefix('-').unwrap_or(&start);
    let advice = if start.is_empty() {
        return "this cell is empty; give it a tile id".into();
    } else if start.contains('\0') {
        "it has a NUL character, as in UTF-16, so save the map as UTF-8"
    } else if start.starts_with('"') && !text.ends_with('"') {
        "its quotes hold a separator or never close, so write the id in plain digits"
    } else if digits.len() > 18 && digits.bytes().all(|byte| byte.is_ascii_digit()) {
        "an id must fit an `i64`"
    } else if start.chars().take(2).any(char::is_numeric) {
        "write whole numbers as in `-1` or `1234`, with only commas, semicolons, tabs or spaces \
         between them"
    } else {
        "every cell of a map of ids holds one, so remove any title, heading, note or placeholder"
    };
    format!("{start:?} is not an integer tile id; {advice}")
}

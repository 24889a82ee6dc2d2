//! Reads inline maps and map files into rows of tile keys.

use std::path::Path;

use super::tiles::{Format, Key, Legend, Tile};
use crate::error::{Culprit, Error, Result, fail};
use crate::limits;

/// Where a map's rows were written, for errors.
pub(super) enum Origin {
    Inline,
    File { name: String, header_lines: usize },
}

impl Origin {
    /// An error at a row and perhaps a column, both counted from 0.
    pub fn error(&self, row: usize, column: Option<usize>, message: &str) -> Error {
        let (culprit, mut place, separator) = match self {
            Self::Inline => (Culprit::Row(row), format!("map row {}", row + 1), ", column "),
            Self::File { name, header_lines } => {
                (Culprit::Board, format!("{name}:{}", header_lines + row + 1), ":")
            }
        };
        if let Some(column) = column {
            place = format!("{place}{separator}{}", column + 1);
        }
        Error::new(culprit, format!("{place}: {message}"))
    }
}

pub(super) struct Map {
    pub origin: Origin,
    pub legend: Legend,
    /// As written, top first. They may differ in length.
    pub rows: Vec<Vec<Key>>,
}

impl Map {
    pub fn inline(rows: &[String], tiles: &[(Key, Tile)]) -> Result<Self> {
        let legend = Legend::new(tiles, Format::Text)?;
        let trim_spaces = legend.get(Key::Char(' ')).is_err();
        let lines: Vec<_> = rows.iter().map(|row| trim_end(row, false, trim_spaces)).collect();
        Ok(Self { rows: text_rows(&lines)?, origin: Origin::Inline, legend })
    }

    /// Reads the file at `path`, which the user called `given`.
    pub fn read(path: &Path, given: &Path, tiles: &[(Key, Tile)]) -> Result<Self> {
        let name = given.display().to_string();
        let text = read_text(path, &name)?;
        let is_csv =
            path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("csv"));
        Self::parse(text.strip_prefix('\u{feff}').unwrap_or(&text), name, is_csv, tiles)
    }

    fn parse(text: &str, name: String, is_csv: bool, tiles: &[(Key, Tile)]) -> Result<Self> {
        if let Some(line) = bare_carriage_return(text) {
            fail!(
                Culprit::Board,
                "{name}:{line}: a carriage return with no line feed; save the map with LF or CRLF"
            );
        }
        let format = match text.lines().next().map(|line| trim_end(line, false, true)) {
            _ if is_csv => Format::Csv,
            Some("type octile") => Format::MovingAi,
            _ => Format::Text,
        };
        let legend = Legend::new(tiles, format)?;
        let trim_spaces = format != Format::Text || legend.get(Key::Char(' ')).is_err();
        let text = trim_end(text, true, trim_spaces);
        let header_lines = if format == Format::MovingAi { 4 } else { 0 };
        limits::check_side((count_byte(text, b'\n') + 1).saturating_sub(header_lines), "high")?;
        let lines: Vec<_> = text.lines().map(|line| trim_end(line, false, trim_spaces)).collect();

        let whole_file = Origin::File { name: name.clone(), header_lines: 0 };
        let rows = match format {
            Format::Text => text_rows(&lines)?,
            Format::Csv => csv_rows(&lines, &whole_file)?,
            Format::MovingAi => text_rows(moving_ai_lines(&lines, &whole_file)?)?,
        };
        Ok(Self { origin: Origin::File { name, header_lines }, legend, rows })
    }
}

fn read_text(path: &Path, name: &str) -> Result<String> {
    let unreadable = |cause: &dyn std::fmt::Display| {
        let message = format!(
            "cannot read the map file {name} (at {}): {cause}; the path is relative to the \
             package's Cargo.toml",
            path.display()
        );
        Error::new(Culprit::Board, message)
    };
    let metadata = path.metadata().map_err(|cause| unreadable(&cause))?;
    // A pipe or a device could block, or never end.
    if !metadata.is_file() {
        return Err(unreadable(&"it is not a regular file"));
    }
    limits::check_map_file(name, metadata.len())?;
    match String::from_utf8(std::fs::read(path).map_err(|cause| unreadable(&cause))?) {
        Ok(text) => Ok(text),
        Err(error) => {
            let valid =
                String::from_utf8_lossy(&error.as_bytes()[..error.utf8_error().valid_up_to()]);
            let line = count_byte(&valid, b'\n') + 1;
            fail!(Culprit::Board, "{name}:{line}: this is not UTF-8 text; save the map as UTF-8")
        }
    }
}

fn text_rows(lines: &[&str]) -> Result<Vec<Vec<Key>>> {
    let width = lines.iter().map(|line| line.chars().count()).max().unwrap_or(0);
    limits::check_area(width, lines.len())?;
    Ok(lines.iter().map(|line| line.chars().map(Key::Char).collect()).collect())
}

fn csv_rows(lines: &[&str], origin: &Origin) -> Result<Vec<Vec<Key>>> {
    // A line has one kind of separator, so that `1,5;2` is an error and not three tiles.
    let mut separated = Vec::new();
    let mut width = 0;
    for line in lines {
        let first_use = |separator: u8| Some((line.find(char::from(separator))?, separator));
        let separator = b",;\t"
            .iter()
            .copied()
            .filter_map(first_use)
            .min()
            .map_or(b',', |(_, separator)| separator);
        let cells = line.strip_suffix(char::from(separator)).unwrap_or(line);
        width = width.max(count_byte(cells, separator) + 1);
        separated.push((cells, char::from(separator)));
    }
    limits::check_area(width, lines.len())?;

    let mut rows = Vec::new();
    for (row, (cells, separator)) in separated.into_iter().enumerate() {
        let id = |(column, cell)| {
            csv_id(cell).map_err(|message| origin.error(row, Some(column), &message))
        };
        rows.push(cells.split(separator).enumerate().map(id).collect::<Result<_>>()?);
    }
    Ok(rows)
}

fn csv_id(cell: &str) -> std::result::Result<Key, String> {
    let cell = cell.trim_ascii();
    let unquoted = match cell.as_bytes() {
        [b'"', .., b'"'] => cell[1..cell.len() - 1].trim_ascii(),
        _ => cell,
    };
    match unquoted.parse() {
        Ok(id) => Ok(Key::Id(id)),
        Err(_) if unquoted.is_empty() => Err("this cell is empty; give it a tile id".into()),
        Err(_) => Err(format!(
            "{:?} is not an integer tile id; a CSV map is UTF-8 and holds only ids, with no \
             heading",
            cell.chars().take(20).collect::<String>()
        )),
    }
}

/// The lines below the header, once they agree with it.
fn moving_ai_lines<'a>(lines: &'a [&'a str], origin: &Origin) -> Result<&'a [&'a str]> {
    let find = |word: &str, usual_line: usize| {
        let number = |line: usize| {
            Some((line, lines.get(line)?.strip_prefix(word)?.trim().parse::<usize>().ok()?))
        };
        number(usual_line).or_else(|| number(3 - usual_line)).ok_or_else(|| {
            origin.error(
                usual_line,
                None,
                &format!("a Moving AI header needs `{word}` and a number here"),
            )
        })
    };
    let ((height_line, height), (_, width)) = (find("height", 1)?, find("width", 2)?);
    let [_, _, _, "map", rows @ ..] = lines else {
        return Err(origin.error(3, None, "a Moving AI header needs the word `map` here"));
    };
    if rows.len() != height {
        let message = format!(
            "the header says height {height}, but the map has {} rows; make them agree",
            rows.len()
        );
        return Err(origin.error(height_line, None, &message));
    }
    for (row, line) in rows.iter().enumerate() {
        let length = line.chars().count();
        if length != width {
            let message = format!(
                "the header says width {width}, but this row has {length} tiles; make them agree"
            );
            return Err(origin.error(4 + row, None, &message));
        }
    }
    Ok(rows)
}

// These may see all 16 MiB of a file. At opt-level 0, `str`'s own searches take about
// half a second each for that.

fn trim_end(text: &str, line_ends: bool, spaces: bool) -> &str {
    let mut bytes = text.as_bytes();
    loop {
        bytes = match bytes {
            [rest @ .., b'\r', b'\n'] | [rest @ .., b'\n'] if line_ends => rest,
            [rest @ .., b' '] if spaces => rest,
            _ => return &text[..bytes.len()],
        };
    }
}

/// The line of the first CR that no LF follows.
fn bare_carriage_return(text: &str) -> Option<usize> {
    let mut bytes = text.as_bytes();
    loop {
        bytes = match bytes {
            [] => return None,
            [b'\r', b'\n', rest @ ..] => rest,
            [b'\r', ..] => return Some(count_byte(&text[..text.len() - bytes.len()], b'\n') + 1),
            [_, rest @ ..] => rest,
        };
    }
}

fn count_byte(text: &str, wanted: u8) -> usize {
    let (mut bytes, mut count) = (text.as_bytes(), 0);
    while let [byte, rest @ ..] = bytes {
        bytes = rest;
        count += (*byte == wanted) as usize;
    }
    count
}

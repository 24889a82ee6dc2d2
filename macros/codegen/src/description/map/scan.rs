//! Byte loops that may see all 16 MiB of a file. Cargo builds this crate at opt-level 0, where
//! `str`'s own trims and counts take about half a second each for that.

use crate::error::Result;
use crate::limits;

/// More than any map has.
pub(super) const MANY_LINES: usize = 1 << 13;

/// The lines, unless a map cannot have as many below its `header` lines.
pub(super) fn lines(text: &str, header: usize) -> Result<Vec<&str>> {
    // `lines` is quick on long lines, so only a file with very many has its bytes counted first.
    if text.lines().nth(MANY_LINES).is_some() {
        limits::check_side((count(text, b'\n') + 1).saturating_sub(header), "high")?;
    }
    let lines: Vec<_> = text.lines().collect();
    limits::check_side(lines.len().saturating_sub(header), "high")?;
    Ok(lines)
}

/// Without any of the ASCII bytes `unwanted` at its end.
pub(super) fn trim_end<'a>(text: &'a str, unwanted: &[u8]) -> &'a str {
    let mut is_unwanted = [false; 256];
    for &byte in unwanted {
        is_unwanted[byte as usize] = true;
    }
    let mut bytes = text.as_bytes();
    while let [rest @ .., last] = bytes
        && is_unwanted[*last as usize]
    {
        bytes = rest;
    }
    &text[..bytes.len()]
}

/// How many blank lines the text starts with, and all that follows them.
pub(super) fn skip_blank_lines(text: &str) -> (usize, &str) {
    let (mut bytes, mut after, mut skipped) = (text.as_bytes(), text.as_bytes(), 0);
    loop {
        match bytes {
            [b'\n', rest @ ..] => (bytes, after, skipped) = (rest, rest, skipped + 1),
            [b' ' | b'\r', rest @ ..] => bytes = rest,
            _ => return (skipped, &text[text.len() - after.len()..]),
        }
    }
}

/// The line, from 0, of the first CR that no LF follows.
pub(super) fn bare_carriage_return(text: &str) -> Option<usize> {
    let mut bytes = text.as_bytes();
    if !bytes.contains(&b'\r') {
        return None;
    }
    loop {
        bytes = match bytes {
            [] => return None,
            [b'\r', b'\n', rest @ ..] => rest,
            [b'\r', ..] => return Some(count(&text[..text.len() - bytes.len()], b'\n')),
            [_, rest @ ..] => rest,
        };
    }
}

pub(super) fn count(text: &str, wanted: u8) -> usize {
    let (mut bytes, mut count) = (text.as_bytes(), 0);
    while let [byte, rest @ ..] = bytes {
        bytes = rest;
        count += (*byte == wanted) as usize;
    }
    count
}

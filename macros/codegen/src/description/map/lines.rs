//! Splits a map file into lines.

use crate::error::Result;
use crate::limits;

/// More lines than any map has, so that a search of a huge file can stop early.
pub(super) const MANY: usize = 2 * limits::SIDE;

/// The lines, unless a map cannot have as many below its `header` lines.
pub(super) fn split(text: &str, header: usize) -> Result<Vec<&str>> {
    let lines: Vec<_> = text.lines().take(MANY).collect();
    let all = if lines.len() < MANY { lines.len() } else { count(text.as_bytes(), b'\n') + 1 };
    limits::check_side(all.saturating_sub(header), "high")?;
    Ok(lines)
}

/// How many blank lines the text starts with, and all that follows them.
pub(super) fn skip_blank(text: &str) -> (usize, &str) {
    let blank = &text[..text.len() - text.trim_start_matches([' ', '\r', '\n']).len()];
    let start = blank.rfind('\n').map_or(0, |last_break| last_break + 1);
    (count(blank.as_bytes(), b'\n'), &text[start..])
}

/// How often a byte occurs.
pub(super) fn count(bytes: &[u8], wanted: u8) -> usize {
    bytes.iter().filter(|&&byte| byte == wanted).count()
}

//! Spells bytes as byte strings, which compile far faster than array tokens.

use proc_macro2::{Literal, TokenStream};
use quote::quote;

use crate::layout::cells::Cells;
use crate::parallel;

/// Turns the text of one literal into its token.
pub type Lexer = fn(&str) -> TokenStream;

/// Equally long pieces of about `wanted` bytes, or the whole if it does not divide.
fn pieces(bytes: &[u8], wanted: usize) -> impl Iterator<Item = &[u8]> {
    let mut counts = bytes.len().div_ceil(wanted)..=8192;
    let count = counts.find(|&count| bytes.len().is_multiple_of(count)).unwrap_or(1);
    bytes.chunks(bytes.len() / count)
}

fn escaped(bytes: &[u8], piece_bytes: usize) -> Vec<TokenStream> {
    let literals = pieces(bytes, piece_bytes).map(Literal::byte_string);
    literals.map(|literal| quote!(*#literal)).collect()
}

/// In one piece, which `source` breaks into lines.
pub(crate) fn readable(cells: &Cells) -> Vec<TokenStream> {
    escaped(&cells.bytes, usize::MAX)
}

/// For rustc's eyes only. One-byte cells are mostly control characters, which need no escape, and
/// leaving them raw speeds up a large rebuild. Other cells lose by it.
pub(crate) fn quick(cells: &Cells, lex: Lexer) -> Vec<TokenStream> {
    // rustc copies a literal several times, which is quicker while it fits the cache.
    const PIECE_BYTES: usize = 256 << 10;
    if cells.bits != 8 {
        return escaped(&cells.bytes, PIECE_BYTES);
    }
    let texts = parallel::map(pieces(&cells.bytes, PIECE_BYTES), cells.bytes.len(), |piece| {
        // Each of these tests runs in the standard library's own, optimised code.
        match str::from_utf8(piece) {
            Ok(raw)
                if !piece.contains(&b'\r')
                    && !piece.contains(&b'"')
                    && raw.chars().count() == raw.len() =>
            {
                format!("br\"{raw}\"")
            }
            _ => format!("b\"{}\"", escape_sparingly(piece, &mut vec![0; 4 * piece.len()])),
        }
    });
    texts.into_iter().map(|text| lex(&text)).map(|literal| quote!(*#literal)).collect()
}

/// Written plainly for opt-level 0.
fn escape_sparingly<'a>(mut bytes: &[u8], text: &'a mut [u8]) -> &'a str {
    const HEX: &[u8; 16] = b"0123456789abcdef";
    let mut length = 0;
    while let [byte, ref rest @ ..] = *bytes {
        bytes = rest;
        if let b'\r' | b'"' | b'\\' | 0x80.. = byte {
            text[length] = b'\\';
            text[length + 1] = b'x';
            text[length + 2] = HEX[(byte >> 4) as usize];
            text[length + 3] = HEX[(byte & 15) as usize];
            length += 4;
        } else {
            text[length] = byte;
            length += 1;
        }
    }
    str::from_utf8(&text[..length]).expect("only ASCII is written")
}

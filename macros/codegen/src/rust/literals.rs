//! Spells a large table for rustc's eyes only, as fast as can be.

use proc_macro2::{Literal, TokenStream};
use quote::quote;

/// Turns text into tokens. rustc's own lexer is far quicker than proc-macro2's at opt-level 0.
pub type Lexer = fn(&str) -> TokenStream;

/// An expression for a `[u8; _]`. Small numbers are control characters, which need no escape, and
/// leaving them raw makes the text a quarter as long. If many bytes do need one, the standard
/// library's optimised loop is quicker than ours.
pub(super) fn byte_array(bytes: &[u8], lex: Lexer) -> TokenStream {
    let sample = &bytes[bytes.len() / 2..][..bytes.len().min(2000) / 2];
    if sample.iter().filter(|byte| !byte.is_ascii()).count() > sample.len() / 8 {
        let literal = Literal::byte_string(bytes);
        return quote!(*#literal);
    }
    // Pages that are never written cost nothing.
    let mut text = vec![0; 4 * bytes.len() + 4];
    text[..3].copy_from_slice(b"*b\"");
    let end = text.len() - escape_sparingly(bytes, &mut text[3..]);
    text[end] = b'"';
    lex(str::from_utf8(&text[..=end]).expect("only ASCII is written"))
}

/// Gives how much of `room` is left.
fn escape_sparingly(mut bytes: &[u8], mut room: &mut [u8]) -> usize {
    const HEX: &[u8; 16] = b"0123456789abcdef";
    while let [byte, ref rest @ ..] = *bytes {
        bytes = rest;
        room = match (byte, room) {
            (b'\r' | b'"' | b'\\' | 0x80.., [slash, x, high, low, later @ ..]) => {
                [*slash, *x] = *b"\\x";
                *high = HEX[(byte >> 4) as usize];
                *low = HEX[(byte & 15) as usize];
                later
            }
            (_, [raw, later @ ..]) => {
                *raw = byte;
                later
            }
            (_, []) => unreachable!("each byte has room for an escape"),
        };
    }
    room.len()
}

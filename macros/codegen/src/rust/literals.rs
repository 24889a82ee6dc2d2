//! Spells a large table for rustc's eyes only, as fast as can be.

use proc_macro2::{Literal, TokenStream};
use quote::quote;

use super::Lexer;
use crate::parallel;

/// An expression for a `[u8; _]`. Small numbers are control characters, which need no escape, and
/// leaving them raw makes the text a quarter as long.
pub(super) fn byte_array(bytes: &[u8], lex: Lexer) -> TokenStream {
    const PIECE_BYTES: usize = 256 << 10;
    let sample = &bytes[bytes.len() / 2..][..bytes.len().min(2000) / 2];
    if sample.iter().filter(|byte| !byte.is_ascii()).count() > sample.len() / 8 {
        let literal = Literal::byte_string(bytes);
        return quote!(*#literal);
    }
    let pieces = parallel::map(bytes.chunks(PIECE_BYTES), bytes.len(), escape_sparingly);
    lex(&format!("*b\"{}\"", pieces.concat()))
}

fn escape_sparingly(mut bytes: &[u8]) -> String {
    const HEX: &[u8; 16] = b"0123456789abcdef";
    let mut room = vec![0; 4 * bytes.len()];
    let text = room.as_mut_slice();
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
    str::from_utf8(&text[..length]).expect("only ASCII is written").to_owned()
}

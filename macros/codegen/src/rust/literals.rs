//! Spells a large table for rustc's eyes only.

use proc_macro2::{Literal, TokenStream};
use quote::quote;

/// An expression for a `[u8; _]`, as byte strings, which compile far faster than numbers.
pub(super) fn byte_array(bytes: &[u8]) -> TokenStream {
    // rustc copies a literal several times, which is quicker while it fits the cache.
    const PIECE_BYTES: usize = 256 << 10;
    if bytes.len() <= PIECE_BYTES {
        let literal = Literal::byte_string(bytes);
        return quote!(*#literal);
    }
    let (whole_pieces, rest) = bytes.as_chunks::<PIECE_BYTES>();
    let mut last = rest.to_vec();
    last.resize(PIECE_BYTES, 0);
    let mut pieces = Vec::new();
    for piece in whole_pieces {
        pieces.push(Literal::byte_string(piece));
    }
    pieces.push(Literal::byte_string(&last));
    quote!([#(*#pieces),*].as_flattened().as_chunks().0[0])
}

//! What cannot pass through the text of the code, and is put in when that is finished.

use std::borrow::Cow;

use proc_macro2::TokenStream;

/// In an expansion, this and a number stand in for a splice.
pub(super) const STAND_IN: &str = "__hoptable_splice_";

pub(super) enum Splice<'a> {
    /// The user's own. Through text they would lose their spans and their grouping.
    Tokens(TokenStream),
    /// A name, and a `[u8; _]` that is too long for a list of numbers.
    Bytes(String, Cow<'a, [u8]>),
    /// Generated code that is too long to search for stand-ins.
    Text(String),
}

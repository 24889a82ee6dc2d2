//! The only two doors from a user's text into generated code.

use proc_macro2::{Ident, TokenStream, TokenTree};

use crate::error::{Culprit, Error, Result, fail};

/// The strict and reserved keywords of editions 2021 and 2024.
const KEYWORDS: &str = "_ Self abstract as async await become box break const continue crate do \
    dyn else enum extern false final fn for gen if impl in let loop macro match mod move mut \
    override priv pub ref return self static struct super trait true try type typeof unsafe \
    unsized use virtual where while yield";

/// Reads text as Rust code, for the builder methods that take a type, a path or an expression.
///
/// Those methods take any `quote::ToTokens`, under which a plain `&str` is a string literal.
/// Text becomes code only through this function, or your own `quote!`.
///
/// ```
/// use hoptable_codegen::{Edge, code};
///
/// let edge = Edge::to("Hall").via(code("Door::North")?);
/// assert!(code("Door::North)").is_err());
/// # Ok::<(), hoptable_codegen::Error>(())
/// ```
///
/// # Errors
///
/// If the text is not a balanced sequence of Rust tokens.
pub fn code(text: &str) -> std::result::Result<TokenStream, Error> {
    match text.parse() {
        Ok(tokens) => Ok(tokens),
        Err(_) => fail!(Culprit::Table, "{text:?} is not Rust code; check its brackets and quotes"),
    }
}

pub(crate) fn identifier(name: &str, role: &str, culprit: Culprit) -> Result<Ident> {
    let first = code(name).ok().and_then(|tokens| tokens.into_iter().next());
    match first {
        Some(TokenTree::Ident(ident)) if ident == name => {
            if KEYWORDS.split(' ').any(|keyword| keyword == name) {
                fail!(
                    culprit,
                    "the {role} name {name:?} is a Rust keyword, not an identifier; rename it"
                );
            }
            Ok(ident)
        }
        _ => fail!(
            culprit,
            "the {role} name {name:?} is not a Rust identifier; use letters, digits and `_`, and \
             do not start with a digit"
        ),
    }
}

/// An identifier's name without any `r#`.
pub(crate) fn unraw(name: &str) -> &str {
    name.strip_prefix("r#").unwrap_or(name)
}

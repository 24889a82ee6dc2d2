//! Names that no item of the user's can change.
//!
//! Outside the private module, every path starts at `::core`, and every variable is one of
//! `VARIABLES`.

use proc_macro2::{Ident, Literal, Span, TokenStream};
use quote::{ToTokens, format_ident, quote};

use crate::description::syntax;

/// A path in `core`, without its first part.
pub(super) struct Core(&'static [&'static str]);

impl ToTokens for Core {
    fn to_tokens(&self, tokens: &mut TokenStream) {
        let segments = self.0.iter().map(|segment| ident(segment));
        tokens.extend(quote!(::core #(::#segments)*));
    }
}

pub(super) const BOOL: Core = Core(&["primitive", "bool"]);
pub(super) const I32: Core = Core(&["primitive", "i32"]);
pub(super) const STR: Core = Core(&["primitive", "str"]);
pub(super) const U8: Core = Core(&["primitive", "u8"]);
pub(super) const U32: Core = Core(&["primitive", "u32"]);
pub(super) const USIZE: Core = Core(&["primitive", "usize"]);
pub(super) const OPTION: Core = Core(&["option", "Option"]);
pub(super) const NONE: Core = Core(&["option", "Option", "None"]);
pub(super) const SOME: Core = Core(&["option", "Option", "Some"]);
pub(super) const RESULT: Core = Core(&["result", "Result"]);

/// Even under macro hygiene, a constant of the same name would turn one of these into a pattern.
pub(super) const VARIABLES: [&str; 13] = [
    "formatter",
    "goal",
    "index",
    "indexes",
    "moves",
    "other",
    "place",
    "places",
    "state",
    "step",
    "text",
    "x",
    "y",
];

pub(super) fn ident(name: &str) -> Ident {
    Ident::new(name, Span::call_site())
}

/// A name that is known to be an identifier.
pub(super) fn users_ident(name: &str) -> Ident {
    name.strip_prefix("r#")
        .map_or_else(|| ident(name), |raw| Ident::new_raw(raw, Span::call_site()))
}

/// The name of a type that goes with the table `name`.
pub(super) fn companion(prefix: &str, name: &Ident, suffix: &str) -> Ident {
    format_ident!("{prefix}{}{suffix}", name, span = Span::call_site())
}

/// The name of the private module beside the type `name`: in snake case, yet different for each.
pub(super) fn hidden_module(name: &Ident) -> Ident {
    let spell = |letter: char| match letter {
        'a'..='z' | '0'..='9' => letter.to_string(),
        'A'..='Z' => format!("_{}", letter.to_ascii_lowercase()),
        _ => format!("_{}x", u32::from(letter)),
    };
    let letters: String = syntax::unraw(&name.to_string()).chars().map(spell).collect();
    ident(&format!("__hoptable{letters}"))
}

/// The name of the private module that holds the tables of the type `name`.
pub(super) fn tables_module(name: &Ident) -> Ident {
    format_ident!("{}_0data", hidden_module(name))
}

/// A literal with no suffix, which takes its type from where it stands.
pub(super) fn number(value: impl TryInto<i64>) -> Literal {
    Literal::i64_unsuffixed(value.try_into().unwrap_or(i64::MAX))
}

/// The return type of a method that gives an iterator.
pub(super) fn iterator(item: impl ToTokens) -> TokenStream {
    quote!(impl ::core::iter::Iterator<Item = #item> + ::core::clone::Clone + 'static)
}

/// `Display` or `Debug` for a type, with a `body` that writes to `formatter`.
pub(super) fn formatting(format: &str, name: &Ident, body: &TokenStream) -> TokenStream {
    let format = ident(format);
    quote! {
        impl ::core::fmt::#format for #name {
            #[inline]
            fn fmt(&self, formatter: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
                #body
            }
        }
    }
}

//! Keeps lints quiet without allowing any of rustc's, which a `forbid` would turn into an error.

use proc_macro2::{Ident, TokenStream, TokenTree};
use quote::quote;

use super::names::{VARIABLES, ident};

/// For source that a crate includes as its own; clippy passes over what a macro made. These rule
/// out casts, indexing or long numbers, which `const` look-ups need, or are matters of taste.
pub(super) fn clippy_allowances() -> TokenStream {
    const LINTS: &str = "absolute_paths cast_possible_truncation enum_glob_use inline_always unreadable_literal cast_lossless cast_sign_loss";
    let lints = LINTS.split(' ').map(ident);
    quote!(#[allow(#(clippy::#lints),*, reason = "generated")])
}

/// Hides the user's items that share a name with a variable. A variable may shadow a function.
pub(super) fn shadows() -> TokenStream {
    let variables = VARIABLES.map(ident);
    quote!(use ::core::hint::{#(spin_loop as #variables),*};)
}

/// Names the shadows and each member of some types, so that none counts as unused. Behind
/// `if false`, rustc does not spend time on evaluating the constants.
pub(super) fn mentions(members: &[(&Ident, &TokenStream)]) -> TokenStream {
    let variables = VARIABLES.map(ident);
    let paths = members.iter().flat_map(|&(owner, members)| {
        let tokens: Vec<_> = members.clone().into_iter().collect();
        let path = |pair: &[TokenTree]| match pair {
            [TokenTree::Ident(kind), TokenTree::Ident(name)] => {
                (kind == "fn" || kind == "const" && name != "fn").then(|| quote!(#owner::#name))
            }
            _ => None,
        };
        tokens.windows(2).filter_map(path).collect::<Vec<_>>()
    });
    quote! {
        _ = || {
            if false {
                _ = (#(#variables),*);
                _ = (#(#paths),*);
            }
        };
    }
}

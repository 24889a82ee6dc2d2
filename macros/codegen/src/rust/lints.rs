//! Keeps lints quiet without allowing any of rustc's, which a `forbid` would turn into an error.

use proc_macro2::{Ident, TokenStream, TokenTree};
use quote::quote;

use super::Form;
use super::names::{VARIABLES, ident};

/// These look even at what a macro made. Users may name an error's value, and the methods are meant
/// to share the traits' names.
const SEEN_IN_EXPANSIONS: &str = "exhaustive_structs same_name_method";

/// These rule out what a `const` look-up needs, or ask for the care of hand-written code.
const SEEN_IN_SOURCE: &str = "absolute_paths allow_attributes as_conversions cast_lossless cast_possible_truncation \
    decimal_literal_representation enum_glob_use indexing_slicing inline_always items_after_statements \
    little_endian_bytes missing_trait_methods multiple_inherent_impl precedence_bits question_mark_used \
    renamed_function_params single_call_fn unnecessary_wraps unreadable_literal";

/// Each lint by name, since allowing a group is an error where the user forbids any lint in it.
pub(super) fn clippy_allowances(form: Form) -> TokenStream {
    let more = SEEN_IN_SOURCE.split(' ').filter(|_| form == Form::Source);
    let lints = SEEN_IN_EXPANSIONS.split(' ').chain(more).map(ident);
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

//! Keeps lints quiet without allowing any of rustc's, which a `forbid` would turn into an error.

use proc_macro2::{Ident, TokenStream, TokenTree};
use quote::quote;

use super::Form;
use super::names::{VARIABLES, ident};

/// The clippy lints that an item cannot meet: those that look even at what a macro made, and the rest.
pub(super) type Unmet = [&'static str; 2];

/// Users may name an error's value, and `via` values are spelt as `ToTokens` spells them.
pub(super) const IN_DECLARATIONS: Unmet = [
    "exhaustive_structs single_call_fn",
    "absolute_paths allow_attributes as_conversions cast_possible_truncation enum_glob_use \
     indexing_slicing inline_always precedence_bits unreadable_literal unseparated_literal_suffix",
];

/// These two rule out what a `const` look-up needs, or ask for the care of hand-written code.
pub(super) const IN_BLOCK: Unmet = [
    "same_name_method",
    "absolute_paths allow_attributes as_conversions cast_lossless cast_possible_truncation \
     decimal_literal_representation identity_op indexing_slicing inline_always items_after_statements \
     missing_trait_methods multiple_inherent_impl precedence_bits renamed_function_params single_call_fn \
     unnecessary_wraps unreadable_literal",
];
pub(super) const IN_MODULE: Unmet = [
    "single_call_fn",
    "absolute_paths allow_attributes as_conversions cast_lossless cast_possible_truncation \
     decimal_literal_representation indexing_slicing inline_always large_include_file little_endian_bytes \
     precedence_bits question_mark_used unreadable_literal",
];

/// Each lint by name, since allowing a group is an error where the user forbids any lint in it.
pub(super) fn allow([always, in_source]: Unmet, form: Form) -> TokenStream {
    let lints = always.split(' ').chain(in_source.split(' ').filter(|_| form == Form::Source));
    let lints = lints.map(ident);
    quote!(#[allow(#(clippy::#lints),*, reason = "generated")])
}

/// Hides the user's items that share a name with a variable. A variable may shadow a function.
pub(super) fn shadows() -> TokenStream {
    let variables = VARIABLES.map(ident);
    quote!(use ::core::hint::{#(spin_loop as #variables),*};)
}

/// Names the shadows and each member of some types, so that none counts as unused. Behind
/// `if false`, rustc does not spend time on evaluating the constants. The static is empty.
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
        #[used]
        static __MENTIONS: () = _ = || {
            if false {
                _ = (#(#variables),*);
                _ = (#(#paths),*);
            }
        };
    }
}

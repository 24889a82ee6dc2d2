//! Declares the struct of a grid or a numbered graph.
//!
//! It wraps an enum with one variant a place. From that the compiler knows an index is in range,
//! and drops the bounds checks with no `unsafe`; nor can any code make a value that is no place.

use proc_macro2::{Ident, Span, TokenStream};
use quote::quote;

use super::{Blueprint, Parts, allow_lints, attributes, hidden_module, number};

pub(super) fn index_bytes(count: usize) -> usize {
    if count <= 256 { 1 } else { 2 }
}

pub(super) fn repr(count: usize) -> TokenStream {
    if index_bytes(count) == 1 { quote!(#[repr(u8)]) } else { quote!(#[repr(u16)]) }
}

/// `debug` is the body of `Debug::fmt`, and `facts` ends the docs.
pub(super) fn declare(blueprint: &Blueprint, facts: &TokenStream, debug: &TokenStream) -> Parts {
    let Blueprint { name, options, .. } = blueprint;
    let (attributes, visibility) = (attributes::spell(&options.attributes), &options.visibility);
    let module = hidden_module(name);
    let variants =
        (0..blueprint.count).map(|index| Ident::new(&format!("P{index}"), Span::call_site()));
    let variants = quote!(#(#variants),*);
    let (count, repr, allow) = (number(blueprint.count), repr(blueprint.count), allow_lints());
    let derives = quote!(#[derive(::core::clone::Clone, ::core::marker::Copy, ::core::cmp::PartialEq, ::core::cmp::Eq)]);
    // Only on request: rustc loads every impl of a trait to check a new one.
    let default = attributes.to_string().contains("Default").then(|| {
        quote! {
            impl ::core::default::Default for Index {
                fn default() -> Self {
                    P0
                }
            }
        }
    });
    let declarations = vec![
        quote! {
            #attributes
            #facts
            #derives
            #[allow(unreachable_pub)]
            #visibility struct #name {
                __index: #module::Index,
            }
        },
        quote! {
            #allow
            #[allow(non_snake_case)]
            mod #module {
                use self::Index::*;
                #derives
                #repr
                pub(super) enum Index { #variants }
                #default
                pub(super) const ALL: [Index; #count] = [#variants];
            }
        },
    ];
    // A loop compiles faster than one struct expression a place, and faster still without `+=`.
    let all = quote!({
        let indexes = &#module::ALL;
        let mut places = [#name { __index: indexes[0] }; #count];
        let mut index = 0_usize;
        while index < #count {
            places[index].__index = indexes[index];
            index = index + 1;
        }
        places
    });
    let items = quote! {
        impl ::core::cmp::PartialOrd for #name {
            #[inline]
            fn partial_cmp(&self, other: &Self) -> Option<::core::cmp::Ordering> {
                Some(::core::cmp::Ord::cmp(self, other))
            }
        }
        impl ::core::cmp::Ord for #name {
            #[inline]
            fn cmp(&self, other: &Self) -> ::core::cmp::Ordering {
                ::core::cmp::Ord::cmp(&(self.__index as u16), &(other.__index as u16))
            }
        }
        impl ::core::hash::Hash for #name {
            #[inline]
            fn hash<__H: ::core::hash::Hasher>(&self, state: &mut __H) {
                ::core::hash::Hasher::write_u16(state, self.__index as u16);
            }
        }
        impl ::core::fmt::Debug for #name {
            #[inline]
            fn fmt(&self, formatter: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
                #debug
            }
        }
    };
    Parts { declarations, all, index: quote!(self.__index as usize), items, ..Parts::default() }
}

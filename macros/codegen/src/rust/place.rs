//! Declares the type, and converts between its values and their indexes.
//!
//! The struct of a grid or a numbered graph wraps an enum with one variant a place. From that the
//! compiler knows an index is in range, and drops the bounds checks with no `unsafe`. Variants are
//! slow to compile, so a *wide* type wraps an integer, and its look-ups keep one comparison. So does
//! a middling one in a debug build, where no look-up is one load anyway.

use proc_macro2::{Ident, TokenStream};
use quote::{ToTokens, format_ident, quote};

use super::names::{NONE, OPTION, SOME, USIZE, hidden_module, ident, number};
use super::{Blueprint, Code, attributes};
use crate::world::{Places, World};

const MOST_VARIANTS: usize = 8192;
/// At 4,096 places, the variants are a third of a debug rebuild.
const MOST_DEBUG_VARIANTS: usize = 512;

pub(super) fn index_bytes(count: usize) -> usize {
    match count {
        ..=256 => 1,
        257..=65_536 => 2,
        _ => 4,
    }
}

fn index_type(count: usize) -> Ident {
    format_ident!("u{}", 8 * index_bytes(count))
}

pub(super) fn is_users_enum(blueprint: &Blueprint) -> bool {
    blueprint.declaration.users_discriminants.is_some()
}

fn is_wide(blueprint: &Blueprint) -> bool {
    blueprint.world.count() > MOST_VARIANTS && blueprint.declaration.variants.is_empty()
}

/// How many places the static that `from_index` reads has.
pub(super) fn listed(blueprint: &Blueprint) -> usize {
    if is_wide(blueprint) { 0 } else { blueprint.world.count() }
}

/// An expression for the place at a `usize` index that is in range.
pub(super) fn at_index(code: &Code<'_>, index: impl ToTokens) -> TokenStream {
    let (name, world) = (&code.blueprint.declaration.name, &code.blueprint.world);
    if is_wide(code.blueprint) {
        let (module, integer) = (hidden_module(name), index_type(world.count()));
        quote!(Self { __index: #module::Index(#index as ::core::primitive::#integer) })
    } else {
        let places = code.storage.name("PLACES");
        quote!(#places[#index])
    }
}

/// An expression for an array of `count` values, each `value` of its `index`. A loop compiles
/// faster than one expression for each, and faster still without `+=`.
pub(super) fn array_of(count: usize, value: &TokenStream) -> TokenStream {
    let count = number(count);
    quote! {
        let mut index = 0_usize;
        let mut places = [#value; #count];
        while index < #count {
            places[index] = #value;
            index = index + 1;
        }
        places
    }
}

/// The rest of an enum's declaration, after its docs. It has the traits that every table has.
pub(super) fn new_enum<'a>(
    visibility: &TokenStream,
    name: &Ident,
    variants: impl ExactSizeIterator<Item = &'a Ident> + Clone,
    noun: &str,
    first_is_default: bool,
) -> TokenStream {
    let is_camel = |name: &str| !name.starts_with(char::is_lowercase) && !name.contains('_');
    let allow = attributes::allow_names("non_camel_case_types", variants.clone(), is_camel);
    let (repr, default) =
        (index_type(variants.len()), first_is_default.then(|| quote!(#[default])));
    let docs = (0..variants.len()).map(|index| format!(" {noun} {index}."));
    quote! {
        #allow
        #[derive(::core::clone::Clone, ::core::marker::Copy, ::core::fmt::Debug, ::core::hash::Hash)]
        #[derive(::core::cmp::PartialEq, ::core::cmp::Eq, ::core::cmp::PartialOrd, ::core::cmp::Ord)]
        #[repr(#repr)]
        #visibility enum #name { #default #(#[doc = #docs] #variants),* }
    }
}

pub(super) fn add(code: &mut Code<'_>) {
    let blueprint = code.blueprint;
    let (name, world, count) = (&blueprint.declaration.name, &blueprint.world, code.count());
    let nodes = &blueprint.declaration;
    let (variants, attributes) = (&nodes.variants, &nodes.attributes);
    let attributes = quote!(#(#[#attributes])*);
    let has_default = nodes.derives_default;
    // An expression for the index of `self`, and one for the array of all places.
    let (index, all) = match &world.places {
        Places::Graph(_) if !variants.is_empty() => {
            if nodes.users_discriminants.is_none() {
                let (facts, visibility) = (blueprint.facts(), &blueprint.options.visibility);
                let rest = new_enum(visibility, name, variants.iter(), "Node", has_default);
                code.declarations.push(quote!(#attributes #facts #rest));
            }
            let indexes = (0..variants.len()).map(number);
            let index = match nodes.users_discriminants {
                Some(true) => quote!(match self { #(Self::#variants => #indexes,)* }),
                _ => quote!(self as #USIZE),
            };
            (index, quote!([#(#name::#variants),*]))
        }
        _ => declare_struct(code, &attributes, has_default),
    };
    let all = if is_wide(code.blueprint) {
        all
    } else {
        let (places, section) = (code.storage.name("PLACES"), &code.storage.section);
        code.items.extend(quote!(#section static #places: [#name; #count] = #all;));
        quote!(#places)
    };

    // To name a wide type's `ALL` here would have rustc run its loop, for 5 s at a million places.
    code.place_constants =
        quote!(const ALL: &'static [Self] = &#all; const COUNT: #USIZE = #count;);
    code.constant("The number of places.", quote!(COUNT: #USIZE = #count));
    code.constant("Every place, in index order.", quote!(ALL: &'static [Self; #count] = &#all));
    let (public, place) = (&code.public, at_index(code, quote!(index)));
    code.members.extend(quote! {
        /// This place's position in `ALL`.
        #[inline(always)]
        #[must_use]
        #public const fn index(self) -> #USIZE {
            #index
        }
    });
    code.method(
        "The place at `index` in `ALL`, if there is one.",
        quote! {
            from_index(index: #USIZE) -> #OPTION<Self> {
                if index < #count { #SOME(#place) } else { #NONE }
            }
        },
    );
}

fn declare_struct(
    code: &mut Code<'_>,
    attributes: &TokenStream,
    has_default: bool,
) -> (TokenStream, TokenStream) {
    let blueprint = code.blueprint;
    let (name, visibility, facts) =
        (&blueprint.declaration.name, &blueprint.options.visibility, blueprint.facts());
    let (module, count) = (hidden_module(name), blueprint.world.count());
    let derives = quote!(#[derive(::core::clone::Clone, ::core::marker::Copy, ::core::cmp::PartialEq, ::core::cmp::Eq)]);
    // Only on request: rustc loads every impl of a trait to check a new one.
    let default = has_default.then(|| quote!(#[derive(::core::default::Default)]));
    let index_derives = quote!(#derives #default);

    let (contents, index, all) = if is_wide(blueprint) {
        let (integer, all) = (index_type(count), array_of(count, &at_index(code, quote!(index))));
        let contents = quote!(#index_derives pub(super) struct Index(pub #integer););
        (contents, quote!(self.__index.0 as #USIZE), all)
    } else {
        let all = array_of(count, &quote!(#name { __index: #module::at(index) }));
        (
            narrow_index(&blueprint.world, &index_derives, has_default),
            quote!(#module::number(self.__index)),
            all,
        )
    };
    code.declarations.extend([
        quote!(#attributes #facts #derives #visibility struct #name { __index: #module::Index, }),
        quote!(mod #module { #contents }),
    ]);
    let hashed = index_type(count.max(257));
    let write = format_ident!("write_{hashed}");
    code.items.extend(quote! {
        impl ::core::cmp::PartialOrd for #name {
            #[inline]
            fn partial_cmp(&self, other: &Self) -> #OPTION<::core::cmp::Ordering> {
                #SOME(::core::cmp::Ord::cmp(self, other))
            }
        }
        impl ::core::cmp::Ord for #name {
            #[inline]
            fn cmp(&self, other: &Self) -> ::core::cmp::Ordering {
                ::core::cmp::Ord::cmp(&Self::index(*self), &Self::index(*other))
            }
        }
        impl ::core::hash::Hash for #name {
            #[inline]
            fn hash<__H: ::core::hash::Hasher>(&self, state: &mut __H) {
                ::core::hash::Hasher::#write(state, Self::index(*self) as ::core::primitive::#hashed);
            }
        }
    });
    (index, quote!({ #all }))
}

/// The type `Index`, and `at` and `number`, which convert to it and back.
fn narrow_index(world: &World, derives: &TokenStream, has_default: bool) -> TokenStream {
    let count = world.count();
    let numbered = |name: TokenStream, count: usize| {
        let variants = (0..count).map(|index| ident(&format!("P{index}")));
        let (variants, first) = (quote!(#(#variants),*), has_default.then(|| quote!(#[default])));
        let (integer, count) = (index_type(count), number(count));
        [
            quote!(#derives #[repr(#integer)] pub(super) enum #name { #first #variants }),
            quote!(const ALL: &[#name; #count] = { use self::#name::*; &[#variants] };),
        ]
    };
    let conversions = |at: TokenStream, number: TokenStream| {
        [
            quote!(pub(super) const fn at(number: usize) -> Index { #at }),
            quote!(#[inline(always)] pub(super) const fn number(index: Index) -> usize { #number }),
        ]
    };
    let exact =
        [numbered(quote!(Index), count), conversions(quote!(ALL[number]), quote!(index as usize))];
    let exact = exact.as_flattened();
    // Only the exact form lets a `match` on every square be exhaustive.
    if count <= MOST_DEBUG_VARIANTS || world.geometry().is_some_and(|grid| grid.algebraic) {
        return quote!(#(#exact)*);
    }
    // The high byte is still an enum, so that an `Option` has the same size in both forms, and the
    // empty array gives both the same alignment.
    let quick = [
        numbered(quote!(High), count.div_ceil(256)),
        conversions(
            quote!(Index(number as u8, ALL[number >> 8_u8], [])),
            quote!(((index.1 as usize) << 8_u8) | index.0 as usize),
        ),
    ];
    let pair = quote!(#derives #[repr(C)] pub(super) struct Index(u8, High, [u16; 0]););
    let quick = quick.as_flattened().iter().chain([&pair]);
    quote!(#(#[cfg(not(debug_assertions))] #exact)* #(#[cfg(debug_assertions)] #quick)*)
}

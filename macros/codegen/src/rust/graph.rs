//! What a graph adds: edges, and moves as their `via` values.

use proc_macro2::TokenStream;
use quote::quote;

use super::names::{NONE, SOME, U32, USIZE, formatting, number};
use super::{Blueprint, Code, queries};
use crate::description::{Via, syntax};
use crate::world::{Nodes, Places};

/// The `via` type and how many values of it routes read, if they read any.
pub(super) fn stored_moves(blueprint: &Blueprint) -> Option<(TokenStream, usize)> {
    let via = blueprint.declaration.via.as_ref()?;
    blueprint.options.routes.then(|| (via.move_type.clone(), values(blueprint, via).len()))
}

/// One for each edge, unless the layout numbers them or nothing reads them.
fn values<'a>(blueprint: &Blueprint, via: &'a Via) -> Vec<&'a TokenStream> {
    let tables = blueprint.layout.graph.as_ref();
    let Places::Graph(Nodes { via_numbers: Some(numbers) }) = &blueprint.world.places else {
        return Vec::new();
    };
    match blueprint.options.routes && tables.is_some_and(|tables| tables.via_numbers.is_none()) {
        true => numbers.iter().map(|&value| &via.values[value as usize]).collect(),
        false => via.values.iter().collect(),
    }
}

pub(super) fn add(code: &mut Code<'_>) {
    let blueprint = code.blueprint;
    let nodes = &blueprint.declaration;
    if nodes.variants.is_empty() {
        let pattern = format!("{}({{}})", syntax::unraw(&blueprint.declaration.name.to_string()));
        let debug = quote!(::core::write!(formatter, #pattern, Self::index(*self)));
        code.items.extend(formatting("Debug", &blueprint.declaration.name, &debug));
    }
    if let Some(tables) = &blueprint.layout.graph {
        let first = code.storage.read(&tables.first_edges, quote!(from));
        let target = code.storage.read(&tables.targets, quote!(edge(from, choice)));
        code.storage
            .define(quote!(edge(from: u32, choice: u32) -> u32 { #first.wrapping_add(choice) }));
        code.storage.define(quote!(step(from: u32, choice: u32) -> u32 { #target }));
    }
    if let Some(via) = &nodes.via {
        add_moves(code, via);
    }
}

fn add_moves(code: &mut Code<'_>, via: &Via) {
    let module = code.module;
    let blueprint = code.blueprint;
    let (name, move_type, values) =
        (&blueprint.declaration.name, &via.move_type, values(blueprint, via));
    // Outside the `const _` block, none of its names can hide one that a value uses. This also
    // checks the values' type when there are no routes to store them for.
    let count = number(values.len());
    code.declarations.push(quote! {
        impl #name {
            const __HOPTABLE_VIA: &'static [#move_type; #count] = &[#(#values),*];
        }
    });
    let Some(tables) = blueprint.layout.graph.as_ref().filter(|_| blueprint.options.routes) else {
        return code.items.extend(quote!(#[used] static __VIA: () = _ = #name::__HOPTABLE_VIA;));
    };
    // Only a static can have a section, but only a constant can hold a type that is not `Sync`,
    // such as a register's address.
    let table = if blueprint.options.section.is_some() {
        let (table, section) = (code.storage.name("VIA"), &code.storage.section);
        code.items
            .extend(quote!(#section static #table: [#move_type; #count] = *#name::__HOPTABLE_VIA;));
        quote!(&#table)
    } else {
        quote!(Self::__HOPTABLE_VIA)
    };
    let value = match &tables.via_numbers {
        Some(numbers) => code.storage.read(numbers, quote!(edge(from, choice))),
        None => quote!(edge(from, choice)),
    };
    code.storage.define(quote!(via(from: u32, choice: u32) -> u32 { #value }));
    let first_move = quote! {
        let index = #module::via(self.index() as #U32, step) as #USIZE;
        let moves: &[_] = #table;
        if index < <[_]>::len(moves) { #SOME(moves[index]) } else { #NONE }
    };
    queries::add_moves(code, move_type, &first_move);
}

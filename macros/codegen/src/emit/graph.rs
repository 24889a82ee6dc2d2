//! What a graph adds: its nodes' type, and moves as the edges' `via` values.

use proc_macro2::{Ident, TokenStream};
use quote::quote;

use super::storage::Storage;
use super::{Blueprint, MoveParts, Parts, Role, allow_lints, attributes, number, place};
use crate::options::Options;
use crate::pack::Cells;

pub(crate) enum Nodes {
    Numbered,
    NewEnum(Vec<Ident>),
    UsersEnum { variants: Vec<Ident>, has_discriminants: bool },
}

pub(crate) struct GraphShape {
    pub nodes: Nodes,
    /// Where each node's edges lead. A `choice` is an index into a node's list.
    pub targets: Vec<Vec<u32>>,
    /// The `via` type, and the value of every edge in the order of `targets`.
    pub via: Option<(TokenStream, Vec<TokenStream>)>,
}

impl GraphShape {
    pub(super) fn store(&self, storage: &mut Storage, options: &Options) {
        if options.routes {
            let first_edges = self.targets.iter().scan(0, |next, targets| {
                Some(std::mem::replace(next, *next + targets.len() as u32))
            });
            storage.add(Role::FirstEdge, Cells::list(first_edges));
            storage.add(Role::Targets, Cells::list(self.targets.iter().flatten().copied()));
        }
    }

    pub(super) fn parts(&self, blueprint: &Blueprint) -> Parts {
        let mut parts = self.node_parts(blueprint);
        let name = &blueprint.name;
        if let Some((move_type, values)) = &self.via {
            // Outside the `const _` block, none of its names can hide one that a value uses.
            // This also checks the values' type when there are no routes to store them for.
            let count = number(values.len());
            parts.declarations.push(quote! {
                #[allow(dead_code, clippy::all, clippy::nursery, clippy::pedantic)]
                impl #name {
                    const __HOPTABLE_VIA: &'static [#move_type; #count] = &[#(#values),*];
                }
            });
        }
        if blueprint.options.routes {
            self.add_moves(blueprint, &mut parts);
        }
        parts
    }

    fn facts(&self, blueprint: &Blueprint) -> TokenStream {
        let mut beyond = Vec::new();
        if let Nodes::UsersEnum { variants, .. } = &self.nodes {
            beyond.push(format!("{} of `Self`", variants.len()));
        }
        if let (Some((_, values)), true) = (&self.via, blueprint.options.routes) {
            beyond.push(format!("{} of the `via` type", values.len()));
        }
        blueprint.facts(&beyond)
    }

    fn node_parts(&self, blueprint: &Blueprint) -> Parts {
        let (name, facts) = (&blueprint.name, self.facts(blueprint));
        let mut parts = Parts { index: quote!(self as usize), ..Parts::default() };
        match &self.nodes {
            Nodes::Numbered => {
                let pattern = format!("{}({{}})", crate::syntax::unraw(&name.to_string()));
                return place::declare(
                    blueprint,
                    &facts,
                    &quote!(::core::write!(formatter, #pattern, Self::index(*self))),
                );
            }
            Nodes::NewEnum(variants) => {
                let (attributes, visibility) = (
                    attributes::spell(&blueprint.options.attributes),
                    &blueprint.options.visibility,
                );
                let (allow, repr) = (allow_lints(), place::repr(variants.len()));
                let docs = (0..variants.len()).map(|index| format!(" Node {index}."));
                parts.declarations.push(quote! {
                    #attributes
                    #facts
                    #allow
                    #[allow(non_camel_case_types)]
                    #[derive(::core::clone::Clone, ::core::marker::Copy, ::core::fmt::Debug, ::core::hash::Hash)]
                    #[derive(::core::cmp::PartialEq, ::core::cmp::Eq, ::core::cmp::PartialOrd, ::core::cmp::Ord)]
                    #repr
                    #visibility enum #name { #(#[doc = #docs] #variants),* }
                });
                parts.all = quote!([#(#name::#variants),*]);
            }
            Nodes::UsersEnum { variants, has_discriminants } => {
                // A derive cannot add to the enum's own docs.
                parts.impl_docs = facts;
                parts.all = quote!([#(#name::#variants),*]);
                if *has_discriminants {
                    let indexes = (0..variants.len()).map(number);
                    parts.index = quote!(match self { #(Self::#variants => #indexes,)* });
                }
            }
        }
        parts
    }

    fn add_moves(&self, blueprint: &Blueprint, parts: &mut Parts) {
        let Blueprint { name, storage, .. } = blueprint;
        let first_edge = storage.read(Role::FirstEdge, &quote!(self.index() as u32));
        let edge = quote!(let edge = #first_edge.wrapping_add(choice););
        let target = storage.read(Role::Targets, &quote!(edge));
        parts.step = quote!(#edge Self::from_index(#target as usize));

        let Some((move_type, values)) = &self.via else { return };
        // Only a static can have a section, but only a constant can hold a type that is not
        // `Sync`, such as a register's address.
        let table = match storage.section() {
            Some(section) => {
                let (table, count) = (storage.name("VIA"), number(values.len()));
                parts.items.extend(quote! {
                    #section
                    static #table: [#move_type; #count] = *#name::__HOPTABLE_VIA;
                });
                quote!(#table)
            }
            None => quote!(Self::__HOPTABLE_VIA),
        };
        let first_move = quote! {
            #edge
            if (edge as usize) < #table.len() { Some(#table[edge as usize]) } else { None }
        };
        parts.moves =
            Some(MoveParts { move_type: move_type.clone(), first_move, stored: values.len() });
    }
}

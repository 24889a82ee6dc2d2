//! What a graph adds: edges, and moves as their `via` values.

use proc_macro2::{Group, Ident, TokenStream, TokenTree};

use super::blueprint::Blueprint;
use super::code::Code;
use super::queries;
use super::tables::Tables;
use crate::description::Via;
use crate::layout::WRAPPED_READER;
use crate::layout::cells::Cells;
use crate::layout::graph::{self, GraphTables};
use crate::world::Nodes;

pub(super) fn add(
    code: &mut Code<'_>,
    tables: &mut Tables<'_>,
    blueprint: &Blueprint,
    (nodes, layout): (&Nodes, &GraphTables),
) {
    if let Some(choices) = &blueprint.layout.choices {
        let doc = "Which of a node's edges a route starts with.";
        queries::define_choices(code, tables, choices, ("choice", doc), true);
    }
    if let Some(vias) = &layout.vias {
        let doc = "The number of the `via` value that a route starts with.";
        queries::define_choices(code, tables, vias, ("via", doc), false);
    }
    if let Some(hops) = &layout.hops {
        let doc = "How far on a route's next node is, counting round from the last to the first.";
        queries::define_choices(code, tables, &hops.choices, ("hop", doc), true);
        tables.include(WRAPPED_READER);
    }
    code.flag("has_vias", layout.vias.is_some());
    code.flag("has_hops", layout.hops.is_some());
    if layout.first_edges.is_some() {
        tables.include(graph::READER);
    }
    let mut set_cells = |name, flag, cells: &Option<Cells>| {
        code.flag(flag, cells.is_some());
        if let Some(cells) = cells {
            let value = tables.cells(code, cells);
            code.set(name, value);
        }
    };
    set_cells("first_edges", "has_first_edges", &layout.first_edges);
    set_cells("targets", "has_targets", &layout.targets);
    set_cells("via_numbers", "has_via_numbers", &layout.via_numbers);
    set_cells("costs", "has_costs", &layout.costs);
    if let Some(hops) = &layout.hops {
        set_cells("palette", "has_palette", &hops.palette);
    }
    code.fill(include_str!("templates/graph.rs"));
    if let (Some(via), Some(numbers)) = (&blueprint.declaration.via, &nodes.via_numbers) {
        let is_for_each_edge = blueprint.options.routes && layout.has_via_for_each_edge();
        add_via(code, via, is_for_each_edge.then_some(numbers));
    }
}

/// The values stand outside the `const _` block, where none of its names can hide one of the user's.
/// With `numbers`, each edge gets its own copy.
fn add_via(code: &mut Code<'_>, via: &Via, numbers: Option<&Vec<u32>>) {
    let values = match numbers {
        Some(numbers) => {
            numbers.iter().map(|&number| via.values[number as usize].clone()).collect()
        }
        None => via.values.clone(),
    };
    code.set("Move", "Via");
    code.set("via_count", values.len());
    code.set_tokens("Via", via.move_type.clone());
    code.set_tokens("ViaInBlock", with_self_spelt_out(via.move_type.clone()));
    code.set_token_list("via_values", values);
    code.fill(include_str!("templates/via.rs"));
}

/// A type alias cannot say `Self`.
fn with_self_spelt_out(tokens: TokenStream) -> TokenStream {
    let spell = |token| match token {
        TokenTree::Ident(word) if word == "Self" => Ident::new("__Table", word.span()).into(),
        TokenTree::Group(group) => {
            let mut spelt = Group::new(group.delimiter(), with_self_spelt_out(group.stream()));
            spelt.set_span(group.span());
            spelt.into()
        }
        other => other,
    };
    tokens.into_iter().map(spell).collect()
}

#![doc = include_str!("../README.md")]
#![forbid(unsafe_code)]

mod expression;
mod graph;
mod grid;
mod options;
mod report;
mod rule;
mod spot;
mod tokens;

use proc_macro::TokenStream;

/// Use this attribute as `hoptable::grid`.
#[proc_macro_attribute]
pub fn grid(arguments: TokenStream, item: TokenStream) -> TokenStream {
    grid::expand(arguments.into(), item.into()).into()
}

/// Use this derive as `hoptable::Graph`.
#[proc_macro_derive(Graph, attributes(graph, edge))]
pub fn derive_graph(item: TokenStream) -> TokenStream {
    graph::expand(&syn::parse_macro_input!(item)).into()
}

/// Goes straight to rustc's lexer: proc-macro2 would first check every byte, at opt-level 0.
fn lex(source: &str) -> proc_macro2::TokenStream {
    source.parse::<TokenStream>().expect("the generator spells valid tokens").into()
}

//! Turns packed tables into the tokens of a type.
//!
//! A type is a few top-level declarations and one `const _` block, which keeps the statics and
//! helpers out of the user's namespace. Paths start at `::core`, so no import can change them.

mod algebraic;
mod attributes;
mod graph;
mod grid;
pub(crate) mod literals;
mod place;
mod queries;
mod storage;
pub(crate) mod stub;
mod traits;

use proc_macro2::{Ident, Literal, Span, TokenStream};
use quote::{format_ident, quote};

pub(crate) use self::graph::{GraphShape, Nodes};
pub(crate) use self::grid::GridShape;
pub(crate) use self::storage::{Embed, Role};

use self::storage::Storage;
use crate::options::Options;
use crate::pack::Packed;

/// Whether a variant of this name would hide a generated item.
pub(crate) fn is_reserved(name: &str) -> bool {
    name == "from_index" || stub::CONSTANTS.contains(&name)
}

pub(crate) enum Shape {
    Grid(GridShape),
    Graph(GraphShape),
}

/// All that emission needs.
pub(crate) struct Blueprint {
    pub name: Ident,
    pub count: usize,
    pub max_distance: u32,
    is_triangle: bool,
    options: Options,
    shape: Shape,
    storage: Storage,
}

/// What a shape adds to the code that all tables share.
#[derive(Default)]
struct Parts {
    /// Top-level items.
    declarations: Vec<TokenStream>,
    /// An expression for the array of all places.
    all: TokenStream,
    /// An expression for the index of `self`.
    index: TokenStream,
    /// For the type's `impl`, and its docs.
    methods: TokenStream,
    impl_docs: TokenStream,
    /// For the `const _` block.
    items: TokenStream,
    /// An expression for the place that `choice` leads to from `self`, as an `Option`.
    step: TokenStream,
    moves: Option<MoveParts>,
}

struct MoveParts {
    move_type: TokenStream,
    /// An expression for the move that `choice` stands for at `self`, as an `Option`.
    first_move: TokenStream,
    /// How many values of `move_type` are stored, beyond the packed tables.
    stored: usize,
}

impl Blueprint {
    pub fn new(name: Ident, shape: Shape, packed: Packed, options: Options) -> Self {
        let Packed { count, max_distance, distances, is_triangle, choices } = packed;
        let mut storage = Storage::new(&name, options.section.clone());
        storage.add(Role::Distances, distances);
        if let Some(choices) = choices {
            storage.add(Role::Routes, choices);
        }
        match &shape {
            Shape::Grid(grid) => grid.store(&mut storage, &options),
            Shape::Graph(graph) => graph.store(&mut storage, &options),
        }
        Self { name, count, max_distance, is_triangle, options, shape, storage }
    }

    /// The size of all tables but those of the user's own types, which only rustc knows.
    pub fn known_bytes(&self) -> usize {
        let is_users_enum =
            matches!(&self.shape, Shape::Graph(GraphShape { nodes: Nodes::UsersEnum { .. }, .. }));
        self.storage.bytes()
            + if is_users_enum { 0 } else { self.count * place::index_bytes(self.count) }
    }

    /// The last line of the type's docs; `beyond` lists what `known_bytes` leaves out.
    fn facts(&self, beyond: &[String]) -> TokenStream {
        let beyond = if beyond.is_empty() {
            String::new()
        } else {
            format!(", plus {}", beyond.join(" and "))
        };
        let (count, plural) = (self.count, if self.count == 1 { "" } else { "s" });
        let line = format!(
            " {count} place{plural}; largest distance {}; {} bytes of tables{beyond}.",
            self.max_distance,
            self.known_bytes()
        );
        quote!(#[doc = ""] #[doc = #line])
    }

    /// The top-level items.
    pub fn items(&self, embed: &mut Embed<'_>) -> Vec<TokenStream> {
        let (parts, grid) = match &self.shape {
            Shape::Grid(grid) => (grid.parts(self), Some(grid)),
            Shape::Graph(graph) => (graph.parts(self), None),
        };
        let Parts { all, methods, impl_docs, items, .. } = &parts;
        let (name, count) = (&self.name, number(self.count));
        let (places, section) = (self.storage.name("PLACES"), self.storage.section());
        let (tables, queries) = (self.storage.items(embed), queries::methods(self, &parts));
        let traits = traits::impls(name, &self.options, grid);
        let allow = allow_lints();
        let block = quote! {
            #allow
            const _: () = {
                use ::core::option::Option::{self, None, Some};
                use ::core::primitive::{bool, i32, str, u8, u16, u32, usize};

                #impl_docs
                impl #name {
                    #queries
                    #methods
                }
                #items
                #traits

                #section
                static #places: [#name; #count] = #all;
                #tables
            };
        };
        let mut items = parts.declarations;
        // rustc crashes on a byte string that is too long for the target.
        if self.storage.largest() > i16::MAX as usize {
            let message = format!(
                "a table of `{name}` takes {} bytes, which does not fit this target's address \
                 space; use `compact`, `routes = false` or fewer places",
                self.storage.largest()
            );
            let is_narrow = quote!(target_pointer_width = "16");
            items.push(quote!(#[cfg(#is_narrow)] ::core::compile_error!(#message);));
            items.push(quote!(#[cfg(not(#is_narrow))] #block));
        } else {
            items.push(block);
        }
        items
    }
}

/// Users pick their lints and their methods, and cannot edit this code to suit either.
fn allow_lints() -> TokenStream {
    quote! {
        #[allow(dead_code, deprecated, unreachable_pub, unused_imports, unused_qualifications)]
        #[allow(clippy::all, clippy::nursery, clippy::pedantic)]
    }
}

/// The name of the private module beside the type `name`.
fn hidden_module(name: &Ident) -> Ident {
    format_ident!("__hoptable_{}", name, span = Span::call_site())
}

/// A literal with no suffix, which takes its type from where it stands.
fn number(value: impl TryInto<i64>) -> Literal {
    Literal::i64_unsuffixed(value.try_into().unwrap_or(i64::MAX))
}

//! All that `hoptable-macros` needs beyond the builders. It may change in any release.

use proc_macro2::{Ident, TokenStream};
use quote::quote;

pub use crate::description::rule::{Operator, Rule};
pub use crate::description::spot::SpotPart;
pub use crate::description::{GraphDescription, GridDescription, Options, Source, Way};
pub use crate::error::{Culprit, EdgePart};
pub use crate::limits::check_rule_depth;
pub use crate::rust::stub::{enum_stub, type_stub};

use crate::description::map::Watched;
use crate::rust::Lexer;
use crate::{Error, Spot, Table};

/// The part of the description that an error blames.
pub fn culprit(error: &Error) -> Culprit {
    error.culprit
}

/// A spot whose parts can each take the blame.
pub fn spot(parts: Vec<(SpotPart, Culprit)>) -> Spot {
    Spot { parts }
}

/// What `#[grid]` expands to.
pub fn expand_grid(
    grid: GridDescription<'_>,
    name: Ident,
    lex: Lexer,
) -> Result<TokenStream, Error> {
    let mut watched = Watched::default();
    let mut tokens = Table::of_grid(grid, name, &mut watched)?.0.expand(lex);
    // Including a file is how a macro has cargo watch it. A failed build is always tried again.
    // In a closure the bytes never become a constant, which a 16-bit target might have no room for.
    for path in &watched.paths {
        tokens.extend(quote!(
            const _: () = _ = || _ = ::core::include_bytes!(#path);
        ));
    }
    Ok(tokens)
}

/// What `#[derive(Graph)]` expands to.
pub fn expand_graph(
    graph: GraphDescription,
    name: Ident,
    lex: Lexer,
) -> Result<TokenStream, Error> {
    Ok(Table::of_graph(graph, name)?.0.expand(lex))
}

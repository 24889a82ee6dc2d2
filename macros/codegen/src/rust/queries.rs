//! The sizes, distances and routes that every table has.
//!
//! Routes call `step(from, choice) -> u32`, which the grid or the graph defines.

use proc_macro2::TokenStream;
use quote::quote;

use super::names::{NONE, OPTION, SOME, U8, U32, USIZE, iterator, number};
use super::{Code, graph, matrix, place, readers};
use crate::layout::matrix::Matrix;
use crate::layout::{self, Layout};

/// The arguments of a function of the private module, from inside a query.
pub(super) fn indexes() -> TokenStream {
    quote!(self.index() as #U32, goal.index() as #U32)
}

pub(super) fn add(code: &mut Code<'_>) {
    sizes(code);
    distances(code);
    if let Some(routes) = &code.blueprint.layout.routes {
        choices(code, routes);
        steps(code);
    }
}

fn sizes(code: &mut Code<'_>) {
    let layout = &code.blueprint.layout;
    let places = Some(place::listed(code.blueprint))
        .filter(|&listed| listed > 0)
        .map(|listed| (quote!(Self), listed));
    let arrays = places.into_iter().chain(graph::stored_moves(code.blueprint));
    let arrays = TokenStream::from_iter(arrays.map(|(item, count)| {
        let count = number(count);
        quote!(+ ::core::mem::size_of::<[#item; #count]>())
    }));
    let [distances, routes, total] =
        [layout.distances.tables(), layout.route_tables(), layout.tables()]
            .map(|tables| number(layout::bytes(tables)));
    let (farthest, route_arrays) =
        (number(layout.max_distance), layout.routes.as_ref().map(|_| &arrays));
    for (doc, constant) in [
        ("The largest distance of any route.", quote!(MAX_DISTANCE: #U32 = #farthest)),
        (
            "The table bytes that distance queries link in.",
            quote!(DISTANCE_BYTES: #USIZE = #distances),
        ),
        (
            "The table bytes that route and move queries link in.",
            quote!(ROUTE_BYTES: #USIZE = #routes #route_arrays),
        ),
        ("The bytes of all this type's tables.", quote!(TOTAL_BYTES: #USIZE = #total #arrays)),
    ] {
        code.constant(doc, constant);
    }
}

fn distances(code: &mut Code<'_>) {
    let module = code.module;
    let (layout, options) = (&code.blueprint.layout, &code.blueprint.options);
    matrix::define(&mut code.storage, "distance", &layout.distances);
    if let (Matrix::Rectangle(cells, goals), false) = (&layout.distances, options.compact) {
        let (bytes, width) = (code.storage.slice(cells), number(cells.span()));
        let (cell, cells) = match cells.span() {
            1 => (quote!(#U8), bytes),
            _ => (quote!([#U8; #width]), quote!(#bytes.as_chunks().0)),
        };
        let (count, goals) = (code.count(), number(*goals));
        let no_route = if options.partial { " All ones means no route." } else { "" };
        // No query reads this: once a constant is used, rustc checks its wide cells one by one,
        // which takes a second for 4,096 places.
        code.constant(
            &format!("The stored distances, `[from][goal]`, in little-endian cells.{no_route}"),
            quote! {
                DISTANCES: &'static [[#cell; #goals]; #count] =
                    &#module::#cells.as_chunks().0.as_chunks().0[0]
            },
        );
    }
    let (goal, indexes) = (code.goal.clone(), indexes());
    let distance = quote!(#module::distance(#indexes));
    let (condition, rest) = match layout.no_route.map(number) {
        Some(no_route) => (
            ", if there is a route",
            quote!(#OPTION<#U32> { match #distance { #no_route => #NONE, other => #SOME(other), } }),
        ),
        None if options.partial => {
            (", if there is a route", quote!(#OPTION<#U32> { #SOME(#distance) }))
        }
        None => ("", quote!(#U32 { #distance })),
    };
    code.method(
        &format!("The least total cost of reaching `goal`{condition}."),
        quote!(distance_to(self, goal: #goal) -> #rest),
    );
}

/// Defines `first_choice(from, goal)`.
fn choices(code: &mut Code<'_>, routes: &Matrix) {
    let Layout { no_route, arrived, .. } = code.blueprint.layout;
    matrix::define(&mut code.storage, "choice", routes);
    let no_route =
        no_route.map(number).map(|no_route| quote!(|| distance(from, goal) == #no_route));
    let body = match arrived.map(number) {
        None => quote! {
            if from == goal #no_route {
                return #NONE;
            }
            #SOME(choice(from, goal))
        },
        Some(arrived) => quote! {
            let stored = choice(from, goal);
            if stored == #arrived #no_route { #NONE } else { #SOME(stored) }
        },
    };
    code.storage.define(quote!(first_choice(from: u32, goal: u32) -> #OPTION<u32> { #body }));
}

fn steps(code: &mut Code<'_>) {
    let module = code.module;
    let goal = code.goal.clone();
    let body = with_choice(
        code,
        &quote!(Self::from_index(#module::step(self.index() as #U32, step) as #USIZE)),
    );
    code.method(
        "The next place on the route to `goal`; `None` on arrival or if there is no route.",
        quote!(step_to(self, goal: #goal) -> #OPTION<Self> { #body }),
    );
    code.storage.include(readers::ROUTE);
    walk(
        code,
        " The places of the cheapest route to `goal`, without this one and with the last.",
        (quote!(route_to), quote!(Self)),
        quote!(#module::route(self, move |place| place.step_to(goal))),
    );
}

/// Adds the move queries. `first_move` is an `Option` for the choice in the variable `step`.
pub(super) fn add_moves(code: &mut Code<'_>, move_type: &TokenStream, first_move: &TokenStream) {
    let module = code.module;
    let (goal, body) = (code.goal.clone(), with_choice(code, first_move));
    code.method(
        "The first move of the route to `goal`; `None` on arrival or if there is no route.",
        quote!(first_move_to(self, goal: #goal) -> #OPTION<#move_type> { #body }),
    );
    code.storage.include(readers::MOVES);
    walk(
        code,
        " The moves of the route to `goal`.",
        (quote!(moves_to), move_type.clone()),
        quote!(#module::moves(
            self,
            move |place| place.step_to(goal),
            move |place| place.first_move_to(goal)
        )),
    );
}

fn with_choice(code: &Code<'_>, answer: &TokenStream) -> TokenStream {
    let module = code.module;
    let indexes = indexes();
    quote! {
        let #SOME(step) = #module::first_choice(#indexes) else {
            return #NONE;
        };
        #answer
    }
}

/// Adds a method that gives an iterator along a route.
fn walk(
    code: &mut Code<'_>,
    doc: &str,
    (name, item): (TokenStream, TokenStream),
    items: TokenStream,
) {
    let (public, goal, output) = (&code.public, &code.goal, iterator(item));
    code.members.extend(match code.blueprint.options.partial {
        true => quote! {
            #[doc = #doc]
            /// `None` if there is no route.
            #[inline]
            #[must_use]
            #public fn #name(self, goal: #goal) -> #OPTION<#output> {
                self.distance_to(goal).map(|_| #items)
            }
        },
        false => quote!(#[doc = #doc] #[inline] #public fn #name(self, goal: #goal) -> #output { #items }),
    });
}

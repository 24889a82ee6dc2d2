//! The constants and methods that every table has.

use proc_macro2::TokenStream;
use quote::quote;

use super::{Blueprint, MoveParts, Parts, Role, number};

pub(super) fn methods(blueprint: &Blueprint, parts: &Parts) -> TokenStream {
    let (count, max_distance) = (number(blueprint.count), number(blueprint.max_distance));
    let (places, index) = (blueprint.storage.name("PLACES"), &parts.index);
    let (sizes, distances) = (sizes(blueprint, parts), distances(blueprint));
    let routes = blueprint.options.routes.then(|| routes(blueprint, parts));
    quote! {
        /// The number of places.
        pub const COUNT: usize = #count;
        /// Every place, in index order.
        pub const ALL: &'static [Self; #count] = &#places;
        /// The largest distance between two places that have a route.
        pub const MAX_DISTANCE: u32 = #max_distance;
        #sizes

        /// This place's position in `ALL`.
        #[inline(always)]
        #[must_use]
        pub const fn index(self) -> usize {
            #index
        }
        /// The place at `index` in `ALL`, if there is one.
        #[inline]
        #[must_use]
        pub const fn from_index(index: usize) -> Option<Self> {
            if index < #count { Some(#places[index]) } else { None }
        }
        #distances
        #routes
    }
}

fn sizes(blueprint: &Blueprint, parts: &Parts) -> TokenStream {
    let distance_bytes = number(blueprint.storage.cells(Role::Distances).bytes.len());
    let (packed_bytes, count) = (number(blueprint.storage.bytes()), number(blueprint.count));
    let move_bytes = parts.moves.as_ref().filter(|moves| moves.stored > 0).map(
        |MoveParts { move_type, stored, .. }| {
            let stored = number(*stored);
            quote!(+ #stored * ::core::mem::size_of::<#move_type>())
        },
    );
    let route_bytes = match (blueprint.options.routes, blueprint.options.partial) {
        (false, _) => quote!(0),
        (true, false) => quote!(Self::TOTAL_BYTES - Self::DISTANCE_BYTES),
        (true, true) => quote!(Self::TOTAL_BYTES),
    };
    quote! {
        /// The table bytes that distance queries link in.
        pub const DISTANCE_BYTES: usize = #distance_bytes;
        /// The table bytes that route and move queries link in.
        pub const ROUTE_BYTES: usize = #route_bytes;
        /// The bytes of all this type's tables.
        pub const TOTAL_BYTES: usize =
            #packed_bytes + #count * ::core::mem::size_of::<Self>() #move_bytes;
    }
}

/// An expression for the cell of `self` and `goal` in a square matrix.
fn square_cell(blueprint: &Blueprint) -> TokenStream {
    let count = number(blueprint.count);
    quote!(self.index() as u32 * #count + goal.index() as u32)
}

fn distances(blueprint: &Blueprint) -> TokenStream {
    let storage = &blueprint.storage;
    let (constant, lookup) = if blueprint.is_triangle {
        let cell = storage.read(Role::Distances, &quote!(row * (row + 1) / 2 + column));
        let lookup = quote! {
            let (from, goal) = (self.index() as u32, goal.index() as u32);
            let (row, column) = if from < goal { (goal, from) } else { (from, goal) };
            let distance = #cell;
        };
        (None, lookup)
    } else if blueprint.options.compact {
        let cell = storage.read(Role::Distances, &square_cell(blueprint));
        (None, quote!(let distance = #cell;))
    } else {
        let (constant, cell) = plain_distances(blueprint);
        (Some(constant), quote!(let distance = #cell;))
    };
    let (doc, output, answer) = if blueprint.options.partial {
        let no_route = number(storage.cells(Role::Distances).all_ones());
        let answer = quote!(if distance == #no_route { None } else { Some(distance) });
        (
            " The least total cost of reaching `goal`, if there is a route.",
            quote!(Option<u32>),
            answer,
        )
    } else {
        (" The least total cost of reaching `goal`.", quote!(u32), quote!(distance))
    };
    quote! {
        #constant
        #[doc = #doc]
        #[inline]
        #[must_use]
        pub const fn distance_to(self, goal: Self) -> #output {
            #lookup
            #answer
        }
    }
}

/// `DISTANCES`, and an expression that reads it.
fn plain_distances(blueprint: &Blueprint) -> (TokenStream, TokenStream) {
    let (bytes, count) = (blueprint.storage.slice(Role::Distances), number(blueprint.count));
    let (cell_type, cells, widen) = match blueprint.storage.cells(Role::Distances).bits {
        8 => (quote!(u8), bytes, None),
        16 => (quote!([u8; 2]), quote!(#bytes.as_chunks::<2>().0), Some(quote!(u16))),
        _ => (quote!([u8; 4]), quote!(#bytes.as_chunks::<4>().0), Some(quote!(u32))),
    };
    // The look-up avoids `DISTANCES`: once a constant is used, rustc checks its wide cells one by
    // one, which takes a second for 4,096 places.
    let cell = quote!(#cells[self.index() * #count + goal.index()]);
    let value = match widen {
        Some(integer) => quote!(#integer::from_le_bytes(#cell) as u32),
        None => quote!(#cell as u32),
    };
    let no_route = blueprint.options.partial.then(|| quote!(#[doc = " All ones means no route."]));
    let constant = quote! {
        /// The stored distances, `[from][goal]`. A cell of several bytes is little-endian.
        #no_route
        pub const DISTANCES: &'static [[#cell_type; #count]; #count] =
            #cells.as_chunks().0.first_chunk().unwrap();
    };
    (constant, value)
}

fn routes(blueprint: &Blueprint, parts: &Parts) -> TokenStream {
    let partial = blueprint.options.partial;
    let choice = blueprint.storage.read(Role::Routes, &square_cell(blueprint));
    let or_no_route = partial.then(|| quote!(|| self.distance_to(goal).is_none()));
    let first_choice = quote! {
        if self.index() == goal.index() #or_no_route {
            return None;
        }
        let choice = #choice;
    };
    // The return type and the last statements of a method that gives an iterator.
    let walk = |item: &TokenStream, iterator: TokenStream| {
        let output =
            quote!(impl ::core::iter::Iterator<Item = #item> + ::core::clone::Clone + 'static);
        match partial {
            true => (quote!(Option<#output>), quote!(self.distance_to(goal)?; Some(#iterator))),
            false => (output, iterator),
        }
    };
    let must_use = partial.then(|| quote!(#[doc = " `None` if there is no route."] #[must_use]));

    let step = &parts.step;
    let places =
        quote!(::core::iter::successors(self.step_to(goal), move |place: &Self| Self::step_to(
            *place, goal
        )));
    let (route_type, route) = walk(&quote!(Self), places);
    let moves = parts.moves.as_ref().map(|MoveParts { move_type, first_move, .. }| {
        let moves = quote! {
            ::core::iter::from_fn(move || {
                let first = place.first_move_to(goal);
                if let Some(next) = place.step_to(goal) {
                    place = next;
                }
                first
            })
        };
        let (moves_type, moves) = walk(move_type, moves);
        quote! {
            /// The first move of the route to `goal`; `None` on arrival or if there is no route.
            #[inline]
            #[must_use]
            pub const fn first_move_to(self, goal: Self) -> Option<#move_type> {
                #first_choice
                #first_move
            }
            /// The moves of the route to `goal`.
            #must_use
            #[inline]
            pub fn moves_to(self, goal: Self) -> #moves_type {
                let mut place = self;
                #moves
            }
        }
    });
    quote! {
        /// The next place on the route to `goal`; `None` on arrival or if there is no route.
        #[inline]
        #[must_use]
        pub const fn step_to(self, goal: Self) -> Option<Self> {
            #first_choice
            #step
        }
        /// The places of the cheapest route to `goal`, without this one and with `goal`.
        #must_use
        #[inline]
        pub fn route_to(self, goal: Self) -> #route_type {
            #route
        }
        #moves
    }
}

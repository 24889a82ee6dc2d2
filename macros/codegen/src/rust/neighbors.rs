//! `neighbors`, `steps_to` and `after`.
//!
//! They share `exit_count(from)`, and `exit(from, nth)`, which gives a choice, the index that it
//! leads to, and a cost.

use proc_macro2::TokenStream;
use quote::quote;

use super::names::{I32, OPTION, U32, USIZE, iterator, number};
use super::storage::Storage;
use super::{Code, queries, readers};
use crate::layout::neighbors::{Lists, Neighbors, Pattern};

/// The bodies of `exit_count` and `exit`.
type Bodies = (TokenStream, TokenStream);

pub(super) fn add(code: &mut Code<'_>) {
    let module = code.module;
    let (layout, count) = (&code.blueprint.layout, code.blueprint.world.count());
    let graph_costs = layout.graph.as_ref().and_then(|graph| graph.costs.as_ref());
    let (exit_count, exit) = match (&layout.grid_neighbors, graph_costs) {
        (Some(neighbors), _) => {
            add_after(code);
            grid(&mut code.storage, neighbors, count)
        }
        (_, Some(costs)) => {
            let cost = code.storage.read(costs, quote!(edge(from, nth)));
            let exit_count = quote!(edge(from.wrapping_add(1), 0).wrapping_sub(edge(from, 0)));
            (exit_count, quote!((nth, step(from, nth), #cost)))
        }
        (None, None) => return,
    };
    code.storage.define(quote!(exit_count(from: u32) -> u32 { #exit_count }));
    code.storage.define(quote!(exit(from: u32, nth: u32) -> (u32, u32, u32) { #exit }));
    code.storage.include(readers::NEIGHBORS);

    let (public, goal, indexes) = (&code.public, &code.goal, queries::indexes());
    let (pairs, places) = (iterator(quote!((Self, #U32))), iterator(quote!(Self)));
    code.members.extend(quote! {
        /// Each other place one move away, with the least cost of getting there in one move.
        #[inline]
        #public fn neighbors(self) -> #pairs {
            let place = self.index() as #U32;
            #module::neighbors(#module::exit_count(place), move |index| #module::exit(place, index), Self::from_index)
        }
    });
    if layout.routes.is_some() {
        code.storage.include(readers::TIED);
        code.members.extend(quote! {
            /// Each neighbour that a cheapest route to `goal` can go to next, `step_to`'s first.
            #[inline]
            #public fn steps_to(self, goal: #goal) -> #places {
                let other = move |index| #module::distance(index as #U32, goal.index() as #U32);
                #module::tied_steps(self.step_to(goal), #module::distance(#indexes), self.neighbors(), Self::index, other)
            }
        });
    }
}

fn add_after(code: &mut Code<'_>) {
    let module = code.module;
    let count = code.count();
    code.storage.define_long(quote! {
        after(from: u32, wanted: (i32, i32)) -> u32 {
            let (mut nth, count) = (0, exit_count(from));
            while nth < count {
                let (choice, to, _) = exit(from, nth);
                let (dx, dy) = offset(choice);
                if dx == wanted.0 && dy == wanted.1 {
                    return to;
                }
                nth = nth.wrapping_add(1);
            }
            #count
        }
    });
    code.method(
        "Where the move with this offset leads, if this place has it.",
        quote! {
            after(self, step: (#I32, #I32)) -> #OPTION<Self> {
                Self::from_index(#module::after(self.index() as #U32, step) as #USIZE)
            }
        },
    );
}

fn grid(storage: &mut Storage<'_>, neighbors: &Neighbors, count: usize) -> Bodies {
    match neighbors {
        Neighbors::Pattern(only) => {
            let (exit_count, exit) = pattern(storage, only, count);
            (quote!(_ = from; #exit_count), exit)
        }
        Neighbors::Lists(only) => lists(storage, only, &quote!(from)),
        Neighbors::Both(both) => {
            let (usual, listed) =
                (pattern(storage, &both.0, count), lists(storage, &both.2, &quote!(list)));
            let (list, absent) = (storage.rank(&both.1, &quote!(from)), number(both.1.absent));
            let either = |usual, listed| quote!(let list = #list; if list == #absent { #usual } else { #listed });
            (either(usual.0, listed.0), either(usual.1, listed.1))
        }
    }
}

fn pattern(storage: &mut Storage<'_>, pattern: &Pattern, count: usize) -> Bodies {
    let (choices, count) = (number(pattern.choices), number(count));
    let mut to = quote!(landing(from, nth));
    if let Some(legal) = &pattern.legal {
        let bit = storage.read(legal, quote!(from.wrapping_mul(#choices).wrapping_add(nth)));
        to = quote!(if #bit == 0 { #count } else { #to });
    }
    let mut tile = storage.read(&pattern.tiles, quote!(to));
    if let Some(palette) = &pattern.palette {
        tile = storage.read(palette, tile);
    }
    let weight = storage.read(&pattern.weights, quote!(nth));
    (quote!(#choices), quote!(let to = #to; (nth, to, #weight.wrapping_mul(#tile))))
}

/// `list` is the variable that says which list is the place's.
fn lists(storage: &mut Storage<'_>, lists: &Lists, list: &TokenStream) -> Bodies {
    let start = storage.read(&lists.starts, list);
    let end = storage.read(&lists.starts, quote!(#list.wrapping_add(1)));
    let [choice, cost] =
        [&lists.choices, &lists.costs].map(|cells| storage.read(cells, quote!(entry)));
    let exit = quote! {
        let entry = #start.wrapping_add(nth);
        let choice = #choice;
        (choice, landing(from, choice), #cost)
    };
    (quote!(#end.wrapping_sub(#start)), exit)
}

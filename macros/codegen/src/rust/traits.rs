//! Implements the run-time crate's traits by calling the inherent items.

use proc_macro2::{Ident, TokenStream};
use quote::{ToTokens, quote};

use super::names::{BOOL, I32, NONE, OPTION, SOME, U32, USIZE, ident, iterator};
use crate::description::Options;
use crate::world::Geometry;

/// `constants` are those of `Place`.
pub(super) fn impls(
    name: &Ident,
    constants: &TokenStream,
    goal_type: Option<&Ident>,
    options: &Options,
    grid: Option<&Geometry>,
) -> Option<TokenStream> {
    let path = options.traits.as_ref()?;
    let goal = goal_type.map_or(quote!(Self), Ident::to_token_stream);
    let distance = match options.partial {
        true => quote!(self.distance_to(goal)),
        false => quote!(#SOME(self.distance_to(goal))),
    };
    // One import, so that a wrong path is one error.
    let mut impls = quote!(use #path as __hoptable;);
    let mut implement = |is_wanted: bool, implemented: &str, members: TokenStream| {
        let (implemented, argument) = (ident(implemented), goal_type.map(|goal| quote!(<#goal>)));
        impls.extend(
            is_wanted
                .then(|| quote!(impl __hoptable::#implemented #argument for #name { #members })),
        );
    };
    let forward = |method: &str, parameter: Option<(&str, &TokenStream)>, output: TokenStream| {
        let (method, argument) = (ident(method), parameter.map(|(name, _)| ident(name)));
        let parameter = parameter.map(|(_, of_type)| quote!(, #argument: #of_type));
        quote!(#[inline] fn #method(self #parameter) -> #output { self.#method(#argument) })
    };

    let index = forward("index", None, quote!(#USIZE));
    let members = quote! {
        #constants
        #index
        #[inline]
        fn from_index(index: #USIZE) -> #OPTION<Self> {
            Self::from_index(index)
        }
        #[inline]
        fn try_distance_to(self, goal: #goal) -> #OPTION<#U32> {
            #distance
        }
    };
    implement(true, "Place", members);
    let to_goal = Some(("goal", &goal));
    implement(options.routes, "Routed", forward("step_to", to_goal, quote!(#OPTION<Self>)));
    let neighbors = forward("neighbors", None, iterator(quote!((Self, #U32))));
    implement(options.neighbors, "Neighbors", neighbors);
    let tied = forward("steps_to", to_goal, iterator(quote!(Self)));
    implement(options.neighbors && options.routes, "TiedSteps", tied);
    if let Some(Geometry { algebraic, hex, .. }) = grid {
        let hex = hex.map(|layout| ident(&format!("{layout:?}")));
        let hex = hex.map_or(quote!(#NONE), |layout| quote!(#SOME(__hoptable::Hex::#layout)));
        let [x, y] = ["x", "y"].map(|method| forward(method, None, quote!(#I32)));
        let members = quote! {
            const WIDTH: #I32 = Self::WIDTH;
            const HEIGHT: #I32 = Self::HEIGHT;
            const IS_ALGEBRAIC: #BOOL = #algebraic;
            const HEX: #OPTION<__hoptable::Hex> = #hex;
            #[inline]
            fn at(x: #I32, y: #I32) -> #OPTION<Self> {
                Self::at(x, y)
            }
            #x #y
        };
        implement(true, "GridPlace", members);
        let after = forward("after", Some(("step", &quote!((#I32, #I32)))), quote!(#OPTION<Self>));
        implement(options.neighbors, "GridMoves", after);
    }
    impls.extend(goal_type.map(|goal| {
        quote! {
            impl __hoptable::Goal for #goal {
                type Place = #name;
                #[inline]
                fn nth_goal(index: #USIZE) -> #OPTION<Self> {
                    Self::from_index(index)
                }
                #[inline]
                fn goal_at(_: #name) -> #OPTION<Self> {
                    #NONE
                }
            }
        }
    }));
    Some(impls)
}

//! Implements the run-time crate's traits by calling the inherent items.

use proc_macro2::{Ident, TokenStream};
use quote::quote;

use super::GridShape;
use crate::options::Options;

pub(super) fn impls(
    name: &Ident,
    options: &Options,
    grid: Option<&GridShape>,
) -> Option<TokenStream> {
    let path = options.traits.as_ref()?;
    let distance = if options.partial {
        quote!(self.distance_to(goal))
    } else {
        quote!(Some(self.distance_to(goal)))
    };
    let routed = options.routes.then(|| {
        quote! {
            impl __hoptable::Routed for #name {
                #[inline]
                fn step_to(self, goal: Self) -> Option<Self> {
                    self.step_to(goal)
                }
            }
        }
    });
    let grid = grid.map(|GridShape { algebraic, .. }| {
        quote! {
            impl __hoptable::GridPlace for #name {
                const WIDTH: i32 = Self::WIDTH;
                const HEIGHT: i32 = Self::HEIGHT;
                const IS_ALGEBRAIC: bool = #algebraic;
                #[inline]
                fn at(x: i32, y: i32) -> Option<Self> {
                    Self::at(x, y)
                }
                #[inline]
                fn x(self) -> i32 {
                    self.x()
                }
                #[inline]
                fn y(self) -> i32 {
                    self.y()
                }
            }
        }
    });
    // One import, so that a wrong path is one error.
    Some(quote! {
        use #path as __hoptable;
        impl __hoptable::Place for #name {
            const ALL: &'static [Self] = Self::ALL;
            #[inline]
            fn index(self) -> usize {
                self.index()
            }
            #[inline]
            fn try_distance_to(self, goal: Self) -> Option<u32> {
                #distance
            }
        }
        #routed
        #grid
    })
}

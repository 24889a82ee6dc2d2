//! Stands in for a table after an error, so that code which uses it adds no more.
//!
//! The stand-in is a type that is missing from a module which holds the error. rustc reports the
//! error, and then says nothing about any expression, constant or impl that involves the type.

use proc_macro2::{Ident, Span, TokenStream};
use quote::quote;

use super::{hidden_module, traits};
use crate::options::Options;

pub(super) const CONSTANTS: [&str; 7] =
    ["COUNT", "ALL", "DISTANCES", "MAX_DISTANCE", "DISTANCE_BYTES", "ROUTE_BYTES", "TOTAL_BYTES"];
const QUERIES: [&str; 5] = ["distance_to", "step_to", "route_to", "first_move_to", "moves_to"];

/// Reports `error`, a `compile_error!`, and declares the type `name`.
pub fn type_stub(name: &Ident, visibility: &TokenStream, error: &TokenStream) -> TokenStream {
    let module = hidden_module(name);
    quote! {
        #[allow(warnings)]
        mod #module { #error }
        #[allow(warnings)]
        #visibility type #name = #module::SeeTheErrorAbove;
    }
}

/// Reports `error`, and declares the items and traits of the existing enum `name`.
pub fn enum_stub(name: &Ident, options: &Options, error: &TokenStream) -> TokenStream {
    let ident = |name| Ident::new(name, Span::call_site());
    let (constants, queries) = (CONSTANTS.map(ident), QUERIES.map(ident));
    let unknown = type_stub(&ident("__Unknown"), &TokenStream::new(), error);
    let traits = traits::impls(name, options, None);
    quote! {
        #[allow(warnings)]
        const _: () = {
            #unknown
            impl #name {
                #(pub const #constants: __Unknown = loop {};)*
                #(pub const fn #queries(self, _: __Unknown) -> __Unknown { loop {} })*
                pub const fn index(self) -> __Unknown { loop {} }
                pub const fn from_index(_: __Unknown) -> __Unknown { loop {} }
            }
            #traits
        };
    }
}

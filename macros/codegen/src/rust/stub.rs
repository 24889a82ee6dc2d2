//! Stands in for a table after an error, so that code which uses it adds no more.
//!
//! The stand-in is a type that is missing from a module which holds the error. rustc reports the
//! error, and then says nothing about any expression, constant or impl that involves the type.

use proc_macro2::{Ident, TokenStream};
use quote::quote;

use super::names::{companion, hidden_module, ident};
use super::{goals, traits};
use crate::description::{Options, reserved};

/// Reports `error`, and declares `types` for the table `name`.
fn missing_types(
    name: &Ident,
    types: &[Ident],
    visibility: &TokenStream,
    error: &TokenStream,
) -> TokenStream {
    let module = hidden_module(name);
    quote!(mod #module { #error } #(#visibility type #types = #module::SeeTheErrorAbove;)*)
}

/// Reports `error`, a `compile_error!`, and declares the type `name` and one for each suffix in
/// `companions`, such as `Goal`.
pub fn type_stub(
    name: &Ident,
    visibility: &TokenStream,
    companions: &[&str],
    error: &TokenStream,
) -> TokenStream {
    let mut types = vec![name.clone()];
    types.extend(companions.iter().map(|suffix| companion("", name, suffix)));
    missing_types(name, &types, visibility, error)
}

/// Reports `error`, and declares the items and traits of the existing enum `name`.
pub fn enum_stub(
    name: &Ident,
    options: &Options,
    has_goals: bool,
    error: &TokenStream,
) -> TokenStream {
    let (constants, queries) = (reserved::CONSTANTS.map(ident), reserved::QUERIES.map(ident));
    let (goal_type, module) = (has_goals.then(|| goals::type_name(name)), hidden_module(name));
    let types = missing_types(name, goal_type.as_slice(), &options.visibility, error);
    let options = Options { routes: true, neighbors: true, ..options.clone() };
    // The mistake may be a variant that hides the inherent `ALL`.
    let all = quote!(
        const ALL: &'static [Self] = &[];
    );
    let traits = traits::impls(name, &all, goal_type.as_ref(), &options, None);
    quote! {
        #types
        const _: () = {
            type __Unknown = #module::SeeTheErrorAbove;
            impl #name {
                #(pub const #constants: __Unknown = loop {};)*
                #(pub const fn #queries(self, _: __Unknown) -> __Unknown { loop {} })*
                pub const fn index(self) -> __Unknown { loop {} }
                pub const fn neighbors(self) -> __Unknown { loop {} }
                pub const fn from_index(_: __Unknown) -> __Unknown { loop {} }
            }
            #traits
        };
    }
}

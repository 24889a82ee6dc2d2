//! Stands in for a table after an error, so that code which uses it adds no more.
//!
//! The stand-in is a type that is missing from a module which holds the error. rustc reports the
//! error, and then says nothing about any expression, constant or impl that involves the type.

use proc_macro2::{Ident, TokenStream};
use quote::ToTokens;

use super::code::{Code, Output};
use super::{expansion, names, queries, traits};
use crate::description::{Options, reserved};

/// Reports `error`, a `compile_error!`, and declares the type `name` and one for each suffix in
/// `companions`, such as `Goal`.
pub fn type_stub(
    name: &Ident,
    visibility: &TokenStream,
    companions: &[&str],
    error: &TokenStream,
) -> TokenStream {
    let mut code = Code::new(Output::Expansion);
    let mut types = vec![code.tokens(name.to_token_stream())];
    types.extend(companions.iter().map(|suffix| names::plain(name) + suffix));
    code.flag("is_enum", false);
    finish(code, name, &types, visibility, error)
}

/// Reports `error`, and declares the items and traits of the existing enum `name`.
pub fn enum_stub(
    name: &Ident,
    options: &Options,
    has_goals: bool,
    error: &TokenStream,
) -> TokenStream {
    let mut code = Code::new(Output::Expansion);
    let options = Options { routes: true, neighbors: true, ..options.clone() };
    queries::set_options(&mut code, name, &options, has_goals);
    for constant in reserved::CONSTANTS {
        code.append("members", &format!("pub const {constant}: Unknown = loop {{}};"));
    }
    for query in reserved::QUERIES {
        code.append(
            "members",
            &format!("pub const fn {query}(self, _: Unknown) -> Unknown {{ loop {{}} }}"),
        );
    }
    // The mistake may be a variant that hides the inherent `ALL`.
    code.set("all", "[]");
    code.set("count", 0);
    code.set("captures", "");
    code.set("items", "");
    traits::add(&mut code, &options, None);
    code.flag("is_enum", true);
    let types = Vec::from_iter(has_goals.then(|| names::plain(name) + "Goal"));
    finish(code, name, &types, &options.visibility, error)
}

fn finish(
    mut code: Code<'_>,
    name: &Ident,
    missing_types: &[String],
    visibility: &TokenStream,
    error: &TokenStream,
) -> TokenStream {
    let module = names::hidden_module(name);
    let visibility = code.tokens(visibility.clone());
    code.set("missing_types", "");
    for missing in missing_types {
        code.append(
            "missing_types",
            &format!("{visibility} type {missing} = {module}::SeeTheErrorAbove;"),
        );
    }
    code.set("module", module);
    code.set_tokens("Name", name.to_token_stream());
    code.set_tokens("error", error.clone());
    code.fill(include_str!("templates/stub.rs"));
    let lex = |text: &str| text.parse().expect("the template is Rust");
    expansion::finish(code.scope.value("file"), &code.splices, lex)
}

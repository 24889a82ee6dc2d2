//! The options that grids and graphs share.

use proc_macro2::TokenStream;
use quote::{ToTokens, quote};

use super::syntax;
use crate::error::{Culprit, Result, fail};

/// The options that grids and graphs share; the builders' methods explain each.
#[derive(Clone, Debug)]
#[allow(missing_docs)]
pub struct Options {
    pub partial: bool,
    pub routes: bool,
    pub compact: bool,
    pub neighbors: bool,
    pub section: Option<String>,
    /// The path of the run-time crate, if its traits are to be implemented.
    pub traits: Option<TokenStream>,
    /// Each without its `#[]`.
    pub attributes: Vec<TokenStream>,
    pub visibility: TokenStream,
    /// A method that was given a value with no tokens, left for `solve` to report.
    pub misused: Option<&'static str>,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            partial: false,
            routes: true,
            compact: false,
            neighbors: false,
            section: None,
            traits: None,
            attributes: Vec::new(),
            visibility: quote!(pub),
            misused: None,
        }
    }
}

impl Options {
    /// The tokens of a method's argument.
    pub(crate) fn code_for(&mut self, method: &'static str, value: impl ToTokens) -> TokenStream {
        syntax::tokens_of(value).unwrap_or_else(|| {
            self.misused.get_or_insert(method);
            TokenStream::new()
        })
    }

    pub(crate) fn check(&self) -> Result<()> {
        if let Some(method) = self.misused {
            fail!(
                Culprit::Table,
                "the value given to `{method}` is not Rust code; use `code(...)`"
            );
        }
        match &self.section {
            Some(name) if name.is_empty() || name.contains(char::is_control) => fail!(
                Culprit::Section,
                "{name:?} cannot name a linker section; use printable text such as \".tables\""
            ),
            _ => Ok(()),
        }
    }
}

/// The setters of a builder whose description has an `options` field.
macro_rules! option_setters {
    () => {
        /// Allows pairs with no route: `distance_to`, `route_to` and `moves_to` return `Option`.
        pub fn partial(mut self) -> Self {
            self.0.options.partial = true;
            self
        }

        /// With `false`, stores distances only: the route and move methods are absent.
        pub fn routes(mut self, routes: bool) -> Self {
            self.0.options.routes = routes;
            self
        }

        /// Stores each repeated pattern once, in as few bits as it needs. The answers are the
        /// same, from a few loads in place of one; there is no `DISTANCES`.
        pub fn compact(mut self) -> Self {
            self.0.options.compact = true;
            self
        }

        /// Adds `neighbors` and `steps_to`, and on a grid `after`.
        pub fn neighbors(mut self) -> Self {
            self.0.options.neighbors = true;
            self
        }

        /// Puts the tables in a linker section. The crate that includes them must allow
        /// `unsafe_code` there, since Rust counts `link_section` as such.
        pub fn section(mut self, name: impl Into<String>) -> Self {
            self.0.options.section = Some(name.into());
            self
        }

        /// Also implements the traits of `hoptable`, which must then be a dependency.
        pub fn traits(self) -> Self {
            self.traits_at(quote::quote!(::hoptable))
        }

        /// As [`traits`](Self::traits), for a renamed dependency: `.traits_at(code("::hops")?)`.
        pub fn traits_at(mut self, path: impl quote::ToTokens) -> Self {
            self.0.options.traits = Some(self.0.options.code_for("traits_at", path));
            self
        }

        /// Adds Markdown to the type's documentation.
        pub fn doc(mut self, text: &str) -> Self {
            let lines = text.lines().map(|line| format!(" {line}"));
            self.0.options.attributes.extend(lines.map(|line| quote::quote!(doc = #line)));
            self
        }

        /// Adds an attribute to the type: `.attribute(code("derive(Default)")?)`.
        pub fn attribute(mut self, attribute: impl quote::ToTokens) -> Self {
            let attribute = self.0.options.code_for("attribute", attribute);
            self.0.options.attributes.push(attribute);
            self
        }

        /// Replaces the type's `pub`: `.visibility(code("pub(crate)")?)`.
        pub fn visibility(mut self, visibility: impl quote::ToTokens) -> Self {
            self.0.options.visibility = self.0.options.code_for("visibility", visibility);
            self
        }
    };
}
pub(super) use option_setters;

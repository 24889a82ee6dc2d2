//! The options that grids and graphs share.

use proc_macro2::TokenStream;
use quote::{ToTokens, quote};

use super::argument;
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
    /// A method that was given a value in place of code, left for `solve` to report.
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
        argument::non_value(value).unwrap_or_else(|| {
            self.misused.get_or_insert(method);
            TokenStream::new()
        })
    }

    pub(crate) fn check(&self) -> Result<()> {
        if let Some(method) = self.misused {
            fail!(
                Culprit::Table,
                "the value given to `{method}` is not Rust code; pass text through `code`, as in \
                 `.{method}(code(\"...\")?)`"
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
        /// Allows a goal to be out of reach, which is otherwise an error. The generated
        /// `distance_to`, `route_to` and `moves_to` then return `Option`.
        pub fn partial(mut self) -> Self {
            self.0.options.partial = true;
            self
        }

        /// With `false`, stores only distances, and generates no `step_to`, `route_to`,
        /// `first_move_to` or `moves_to`.
        pub fn routes(mut self, routes: bool) -> Self {
            self.0.options.routes = routes;
            self
        }

        /// Compresses the stored data. Queries give the same answers, from a few loads in place of
        /// one, and the type has no `DISTANCES` array.
        pub fn compact(mut self) -> Self {
            self.0.options.compact = true;
            self
        }

        /// Also generates `neighbors` (the places one move away), `steps_to` (those of them on a
        /// cheapest route) and, for a grid, `after` (where a given move leads).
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

        /// Also implements `hoptable::Place` and that crate's other traits, as the macros always
        /// do. The crate that includes the output must then depend on `hoptable`.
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

        /// Adds an attribute, without its `#[]`, to the type: `.attribute(code("derive(Default)")?)`.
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

//! Stage 5: the type, its methods and its statics, as source or as a macro's tokens.
//!
//! The Rust that comes out is in `templates`, starting from `table.rs`. Each file here works out
//! the values for some of those templates, and fills them in.

mod blueprint;
mod code;
mod enums;
mod expansion;
mod graph;
mod grid;
mod lints;
mod literals;
mod names;
mod neighbors;
mod place;
mod plane;
mod queries;
mod source;
mod splice;
#[cfg(test)]
mod square;
pub(crate) mod stub;
mod tables;
mod targets;
mod template;
mod traits;

use proc_macro2::TokenStream;
use quote::ToTokens;

pub(crate) use self::blueprint::Blueprint;
use self::code::{Code, Output};
pub use self::expansion::Lexer;
use self::source::Embed;
use self::tables::Tables;
use crate::layout;
use crate::layout::form::Form;
use crate::world;

impl Blueprint {
    pub fn to_source(&self, embed: &mut Embed<'_>) -> String {
        let code = self.code(Output::Source);
        source::finish(code.scope.value("file"), &code.splices, embed)
    }

    pub fn expand(&self, lex: Lexer) -> TokenStream {
        let code = self.code(Output::Expansion);
        expansion::finish(code.scope.value("file"), &code.splices, lex)
    }

    fn code(&self, output: Output) -> Code<'_> {
        let Self { options, world, layout, .. } = self;
        let mut code = self.blank_code(output);
        let mut tables = Tables::new(layout.tables());
        place::add(&mut code, self);
        if let Some(goals) = &world.goals {
            enums::add_goals(&mut code, goals);
        }
        match (&world.places, &layout.places) {
            (world::Places::Grid(geometry), layout::Places::Grid(grid)) => {
                grid::add(&mut code, &mut tables, self, (geometry, grid));
            }
            (world::Places::Graph(nodes), layout::Places::Graph(graph)) => {
                graph::add(&mut code, &mut tables, self, (nodes, graph));
            }
            _ => unreachable!("a layout is of its world's kind"),
        }
        queries::add_distances(&mut code, &mut tables, self);
        if let Some(numbering) = layout.numbering() {
            plane::add(&mut code, &mut tables, self, numbering);
        }
        if options.routes {
            let has_moves = world.geometry().is_some() || self.declaration.via.is_some();
            queries::add_routes(&mut code, self, has_moves);
        }
        if options.neighbors {
            neighbors::add(&mut code, &mut tables, &layout.places);
        }
        traits::add(&mut code, options, world.geometry());
        tables.add(&mut code);
        self.assemble(&mut code);
        code
    }

    /// Code with the values that all templates share.
    fn blank_code(&self, output: Output) -> Code<'_> {
        let Self { declaration, options, world, .. } = self;
        let mut code = Code::new(output);
        for section in [
            "captures",
            "aliases",
            "goal_members",
            "other_members",
            "last_items",
            "allow_long_loop",
            "marks",
            "lookups",
            "statics",
            "readers",
        ] {
            code.set(section, "");
        }
        code.set_tokens("Name", declaration.name.to_token_stream());
        code.set("name", names::plain(&declaration.name));
        code.set("module", names::hidden_module(&declaration.name));
        code.set_tokens("visibility", options.visibility.clone());
        // In source, `pub` on a member of a private type would raise `unreachable_pub`.
        let members = if output == Output::Source { code.scope.value("visibility") } else { "pub" };
        code.set("pub", members.to_owned());
        code.flag("is_plane", self.layout.numbering().is_some());
        code.set("count", world.count());
        code.set("goal_count", world.goal_count());
        queries::set_options(&mut code, &declaration.name, options, world.goals.is_some());
        targets::set_section(&mut code, options.section.as_deref());
        lints::set_attributes(&mut code, declaration.has_deprecation);
        code
    }

    /// Puts the parts together.
    fn assemble(&self, code: &mut Code<'_>) {
        for (section, last) in [("constants", "marks"), ("items", "last_items")] {
            let last = code.scope.value(last).to_owned();
            code.append(section, &last);
        }
        lints::set_mentions(code);
        let has_runs = matches!(self.form(), Form::Integer { .. });
        lints::set_for_block(code, has_runs, self.declaration.via.is_some());
        let mut imports = Vec::new();
        for (import, usage) in [
            ("error::Error", "impl Error"),
            ("fmt", "impl fmt::"),
            ("num::NonZero", "NonZero::new"),
            ("str::FromStr", "impl FromStr"),
        ] {
            if code.scope.value("items").contains(usage) {
                imports.push(import.to_owned());
            }
        }
        imports.extend(self.options.routes.then(|| "iter".to_owned()));
        imports.extend(["prelude::rust_2024::*".to_owned(), "primitive::*".to_owned()]);
        code.set_list("imports", &imports);

        // A module of their own is compiled apart, so an edit to other code does not write the
        // tables out again. But a derive's would see the user's names, and a section that is
        // compiled apart is linked whole, with the tables that no query reads.
        let is_inner =
            self.declaration.users_discriminants.is_some() || self.options.section.is_some();
        let may_be_left_out = targets::add_checks(code, self);
        let is_shared = !is_inner && !may_be_left_out && self.form() != Form::Named;
        code.flag("has_inner_tables", is_inner);
        code.flag("has_one_module", is_shared);
        code.flag("has_outer_tables", !is_inner && !is_shared);
        let uses_prelude =
            ["lookups", "readers"].iter().any(|part| code.scope.value(part).contains("Some"));
        code.set("prelude", if uses_prelude { "use ::core::prelude::rust_2024::*;" } else { "" });
        code.set("tables", format!("{}_0tables", code.scope.value("module")));
        code.fill(include_str!("templates/table.rs"));
    }
}

#[test]
fn square_names_round_trip() {
    for (x, y, name) in [(0, 0, "a1"), (7, 9, "h10"), (25, 4095, "z4096")] {
        assert_eq!(square::square_name(x, y, &mut [0; 5]), name);
        assert_eq!([name, &name.to_uppercase()].map(square::parse_square), [(x, y); 2]);
    }
    for text in ["", "a", "a0", "a01", "a+1", "a1 ", "é1", "a99999"] {
        assert_eq!(square::parse_square(text), (-1, -1), "{text}");
    }
}

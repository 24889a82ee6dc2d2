//! Stage 5: the type, its methods and its statics, as tokens or as text.
//!
//! A type is a few top-level declarations and one `const _` block, which keeps its helpers out of
//! the user's namespace. In that block, thin methods call the module that `storage` makes.

mod algebraic;
mod attributes;
mod goals;
mod graph;
mod grid;
mod lints;
pub(crate) mod literals;
mod matrix;
mod names;
mod neighbors;
mod place;
mod queries;
mod readers;
pub(crate) mod source;
mod storage;
pub(crate) mod stub;
mod traits;

use proc_macro2::{Ident, TokenStream};
use quote::{ToTokens, quote};

use self::names::{formatting, number};
pub(crate) use self::storage::Embed;
use self::storage::Storage;
use crate::description::{Declaration, Options};
use crate::layout::{self, Layout};
use crate::world::{Places, World};

/// All that the code is made from.
pub(crate) struct Blueprint {
    pub declaration: Declaration,
    pub options: Options,
    pub world: World,
    pub layout: Layout,
}

/// Who will compile the code.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Form {
    /// rustc, as a macro's expansion, where few lints look.
    Expansion,
    /// The user's crate, as its own source.
    Source,
}

/// The code so far. Each file here adds its part.
struct Code<'a> {
    blueprint: &'a Blueprint,
    storage: Storage<'a>,
    /// The name of the module that `storage` makes.
    module: &'a Ident,
    /// The visibility of the type's members.
    public: TokenStream,
    /// The type of a query's goal.
    goal: TokenStream,
    /// Top-level items.
    declarations: Vec<TokenStream>,
    /// For the type's `impl`, and for its goal type's.
    members: TokenStream,
    goal_members: TokenStream,
    /// For the impl of the trait `Place`.
    place_constants: TokenStream,
    /// For the `const _` block.
    items: TokenStream,
}

impl Blueprint {
    /// The size of all tables but those of the user's own types, which only rustc knows.
    pub fn known_bytes(&self) -> usize {
        let places = match self.declaration.users_discriminants {
            Some(_) => 0,
            None => place::listed(self) * place::index_bytes(self.world.count()),
        };
        layout::bytes(self.layout.tables()) + places
    }

    /// The top-level items.
    pub fn items(&self, form: Form, embed: &mut Embed<'_>) -> Vec<TokenStream> {
        let Self { declaration: Declaration { name, .. }, options, world, .. } = self;
        let module = names::tables_module(name);
        let Code { storage, declarations, members, goal_members, place_constants, items, .. } =
            self.code(form, &module);
        let goal_type = world.goals.as_ref().map(|_| goals::type_name(name));
        let goal_owner = goal_type.iter().map(|goal| (goal, &goal_members));
        let owners = Vec::from_iter([(name, &members)].into_iter().chain(goal_owner));
        let impls = owners.iter().map(|(owner, members)| quote!(impl #owner { #members }));
        let (shadows, mentions) = (lints::shadows(), lints::mentions(&owners));
        let traits =
            traits::impls(name, &place_constants, goal_type.as_ref(), options, world.geometry());

        // A derive cannot add to the enum's own docs.
        let docs = place::is_users_enum(self).then(|| self.facts());
        // At the top level, a derive's module would see the user's names; and a section compiled
        // apart would be linked whole, with the tables that no query reads.
        let (module, allow) =
            (storage.module(&module, embed), lints::allow(lints::IN_MODULE, form));
        let (inner_module, outer_module) =
            match place::is_users_enum(self) || options.section.is_some() {
                true => (Some(quote!(#allow #module)), None),
                false => (None, Some((module, lints::IN_MODULE))),
            };
        let block = quote!(const _: () = { #shadows #docs #(#impls)* #items #traits #inner_module #mentions };);

        let (gate, too_large) = self.address_space_check().unzip();
        let checks =
            attributes::section_check(options.section.as_deref()).into_iter().chain(too_large);
        let ungated =
            declarations.into_iter().chain(checks).map(|item| (item, lints::IN_DECLARATIONS));
        let gated = [(block, lints::IN_BLOCK)].into_iter().chain(outer_module);
        let gated = gated.map(|(item, unmet)| (quote!(#gate #item), unmet));
        let deprecations = self
            .declaration
            .has_deprecation
            .then(|| quote!(#[allow(deprecated, reason = "generated")]));
        let finish = |(item, unmet)| {
            let allow = lints::allow(unmet, form);
            quote!(#allow #deprecations #item)
        };
        ungated.chain(gated).map(finish).collect()
    }

    fn code<'a>(&'a self, form: Form, module: &'a Ident) -> Code<'a> {
        let Self { declaration: Declaration { name, .. }, options, world, layout } = self;
        let section = attributes::section(options.section.as_deref());
        let mut code = Code {
            blueprint: self,
            storage: Storage::new(name, section, layout.tables()),
            module,
            public: if form == Form::Source { options.visibility.clone() } else { quote!(pub) },
            goal: world
                .goals
                .as_ref()
                .map_or(quote!(Self), |_| goals::type_name(name).into_token_stream()),
            declarations: Vec::new(),
            members: TokenStream::new(),
            goal_members: TokenStream::new(),
            place_constants: TokenStream::new(),
            items: TokenStream::new(),
        };
        place::add(&mut code);
        goals::add(&mut code);
        queries::add(&mut code);
        match &world.places {
            Places::Grid(geometry) => grid::add(&mut code, geometry),
            Places::Graph(_) => graph::add(&mut code),
        }
        neighbors::add(&mut code);
        code
    }

    /// rustc crashes on a byte string that is too long for the target. If one may be, this gives an
    /// attribute that leaves the tables out there, and the error to stand in their place.
    fn address_space_check(&self) -> Option<(TokenStream, TokenStream)> {
        let tables = self.layout.tables().into_iter().map(|cells| cells.bytes.len());
        let places = self.world.count() * place::index_bytes(self.world.count());
        let largest = tables.fold(places, usize::max);
        if largest <= i16::MAX as usize {
            return None;
        }
        let message = format!(
            "a table of `{}` takes {largest} bytes, which does not fit this target's address space; \
             use `goals`, `compact`, `routes = false` or fewer places",
            self.declaration.name
        );
        let is_narrow = quote!(target_pointer_width = "16");
        let error = quote!(
            #[cfg(#is_narrow)]
            const _: () = ::core::compile_error!(#message);
        );
        Some((quote!(#[cfg(not(#is_narrow))]), error))
    }

    /// The last line of the type's docs.
    fn facts(&self) -> TokenStream {
        let count = self.world.count();
        let beyond = [
            (if place::is_users_enum(self) { count } else { 0 }, "`Self`"),
            (graph::stored_moves(self).map_or(0, |(_, stored)| stored), "the `via` type"),
        ];
        let beyond = beyond.into_iter().filter(|&(count, _)| count > 0).zip([", plus", " and"]);
        let line = format!(
            " {count} place{}; largest distance {}; {} bytes of tables{}.",
            if count == 1 { "" } else { "s" },
            self.layout.max_distance,
            self.known_bytes(),
            String::from_iter(
                beyond.map(|((count, kind), joint)| format!("{joint} {count} of {kind}"))
            )
        );
        quote!(#[doc = ""] #[doc = #line])
    }
}

impl Code<'_> {
    /// Adds a `const fn`, given from its name on.
    fn method(&mut self, doc: &str, method: TokenStream) {
        let (doc, public) = (format!(" {doc}"), &self.public);
        self.members.extend(quote!(#[doc = #doc] #[inline] #[must_use] #public const fn #method));
    }

    /// Adds a constant, given from its name on.
    fn constant(&mut self, doc: &str, constant: TokenStream) {
        let (doc, public) = (format!(" {doc}"), &self.public);
        self.members.extend(quote!(#[doc = #doc] #public const #constant;));
    }

    /// Declares an error that has nothing to say but `message`.
    fn error_type(&mut self, error: &Ident, doc: &str, message: &str) {
        let (doc, visibility) = (format!(" {doc}"), &self.blueprint.options.visibility);
        self.declarations.push(quote! {
            #[doc = #doc]
            #[derive(::core::clone::Clone, ::core::marker::Copy, ::core::fmt::Debug, ::core::cmp::PartialEq, ::core::cmp::Eq)]
            #visibility struct #error;
        });
        self.items.extend(formatting("Display", error, &quote!(formatter.write_str(#message))));
        self.items.extend(quote!(impl ::core::error::Error for #error {}));
    }

    fn count(&self) -> proc_macro2::Literal {
        number(self.blueprint.world.count())
    }
}

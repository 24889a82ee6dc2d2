//! The user's own tokens, which pass from a description straight to the `rust` stage.

use proc_macro2::{Ident, TokenStream, TokenTree};
use quote::quote;

use super::syntax::{self, is_punct};
use super::{GraphDescription, Options};
use crate::error::{Culprit, Result};

pub(crate) struct Declaration {
    pub name: Ident,
    /// Each without its `#[]`, and with no derive of a trait that every table has.
    pub attributes: Vec<TokenStream>,
    /// Whether the type needs its first place to be its default.
    pub derives_default: bool,
    /// Whether the type, or a variant of it, is deprecated.
    pub has_deprecation: bool,
    /// The names of the places, if the type is an enum.
    pub variants: Vec<Ident>,
    /// If the user declared the enum, whether any variant has a discriminant.
    pub users_discriminants: Option<bool>,
    pub via: Option<Via>,
}

/// A graph's moves, as the user's own code.
pub(crate) struct Via {
    pub move_type: TokenStream,
    pub values: Vec<TokenStream>,
}

impl Declaration {
    pub fn of_struct(name: Ident, options: &Options) -> Self {
        let attributes = &options.attributes;
        Self {
            name,
            attributes: attributes.iter().map(without_implemented_derives).collect(),
            derives_default: attributes.iter().any(derives_default),
            has_deprecation: attributes.iter().any(|one| one.to_string().starts_with("deprecated")),
            variants: Vec::new(),
            users_discriminants: None,
            via: None,
        }
    }

    pub fn of_graph(name: Ident, graph: GraphDescription) -> Result<Self> {
        let mut declaration = Self::of_struct(name, &graph.options);
        if let Some((variants, has_discriminants)) = graph.users_enum {
            declaration.variants = variants;
            declaration.users_discriminants = Some(has_discriminants);
        } else {
            for (node, name) in graph.names.iter().enumerate() {
                declaration.variants.push(syntax::identifier(name, "node", Culprit::Node(node))?);
            }
        }
        declaration.via = graph.via.map(|move_type| Via {
            move_type: syntax::with_static_lifetimes(syntax::regrouped(move_type)),
            values: graph.values,
        });
        Ok(declaration)
    }
}

const IMPLEMENTED: [&str; 8] =
    ["Clone", "Copy", "Debug", "Eq", "Hash", "Ord", "PartialEq", "PartialOrd"];

fn without_implemented_derives(attribute: &TokenStream) -> TokenStream {
    let tokens: Vec<_> = attribute.clone().into_iter().collect();
    match tokens.as_slice() {
        [TokenTree::Ident(derive), TokenTree::Group(list)] if derive == "derive" => {
            let list: Vec<_> = list.stream().into_iter().collect();
            let paths = list.split(|token| is_punct(token, ","));
            let is_new = |name: &TokenTree| {
                !IMPLEMENTED
                    .iter()
                    .any(|known| name.to_string().rsplit([':', ' ']).next() == Some(known))
            };
            let kept =
                paths.filter(|path| path.last().is_some_and(is_new)).map(|path| quote!(#(#path)*));
            quote!(#derive(#(#kept),*))
        }
        _ => attribute.clone(),
    }
}

fn derives_default(attribute: &TokenStream) -> bool {
    let text = attribute.to_string();
    (text.starts_with("derive") || text.starts_with("cfg_attr"))
        && text.split(|letter: char| !letter.is_alphanumeric()).any(|word| word == "Default")
}

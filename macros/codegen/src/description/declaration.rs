//! The user's own tokens, which pass from a description straight to the `rust` stage.

use proc_macro2::{Delimiter, Ident, TokenStream, TokenTree};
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
            derives_default: attributes.iter().any(|one| may_be(one, derives_default)),
            has_deprecation: attributes.iter().any(|one| may_be(one, is_deprecation)),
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

/// The traits that every table has, each with its module in `core`.
const IMPLEMENTED: [(&str, &str); 8] = [
    ("clone", "Clone"),
    ("cmp", "Eq"),
    ("cmp", "Ord"),
    ("cmp", "PartialEq"),
    ("cmp", "PartialOrd"),
    ("fmt", "Debug"),
    ("hash", "Hash"),
    ("marker", "Copy"),
];

/// The tokens, with each `macro_rules!` fragment among them opened.
fn opened(tokens: &TokenStream) -> Vec<TokenTree> {
    let mut all = Vec::new();
    for token in tokens.clone() {
        match token {
            TokenTree::Group(group) if group.delimiter() == Delimiter::None => {
                all.extend(opened(&group.stream()));
            }
            token => all.push(token),
        }
    }
    all
}

/// The name and the arguments of an attribute that is written `name(first, second)`.
fn call(attribute: &TokenStream) -> Option<(Ident, Vec<TokenStream>)> {
    let [TokenTree::Ident(name), TokenTree::Group(list)] = &opened(attribute)[..] else {
        return None;
    };
    let mut arguments = Vec::new();
    let list: Vec<_> = list.stream().into_iter().collect();
    for argument in list.split(|token| is_punct(token, ",")) {
        if !argument.is_empty() {
            arguments.push(quote!(#(#argument)*));
        }
    }
    Some((name.clone(), arguments))
}

fn without_implemented_derives(attribute: &TokenStream) -> TokenStream {
    let Some((name, mut arguments)) = call(attribute) else { return attribute.clone() };
    if name == "derive" {
        arguments.retain(|path| !is_implemented(path));
    } else if name == "cfg_attr" && arguments.len() > 1 {
        for conditional in &mut arguments[1..] {
            *conditional = without_implemented_derives(conditional);
        }
    } else {
        return attribute.clone();
    }
    quote!(#name(#(#arguments),*))
}

/// Another crate's derive of the same name is not, and is left for rustc to judge.
fn is_implemented(path: &TokenStream) -> bool {
    let path = path.to_string().replace(char::is_whitespace, "");
    let segments: Vec<_> = path.trim_start_matches("::").split("::").collect();
    IMPLEMENTED.iter().any(|&(module, name)| match segments[..] {
        [last] | ["core" | "std", "prelude", _, last] => last == name,
        ["core" | "std", parent, last] => parent == module && last == name,
        _ => false,
    })
}

/// Whether the attribute passes the test, or is a `cfg_attr` with one that does.
fn may_be(attribute: &TokenStream, test: fn(&TokenStream) -> bool) -> bool {
    match call(attribute) {
        Some((name, arguments)) if name == "cfg_attr" => {
            arguments.iter().skip(1).any(|conditional| may_be(conditional, test))
        }
        _ => test(attribute),
    }
}

fn is_word(token: Option<&TokenTree>, word: &str) -> bool {
    matches!(token, Some(TokenTree::Ident(ident)) if ident == word)
}

fn is_deprecation(attribute: &TokenStream) -> bool {
    is_word(opened(attribute).first(), "deprecated")
}

fn derives_default(attribute: &TokenStream) -> bool {
    call(attribute).is_some_and(|(name, paths)| {
        name == "derive" && paths.iter().any(|path| is_word(opened(path).last(), "Default"))
    })
}

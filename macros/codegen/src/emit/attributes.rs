//! The user's attributes on a generated type.

use proc_macro2::{TokenStream, TokenTree};
use quote::quote;

const IMPLEMENTED: [&str; 8] =
    ["Clone", "Copy", "Debug", "Eq", "Hash", "Ord", "PartialEq", "PartialOrd"];

/// Spells out the attributes, leaving out derives of the traits that every table type has.
pub(super) fn spell(attributes: &[TokenStream]) -> TokenStream {
    let attributes = attributes.iter().map(|attribute| {
        let tokens: Vec<_> = attribute.clone().into_iter().collect();
        match tokens.as_slice() {
            [TokenTree::Ident(derive), TokenTree::Group(list)] if derive == "derive" => {
                let list: Vec<_> = list.stream().into_iter().collect();
                let paths = list.split(
                    |token| matches!(token, TokenTree::Punct(mark) if mark.as_char() == ','),
                );
                let is_new = |name: &TokenTree| {
                    !IMPLEMENTED
                        .iter()
                        .any(|known| name.to_string().rsplit([':', ' ']).next() == Some(known))
                };
                let kept = paths
                    .filter(|path| path.last().is_some_and(is_new))
                    .map(|path| quote!(#(#path)*));
                quote!(#derive(#(#kept),*))
            }
            _ => attribute.clone(),
        }
    });
    quote!(#(#[#attributes])*)
}

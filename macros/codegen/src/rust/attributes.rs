//! The attributes that the user's options and names call for.

use proc_macro2::{Ident, TokenStream, TokenTree};
use quote::quote;

use super::names::ident;
use crate::description::syntax::is_punct;

const IMPLEMENTED: [&str; 8] =
    ["Clone", "Copy", "Debug", "Eq", "Hash", "Ord", "PartialEq", "PartialOrd"];

/// Spells out the attributes, leaving out derives of the traits that every table type has.
pub(super) fn spell(attributes: &[TokenStream]) -> TokenStream {
    let attributes = attributes.iter().map(|attribute| {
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

/// The type's own code may use it, even if the user has deprecated it.
pub(super) fn allow_deprecated(attributes: &[TokenStream]) -> Option<TokenStream> {
    let is_deprecation = |attribute: &TokenStream| attribute.to_string().starts_with("deprecated");
    attributes
        .iter()
        .any(is_deprecation)
        .then(|| quote!(#[allow(deprecated, reason = "generated")]))
}

/// Allows `lint` if some of the user's names break the convention, which their data may force.
pub(super) fn allow_names<'a>(
    lint: &str,
    mut names: impl Iterator<Item = &'a Ident>,
    is_conventional: fn(&str) -> bool,
) -> Option<TokenStream> {
    let lint = ident(lint);
    let is_needed = names.any(|name| !is_conventional(&name.to_string()));
    is_needed.then(|| quote!(#[allow(#lint, reason = "generated")]))
}

/// Mach-O names a section as `segment,section`, and has 16 bytes for each.
const MACH_O_NAME_BYTES: usize = 16;

pub(super) fn section(name: Option<&str>) -> TokenStream {
    match name {
        None => TokenStream::new(),
        Some(name) if name.contains(',') => quote!(#[unsafe(link_section = #name)]),
        Some(name) => {
            let mach_o = format!("__DATA,{name}");
            quote! {
                #[cfg_attr(not(target_vendor = "apple"), unsafe(link_section = #name))]
                #[cfg_attr(target_vendor = "apple", unsafe(link_section = #mach_o))]
            }
        }
    }
}

/// A clear error in place of LLVM's.
pub(super) fn section_check(name: Option<&str>) -> Option<TokenStream> {
    let name =
        name.filter(|name| name.split(',').take(2).any(|part| part.len() > MACH_O_NAME_BYTES))?;
    let message = format!(
        "the section name {name:?} is too long for an Apple target, where the limit is \
         {MACH_O_NAME_BYTES} bytes; shorten it"
    );
    Some(quote!(
        #[cfg(target_vendor = "apple")]
        const _: () = ::core::compile_error!(#message);
    ))
}

/// Whether the type needs a first place to be its default.
pub(super) fn derives_default(attributes: &[TokenStream]) -> bool {
    let is_derive = |text: &String| text.starts_with("derive") || text.starts_with("cfg_attr");
    let mut derives = attributes.iter().map(TokenStream::to_string).filter(is_derive);
    derives.any(|text| {
        text.split(|letter: char| !letter.is_alphanumeric()).any(|word| word == "Default")
    })
}

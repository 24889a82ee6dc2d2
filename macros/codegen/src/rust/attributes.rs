//! The attributes that the user's options and names call for.

use proc_macro2::{Ident, TokenStream};
use quote::quote;

use super::names::ident;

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

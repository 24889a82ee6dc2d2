//! Turns a builder method's `impl ToTokens` into code, and catches what that trait gets wrong.
//!
//! Such an argument may borrow, so it cannot be downcast. Only its type's name tells what it is.

use std::any::type_name;
use std::cell::Cell;
use std::panic::{self, AssertUnwindSafe};
use std::sync::Once;

use proc_macro2::{TokenStream, TokenTree};
use quote::ToTokens;

use super::syntax::is_punct;

/// Why a value has no code.
#[derive(Clone, Copy, Debug)]
pub(super) enum Unspellable {
    /// `ToTokens` panics on an infinite or NaN float.
    NotFinite,
    /// `ToTokens` would drop the `Some`.
    Option,
}

/// The code of an expression.
pub(super) fn expression<T: ToTokens>(value: T) -> Result<TokenStream, Unspellable> {
    if is_option(type_name::<T>()) {
        return Err(Unspellable::Option);
    }
    tokens(&value, type_name::<T>()).ok_or(Unspellable::NotFinite)
}

/// The code of a type, a path, an attribute or a visibility; `None` if it is a value, such as text.
pub(super) fn non_value<T: ToTokens>(code: T) -> Option<TokenStream> {
    let tokens = tokens(&code, type_name::<T>())?;
    let is_value = match tokens.clone().into_iter().next() {
        Some(TokenTree::Literal(_)) => true,
        Some(TokenTree::Ident(word)) => word == "true" || word == "false",
        Some(other) => is_punct(&other, "-"),
        None => false,
    };
    (!is_value).then_some(tokens)
}

/// Also true behind a reference or a `Box`, but not inside a type of the user's own.
fn is_option(type_name: &str) -> bool {
    // This runs for each edge, unoptimised, and most types end the search here.
    let [.., b'>'] = type_name.as_bytes() else { return false };
    for layer in type_name.split('<') {
        let path = layer.rsplit(['&', ' ']).next().unwrap_or(layer);
        if !matches!(path.split(':').next(), Some("core" | "alloc" | "std")) {
            return false;
        }
        if path.ends_with("::Option") {
            return true;
        }
    }
    false
}

/// Also true behind a reference or a `Box`.
fn is_float(type_name: &[u8]) -> bool {
    match type_name {
        [inner @ .., b'>'] => is_float(inner),
        [.., b'f', b'3', b'2'] | [.., b'f', b'6', b'4'] => true,
        _ => false,
    }
}

thread_local! {
    static IS_SPELLING_A_FLOAT: Cell<bool> = const { Cell::new(false) };
}

/// `ToTokens` has no way to fail but to panic. A float's panic is expected, and so is not printed.
fn tokens(value: &dyn ToTokens, type_name: &str) -> Option<TokenStream> {
    static HOOK: Once = Once::new();
    if is_float(type_name.as_bytes()) {
        HOOK.call_once(|| {
            let report = panic::take_hook();
            panic::set_hook(Box::new(move |panic| {
                if !IS_SPELLING_A_FLOAT.get() {
                    report(panic);
                }
            }));
        });
        IS_SPELLING_A_FLOAT.set(true);
    }
    let tokens = panic::catch_unwind(AssertUnwindSafe(|| value.to_token_stream()));
    IS_SPELLING_A_FLOAT.set(false);
    tokens.ok()
}

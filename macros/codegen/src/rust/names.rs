//! The names of the items that go with a table.

use proc_macro2::Ident;

use crate::description::syntax;

/// The type's name as text, without any `r#`.
pub(super) fn plain(name: &Ident) -> String {
    syntax::unraw(&name.to_string()).to_owned()
}

/// The name of the private module beside the type `name`: in snake case, yet different for each.
pub(super) fn hidden_module(name: &Ident) -> String {
    let mut module = String::from("__hoptable");
    for letter in plain(name).chars() {
        match letter {
            'a'..='z' | '0'..='9' => module.push(letter),
            'A'..='Z' => module += &format!("_{}", letter.to_ascii_lowercase()),
            _ => module += &format!("_{}x", u32::from(letter)),
        }
    }
    module
}

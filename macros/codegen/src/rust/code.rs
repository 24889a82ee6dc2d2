//! The code so far: text, with stand-ins for what cannot pass through text.

use std::borrow::Cow;

use proc_macro2::{TokenStream, TokenTree};
use quote::quote;

use super::source;
use super::splice::{STAND_IN, Splice};
use super::template::Scope;

/// Who will compile the code.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Output {
    /// rustc, as a macro's expansion, where few lints look.
    Expansion,
    /// The user's crate, as its own source.
    Source,
}

pub(super) struct Code<'a> {
    pub output: Output,
    pub scope: Scope,
    pub splices: Vec<Splice<'a>>,
}

impl<'a> Code<'a> {
    pub fn new(output: Output) -> Self {
        Self { output, scope: Scope::default(), splices: Vec::new() }
    }

    pub fn set(&mut self, name: &'static str, value: impl ToString) {
        self.scope.set(name, &value);
    }

    pub fn flag(&mut self, name: &'static str, is_on: bool) {
        self.scope.flag(name, is_on);
    }

    pub fn fill(&mut self, template: &'static str) {
        self.scope.fill(template);
    }

    /// Adds lines to a value, as `//in` does.
    pub fn append(&mut self, name: &'static str, lines: &str) {
        let text = self.scope.value_mut(name);
        text.push_str(lines);
        text.push('\n');
    }

    /// Sets a value to a list with commas, which source breaks into lines where it must.
    pub fn set_list(&mut self, name: &'static str, items: &[String]) {
        let list = self.list(items);
        self.set(name, list);
    }

    pub fn list(&mut self, items: &[String]) -> String {
        match self.output {
            Output::Source => source::list(items),
            Output::Expansion if items.len() > 64 => self.splice(Splice::Text(items.join(","))),
            Output::Expansion => items.join(","),
        }
    }

    pub fn set_tokens(&mut self, name: &'static str, tokens: TokenStream) {
        let text = self.tokens(tokens);
        self.set(name, text);
    }

    pub fn tokens(&mut self, tokens: TokenStream) -> String {
        if self.output == Output::Source {
            let text = source::spell(tokens.clone());
            // A line break in a literal must not be indented.
            if !text.contains(char::is_control) {
                return text;
            }
        }
        self.splice(Splice::Tokens(tokens))
    }

    /// As `set_list`, for items with the user's tokens in them.
    pub fn set_token_list(&mut self, name: &'static str, items: Vec<TokenStream>) {
        if self.output == Output::Expansion {
            return self.set_tokens(name, quote!(#(#items),*));
        }
        let mut texts = Vec::new();
        for item in items {
            texts.push(self.tokens(item));
        }
        self.set_list(name, &texts);
    }

    /// An attribute, given without its `#[]`.
    pub fn attribute(&mut self, attribute: &TokenStream) -> String {
        let tokens: Vec<TokenTree> = attribute.clone().into_iter().collect();
        match source::doc_comment(&tokens) {
            Some(comment) if self.output == Output::Source => comment,
            _ => format!("#[{}]", self.tokens(attribute.clone())),
        }
    }

    /// An expression for a `[u8; _]`.
    pub fn bytes(&mut self, name: &str, bytes: Cow<'a, [u8]>) -> String {
        if bytes.len() > MOST_NUMBERS {
            return self.splice(Splice::Bytes(name.to_owned(), bytes));
        }
        let numbers: Vec<_> = bytes.iter().map(u8::to_string).collect();
        format!("[{}]", self.list(&numbers))
    }

    fn splice(&mut self, splice: Splice<'a>) -> String {
        self.splices.push(splice);
        let number = self.splices.len() - 1;
        match self.output {
            Output::Source => source::stand_in(number),
            Output::Expansion => format!("{STAND_IN}{number}"),
        }
    }
}

/// Beyond this, a byte string compiles noticeably faster than numbers.
pub(super) const MOST_NUMBERS: usize = 2000;

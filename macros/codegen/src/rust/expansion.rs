//! Finishes code as a macro's tokens: parses the text, and then splices the rest in.

use proc_macro2::{Group, TokenStream, TokenTree};

use super::literals;
use super::splice::{STAND_IN, Splice};

/// Turns text into tokens. rustc's own lexer is far quicker than proc-macro2's at opt-level 0.
pub type Lexer = fn(&str) -> TokenStream;

pub(super) fn finish(text: &str, splices: &[Splice<'_>], lex: Lexer) -> TokenStream {
    let mut with_attributes = String::new();
    for line in text.split('\n') {
        // rust-analyzer would show a stray slash in the docs of a parsed comment.
        match line.trim_ascii_start().strip_prefix("///") {
            Some(doc) => with_attributes += &format!("#[doc = {doc:?}]"),
            None => with_attributes.push_str(line),
        }
        with_attributes.push('\n');
    }
    spliced(lex(&with_attributes), splices, lex)
}

fn spliced(tokens: TokenStream, splices: &[Splice<'_>], lex: Lexer) -> TokenStream {
    let mut output = TokenStream::new();
    let mut pending = Vec::new();
    for token in tokens {
        if let TokenTree::Group(group) = &token {
            pending
                .push(Group::new(group.delimiter(), spliced(group.stream(), splices, lex)).into());
        } else if let Some(splice) = splice_of(&token, splices) {
            output.extend(std::mem::take(&mut pending));
            output.extend([match splice {
                Splice::Tokens(tokens) => tokens.clone(),
                Splice::Text(text) => lex(text),
                Splice::Bytes(_, bytes) => literals::byte_array(bytes),
            }]);
        } else {
            pending.push(token);
        }
    }
    output.extend(pending);
    output
}

fn splice_of<'a>(token: &TokenTree, splices: &'a [Splice<'a>]) -> Option<&'a Splice<'a>> {
    let TokenTree::Ident(word) = token else { return None };
    splices.get(word.to_string().strip_prefix(STAND_IN)?.parse::<usize>().ok()?)
}

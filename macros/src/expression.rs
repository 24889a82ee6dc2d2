//! Finds where an expression ends in a list of options.
//!
//! syn could parse one only with its `full` feature, which adds seconds to a cold build.

use proc_macro2::{Delimiter, Spacing, TokenTree};
use syn::parse::ParseStream;
use syn::{Result, Token};

use crate::report::fail;
use crate::tokens::is_punct;

/// The keywords after which an operand or a type is still to come.
const PREFIXES: [&str; 11] =
    ["as", "async", "const", "else", "for", "if", "let", "match", "move", "mut", "static"];

/// The tokens up to a comma that is not among generic arguments or a closure's parameters.
pub fn expression(input: ParseStream<'_>) -> Result<Vec<TokenTree>> {
    let mut tokens = Vec::new();
    // These tell an operator `<` or `|` from a bracket.
    let mut after_operand = false;
    let mut in_type = false;
    while !input.is_empty() && !input.peek(Token![,]) {
        let token: TokenTree = input.parse()?;
        tokens.push(token.clone());
        match token {
            TokenTree::Ident(word) => {
                // Only a pattern has `name =` of its own, so that is the next option.
                if starts_with_equals_sign(input) && !tokens.iter().any(is_let) {
                    fail!(word.span(), "expected a comma before this");
                }
                in_type |= word == "as";
                after_operand = !PREFIXES.iter().any(|prefix| word == prefix);
            }
            TokenTree::Punct(mark) => {
                let is_joined_to = |next| mark.spacing() == Spacing::Joint && is_next(input, next);
                match mark.as_char() {
                    '<' if !after_operand || in_type && !is_joined_to('=') => {
                        take_generics(input, &mut tokens)?;
                        after_operand = true;
                        continue;
                    }
                    '|' if !after_operand => take_parameters(input, &mut tokens)?,
                    '-' if is_joined_to('>') => {
                        tokens.push(input.parse()?);
                        in_type = true;
                    }
                    operator @ ('<' | '|') if is_joined_to(operator) => {
                        tokens.push(input.parse()?);
                        in_type = false;
                    }
                    ':' => {}
                    _ => in_type &= !after_operand,
                }
                after_operand = false;
            }
            TokenTree::Group(group) => {
                in_type &= group.delimiter() != Delimiter::Brace;
                after_operand = true;
            }
            TokenTree::Literal(_) => after_operand = true,
        }
    }
    Ok(tokens)
}

/// Unlike `peek`, this does not look inside a `macro_rules!` fragment.
fn is_next(input: ParseStream<'_>, mark: char) -> bool {
    input.cursor().token_tree().is_some_and(|(next, _)| is_punct(&next, mark))
}

fn is_let(token: &TokenTree) -> bool {
    matches!(token, TokenTree::Ident(word) if word == "let")
}

fn starts_with_equals_sign(input: ParseStream<'_>) -> bool {
    input.peek(Token![=]) && !input.peek(Token![==])
}

/// Takes the tokens after a `<`, up to and with its `>`.
fn take_generics(input: ParseStream<'_>, tokens: &mut Vec<TokenTree>) -> Result<()> {
    let mut open = 1;
    while open > 0 && !input.is_empty() {
        let token = input.parse()?;
        let ends_arrow = tokens.last().is_some_and(|last| is_punct(last, '-'));
        if is_punct(&token, '<') {
            open += 1;
        } else if is_punct(&token, '>') && !ends_arrow {
            open -= 1;
        }
        tokens.push(token);
    }
    Ok(())
}

/// Takes the tokens after a closure's first `|`, up to and with its second.
fn take_parameters(input: ParseStream<'_>, tokens: &mut Vec<TokenTree>) -> Result<()> {
    while !input.is_empty() {
        let is_last = is_next(input, '|');
        tokens.push(input.parse()?);
        if is_last {
            break;
        }
    }
    Ok(())
}

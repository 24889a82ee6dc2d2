//! Parsers for the small pieces of syntax that options are made of.

use proc_macro2::{Delimiter, TokenStream, TokenTree};
use syn::parse::{Parse, ParseStream, Parser};
use syn::{LitBool, LitFloat, LitInt, Result, Token};

use crate::report::fail;

pub fn listed(names: &[&str]) -> String {
    format!("`{}`", names.join("`, `"))
}

/// Nothing, which means true, or `= true` or `= false`.
pub fn flag(input: ParseStream<'_>) -> Result<bool> {
    if input.parse::<Option<Token![=]>>()?.is_none() {
        return Ok(true);
    }
    Ok(expect::<LitBool>(input, "`true` or `false`")?.value)
}

/// Items with commas between them, and perhaps after the last.
pub fn separated(
    input: ParseStream<'_>,
    mut item: impl FnMut(ParseStream<'_>) -> Result<()>,
) -> Result<()> {
    while !input.is_empty() {
        item(input)?;
        if !input.is_empty() {
            expect::<Token![,]>(input, "a comma before this")?;
        }
    }
    Ok(())
}

/// Parses with `parser`, and on failure says what was `wanted` in place of syn's words.
pub fn described<T>(
    input: ParseStream<'_>,
    wanted: &str,
    parser: fn(ParseStream<'_>) -> Result<T>,
) -> Result<T> {
    let error = input.error(format!("expected {wanted}"));
    parser(input).map_err(|_| error)
}

pub fn expect<T: Parse>(input: ParseStream<'_>, wanted: &str) -> Result<T> {
    described(input, wanted, T::parse)
}

/// Parses the inside of a pair of brackets.
pub fn inside<T>(
    input: ParseStream<'_>,
    delimiter: Delimiter,
    wanted: &str,
    parser: impl FnOnce(ParseStream<'_>) -> Result<T>,
) -> Result<T> {
    let content;
    match delimiter {
        Delimiter::Parenthesis if input.peek(syn::token::Paren) => {
            _ = syn::parenthesized!(content in input)
        }
        Delimiter::Bracket if input.peek(syn::token::Bracket) => {
            _ = syn::bracketed!(content in input)
        }
        Delimiter::Brace if input.peek(syn::token::Brace) => _ = syn::braced!(content in input),
        _ => return Err(input.error(format!("expected {wanted}"))),
    }
    parser(&content)
}

/// The items in a pair of brackets, of which there must be at least one.
pub fn list(
    input: ParseStream<'_>,
    delimiter: Delimiter,
    example: &str,
    item: impl FnMut(ParseStream<'_>) -> Result<()>,
) -> Result<()> {
    let span = input.span();
    let kind = if delimiter == Delimiter::Brace { "braces" } else { "a list" };
    inside(input, delimiter, &format!("{kind}, as in `{example}`"), |input| {
        if input.is_empty() {
            fail!(span, "this is empty; fill it in, as in `{example}`");
        }
        separated(input, item)
    })
}

/// An integer literal, perhaps negative.
pub fn integer<T: TryFrom<i64>>(input: ParseStream<'_>) -> Result<T> {
    const WANTED: &str = "an integer literal; a macro cannot see constants or work out expressions";
    if let Ok(fraction) = input.fork().parse::<LitFloat>() {
        fail!(
            fraction.span(),
            "{fraction} is not an integer; scale all the costs up, such as to 70 and 99 for 1 and 1.414"
        );
    }
    let literal: LitInt = expect(input, WANTED)?;
    if input.cursor().punct().is_some_and(|(mark, _)| "+-*/%<".contains(mark.as_char())) {
        fail!(literal.span(), "expected just {WANTED}");
    }
    match literal.base10_parse::<i64>().ok().and_then(|value| T::try_from(value).ok()) {
        Some(value) => Ok(value),
        None => fail!(
            literal.span(),
            "overflow: {literal} does not fit an `{}`; use a smaller number",
            std::any::type_name::<T>()
        ),
    }
}

/// `(a, b)`, such as `example`.
pub fn pair(input: ParseStream<'_>, example: &str) -> Result<(i32, i32)> {
    let span = input.span();
    let wanted = format!("two integers, as in `{example}`");
    let mut numbers = Vec::new();
    inside(input, Delimiter::Parenthesis, &wanted, |input| {
        separated(input, |input| {
            if let Ok(fraction) = input.fork().parse::<LitFloat>() {
                fail!(fraction.span(), "{fraction} is not an integer; round it to whole tiles");
            }
            integer(input).map(|number| numbers.push(number))
        })
    })?;
    match numbers[..] {
        [first, second] => Ok((first, second)),
        _ => fail!(span, "expected {wanted}"),
    }
}

pub fn is_punct(token: &TokenTree, mark: char) -> bool {
    matches!(token, TokenTree::Punct(punct) if punct.as_char() == mark)
}

/// Runs a closure as the parser of some tokens.
pub fn parse_tokens<T>(
    tokens: TokenStream,
    parser: impl FnOnce(ParseStream<'_>) -> Result<T>,
) -> Result<T> {
    parser.parse2(tokens)
}

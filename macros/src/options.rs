//! Lists of `name = value` options, and the options that both macros take.

use hoptable_codegen::front_end::{Culprit, Options};
use proc_macro2::{Delimiter, Ident, Span, TokenStream, TokenTree};
use quote::{ToTokens, quote};
use syn::ext::IdentExt;
use syn::parse::{Parse, ParseStream, Parser};
use syn::{LitBool, LitInt, LitStr, Path, Result, Token};

use crate::report::{Spans, fail};

pub const SHARED: [&str; 5] = ["partial", "routes", "compact", "section", "crate"];

pub fn defaults() -> Options {
    Options { traits: Some(quote!(::hoptable)), ..Options::default() }
}

/// The options given so far, so that none is given twice.
pub struct OptionList {
    valid: Vec<&'static str>,
    seen: Vec<String>,
}

impl OptionList {
    pub fn new(valid: &[&[&'static str]]) -> Self {
        Self { valid: valid.concat(), seen: Vec::new() }
    }

    /// Reads each option's name, and has `value` read the rest of it.
    pub fn parse(
        &mut self,
        input: ParseStream<'_>,
        mut value: impl FnMut(&str, Span, ParseStream<'_>) -> Result<()>,
    ) -> Result<()> {
        separated(input, |input| {
            let Ok(ident) = Ident::parse_any(input) else {
                fail!(input.span(), "expected an option; the options are {}", listed(&self.valid));
            };
            let name = ident.to_string();
            if !self.valid.contains(&name.as_str()) {
                fail!(
                    ident.span(),
                    "unknown option `{name}`; the options are {}",
                    listed(&self.valid)
                );
            }
            if self.seen.contains(&name) {
                fail!(ident.span(), "the option `{name}` is given twice; remove one");
            }
            value(&name, ident.span(), input)?;
            self.seen.push(name);
            Ok(())
        })
    }
}

pub fn listed(names: &[&str]) -> String {
    format!("`{}`", names.join("`, `"))
}

/// Reads the rest of one of the [`SHARED`] options.
pub fn parse_shared(
    name: &str,
    span: Span,
    input: ParseStream<'_>,
    options: &mut Options,
    spans: &mut Spans,
) -> Result<()> {
    match name {
        "partial" => options.partial = flag(input)?,
        "compact" => options.compact = flag(input)?,
        "routes" => options.routes = flag(input)?,
        "section" => {
            equals(input, span, "section = \".tables\"")?;
            let section: LitStr = expect(input, "a section name in double quotes")?;
            spans.add(Culprit::Section, section.span());
            options.section = Some(section.value());
        }
        _ => {
            equals(input, span, "crate = ::hops")?;
            let path = described(
                input,
                "a path without quotes, as in `crate = ::hops`",
                Path::parse_mod_style,
            )?;
            options.traits = Some(path.into_token_stream());
        }
    }
    Ok(())
}

/// Nothing, which means true, or `= true` or `= false`.
pub fn flag(input: ParseStream<'_>) -> Result<bool> {
    if input.parse::<Option<Token![=]>>()?.is_none() {
        return Ok(true);
    }
    Ok(expect::<LitBool>(input, "`true` or `false`")?.value)
}

/// The `=` after the option name at `span`.
pub fn equals(input: ParseStream<'_>, span: Span, example: &str) -> Result<()> {
    if input.parse::<Token![=]>().is_err() {
        fail!(span, "this option needs `=` and a value, as in `{example}`");
    }
    Ok(())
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

/// An integer literal, perhaps negative.
pub fn integer<T: TryFrom<i64>>(input: ParseStream<'_>) -> Result<T> {
    const WANTED: &str = "an integer literal; a macro cannot see constants or work out expressions";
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
    let (span, wanted) = (input.span(), format!("two integers, as in `{example}`"));
    let mut numbers = Vec::new();
    inside(input, Delimiter::Parenthesis, &wanted, |input| {
        separated(input, |input| integer(input).map(|number| numbers.push(number)))
    })?;
    match numbers[..] {
        [first, second] => Ok((first, second)),
        _ => fail!(span, "expected {wanted}"),
    }
}

/// The tokens of an expression, which end at a comma that is not between generic brackets.
/// syn could parse them only with its `full` feature, which adds seconds to a cold build.
pub fn expression(input: ParseStream<'_>) -> Result<Vec<TokenTree>> {
    let (mut tokens, mut open_generics) = (Vec::new(), 0_usize);
    while !input.is_empty() && (open_generics > 0 || !input.peek(Token![,])) {
        let token: TokenTree = input.parse()?;
        let after = |mark| tokens.last().is_some_and(|last| is_punct(last, mark));
        if is_punct(&token, '<') && (open_generics > 0 || tokens.is_empty() || after(':')) {
            open_generics += 1;
        } else if is_punct(&token, '>') && !after('-') {
            open_generics = open_generics.saturating_sub(1);
        }
        tokens.push(token);
    }
    // An expression has no `name =` of its own, so that is the next option.
    for window in tokens.windows(3) {
        if let [TokenTree::Ident(name), TokenTree::Punct(mark), _] = window
            && mark.as_char() == '='
            && mark.spacing() == proc_macro2::Spacing::Alone
        {
            fail!(name.span(), "expected a comma before this");
        }
    }
    Ok(tokens)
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

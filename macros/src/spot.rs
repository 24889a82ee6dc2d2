//! Parses tile keys, spots, and the ways between spots.

use hoptable_codegen::front_end::{self, Culprit, SpotPart, Way};
use hoptable_codegen::{Key, KeyOrName, Spot};
use proc_macro2::{Delimiter, Ident, Span};
use syn::parse::ParseStream;
use syn::{LitChar, LitInt, LitStr, Result, Token, token};

use crate::report::{Spans, fail};
use crate::tokens::{expect, inside, integer, list, pair, separated};

/// `'a' | 'x'..='z'`, or the same with integers or strings, each key with its span.
pub fn keys(input: ParseStream<'_>) -> Result<Vec<(Span, KeyOrName)>> {
    let mut keys = vec![(input.span(), key_or_name(input)?)];
    while input.parse::<Option<Token![|]>>()?.is_some() {
        keys.push((input.span(), key_or_name(input)?));
    }
    Ok(keys)
}

fn key_or_name(input: ParseStream<'_>) -> Result<KeyOrName> {
    if input.peek(LitStr) {
        Ok(expect::<LitStr>(input, "a name in double quotes")?.value().into())
    } else {
        key(input).map(KeyOrName::Key)
    }
}

fn key(input: ParseStream<'_>) -> Result<Key> {
    if input.parse::<Option<Token![_]>>()?.is_some() {
        Ok(Key::Other)
    } else if input.peek(LitInt) {
        one_or_range(input, integer::<i64>(input)?, |input| match input.peek(LitInt) {
            true => integer(input),
            false => Err(input.error("expected the range's last id, as in `11..=17`")),
        })
    } else {
        let wanted = "a tile key: a character in single quotes, an integer id, a name \
                      from a Tiled map in double quotes, or `_`";
        one_or_range(input, expect::<LitChar>(input, wanted)?.value(), |input| {
            Ok(expect::<LitChar>(input, "the range's last character, as in `'a'..='f'`")?.value())
        })
    }
}

fn one_or_range<T>(
    input: ParseStream<'_>,
    first: T,
    end: impl Fn(ParseStream<'_>) -> Result<T>,
) -> Result<Key>
where
    Key: From<T> + From<std::ops::RangeInclusive<T>> + From<std::ops::Range<T>>,
{
    Ok(if input.parse::<Option<Token![..=]>>()?.is_some() {
        (first..=end(input)?).into()
    } else if input.parse::<Option<Token![..]>>()?.is_some() {
        (first..end(input)?).into()
    } else {
        first.into()
    })
}

pub fn spot(input: ParseStream<'_>, spans: &mut Spans) -> Result<Spot> {
    let mut parts = Vec::new();
    add_parts(input, spans, &mut parts)?;
    Ok(front_end::spot(parts))
}

fn add_parts(
    input: ParseStream<'_>,
    spans: &mut Spans,
    parts: &mut Vec<(SpotPart, Culprit)>,
) -> Result<()> {
    let span = input.span();
    let part = if input.peek(token::Bracket) {
        return list(input, Delimiter::Bracket, "[(4, 0), 'E']", |input| {
            add_parts(input, spans, parts)
        });
    } else if input.peek(token::Paren) {
        pair(input, "(4, 0)").map(|(x, y)| SpotPart::At(x, y))?
    } else if input.peek(LitChar) || input.peek(LitInt) || input.peek(LitStr) {
        SpotPart::Keys(keys(input)?.into_iter().map(|(_, key)| key).collect())
    } else if input.parse::<Ident>().is_ok_and(|word| word == "touching") {
        SpotPart::Touching(touched(input, span, spans)?)
    } else {
        fail!(
            span,
            "expected a spot: `(x, y)`, a tile key such as `'P'` or `7`, `touching(spot)`, or a \
             list of them"
        );
    };
    parts.push((part, Culprit::Tagged(spans.tag(span))));
    Ok(())
}

/// The `(spot)` after the word `touching`, which is at `span`.
fn touched(input: ParseStream<'_>, span: Span, spans: &mut Spans) -> Result<Spot> {
    const WANTED: &str = "one spot, as in `touching('C')`, `touching((4, 0))` or \
                          `touching(['C', 'D'])`";
    if !input.peek(token::Paren) {
        fail!(span, "`touching` takes {WANTED}");
    }
    match <[_; 1]>::try_from(arguments(input, WANTED, spans)?) {
        Ok([inner]) => Ok(inner),
        Err(_) => fail!(span, "`touching` takes {WANTED}"),
    }
}

/// Spots in parentheses.
fn arguments(input: ParseStream<'_>, wanted: &str, spans: &mut Spans) -> Result<Vec<Spot>> {
    let mut spots = Vec::new();
    inside(input, Delimiter::Parenthesis, wanted, |input| {
        separated(input, |input| spot(input, spans).map(|one| spots.push(one)))
    })?;
    Ok(spots)
}

/// `one_way(from, to)` or `two_way(from, to)`.
pub fn way(input: ParseStream<'_>, spans: &mut Spans) -> Result<Way> {
    const WANTED: &str = "`one_way(from, to)` or `two_way(from, to)`, with two spots";
    let span = input.span();
    let is_two_way = match input.parse::<Ident>() {
        Ok(word) if word == "one_way" || word == "two_way" => word == "two_way",
        _ => fail!(span, "expected {WANTED}"),
    };
    match <[_; 2]>::try_from(arguments(input, WANTED, spans)?) {
        Ok([from, to]) => Ok(Way { from, to, is_two_way }),
        Err(_) => fail!(span, "expected {WANTED}"),
    }
}

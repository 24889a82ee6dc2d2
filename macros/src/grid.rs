//! Parses `#[grid(...)]` into a grid's description.

use hoptable_codegen::front_end::{self, Culprit, GridDescription, Source};
use hoptable_codegen::{Hex, Move, Wrap};
use proc_macro2::{Delimiter, Ident, Span, TokenStream};
use quote::{ToTokens, quote};
use syn::parse::ParseStream;
use syn::{Data, DeriveInput, Fields, LitStr, Result, Token, token};

use crate::options::{self, Entry, Given, OptionList};
use crate::report::{Spans, fail};
use crate::tokens::{expect, flag, inside, integer, list, listed, pair, parse_tokens, separated};
use crate::{rule, spot};

type Grid = GridDescription<'static>;

const NOT_A_UNIT_STRUCT: &str =
    "`grid` goes on a unit struct with no generics, such as `pub struct Floor;`";

pub fn expand(arguments: TokenStream, item: TokenStream) -> TokenStream {
    let Ok(item) = syn::parse2::<DeriveInput>(item.clone()) else {
        let error = syn::Error::new(Span::call_site(), NOT_A_UNIT_STRUCT).into_compile_error();
        return quote!(#error #item);
    };
    generate(arguments.clone(), &item).unwrap_or_else(|error| {
        let visibility = item.vis.to_token_stream();
        let mut companions = Vec::new();
        if options::mentions(arguments.clone(), "goal") {
            companions.push("Goal");
        }
        if options::mentions(arguments, "turn") {
            companions.push("Move");
        }
        front_end::type_stub(&item.ident, &visibility, &companions, &error.into_compile_error())
    })
}

fn generate(arguments: TokenStream, item: &DeriveInput) -> Result<TokenStream> {
    let name = &item.ident;
    let is_unit = matches!(&item.data, Data::Struct(data) if matches!(data.fields, Fields::Unit));
    if !is_unit || !item.generics.params.is_empty() {
        fail!(name.span(), "{NOT_A_UNIT_STRUCT}");
    }
    let mut grid = Grid { options: options::defaults(item), ..Grid::default() };
    let mut spans = Spans::default();
    spans.add(Culprit::Board, Span::call_site());
    let mut options = OptionList::new(&OPTIONS, Some(|grid| &mut grid.options));
    parse_tokens(arguments, |input| options.parse(input, &mut grid, &mut spans))?;
    front_end::expand_grid(grid, name.clone(), crate::lex)
        .map_err(|error| spans.locate(&error, name.span()))
}

const OPTIONS: [Entry<Grid>; 16] = [
    ("size = (8, 8)", |grid, given| {
        board(grid, given, |given| {
            let (width, height) = pair(given.input, given.example)?;
            Ok(Source::Closure(width, height, Box::new(|_, _| Some(1))))
        })
    }),
    ("map = [\"..#\", \"...\"]", |grid, given| board(grid, given, rows)),
    ("map_file = \"maps/floor.txt\"", |grid, given| {
        board(grid, given, |given| {
            let wanted = format!("a path in double quotes, as in `{}`", given.example);
            Ok(Source::File(expect::<LitStr>(given.input, &wanted)?.value().into()))
        })
    }),
    ("moves = [knight]", |grid, given| {
        given.blame_value(Culprit::Moves);
        bracketed(given, |input, spans| {
            spans.add(Culprit::Move(grid.moves.len()), input.span());
            one_move(input).map(|one| grid.moves.push(one))
        })
    }),
    ("tiles = { '.': 1, '#': wall }", |grid, given| {
        given.blame_name(Culprit::Tiles);
        list(given.input, Delimiter::Brace, given.example, |input| tile(grid, input, given.spans))
    }),
    ("cost = |from, to| from.x + to.x", |grid, given| {
        given.blame_name(Culprit::Rule);
        let rule = rule::parse(given.input, given.span, given.spans)?;
        grid.rule = Some(Box::new(move |from, to| rule.evaluate(from, to)));
        Ok(())
    }),
    ("wrap = both", |grid, given| {
        let axes = [("x", Wrap::X), ("y", Wrap::Y), ("both", Wrap::Both)];
        one_of(given.input, "`wrap`", &axes).map(|wrap| grid.wrap = Some(wrap))
    }),
    ("reachable_from = (0, 0)", |grid, given| {
        spot::spot(given.input, given.spans).map(|spot| grid.reachable_from = Some(spot))
    }),
    ("algebraic", |grid, given| {
        given.blame_name(Culprit::Algebraic);
        flag(given.input).map(|is_on| grid.algebraic = is_on)
    }),
    ("goals = { Exit: 'E', Dock: (4, 0) }", |grid, given| {
        given.blame_name(Culprit::Goals);
        given.named("goal", |name, input, spans| {
            spans.add(Culprit::Goal(grid.goals.len()), name.span());
            spot::spot(input, spans).map(|spot| grid.goals.push((name.to_string(), spot)))
        })
    }),
    ("marks = { START: 'P', PILLS: ['o'] }", |grid, given| {
        given.named("mark", |name, input, spans| {
            spans.add(Culprit::Mark(grid.marks.len()), name.span());
            let is_list = input.peek(token::Bracket);
            spot::spot(input, spans)
                .map(|spot| grid.marks.push((name.to_string(), (spot, is_list))))
        })
    }),
    ("links = [two_way('T', 'T'): 2]", |grid, given| {
        bracketed(given, |input, spans| {
            spans.add(Culprit::Link(grid.links.len()), input.span());
            let way = spot::way(input, spans)?;
            weight(input, "two_way('T', 'T')").map(|cost| grid.links.push((way, cost)))
        })
    }),
    ("cuts = [two_way((3, 4), (4, 4))]", |grid, given| {
        bracketed(given, |input, spans| {
            spans.add(Culprit::Cut(grid.cuts.len()), input.span());
            grid.cuts.push(spot::way(input, spans)?);
            if input.peek(Token![:]) {
                fail!(input.span(), "a cut has no cost, since it forbids the step; remove this");
            }
            Ok(())
        })
    }),
    ("turn = 25", |grid, given| {
        given.blame_name(Culprit::Turn);
        integer(given.input).map(|cost| grid.turn = Some(cost))
    }),
    ("footprint = (2, 2)", |grid, given| {
        given.blame_name(Culprit::Footprint);
        pair(given.input, given.example).map(|size| grid.footprint = Some(size))
    }),
    ("arrows = { '>': (1, 0), '<': (-1, 0) }", |grid, given| {
        given.blame_name(Culprit::Arrows);
        list(given.input, Delimiter::Brace, given.example, |input| arrow(grid, input, given.spans))
    }),
];

fn bracketed(
    given: &mut Given<'_>,
    mut item: impl FnMut(ParseStream<'_>, &mut Spans) -> Result<()>,
) -> Result<()> {
    let wanted = format!("a list, as in `{}`", given.example);
    inside(given.input, Delimiter::Bracket, &wanted, |input| {
        separated(input, |input| item(input, given.spans))
    })
}

fn board(
    grid: &mut Grid,
    given: &mut Given<'_>,
    source: fn(&mut Given<'_>) -> Result<Source<'static>>,
) -> Result<()> {
    if grid.source.is_some() {
        fail!(given.span, "a grid has exactly one of `size`, `map` and `map_file`; remove one");
    }
    given.blame_value(Culprit::Board);
    grid.source = Some(source(given)?);
    Ok(())
}

fn rows(given: &mut Given<'_>) -> Result<Source<'static>> {
    let mut rows = Vec::new();
    bracketed(given, |input, spans| {
        spans.add(Culprit::Row(rows.len()), input.span());
        expect::<LitStr>(input, "a row in double quotes").map(|row| rows.push(row.value()))
    })?;
    Ok(Source::Rows(rows))
}

/// The value that goes with the next word.
fn one_of<T: Copy>(
    input: ParseStream<'_>,
    subject: &str,
    words: &[(impl AsRef<str>, T)],
) -> Result<T> {
    let span = input.span();
    let word = input.parse::<Ident>().ok();
    let names: Vec<_> = words.iter().map(|(name, _)| name.as_ref()).collect();
    match names.iter().position(|name| word.as_ref().is_some_and(|word| word == name)) {
        Some(at) => Ok(words[at].1),
        None => {
            let (others, last) = names.split_at(names.len() - 1);
            fail!(span, "{subject} is one of {} and {}", listed(others), listed(last))
        }
    }
}

fn one_move(input: ParseStream<'_>) -> Result<Move> {
    const NAMED: [Move; 7] = [
        Move::KNIGHT,
        Move::KING,
        Move::ROOK,
        Move::BISHOP,
        Move::QUEEN,
        Move::ORTHOGONAL,
        Move::DIAGONAL,
    ];
    let span = input.span();
    let name = input.parse::<Ident>().map(|name| name.to_string()).unwrap_or_default();
    let one = match name.as_str() {
        "offset" => pair(input, "offset(1, 0)").map(|(dx, dy)| Move::offset(dx, dy))?,
        "leaper" => pair(input, "leaper(1, 3)").map(|(m, n)| Move::leaper(m, n))?,
        "rider" => pair(input, "rider(1, 2)").map(|(m, n)| Move::rider(m, n))?,
        "hex" if !input.peek(token::Paren) => {
            fail!(span, "`hex` needs a layout, as in `hex(odd_r)`")
        }
        "hex" => inside(input, Delimiter::Parenthesis, "a layout", |input| {
            let layouts =
                [Hex::OddR, Hex::EvenR, Hex::OddQ, Hex::EvenQ].map(|one| (one.to_string(), one));
            let layout = one_of(input, "a hex layout", &layouts)?;
            input.parse::<Option<Token![,]>>()?;
            if !input.is_empty() {
                fail!(input.span(), "`hex` takes one layout; remove this");
            }
            Ok(Move::hex(layout))
        })?,
        _ => match NAMED.into_iter().find(|known| known.to_string() == name) {
            Some(known) => known,
            None => fail!(
                span,
                "{}; the moves are {}, `offset(dx, dy)`, `leaper(m, n)`, `rider(m, n)` and `hex(layout)`",
                if name.is_empty() {
                    "expected a move".into()
                } else {
                    format!("unknown move `{name}`")
                },
                listed(&NAMED.map(|known| known.to_string()).each_ref().map(String::as_str))
            ),
        },
    };
    Ok(one.weight(weight(input, &one.to_string())?))
}

/// `: 2` after `subject`, or else 1.
fn weight(input: ParseStream<'_>, subject: &str) -> Result<i64> {
    if input.peek(Token![=]) {
        fail!(input.span(), "a weight follows a colon, as in `{subject}: 2`");
    }
    input.parse::<Option<Token![:]>>()?.map_or(Ok(1), |_| integer(input))
}

fn arrow(grid: &mut Grid, input: ParseStream<'_>, spans: &mut Spans) -> Result<()> {
    let spot = spot::spot(input, spans)?;
    expect::<Token![:]>(input, "`:` and then the way that the arrow points, as in `'>': (1, 0)`")?;
    spans.add(Culprit::Arrow(grid.arrows.len()), input.span());
    grid.arrows.push((spot, pair(input, "'>': (1, 0)")?));
    Ok(())
}

fn tile(grid: &mut Grid, input: ParseStream<'_>, spans: &mut Spans) -> Result<()> {
    let keys = spot::keys(input)?;
    expect::<Token![:]>(input, "`:` and then a cost or `wall`")?;
    let span = input.span();
    let cost = match input.parse::<Option<Ident>>()? {
        Some(word) if word == "wall" => None,
        Some(word) => fail!(span, "unknown tile value `{word}`; give an integer cost or `wall`"),
        None => Some(integer(input)?),
    };
    for (span, key) in keys {
        spans.add(Culprit::Tile(grid.tiles.len()), span);
        grid.tiles.push((key, cost));
    }
    Ok(())
}

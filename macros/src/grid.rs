//! Parses `#[grid(...)]` into a [`Grid`].

use hoptable_codegen::front_end::{Culprit, Options, Rule, type_stub};
use hoptable_codegen::{Grid, Key, Move, Wrap};
use proc_macro2::{Delimiter, Ident, Span, TokenStream};
use quote::{ToTokens, quote};
use syn::parse::ParseStream;
use syn::{Data, DeriveInput, Fields, LitChar, LitInt, LitStr, Result, Token};

use crate::options::{
    self, OptionList, equals, expect, flag, inside, integer, listed, pair, separated,
};
use crate::report::{Spans, fail};
use crate::rule;

const OPTIONS: [&str; 9] =
    ["size", "map", "map_file", "moves", "tiles", "cost", "wrap", "reachable_from", "algebraic"];
const NAMED_MOVES: [Move; 7] = [
    Move::KNIGHT,
    Move::KING,
    Move::ROOK,
    Move::BISHOP,
    Move::QUEEN,
    Move::ORTHOGONAL,
    Move::DIAGONAL,
];
const NOT_A_UNIT_STRUCT: &str =
    "`grid` goes on a unit struct with no generics, such as `pub struct Floor;`";

pub fn expand(arguments: TokenStream, item: TokenStream) -> TokenStream {
    let Ok(item) = syn::parse2::<DeriveInput>(item.clone()) else {
        let error = syn::Error::new(Span::call_site(), NOT_A_UNIT_STRUCT).into_compile_error();
        return quote!(#error #item);
    };
    generate(arguments, &item).unwrap_or_else(|error| {
        type_stub(&item.ident, &item.vis.to_token_stream(), &error.into_compile_error())
    })
}

fn generate(arguments: TokenStream, item: &DeriveInput) -> Result<TokenStream> {
    let name = &item.ident;
    let is_unit = matches!(&item.data, Data::Struct(data) if matches!(data.fields, Fields::Unit));
    if !is_unit || !item.generics.params.is_empty() {
        fail!(name.span(), "{NOT_A_UNIT_STRUCT}");
    }
    let attributes = item.attrs.iter().map(|attribute| attribute.meta.to_token_stream()).collect();
    let mut description = Description {
        options: Options {
            attributes,
            visibility: item.vis.to_token_stream(),
            ..options::defaults()
        },
        ..Description::default()
    };
    options::parse_tokens(arguments, |input| {
        OptionList::new(&[&OPTIONS, &options::SHARED])
            .parse(input, |name, span, input| description.parse_option(name, span, input))
    })?;
    let spans = std::mem::take(&mut description.spans);
    description
        .into_grid()?
        .expand(name.clone(), crate::lex)
        .map_err(|error| spans.locate(&error, name.span()))
}

/// The options so far. They may come in any order, and the builder starts from the board.
#[derive(Default)]
struct Description {
    board: Option<Grid<'static>>,
    moves: Vec<Move>,
    /// Each with its cost, or `None` for a wall.
    tiles: Vec<(Key, Option<i64>)>,
    rule: Option<Rule>,
    wrap: Option<Wrap>,
    start_at: Option<(i32, i32)>,
    start_tile: Option<Key>,
    algebraic: bool,
    options: Options,
    spans: Spans,
}

impl Description {
    fn parse_option(&mut self, name: &str, span: Span, input: ParseStream<'_>) -> Result<()> {
        match name {
            "size" | "map" | "map_file" => {
                if self.board.is_some() {
                    fail!(
                        span,
                        "a grid has exactly one of `size`, `map` and `map_file`; remove one"
                    );
                }
                self.board = Some(self.parse_board(name, span, input)?);
            }
            "moves" => {
                equals(input, span, "moves = [knight]")?;
                self.spans.add(Culprit::Moves, input.span());
                inside(input, Delimiter::Bracket, "a list, as in `moves = [knight]`", |input| {
                    separated(input, |input| self.parse_move(input))
                })?;
            }
            "tiles" => {
                let example = "tiles = { '.': 1, '#': wall }";
                equals(input, span, example)?;
                self.spans.add(Culprit::Tiles, span);
                inside(input, Delimiter::Brace, &format!("braces, as in `{example}`"), |input| {
                    separated(input, |input| self.parse_tile(input))
                })?;
                if self.tiles.is_empty() {
                    fail!(span, "`tiles` is empty; remove it, or list the tiles as in `{example}`");
                }
            }
            "cost" => {
                equals(input, span, "cost = |from, to| from.x + to.x")?;
                self.spans.add(Culprit::Rule, span);
                self.rule = Some(rule::parse(input, span, &mut self.spans)?);
            }
            "wrap" => {
                equals(input, span, "wrap = both")?;
                self.wrap = Some(parse_wrap(input)?);
            }
            "reachable_from" => {
                equals(input, span, "reachable_from = (0, 0)")?;
                self.spans.add(Culprit::ReachableFrom, input.span());
                if input.peek(LitChar) || input.peek(LitInt) {
                    self.start_tile = Some(parse_key(input)?);
                } else {
                    self.start_at =
                        Some(pair(input, "reachable_from = (0, 0)`, or a tile key such as `'P'")?);
                }
            }
            "algebraic" => {
                self.spans.add(Culprit::Algebraic, span);
                self.algebraic = flag(input)?;
            }
            _ => options::parse_shared(name, span, input, &mut self.options, &mut self.spans)?,
        }
        Ok(())
    }

    fn parse_board(
        &mut self,
        name: &str,
        span: Span,
        input: ParseStream<'_>,
    ) -> Result<Grid<'static>> {
        let example = match name {
            "size" => "size = (8, 8)",
            "map" => "map = [\"..#\", \"...\"]",
            _ => "map_file = \"maps/floor.txt\"",
        };
        equals(input, span, example)?;
        self.spans.add(Culprit::Board, input.span());
        Ok(match name {
            "size" => pair(input, example).map(|(width, height)| Grid::new(width, height))?,
            "map" => {
                let mut rows = Vec::new();
                inside(
                    input,
                    Delimiter::Bracket,
                    &format!("a list of rows, as in `{example}`"),
                    |input| {
                        separated(input, |input| {
                            self.spans.add(Culprit::Row(rows.len()), input.span());
                            rows.push(expect::<LitStr>(input, "a row in double quotes")?.value());
                            Ok(())
                        })
                    },
                )?;
                Grid::from_rows(rows)
            }
            _ => Grid::from_file(
                expect::<LitStr>(input, &format!("a path in double quotes, as in `{example}`"))?
                    .value(),
            ),
        })
    }

    fn parse_move(&mut self, input: ParseStream<'_>) -> Result<()> {
        let span = input.span();
        let name = input.parse::<Ident>().map(|name| name.to_string()).unwrap_or_default();
        let mut one = match name.as_str() {
            "offset" => pair(input, "offset(1, 0)").map(|(dx, dy)| Move::offset(dx, dy))?,
            "leaper" => pair(input, "leaper(1, 3)").map(|(m, n)| Move::leaper(m, n))?,
            "rider" => pair(input, "rider(1, 2)").map(|(m, n)| Move::rider(m, n))?,
            _ => match NAMED_MOVES.into_iter().find(|known| known.to_string() == name) {
                Some(known) => known,
                None => {
                    let known = NAMED_MOVES.map(|known| known.to_string());
                    let fault = if name.is_empty() {
                        "expected a move".into()
                    } else {
                        format!("unknown move `{name}`")
                    };
                    let known = listed(&known.each_ref().map(String::as_str));
                    fail!(
                        span,
                        "{fault}; the moves are {known}, `offset(dx, dy)`, `leaper(m, n)` and \
                         `rider(m, n)`"
                    )
                }
            },
        };
        if input.peek(Token![=]) {
            fail!(input.span(), "a weight follows a colon, as in `{one}: 2`");
        }
        if input.parse::<Option<Token![:]>>()?.is_some() {
            one = one.weight(integer(input)?);
        }
        self.spans.add(Culprit::Move(self.moves.len()), span);
        self.moves.push(one);
        Ok(())
    }

    fn parse_tile(&mut self, input: ParseStream<'_>) -> Result<()> {
        let mut keys = Vec::new();
        loop {
            self.spans.add(Culprit::Tile(self.tiles.len() + keys.len()), input.span());
            keys.push(parse_key(input)?);
            if input.parse::<Option<Token![|]>>()?.is_none() {
                break;
            }
        }
        expect::<Token![:]>(input, "`:` and then a cost or `wall`")?;
        let span = input.span();
        let cost = match input.parse::<Option<Ident>>()? {
            Some(word) if word == "wall" => None,
            Some(word) => {
                fail!(span, "unknown tile value `{word}`; give an integer cost or `wall`")
            }
            None => Some(integer(input)?),
        };
        self.tiles.extend(keys.into_iter().map(|key| (key, cost)));
        Ok(())
    }

    fn into_grid(self) -> Result<Grid<'static>> {
        let Some(board) = self.board else {
            fail!(
                Span::call_site(),
                "the grid has no board; give one of `size = (8, 8)`, `map = [...]` and `map_file \
                 = \"...\"`"
            );
        };
        let mut grid = board.moves(self.moves).options(self.options);
        for (key, cost) in self.tiles {
            grid = match cost {
                Some(cost) => grid.tile(key, cost),
                None => grid.wall(key),
            };
        }
        if let Some(rule) = self.rule {
            grid = grid.cost_rule(rule);
        }
        if let Some(wrap) = self.wrap {
            grid = grid.wrap(wrap);
        }
        if let Some((x, y)) = self.start_at {
            grid = grid.reachable_from(x, y);
        }
        if let Some(key) = self.start_tile {
            grid = grid.reachable_from_tile(key);
        }
        Ok(if self.algebraic { grid.algebraic() } else { grid })
    }
}

fn parse_key(input: ParseStream<'_>) -> Result<Key> {
    if input.parse::<Option<Token![_]>>()?.is_some() {
        Ok(Key::Other)
    } else if input.peek(LitInt) {
        integer(input).map(Key::Id)
    } else {
        let wanted = "a tile key: a character in single quotes, an integer id for CSV, or `_`";
        Ok(Key::Char(expect::<LitChar>(input, wanted)?.value()))
    }
}

fn parse_wrap(input: ParseStream<'_>) -> Result<Wrap> {
    let span = input.span();
    match input.parse::<Ident>() {
        Ok(axis) if axis == "x" => Ok(Wrap::X),
        Ok(axis) if axis == "y" => Ok(Wrap::Y),
        Ok(axis) if axis == "both" => Ok(Wrap::Both),
        _ => fail!(span, "`wrap` is one of `x`, `y` and `both`"),
    }
}

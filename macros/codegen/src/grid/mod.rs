//! The description of a grid, and its way to a network.

mod explore;
mod map;
mod moves;
mod price;
pub(crate) mod rule;

use std::fmt;
use std::path::{Path, PathBuf};

use proc_macro2::{Ident, TokenStream};
use quote::quote;

pub use self::map::Key;
pub use self::moves::Move;

use self::map::Board;
use crate::emit::literals::Lexer;
use crate::emit::{GridShape, Shape};
use crate::error::{Culprit, Error, fail};
use crate::limits::{self, Counted};
use crate::options::{Options, option_setters};
use crate::{Table, solve, syntax};

/// Describes a board or tile map: all that `#[hoptable::grid]` can, and real closures.
///
/// A move costs its weight x the cost of the tile it lands on x the [cost rule](Self::cost).
/// Mistakes are reported by [`solve`](Self::solve).
///
/// ```
/// use hoptable_codegen::{Grid, Move};
///
/// let fare = Grid::new(8, 8)
///     .moves([Move::KNIGHT])
///     .cost(|from, to| from.x * to.x + from.y * to.y)
///     .algebraic()
///     .doc("A knight that pays for each move.")
///     .solve("Fare")?;
/// assert_eq!(fare.max_distance(), 211);
/// # Ok::<(), hoptable_codegen::Error>(())
/// ```
#[must_use]
pub struct Grid<'a> {
    source: Source<'a>,
    tiles: Vec<(Key, Option<i64>)>,
    moves: Vec<Move>,
    rule: Option<price::CostRule<'a>>,
    wrap: Option<Wrap>,
    start: Option<Start>,
    algebraic: bool,
    options: Options,
}

enum Source<'a> {
    Closure(i32, i32, Box<dyn FnMut(i32, i32) -> Option<i64> + 'a>),
    Rows(Vec<String>),
    File(PathBuf),
}

#[derive(Clone, Copy)]
enum Start {
    At(i32, i32),
    Tile(Key),
}

impl<'a> Grid<'a> {
    fn with(source: Source<'a>) -> Self {
        Self {
            source,
            tiles: Vec::new(),
            moves: Vec::new(),
            rule: None,
            wrap: None,
            start: None,
            algebraic: false,
            options: Options::default(),
        }
    }

    /// A board with no walls.
    pub fn new(width: i32, height: i32) -> Self {
        Self::from_fn(width, height, |_, _| Some(1))
    }

    /// A board where `tile(x, y)` is the cost of landing there, or `None` for a wall.
    ///
    /// ```
    /// use hoptable_codegen::{Grid, Move};
    ///
    /// let is_solid = [[false, true], [false, false]];
    /// let level = Grid::from_fn(2, 2, |x, y| (!is_solid[y as usize][x as usize]).then_some(1));
    /// assert_eq!(level.moves([Move::ORTHOGONAL]).solve("Level")?.count(), 3);
    /// # Ok::<(), hoptable_codegen::Error>(())
    /// ```
    pub fn from_fn(
        width: i32,
        height: i32,
        tile: impl FnMut(i32, i32) -> Option<i64> + 'a,
    ) -> Self {
        Self::with(Source::Closure(width, height, Box::new(tile)))
    }

    /// A map with one character a tile. The first row is y = 0.
    pub fn from_rows(rows: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        Self::with(Source::Rows(rows.into_iter().map(|row| row.as_ref().to_owned()).collect()))
    }

    /// A text, `.csv` or Moving AI map file, relative to the package's `Cargo.toml`.
    /// In a build script, [`solve`](Self::solve) tells cargo to watch it.
    pub fn from_file(path: impl AsRef<Path>) -> Self {
        Self::with(Source::File(path.as_ref().to_owned()))
    }

    /// Adds moves. Of two equally good routes, the one whose first move is listed first wins.
    pub fn moves(mut self, moves: impl IntoIterator<Item = Move>) -> Self {
        self.moves.extend(moves);
        self
    }

    /// Gives the cost of landing on one kind of a map's tiles; see [`Key`]. Any `tile` or
    /// `wall` replaces the default, which for text is `'.'` at 1 and `'#'` a wall.
    pub fn tile(mut self, key: impl Into<Key>, cost: i64) -> Self {
        self.tiles.push((key.into(), Some(cost)));
        self
    }

    /// Makes one kind of a map's tiles a wall.
    pub fn wall(mut self, key: impl Into<Key>) -> Self {
        self.tiles.push((key.into(), None));
        self
    }

    /// Multiplies each move's cost by `rule(from, to)`, which must not be negative.
    pub fn cost(mut self, mut rule: impl FnMut(Point, Point) -> i64 + 'a) -> Self {
        self.rule = Some(Box::new(move |from, to| Ok(rule(from, to))));
        self
    }

    #[doc(hidden)]
    pub fn cost_rule(mut self, rule: rule::Rule) -> Self {
        self.rule = Some(Box::new(move |from, to| rule.evaluate(from, to)));
        self
    }

    /// Joins opposite edges. The cost rule sees wrapped coordinates; a reported move is the
    /// offset before wrapping.
    pub fn wrap(mut self, wrap: Wrap) -> Self {
        self.wrap = Some(wrap);
        self
    }

    /// Keeps only the tiles that can be reached from (x, y).
    pub fn reachable_from(mut self, x: i32, y: i32) -> Self {
        self.start = Some(Start::At(x, y));
        self
    }

    /// Keeps only the tiles that can be reached from any tile of one kind.
    pub fn reachable_from_tile(mut self, key: impl Into<Key>) -> Self {
        self.start = Some(Start::Tile(key.into()));
        self
    }

    /// Adds constants `A1`..., `Display` and `FromStr`. A map's *last* row is then y = 0.
    pub fn algebraic(mut self) -> Self {
        self.algebraic = true;
        self
    }

    option_setters!();

    /// Works out every route, for a type called `name`.
    ///
    /// # Errors
    ///
    /// If the description or its map has a mistake or passes a limit, or if a pair has no route
    /// and the grid is not [`partial`](Self::partial).
    pub fn solve(self, name: &str) -> Result<Table, Error> {
        let name = syntax::identifier(name, "type", Culprit::Table)?;
        // Cargo sets `OUT_DIR` for a build script; elsewhere the line would be noise.
        if let (Some(path), Some(_)) = (self.map_file()?, std::env::var_os("OUT_DIR")) {
            println!("cargo:rerun-if-changed={path}");
        }
        self.into_table(name)
    }

    /// As `solve`, for the macro.
    #[doc(hidden)]
    pub fn expand(self, name: Ident, lex: Lexer) -> Result<TokenStream, Error> {
        // Including the map is how a macro has cargo watch it.
        let watch = self.map_file()?.map(|path| {
            quote!(
                const _: &[::core::primitive::u8] = ::core::include_bytes!(#path);
            )
        });
        let mut tokens = self.into_table(name)?.expansion(lex);
        tokens.extend(watch);
        Ok(tokens)
    }

    /// The map file's full path, as text that is safe in a cargo directive.
    fn map_file(&self) -> Result<Option<String>, Error> {
        let Source::File(given) = &self.source else { return Ok(None) };
        match in_package(given).to_str() {
            Some(path) if !path.contains(['\n', '\r']) && path.trim() == path => {
                Ok(Some(path.to_owned()))
            }
            _ => fail!(
                Culprit::Board,
                "cargo cannot watch the map file {given:?}; give it a UTF-8 path with no line \
                 break or final space"
            ),
        }
    }

    fn into_table(mut self, name: Ident) -> Result<Table, Error> {
        self.options.check()?;
        let directions = moves::directions(&self.moves)?;
        let board = self.board()?;
        let kept = explore::explore(&board, self.wrap, &directions, self.seeds(&board)?)?;

        let mut place_at = vec![kept.positions.len() as u32; board.kinds.len()];
        for (place, &position) in kept.positions.iter().enumerate() {
            place_at[position] = place as u32;
        }
        let (network, offsets) =
            price::price(&board, &kept, &place_at, (&self.moves, &directions), self.rule)?;
        let shape = GridShape {
            width: board.width as u32,
            height: board.height as u32,
            wrap: self.wrap,
            algebraic: self.algebraic,
            positions: kept.positions,
            place_at,
            offsets,
        };
        let cure = match self.start {
            None => "keep one region with `reachable_from`, or change the map or the moves",
            Some(_) => "or change the map or the moves",
        };
        let matrices =
            solve::solve(&network, &self.options, &|place| shape.place_name(place), cure)?;
        Table::new(name, Shape::Grid(shape), matrices, self.options)
    }

    fn board(&mut self) -> Result<Board, Error> {
        let board = match &mut self.source {
            Source::Closure(..) if !self.tiles.is_empty() => {
                fail!(
                    Culprit::Tiles,
                    "`tiles` explains a map, and this grid has only a size; remove it, or give a \
                     map"
                )
            }
            Source::Closure(width, height, tile) => Board::from_fn(*width, *height, tile)?,
            Source::Rows(rows) => Board::from_rows(rows, &self.tiles, self.algebraic)?,
            Source::File(path) => {
                Board::read(&in_package(path), path, &self.tiles, self.algebraic)?
            }
        };
        if self.algebraic && board.width > 26 {
            fail!(
                Culprit::Algebraic,
                "the grid has {} files, and `algebraic` names at most 26, a to z; remove it, and \
                 use `at(x, y)`",
                board.width
            );
        }
        Ok(board)
    }

    /// The positions that exploring starts from.
    fn seeds(&self, board: &Board) -> Result<Vec<usize>, Error> {
        let culprit = Culprit::ReachableFrom;
        match self.start {
            None => {
                let all = board.open(0..board.kinds.len());
                if all.is_empty() {
                    fail!(
                        Culprit::Board,
                        "every tile is a wall, so the grid has no places; open one, or check \
                         `tiles`"
                    );
                }
                limits::check_solvable(all.len(), 0, Counted::Fully)?;
                Ok(all)
            }
            Some(Start::At(x, y)) => match board.position(x.into(), y.into(), None) {
                Some(position) if board.cost(position) >= 0 => Ok(vec![position]),
                Some(_) => fail!(
                    culprit,
                    "`reachable_from` starts at ({x}, {y}), which is a wall; pick an open tile"
                ),
                None => fail!(
                    culprit,
                    "`reachable_from` starts at ({x}, {y}), which is off the {} x {} board; \
                     coordinates count from 0",
                    board.width,
                    board.height
                ),
            },
            Some(Start::Tile(key)) => match board.open(board.positions_of(&[key])) {
                none if none.is_empty() => fail!(
                    culprit,
                    "`reachable_from` starts at the tile {key}, which is a wall or is not on the \
                     map; name an open tile, or give (x, y)"
                ),
                found => Ok(found),
            },
        }
    }
}

/// A tile's coordinates, as a [cost closure](crate::Grid::cost) sees them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Point {
    /// The column, from 0.
    pub x: i64,
    /// The row, from 0.
    pub y: i64,
}

impl fmt::Display for Point {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "({}, {})", self.x, self.y)
    }
}

/// Which edges of a grid join, for [`Grid::wrap`](crate::Grid::wrap).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wrap {
    /// The left and right edges.
    X,
    /// The top and bottom edges.
    Y,
    /// Both pairs.
    Both,
}

impl Board {
    fn point(&self, position: usize) -> Point {
        Point { x: (position % self.width) as i64, y: (position / self.width) as i64 }
    }

    /// The position of (x, y), across any edges that join.
    fn position(&self, x: i64, y: i64, wrap: Option<Wrap>) -> Option<usize> {
        let (width, height) = (self.width as i64, self.height as i64);
        let x = if let Some(Wrap::X | Wrap::Both) = wrap { x.rem_euclid(width) } else { x };
        let y = if let Some(Wrap::Y | Wrap::Both) = wrap { y.rem_euclid(height) } else { y };
        let is_inside = 0 <= x && x < width && 0 <= y && y < height;
        if is_inside { Some((y * width + x) as usize) } else { None }
    }

    fn cost(&self, position: usize) -> i64 {
        self.costs[self.kinds[position] as usize]
    }

    fn open(&self, positions: impl IntoIterator<Item = usize>) -> Vec<usize> {
        positions.into_iter().filter(|&position| self.cost(position) >= 0).collect()
    }
}

fn in_package(path: &Path) -> PathBuf {
    PathBuf::from(std::env::var_os("CARGO_MANIFEST_DIR").unwrap_or_default()).join(path)
}

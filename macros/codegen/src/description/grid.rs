//! A board or tile map, as the user gave it.

use std::fmt;
use std::path::{Path, PathBuf};

use super::options::{Options, option_setters};
use super::{KeyOrName, Move, Spot};
use crate::error::{Error, Result};
use crate::limits;

/// A tile's coordinates, as a [cost closure](crate::Grid::cost) sees them.
///
/// Elsewhere a coordinate is an `i32`. These are `i64`, the type of a cost, so that a closure
/// such as `|from, to| from.x * to.x` needs no cast, and has the range of the macro's `cost`.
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

/// A function of the tile that a move leaves and the tile that it lands on.
pub(crate) type OfMove<'a, T> = Box<dyn FnMut(Point, Point) -> T + 'a>;

/// What [`Grid`]'s methods and the macro's options fill in; the methods explain each field.
#[derive(Default)]
#[allow(missing_docs)]
pub struct GridDescription<'a> {
    pub source: Option<Source<'a>>,
    /// Each with its cost, or `None` for a wall.
    pub tiles: Vec<(KeyOrName, Option<i64>)>,
    pub moves: Vec<Move>,
    pub rule: Option<OfMove<'a, Result<i64>>>,
    pub allow: Vec<OfMove<'a, bool>>,
    pub cuts: Vec<Way>,
    /// Each with its cost.
    pub links: Vec<(Way, i64)>,
    pub turn: Option<i64>,
    pub footprint: Option<(i32, i32)>,
    /// Each with its (dx, dy).
    pub arrows: Vec<(Spot, (i32, i32))>,
    pub wrap: Option<Wrap>,
    pub reachable_from: Option<Spot>,
    pub algebraic: bool,
    pub goals: Vec<(String, Spot)>,
    /// Each with whether it is a list.
    pub marks: Vec<(String, (Spot, bool))>,
    pub options: Options,
    /// A mistake that a method met, and left for `solve` to report.
    pub mistake: Option<Error>,
}

impl GridDescription<'_> {
    /// Every spot that an option gives.
    pub(crate) fn spots(&self) -> Vec<&Spot> {
        let mut spots = Vec::new();
        if let Some(spot) = &self.reachable_from {
            spots.push(spot);
        }
        for (_, spot) in &self.goals {
            spots.push(spot);
        }
        for (_, (spot, _)) in &self.marks {
            spots.push(spot);
        }
        for (spot, _) in &self.arrows {
            spots.push(spot);
        }
        for way in self.cuts.iter().chain(self.links.iter().map(|(way, _)| way)) {
            spots.push(&way.from);
            spots.push(&way.to);
        }
        spots
    }
}

/// Where a grid's tiles come from.
#[allow(missing_docs)]
pub enum Source<'a> {
    Closure(i32, i32, Box<dyn FnMut(i32, i32) -> Option<i64> + 'a>),
    Rows(Vec<String>),
    File(PathBuf),
}

/// The ends of a link or a cut.
#[allow(missing_docs)]
pub struct Way {
    pub from: Spot,
    pub to: Spot,
    pub is_two_way: bool,
}

/// Describes a board or tile map, for a build script to solve and write out.
///
/// A move costs its weight x the cost of the tile it lands on x the [cost rule](Self::cost).
/// Mistakes are reported by [`solve`](Self::solve). Unlike `#[hoptable::grid]`, this:
///
/// - declares the type itself, as `pub`;
/// - implements the traits of `hoptable`, which its pictures and `Level` need, only if you call
///   [`traits`](Self::traits);
/// - takes attributes and a visibility through [`code`](crate::code);
/// - takes real closures, in [`from_fn`](Self::from_fn), [`cost`](Self::cost) and
///   [`allow`](Self::allow);
/// - has no `two_way`: call [`link`](Self::link) or [`cut`](Self::cut) once for each way.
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
pub struct Grid<'a>(pub(crate) GridDescription<'a>);

impl<'a> Grid<'a> {
    fn with(source: Source<'a>) -> Self {
        Self(GridDescription { source: Some(source), ..GridDescription::default() })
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
        let mut kept = Vec::new();
        let mut bytes = 0;
        for row in rows {
            bytes += row.as_ref().len();
            let excess = match kept.len() {
                limits::SIDE => limits::too_many("rows", limits::SIDE),
                _ if bytes > limits::MAP_BYTES => limits::too_many("map bytes", limits::MAP_BYTES),
                _ => {
                    kept.push(row.as_ref().to_owned());
                    continue;
                }
            };
            return Self(GridDescription { mistake: Some(excess), ..GridDescription::default() });
        }
        Self::with(Source::Rows(kept))
    }

    /// A text, `.csv` or Moving AI map file, or with the feature `tiled` a `.tmx` file. The path is
    /// relative to the package's `Cargo.toml`. In a build script, [`solve`](Self::solve) tells
    /// cargo to watch each file that it reads.
    pub fn from_file(path: impl AsRef<Path>) -> Self {
        Self::with(Source::File(path.as_ref().to_owned()))
    }

    /// Adds moves. Of two equally good routes, the one whose first move is listed first wins.
    pub fn moves(mut self, moves: impl IntoIterator<Item = Move>) -> Self {
        self.0.moves.extend(moves.into_iter().take(limits::MOVES + 1));
        if self.0.moves.len() > limits::MOVES {
            self.0.mistake = Some(limits::too_many("moves", limits::MOVES));
        }
        self
    }

    /// Gives the cost of landing on one kind of a map's tiles; see [`Key`](crate::Key), and
    /// [`KeyOrName`] for a Tiled map. Any `tile` or `wall` replaces the default, which for text is
    /// `'.'` at 1 and `'#'` a wall.
    pub fn tile(mut self, key: impl Into<KeyOrName>, cost: i64) -> Self {
        self.0.tiles.push((key.into(), Some(cost)));
        self
    }

    /// Makes one kind of a map's tiles a wall.
    pub fn wall(mut self, key: impl Into<KeyOrName>) -> Self {
        self.0.tiles.push((key.into(), None));
        self
    }

    /// Multiplies each move's cost by `rule(from, to)`, which must not be negative.
    pub fn cost(mut self, mut rule: impl FnMut(Point, Point) -> i64 + 'a) -> Self {
        self.0.rule = Some(Box::new(move |from, to| Ok(rule(from, to))));
        self
    }

    /// Forbids each step for which `is_allowed(from, to)` is false, as the macro's `cuts` do. It
    /// is asked about each step of a slide and each leg of the way round a corner, but no link.
    ///
    /// ```
    /// use hoptable_codegen::{Grid, Move};
    ///
    /// let fence = Grid::new(2, 2).moves([Move::ORTHOGONAL]).allow(|from, to| from.y + to.y > 0);
    /// assert_eq!(fence.solve("Fence")?.distance(0, 1), Some(3));
    /// # Ok::<(), hoptable_codegen::Error>(())
    /// ```
    pub fn allow(mut self, is_allowed: impl FnMut(Point, Point) -> bool + 'a) -> Self {
        self.0.allow.push(Box::new(is_allowed));
        self
    }

    /// Forbids the step from each place of one [`Spot`] to each place of another, as a ledge
    /// does. For a thin wall, cut the way back too. This is the macro's `cuts = [one_way(..)]`.
    ///
    /// ```
    /// use hoptable_codegen::{Grid, Move};
    ///
    /// let cliff = Grid::new(2, 2).moves([Move::ORTHOGONAL]).cut((1, 0), (0, 0)).solve("Cliff")?;
    /// assert_eq!((cliff.distance(0, 1), cliff.distance(1, 0)), (Some(1), Some(3)));
    /// # Ok::<(), hoptable_codegen::Error>(())
    /// ```
    pub fn cut(mut self, from: impl Into<Spot>, to: impl Into<Spot>) -> Self {
        self.0.cuts.push(Way { from: from.into(), to: to.into(), is_two_way: false });
        self
    }

    /// Makes a place a tile and a heading. The moves are then `Forward`, along the heading, and
    /// `Left` and `Right`, which turn on the spot to the next heading for exactly `cost`.
    ///
    /// [`Move::ORTHOGONAL`] gives four headings; [`Move::KING`], or `ORTHOGONAL` with
    /// [`Move::DIAGONAL`], gives eight. It goes with no other move, nor with [`link`](Self::link)
    /// or [`algebraic`](Self::algebraic).
    ///
    /// ```
    /// use hoptable_codegen::{Grid, Move};
    ///
    /// let yard = Grid::new(3, 3).moves([Move::ORTHOGONAL]).turn(10).goal("Gate", (2, 2));
    /// let yard = yard.solve("Yard")?;
    /// let facing_east = yard.index_at(0, 0).unwrap();
    /// assert_eq!(yard.distance(facing_east, 0), Some(2 + 10 + 2));
    /// # Ok::<(), hoptable_codegen::Error>(())
    /// ```
    pub fn turn(mut self, cost: i64) -> Self {
        self.0.turn = Some(cost);
        self
    }

    /// Makes each place a block of tiles with no wall, which costs as much as its dearest tile.
    /// Coordinates and spots then mean the block's corner: its tile with the least x and y.
    ///
    /// It does not go with [`cut`](Self::cut) or [`Move::hex`], and with [`turn`](Self::turn) the
    /// block must be square.
    ///
    /// ```
    /// use hoptable_codegen::{Grid, Move};
    ///
    /// let lorry = Grid::from_rows(["...#", "...."]).moves([Move::ORTHOGONAL]).footprint(2, 2);
    /// assert_eq!(lorry.solve("Lorry")?.count(), 2);
    /// # Ok::<(), hoptable_codegen::Error>(())
    /// ```
    pub fn footprint(mut self, width: i32, height: i32) -> Self {
        self.0.footprint = Some((width, height));
        self
    }

    /// Puts an arrow that points along `(dx, dy)` on each open tile of a [`Spot`] that has none
    /// yet. No step may leave or land on such a tile against its arrow, but one may cross it at a
    /// right angle. Links are exempt. It does not go with [`Move::hex`].
    ///
    /// ```
    /// use hoptable_codegen::{Grid, Move};
    ///
    /// let aisle = Grid::new(3, 2).moves([Move::ORTHOGONAL]).arrow((1, 0), (1, 0)).solve("Aisle")?;
    /// assert_eq!((aisle.distance(0, 2), aisle.distance(2, 0)), (Some(2), Some(4)));
    /// # Ok::<(), hoptable_codegen::Error>(())
    /// ```
    pub fn arrow(mut self, spot: impl Into<Spot>, (dx, dy): (i32, i32)) -> Self {
        self.0.arrows.push((spot.into(), (dx, dy)));
        self
    }

    /// Adds a move that costs exactly `cost`, one way, from each place of one [`Spot`] to each
    /// other place of another: a teleporter or a chute.
    pub fn link(mut self, from: impl Into<Spot>, to: impl Into<Spot>, cost: i64) -> Self {
        self.0.links.push((Way { from: from.into(), to: to.into(), is_two_way: false }, cost));
        self
    }

    /// Solves for chosen goals in place of all pairs. A route to this one ends at the cheapest
    /// place of the [`Spot`] to reach, and giving a name again adds to its places.
    ///
    /// ```
    /// use hoptable_codegen::{Grid, Move};
    ///
    /// let hall = Grid::new(500, 40).moves([Move::ORTHOGONAL]).goal("Exit", [(0, 0), (499, 0)]);
    /// assert_eq!(hall.solve("Hall")?.max_distance(), 249 + 39);
    /// # Ok::<(), hoptable_codegen::Error>(())
    /// ```
    pub fn goal(mut self, name: &str, spot: impl Into<Spot>) -> Self {
        self.0.goals.push((name.to_owned(), spot.into()));
        self
    }

    /// Adds a constant for the one place that a [`Spot`] names.
    pub fn mark(mut self, name: &str, spot: impl Into<Spot>) -> Self {
        self.0.marks.push((name.to_owned(), (spot.into(), false)));
        self
    }

    /// Adds a constant array of the places that a [`Spot`] names. Giving a name again adds to it.
    pub fn marks(mut self, name: &str, spot: impl Into<Spot>) -> Self {
        self.0.marks.push((name.to_owned(), (spot.into(), true)));
        self
    }

    /// Joins opposite edges. The cost rule sees wrapped coordinates; a reported move is the
    /// offset before wrapping.
    pub fn wrap(mut self, wrap: Wrap) -> Self {
        self.0.wrap = Some(wrap);
        self
    }

    /// Keeps only the tiles that can be reached from (x, y).
    pub fn reachable_from(self, x: i32, y: i32) -> Self {
        self.reachable_from_tile((x, y))
    }

    /// Keeps only the tiles that can be reached from any place of a [`Spot`].
    pub fn reachable_from_tile(mut self, spot: impl Into<Spot>) -> Self {
        self.0.reachable_from = Some(spot.into());
        self
    }

    /// Adds constants `A1`..., `Display` and `FromStr`. A map's *last* row is then y = 0.
    pub fn algebraic(mut self) -> Self {
        self.0.algebraic = true;
        self
    }

    option_setters!();
}

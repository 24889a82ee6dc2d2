//! Draws what a grid's table holds, through `Display` and without allocating.
//!
//! `#` is a wall, and `-` is a tile with no route to it. An `algebraic` board has labels, and rank
//! 1 at the bottom. A hex grid's rows or columns are staggered. With `turn`, a tile's distance is
//! its least over the headings. A picture does not end with a line break.

use core::fmt::{self, Display, Formatter, Write};
use core::marker::PhantomData;

use crate::{Goal, GridPlace, Hex, Place, Routed};

/// The distance from `from` to each tile, laid out on the board.
///
/// ```
/// use hoptable::{Knight, picture};
///
/// let board = picture::distances(Knight::A1).to_string();
/// assert!(board.ends_with("1 0 3 2 3 2 3 4 5\n  a b c d e f g h"));
/// ```
pub fn distances<P: GridPlace>(from: P) -> impl Display {
    Distances(move |place| from.try_distance_to(place), PhantomData::<P>)
}

/// The distance from each tile to `goal`, laid out on the board.
///
/// ```
/// use hoptable::{Knight, picture};
///
/// let board = picture::distances_to(Knight::H1).to_string();
/// assert!(board.ends_with("1 5 4 3 2 3 2 3 0\n  a b c d e f g h"));
/// ```
pub fn distances_to<G: Goal<Place: GridPlace<G>>>(goal: G) -> impl Display {
    Distances(move |place: G::Place| place.try_distance_to(goal), PhantomData::<G>)
}

/// The route from `from` to `goal`, drawn on the board.
///
/// Its tiles are numbered from 0 at the start, so a turn on the spot does not count. Other reachable
/// tiles are `.`. If there is no route, the goal is `x`. With `goals`, a `-` is a tile that has no
/// route to the goal.
///
/// ```
/// use hoptable::{Knight, picture};
///
/// let board = picture::route(Knight::A1, Knight::E1).to_string();
/// assert!(board.ends_with("2 . . 1 . . . . .\n1 0 . . . 2 . . .\n  a b c d e f g h"));
/// ```
pub fn route<G: Goal<Place: GridPlace<G> + Routed<G>>>(from: G::Place, goal: G) -> impl Display {
    Route { from, goal }
}

enum Mark {
    Number(u32),
    Symbol(char),
}

const WALL: Mark = Mark::Symbol('#');
const UNREACHABLE: Mark = Mark::Symbol('-');

/// Each place on the same tile: one for each heading, or else just this one.
fn on_tile<P: GridPlace<G>, G>(place: P) -> impl Iterator<Item = P> {
    let turned = P::HEADINGS.iter().filter_map(move |&heading| place.facing(heading));
    turned.chain(P::HEADINGS.is_empty().then_some(place))
}

struct Distances<F, G>(F, PhantomData<G>);

impl<F: Fn(G::Place) -> Option<u32>, G: Goal<Place: GridPlace<G>>> Display for Distances<F, G> {
    fn fmt(&self, formatter: &mut Formatter<'_>) -> fmt::Result {
        let least = |tile: G::Place| on_tile(tile).filter_map(&self.0).min();
        // Not by index, for which a large table would link more data.
        let row = |y| (0..G::Place::WIDTH).filter_map(move |x| G::Place::at(x, y));
        let largest = (0..G::Place::HEIGHT).flat_map(row).filter_map(least).max().unwrap_or(0);
        draw(formatter, largest, |tile| least(tile).map_or(UNREACHABLE, Mark::Number))
    }
}

struct Route<G: Goal> {
    from: G::Place,
    goal: G,
}

impl<G: Goal<Place: GridPlace<G> + Routed<G>>> Route<G> {
    /// The (x, y) of each tile on the route, with how many came before it.
    fn numbered(&self) -> impl Iterator<Item = ((i32, i32), u32)> {
        let places = core::iter::successors(Some(self.from), |place| place.step_to(self.goal));
        let mut last = None;
        let tiles = places.map(|place| (place.x(), place.y()));
        tiles.filter(move |&tile| last.replace(tile) != Some(tile)).zip(0..)
    }

    fn is_goal(&self, place: G::Place) -> bool {
        place.try_distance_to(self.goal).is_some() && place.step_to(self.goal).is_none()
    }

    fn off_route(&self, tile: G::Place) -> Mark {
        let is_stranded = self.from.try_distance_to(self.goal).is_none();
        if is_stranded && on_tile(tile).any(|place| self.is_goal(place)) {
            return Mark::Symbol('x');
        }
        // One heading speaks for all, since turning is always possible.
        let distance = match G::goal_at(tile) {
            Some(there) => self.from.try_distance_to(there),
            None => tile.try_distance_to(self.goal),
        };
        if distance.is_some() { Mark::Symbol('.') } else { UNREACHABLE }
    }
}

impl<G: Goal<Place: GridPlace<G> + Routed<G>>> Display for Route<G> {
    fn fmt(&self, formatter: &mut Formatter<'_>) -> fmt::Result {
        // With no allocator, the route is walked once for each stretch of a row that is drawn.
        const STRETCH: i32 = 128;
        let mut stretch = None;
        let mut numbers = [None; STRETCH as usize];
        let largest = self.numbered().last().map_or(0, |(_, number)| number);
        draw(formatter, largest, |tile: G::Place| {
            let wanted = (tile.x() / STRETCH, tile.y());
            if stretch != Some(wanted) {
                stretch = Some(wanted);
                numbers.fill(None);
                for ((x, y), number) in self.numbered() {
                    if (x / STRETCH, y) == wanted {
                        numbers[(x % STRETCH) as usize] = Some(number);
                    }
                }
            }
            numbers[(tile.x() % STRETCH) as usize]
                .map_or_else(|| self.off_route(tile), Mark::Number)
        })
    }
}

/// Draws the board in columns wide enough for the number `largest`.
fn draw<P: GridPlace<G>, G>(
    formatter: &mut Formatter<'_>,
    largest: u32,
    mut mark: impl FnMut(P) -> Mark,
) -> fmt::Result {
    let digits = |number: u32| number.max(1).ilog10() as usize + 1;
    let staggers_rows = matches!(P::HEX, Some(Hex::OddR | Hex::EvenR));
    let staggers_columns = matches!(P::HEX, Some(Hex::OddQ | Hex::EvenQ));
    let is_shifted = |line: i32| (line % 2 == 1) == matches!(P::HEX, Some(Hex::OddR | Hex::OddQ));
    // With its space, a cell of a staggered row must be even, to be shifted by half.
    let cell_width = digits(largest) | usize::from(staggers_rows);
    let label_width = digits(P::HEIGHT.unsigned_abs());
    // Staggered columns take two lines for each row.
    let lines = P::HEIGHT << u8::from(staggers_columns);

    for drawn in 0..lines {
        let line = if P::IS_ALGEBRAIC { lines - 1 - drawn } else { drawn };
        let y = line >> u8::from(staggers_columns);
        if drawn > 0 {
            formatter.write_char('\n')?;
        }
        if P::IS_ALGEBRAIC {
            write!(formatter, "{:>label_width$} ", y + 1)?;
        }
        let mut width = if staggers_rows && is_shifted(y) { cell_width.div_ceil(2) } else { 0 };
        for x in 0..P::WIDTH {
            width += cell_width + usize::from(x > 0);
            if staggers_columns && is_shifted(x) != (line % 2 == 1) {
                continue;
            }
            match P::at(x, y).map_or(WALL, &mut mark) {
                Mark::Number(number) => write!(formatter, "{number:>width$}")?,
                Mark::Symbol(symbol) => write!(formatter, "{symbol:>width$}")?,
            }
            width = 0;
        }
    }
    if P::IS_ALGEBRAIC {
        write!(formatter, "\n{:label_width$}", "")?;
        for (file, _) in ('a'..='z').zip(0..P::WIDTH) {
            write!(formatter, " {file:>cell_width$}")?;
        }
    }
    Ok(())
}

//! Draws what a grid's table holds, through `Display` and without allocating.
//!
//! `#` is a wall, and `-` is a tile with no route to it. An algebraic board has labels, and
//! rank 1 at the bottom. A hex grid's rows or columns are staggered. A picture does not end with a line break.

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

/// The distance from each tile to `goal`, laid out on the board. It also serves a table with `goals`.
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
/// Its places are numbered from 0 at the start, and other reachable tiles are `.`. If there is no
/// route, the goal is `x`. With `goals`, a `-` is a tile that has no route to the goal.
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

struct Distances<F, G>(F, PhantomData<G>);

impl<F: Fn(G::Place) -> Option<u32>, G: Goal<Place: GridPlace<G>>> Display for Distances<F, G> {
    fn fmt(&self, formatter: &mut Formatter<'_>) -> fmt::Result {
        // Not through `ALL`, which a large table links only where it is named.
        let largest = (0..).map_while(G::Place::from_index).filter_map(&self.0).max().unwrap_or(0);
        draw(formatter, largest, |place| self.0(place).map_or(UNREACHABLE, Mark::Number))
    }
}

struct Route<G: Goal> {
    from: G::Place,
    goal: G,
}

impl<G: Goal<Place: Routed<G>>> Route<G> {
    /// The route's places, each with the number of moves made on reaching it.
    fn numbered(&self) -> impl Iterator<Item = (G::Place, u32)> {
        core::iter::successors(Some(self.from), |place| place.step_to(self.goal)).zip(0..)
    }

    fn off_route(&self, place: G::Place) -> Mark {
        let to_goal = place.try_distance_to(self.goal);
        let is_goal = to_goal.is_some() && place.step_to(self.goal).is_none();
        match G::goal_at(place).map_or(to_goal, |there| self.from.try_distance_to(there)) {
            _ if is_goal && self.from.try_distance_to(self.goal).is_none() => Mark::Symbol('x'),
            Some(_) => Mark::Symbol('.'),
            None => UNREACHABLE,
        }
    }
}

impl<G: Goal<Place: GridPlace<G> + Routed<G>>> Display for Route<G> {
    fn fmt(&self, formatter: &mut Formatter<'_>) -> fmt::Result {
        // With no allocator, the route is walked once for each stretch of a row that is drawn.
        const STRETCH: i32 = 128;
        let stretch_of = |place: G::Place| (place.x() / STRETCH, place.y());
        let (mut stretch, mut numbers) = ((-1, -1), [None; STRETCH as usize]);
        let moves = self.numbered().last().map_or(0, |(_, moves)| moves);
        draw(formatter, moves, |place: G::Place| {
            if stretch != stretch_of(place) {
                (stretch, numbers) = (stretch_of(place), [None; STRETCH as usize]);
                for (visited, number) in
                    self.numbered().filter(|&(at, _)| stretch_of(at) == stretch)
                {
                    numbers[(visited.x() % STRETCH) as usize] = Some(number);
                }
            }
            numbers[(place.x() % STRETCH) as usize]
                .map_or_else(|| self.off_route(place), Mark::Number)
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
    let (staggers_rows, staggers_columns) = match P::HEX {
        Some(Hex::OddR | Hex::EvenR) => (true, false),
        other => (false, other.is_some()),
    };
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

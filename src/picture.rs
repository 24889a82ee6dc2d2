//! Draws what a grid's table holds, through `Display` and without allocating.
//!
//! `#` is a wall, and `-` is a tile with no route to it. An algebraic board has labels, and
//! rank 1 at the bottom. A picture does not end with a line break.

use core::fmt::{self, Display, Formatter, Write};

use crate::{GridPlace, Routed};

/// The distance from `from` to each tile, laid out on the board.
///
/// ```
/// use hoptable::{Knight, picture};
///
/// let board = picture::distances(Knight::A1).to_string();
/// assert!(board.ends_with("1 0 3 2 3 2 3 4 5\n  a b c d e f g h"));
/// ```
pub fn distances<P: GridPlace>(from: P) -> impl Display {
    Distances(from)
}

/// The route from `from` to `goal`, drawn on the board.
///
/// Its places are numbered from 0 at the start, and other reachable tiles are `.`. If there is no
/// route, the goal is `x`.
///
/// ```
/// use hoptable::{Knight, picture};
///
/// let board = picture::route(Knight::A1, Knight::E1).to_string();
/// assert!(board.ends_with("2 . . 1 . . . . .\n1 0 . . . 2 . . .\n  a b c d e f g h"));
/// ```
pub fn route<P: GridPlace + Routed>(from: P, goal: P) -> impl Display {
    Route { from, goal }
}

enum Mark {
    Number(u32),
    Symbol(char),
}

const WALL: Mark = Mark::Symbol('#');
const UNREACHABLE: Mark = Mark::Symbol('-');

struct Distances<P>(P);

impl<P: GridPlace> Display for Distances<P> {
    fn fmt(&self, formatter: &mut Formatter<'_>) -> fmt::Result {
        let distance = |place| self.0.try_distance_to(place);
        let largest = P::ALL.iter().copied().filter_map(distance).max().unwrap_or(0);
        draw(formatter, largest, |place| distance(place).map_or(UNREACHABLE, Mark::Number))
    }
}

struct Route<P> {
    from: P,
    goal: P,
}

impl<P: Routed> Route<P> {
    /// The route's places, each with the number of moves made on reaching it.
    fn numbered(&self) -> impl Iterator<Item = (P, u16)> {
        core::iter::successors(Some(self.from), |place| place.step_to(self.goal)).zip(0..)
    }
}

impl<P: GridPlace + Routed> Display for Route<P> {
    fn fmt(&self, formatter: &mut Formatter<'_>) -> fmt::Result {
        // With no allocator, the route is walked once for each window of neighbouring places.
        const WINDOW: usize = 64;
        let (mut window, mut numbers) = (usize::MAX, [None; WINDOW]);
        let moves = self.numbered().last().map_or(0, |(_, moves)| moves);
        draw(formatter, moves.into(), |place: P| {
            if window != place.index() / WINDOW {
                (window, numbers) = (place.index() / WINDOW, [None; WINDOW]);
                for (visited, number) in
                    self.numbered().filter(|(visited, _)| visited.index() / WINDOW == window)
                {
                    numbers[visited.index() % WINDOW] = Some(number);
                }
            }
            match numbers[place.index() % WINDOW] {
                Some(number) => Mark::Number(number.into()),
                None if place == self.goal => Mark::Symbol('x'),
                None if self.from.try_distance_to(place).is_none() => UNREACHABLE,
                None => Mark::Symbol('.'),
            }
        })
    }
}

/// Draws the board in columns wide enough for the number `largest`.
fn draw<P: GridPlace>(
    formatter: &mut Formatter<'_>,
    largest: u32,
    mut mark: impl FnMut(P) -> Mark,
) -> fmt::Result {
    let digits = |number: u32| number.max(1).ilog10() as usize + 1;
    let (cell_width, label_width) = (digits(largest), digits(P::HEIGHT.unsigned_abs()));
    for row in 0..P::HEIGHT {
        let y = if P::IS_ALGEBRAIC { P::HEIGHT - 1 - row } else { row };
        if row > 0 {
            formatter.write_char('\n')?;
        }
        if P::IS_ALGEBRAIC {
            write!(formatter, "{:>label_width$} ", y + 1)?;
        }
        for x in 0..P::WIDTH {
            let width = cell_width + usize::from(x > 0);
            match P::at(x, y).map_or(WALL, &mut mark) {
                Mark::Number(number) => write!(formatter, "{number:>width$}")?,
                Mark::Symbol(symbol) => write!(formatter, "{symbol:>width$}")?,
            }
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

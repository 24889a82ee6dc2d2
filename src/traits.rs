//! Traits for code that serves several tables. A single table needs none of them.

use core::fmt::Debug;
use core::hash::Hash;

/// A place of any table: a square, a walkable tile or a graph node.
///
/// Methods that start with `try_` return `Option` whether or not the table is `partial`.
///
/// ```
/// use hoptable::{Knight, Place};
///
/// fn nearest<P: Place>(from: P, goals: &[P]) -> Option<P> {
///     let reachable = goals.iter().filter_map(|&goal| Some((from.try_distance_to(goal)?, goal)));
///     reachable.min_by_key(|&(distance, _)| distance).map(|(_, goal)| goal)
/// }
///
/// assert_eq!(nearest(Knight::A1, &[Knight::B2, Knight::C5]), Some(Knight::C5));
/// ```
pub trait Place: Copy + 'static {
    /// Every place, in index order.
    const ALL: &'static [Self];

    /// The number of places.
    const COUNT: usize = Self::ALL.len();

    /// This place's position in [`ALL`](Self::ALL).
    fn index(self) -> usize;

    /// The place at `index` in [`ALL`](Self::ALL), if there is one.
    fn from_index(index: usize) -> Option<Self> {
        Self::ALL.get(index).copied()
    }

    /// The least total cost of reaching `goal`, if there is a route.
    fn try_distance_to(self, goal: Self) -> Option<u32>;
}

/// A place of a table that has routes, as all do unless they say `routes = false`.
///
/// ```
/// use hoptable::{Knight, Routed};
///
/// fn chase<P: Routed>(enemy: &mut P, player: P) {
///     *enemy = enemy.step_to(player).unwrap_or(*enemy);
/// }
///
/// let mut enemy = Knight::A1;
/// chase(&mut enemy, Knight::C5);
/// assert_eq!(enemy, Knight::B3);
/// ```
pub trait Routed: Place {
    /// The next place on the route to `goal`; `None` on arrival or if there is no route.
    fn step_to(self, goal: Self) -> Option<Self>;

    /// The places of the route to `goal`, without this one and with `goal`, if there is a route.
    fn try_route_to(self, goal: Self) -> Option<impl Iterator<Item = Self> + Clone + 'static> {
        let first = self.step_to(goal);
        let exists = first.is_some() || self.index() == goal.index();
        exists.then(|| core::iter::successors(first, move |place| place.step_to(goal)))
    }
}

/// A place of a grid.
///
/// ```
/// use hoptable::{GridPlace, Knight};
///
/// fn walk<P: GridPlace>(player: P, dx: i32, dy: i32) -> P {
///     P::at(player.x() + dx, player.y() + dy).unwrap_or(player)
/// }
///
/// assert_eq!(walk(Knight::A1, 1, 0), Knight::B1);
/// assert_eq!(walk(Knight::A1, -1, 0), Knight::A1);
/// ```
pub trait GridPlace: Place + Ord + Hash + Debug {
    /// The number of columns, walls included.
    const WIDTH: i32;

    /// The number of rows, walls included.
    const HEIGHT: i32;

    /// Whether the grid is `algebraic`, and so is drawn with y = 0 at the bottom.
    const IS_ALGEBRAIC: bool;

    /// The place at (x, y), counted from 0; `None` on a wall or off the board.
    fn at(x: i32, y: i32) -> Option<Self>;

    /// This place's column.
    fn x(self) -> i32;

    /// This place's row.
    fn y(self) -> i32;
}

//! Traits for code that serves several tables. A single table needs none of them.

use core::fmt::Debug;
use core::hash::Hash;

/// Somewhere that a route can start: an open tile of a grid, or a node of a graph.
///
/// Each type that hoptable generates, called a *table*, implements this. `G` is what its routes
/// lead to: another place, or if the table has the option `goals`, a variant of its [`Goal`] enum.
/// Methods that start with `try_` return `Option` even if every route exists.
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
pub trait Place<G = Self>: Copy + 'static {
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
    fn try_distance_to(self, goal: G) -> Option<u32>;
}

/// What a route leads to: a variant of the enum that `goals` generates, or else any place.
///
/// ```
/// use hoptable::{Goal, Knight, Place};
///
/// fn is_near<G: Goal>(from: G::Place, goal: G) -> bool {
///     from.try_distance_to(goal).is_some_and(|distance| distance < 3)
/// }
///
/// assert!(is_near(Knight::A1, Knight::C5));
/// ```
pub trait Goal: Copy + 'static {
    /// The places that have routes to it.
    type Place: Place<Self>;

    /// The goal with this index, if there is one. Without `goals`, that is the place with it.
    fn nth_goal(index: usize) -> Option<Self>;

    /// This place as a goal; `None` if the table has `goals`.
    fn goal_at(place: Self::Place) -> Option<Self>;
}

impl<P: Place> Goal for P {
    type Place = P;

    fn nth_goal(index: usize) -> Option<Self> {
        P::from_index(index)
    }

    fn goal_at(place: P) -> Option<Self> {
        Some(place)
    }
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
pub trait Routed<G: Copy + 'static = Self>: Place<G> {
    /// The next place on the route to `goal`; `None` on arrival or if there is no route.
    fn step_to(self, goal: G) -> Option<Self>;

    /// The places of the route to `goal`, without this one and with the last, if there is a route.
    fn try_route_to(self, goal: G) -> Option<impl Iterator<Item = Self> + Clone + 'static> {
        let first = self.step_to(goal);
        let exists = first.is_some() || self.try_distance_to(goal).is_some();
        exists.then(|| core::iter::successors(first, move |place| place.step_to(goal)))
    }
}

/// A place of a grid, which has coordinates.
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
pub trait GridPlace<G = Self>: Place<G> + Ord + Hash + Debug {
    /// The number of columns, walls included.
    const WIDTH: i32;

    /// The number of rows, walls included.
    const HEIGHT: i32;

    /// Whether the grid is `algebraic`, and so is drawn with y = 0 at the bottom.
    const IS_ALGEBRAIC: bool;

    /// How the tiles are staggered, if the grid has `hex` moves.
    const HEX: Option<Hex> = None;

    /// The ways that a place can face, as offsets, from east and clockwise. Empty unless the grid
    /// has `turn`.
    const HEADINGS: &'static [(i32, i32)] = &[];

    /// The place at (x, y), counted from 0; `None` on a wall or off the board. With `turn`, it
    /// faces east.
    fn at(x: i32, y: i32) -> Option<Self>;

    /// This place's column.
    fn x(self) -> i32;

    /// This place's row.
    fn y(self) -> i32;

    /// The place on the same tile that has this heading; `None` unless it is one of
    /// [`HEADINGS`](Self::HEADINGS).
    fn facing(self, heading: (i32, i32)) -> Option<Self> {
        let _ = heading;
        None
    }
}

/// Which rows or columns of a hex grid lie half a tile further on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hex {
    /// Odd rows, towards +x.
    OddR,
    /// Even rows, towards +x.
    EvenR,
    /// Odd columns, towards +y.
    OddQ,
    /// Even columns, towards +y.
    EvenQ,
}

/// A place of a table with the option `neighbors`, which can list the places one move away.
///
/// ```
/// fn is_dead_end<P: hoptable::Neighbors>(place: P) -> bool {
///     place.neighbors().count() == 1
/// }
///
/// # #[cfg(feature = "macros")] {
/// #[hoptable::grid(map = ["..#", "..."], moves = [orthogonal], neighbors)]
/// struct Hall;
///
/// assert!(is_dead_end(Hall::at(2, 1).unwrap()) && !is_dead_end(Hall::at(0, 0).unwrap()));
/// # }
/// ```
pub trait Neighbors<G = Self>: Place<G> {
    /// Each other place one move away, with the least cost of getting there in one move.
    fn neighbors(self) -> impl Iterator<Item = (Self, u32)> + Clone + 'static;
}

/// A place of a table with `neighbors` and routes, which can list all its equally cheap next steps.
///
/// ```
/// fn other_way<P: hoptable::TiedSteps>(ghost: P, player: P) -> Option<P> {
///     ghost.steps_to(player).last()
/// }
///
/// # #[cfg(feature = "macros")] {
/// #[hoptable::grid(map = ["..#", "..."], moves = [orthogonal], neighbors)]
/// struct Hall;
///
/// assert_eq!(other_way(Hall::ALL[0], Hall::at(1, 1).unwrap()), Hall::at(1, 0));
/// # }
/// ```
pub trait TiedSteps<G: Copy + 'static = Self>: Neighbors<G> + Routed<G> {
    /// Each neighbour that a cheapest route to `goal` can go to next, `step_to`'s first.
    fn steps_to(self, goal: G) -> impl Iterator<Item = Self> + Clone + 'static;
}

/// A place of a grid with `neighbors` and no `turn`, which a player can move by an offset.
///
/// ```
/// fn steer<P: hoptable::GridMoves>(player: P, stick: (i32, i32)) -> P {
///     player.after(stick).unwrap_or(player)
/// }
///
/// # #[cfg(feature = "macros")] {
/// #[hoptable::grid(map = ["..#", "..."], moves = [orthogonal], neighbors)]
/// struct Hall;
///
/// let player = Hall::at(1, 0).unwrap();
/// assert_eq!([steer(player, (0, 1)).y(), steer(player, (1, 0)).x()], [1, 1]);
/// # }
/// ```
pub trait GridMoves<G = Self>: Neighbors<G> + GridPlace<G> {
    /// Where the move with this offset leads, if this place has it.
    fn after(self, step: (i32, i32)) -> Option<Self>;
}

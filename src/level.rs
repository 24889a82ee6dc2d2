//! Grids of different types behind one, for a game that picks its level at run time.

use core::ops::Deref;

use crate::{Goal, GridMoves, GridPlace, Place, Routed};

type Point = (i32, i32);

/// Any grid with routes and no `turn`, asked in coordinates. A wall or a tile off the board gives `None`.
///
/// It is a few function pointers, so a `const` array can hold the levels of a game.
///
/// ```
/// use hoptable::{CostlyKnight, Knight, Level};
///
/// const LEVELS: [Level; 2] = [Level::of::<Knight>(), Level::of::<CostlyKnight>()];
///
/// assert_eq!(LEVELS.map(|level| level.distance((2, 5), (5, 2))), [Some(2), Some(42)]);
/// assert_eq!(LEVELS[1].step((2, 5), (5, 2)), Some((3, 3)));
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Level {
    width: i32,
    height: i32,
    is_open: fn(Point) -> bool,
    distance: fn(Point, Target) -> Option<u32>,
    step: fn(Point, Target) -> Option<Point>,
}

/// Where a [`Level`]'s route leads. An `(x, y)` or a `usize` converts into it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    /// A tile, as (x, y). A grid with `goals` has no route to one.
    At(i32, i32),
    /// One of a grid's `goals`, counted from 0 in the order written. Other grids have none.
    Goal(usize),
}

impl From<Point> for Target {
    fn from((x, y): Point) -> Self {
        Self::At(x, y)
    }
}

impl From<usize> for Target {
    fn from(index: usize) -> Self {
        Self::Goal(index)
    }
}

/// What [`Level::of`] takes: the type of a grid with routes, or if it has `goals`, its goal enum.
///
/// ```
/// use hoptable::{IsLevel, Knight, Level};
///
/// fn area<G: IsLevel>() -> i32 {
///     Level::of::<G>().width() * Level::of::<G>().height()
/// }
///
/// assert_eq!(area::<Knight>(), 64);
/// ```
#[diagnostic::on_unimplemented(
    message = "`{Self}` cannot be a `Level`",
    label = "this needs a grid without `routes = false`; if it has `goals`, write `{Self}Goal`",
    note = "a grid from a build script also needs `.traits()`"
)]
pub trait IsLevel: Goal<Place: GridPlace<Self> + Routed<Self>> {}

#[diagnostic::do_not_recommend]
impl<G: Goal<Place: GridPlace<G> + Routed<G>>> IsLevel for G {}

/// What [`WalkableLevel::of`] takes: an [`IsLevel`] whose grid has the option `neighbors`.
#[diagnostic::on_unimplemented(
    message = "`{Self}` cannot be a `WalkableLevel`",
    label = "this needs a grid with `neighbors`, and without `turn` or `routes = false`; if it has \
             `goals`, write `{Self}Goal`",
    note = "a grid from a build script also needs `.traits()`"
)]
pub trait IsWalkableLevel: Goal<Place: GridMoves<Self> + Routed<Self>> {}

#[diagnostic::do_not_recommend]
impl<G: Goal<Place: GridMoves<G> + Routed<G>>> IsWalkableLevel for G {}

fn ends<G: IsLevel>((x, y): Point, target: Target) -> Option<(G::Place, G)> {
    let from = G::Place::at(x, y)?;
    let has_named_goals = G::goal_at(from).is_none();
    let goal = match target {
        Target::At(x, y) => G::goal_at(G::Place::at(x, y)?)?,
        Target::Goal(index) if has_named_goals => G::nth_goal(index)?,
        Target::Goal(_) => return None,
    };
    Some((from, goal))
}

impl Level {
    /// The level of a grid's type, or for a grid with `goals`, of its goal enum.
    ///
    /// This does not compile for a grid with `turn`, since coordinates would lose the heading.
    #[must_use]
    pub const fn of<G: IsLevel>() -> Self {
        const {
            assert!(
                G::Place::HEADINGS.is_empty(),
                "a grid with `turn` cannot be a `Level`, whose coordinates have no heading; use \
                 the grid's own type, or be generic over `GridPlace` and `Routed`"
            );
        }
        Self {
            width: G::Place::WIDTH,
            height: G::Place::HEIGHT,
            is_open: |(x, y)| G::Place::at(x, y).is_some(),
            distance: |from, to| {
                ends::<G>(from, to).and_then(|(from, goal)| from.try_distance_to(goal))
            },
            step: |from, to| {
                let (from, goal) = ends::<G>(from, to)?;
                from.step_to(goal).map(|next| (next.x(), next.y()))
            },
        }
    }

    /// The number of columns, walls included.
    #[must_use]
    pub const fn width(&self) -> i32 {
        self.width
    }

    /// The number of rows, walls included.
    #[must_use]
    pub const fn height(&self) -> i32 {
        self.height
    }

    /// Whether the tile is a place.
    #[must_use]
    pub fn is_open(&self, tile: (i32, i32)) -> bool {
        (self.is_open)(tile)
    }

    /// The least total cost of reaching `to`, if there is a route.
    #[must_use]
    pub fn distance(&self, from: (i32, i32), to: impl Into<Target>) -> Option<u32> {
        (self.distance)(from, to.into())
    }

    /// The next tile on the route; `None` on arrival or if there is no route.
    #[must_use]
    pub fn step(&self, from: (i32, i32), to: impl Into<Target>) -> Option<(i32, i32)> {
        (self.step)(from, to.into())
    }
}

/// A [`Level`] of a grid with `neighbors`, on which a player can also move.
///
/// ```
/// # #[cfg(feature = "macros")] {
/// #[hoptable::grid(map = ["..#", "..."], moves = [orthogonal], neighbors)]
/// struct Hall;
///
/// let level = hoptable::WalkableLevel::of::<Hall>();
/// assert_eq!(level.after((1, 0), (0, 1)), Some((1, 1)));
/// assert_eq!(level.after((1, 0), (1, 0)), None);
/// # }
/// ```
#[derive(Clone, Copy, Debug)]
pub struct WalkableLevel {
    level: Level,
    after: fn(Point, Point) -> Option<Point>,
}

impl WalkableLevel {
    /// The level of a grid's type, or for a grid with `goals`, of its goal enum.
    #[must_use]
    pub const fn of<G: IsWalkableLevel>() -> Self {
        Self {
            level: Level::of::<G>(),
            after: |(x, y), step| G::Place::at(x, y)?.after(step).map(|next| (next.x(), next.y())),
        }
    }

    /// Where the move with this offset leads, if the tile has it.
    #[must_use]
    pub fn after(&self, from: (i32, i32), step: (i32, i32)) -> Option<(i32, i32)> {
        (self.after)(from, step)
    }
}

impl Deref for WalkableLevel {
    type Target = Level;

    fn deref(&self) -> &Level {
        &self.level
    }
}

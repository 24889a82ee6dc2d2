//! The kinds of move, and the directions that each stands for.

use std::fmt;

use crate::error::{Culprit, Result, fail};

/// The offsets of the eight tiles round one, ascending.
pub(crate) const AROUND: [(i64, i64); 8] =
    [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)];

/// A way of moving on a [`Grid`](crate::Grid), with a weight that multiplies its cost.
///
/// ```
/// use hoptable_codegen::{Grid, Move};
///
/// let octile = [Move::ORTHOGONAL.weight(70), Move::DIAGONAL.weight(99)];
/// assert_eq!(Grid::new(3, 2).moves(octile).solve("Yard")?.max_distance(), 169);
///
/// let gnu = [Move::KNIGHT, Move::leaper(1, 3)];
/// assert_eq!(Grid::new(10, 8).moves(gnu).solve("Gnu")?.count(), 80);
/// # Ok::<(), hoptable_codegen::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
pub struct Move {
    kind: Kind,
    weight: i64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Kind {
    Offset(i32, i32),
    Leaper(i32, i32),
    Rider(i32, i32),
    Hex(Hex),
    Named(&'static str, Gait, &'static [(i32, i32)]),
}

/// Which rows or columns of a hex grid lie half a tile further on, for [`Move::hex`].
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

impl Hex {
    pub(crate) fn staggers_rows(self) -> bool {
        matches!(self, Self::OddR | Self::EvenR)
    }

    /// Whether the tile at (x, y) touches the one at this offset, which is at most 1 each way.
    pub(crate) fn touches(self, (x, y): (i64, i64), (dx, dy): (i64, i64)) -> bool {
        let (line, along) = if self.staggers_rows() { (y, dx) } else { (x, dy) };
        let is_shifted = (line % 2 == 1) == matches!(self, Self::OddR | Self::OddQ);
        dx == 0 || dy == 0 || is_shifted == (along > 0)
    }
}

/// The layout as the `grid` macro spells it.
impl fmt::Display for Hex {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(match self {
            Self::OddR => "odd_r",
            Self::EvenR => "even_r",
            Self::OddQ => "odd_q",
            Self::EvenQ => "even_q",
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Gait {
    /// Over whatever lies between.
    Jump,
    /// A jump, except that a (1, 1) step needs one uncut way round its corner.
    Leap,
    /// Leaps in a line.
    Slide,
    /// A (1, 1) step that needs both ways round its corner open and uncut.
    Squeeze,
    /// A jump to a hexagon that touches.
    Hex(Hex),
}

/// One direction of one listed move.
pub(crate) struct Direction {
    pub dx: i64,
    pub dy: i64,
    pub gait: Gait,
    pub weight: i64,
    /// The move's position in the user's list.
    pub listed: usize,
}

impl Move {
    /// The (1, 2) leaper.
    pub const KNIGHT: Self = Self::new(Kind::Named("knight", Gait::Leap, &[(1, 2)]));
    /// One step along an axis or a diagonal, even between two walls.
    pub const KING: Self = Self::new(Kind::Named("king", Gait::Leap, &[(0, 1), (1, 1)]));
    /// The (0, 1) rider.
    pub const ROOK: Self = Self::new(Kind::Named("rook", Gait::Slide, &[(0, 1)]));
    /// The (1, 1) rider.
    pub const BISHOP: Self = Self::new(Kind::Named("bishop", Gait::Slide, &[(1, 1)]));
    /// A rook and a bishop.
    pub const QUEEN: Self = Self::new(Kind::Named("queen", Gait::Slide, &[(0, 1), (1, 1)]));
    /// One step along an axis.
    pub const ORTHOGONAL: Self = Self::new(Kind::Named("orthogonal", Gait::Leap, &[(0, 1)]));
    /// One diagonal step, only when neither tile beside it is a wall.
    pub const DIAGONAL: Self = Self::new(Kind::Named("diagonal", Gait::Squeeze, &[(1, 1)]));

    const fn new(kind: Kind) -> Self {
        Self { kind, weight: 1 }
    }

    /// That one jump, one way.
    pub const fn offset(dx: i32, dy: i32) -> Self {
        Self::new(Kind::Offset(dx, dy))
    }

    /// Every reflection of (m, n), over any walls.
    pub const fn leaper(m: i32, n: i32) -> Self {
        Self::new(Kind::Leaper(m, n))
    }

    /// A leap repeated in one line as one move, until a wall or a full circle.
    pub const fn rider(m: i32, n: i32) -> Self {
        Self::new(Kind::Rider(m, n))
    }

    /// One step to any of the six neighbours of a hexagon, in offset coordinates.
    pub const fn hex(layout: Hex) -> Self {
        Self::new(Kind::Hex(layout))
    }

    /// Replaces the weight of 1. It may be 0, but not negative.
    pub const fn weight(self, weight: i64) -> Self {
        Self { weight, ..self }
    }

    /// The move's offsets in the order that breaks ties.
    fn offsets(self) -> (Gait, Vec<(i64, i64)>) {
        match self.kind {
            Kind::Offset(dx, dy) => (Gait::Jump, vec![(dx.into(), dy.into())]),
            Kind::Hex(layout) => (Gait::Hex(layout), AROUND.to_vec()),
            Kind::Leaper(m, n) => (Gait::Leap, reflections(m, n)),
            Kind::Rider(m, n) => (Gait::Slide, reflections(m, n)),
            Kind::Named(_, gait, leaps) => {
                let mut offsets = Vec::new();
                for &(m, n) in leaps {
                    offsets.append(&mut reflections(m, n));
                }
                (gait, offsets)
            }
        }
    }
}

/// The move as the `grid` macro spells it, without its weight.
impl fmt::Display for Move {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.kind {
            Kind::Offset(dx, dy) => write!(formatter, "offset({dx}, {dy})"),
            Kind::Leaper(m, n) => write!(formatter, "leaper({m}, {n})"),
            Kind::Rider(m, n) => write!(formatter, "rider({m}, {n})"),
            Kind::Hex(layout) => write!(formatter, "hex({layout})"),
            Kind::Named(name, ..) => formatter.write_str(name),
        }
    }
}

fn reflections(m: i32, n: i32) -> Vec<(i64, i64)> {
    let m = i64::from(m);
    let n = i64::from(n);
    let mut all = Vec::new();
    for offset in [(m, n), (m, -n), (-m, n), (-m, -n), (n, m), (n, -m), (-n, m), (-n, -m)] {
        if let Err(position) = all.binary_search(&offset) {
            all.insert(position, offset);
        }
    }
    all
}

/// Every direction of every move, in the order that breaks ties.
pub(crate) fn directions(moves: &[Move]) -> Result<Vec<Direction>> {
    if moves.is_empty() {
        fail!(
            Culprit::Moves,
            "the grid has no `moves`";
            "list at least one, such as `orthogonal` or `knight`",
            "list at least one, as in `.moves([Move::ORTHOGONAL])`"
        );
    }
    let mut directions = Vec::new();
    for (listed, &one) in moves.iter().enumerate() {
        let weight = one.weight;
        let (gait, offsets) = one.offsets();
        if offsets == [(0, 0)] {
            fail!(
                Culprit::Move(listed),
                "`{one}` goes nowhere: a move cannot be (0, 0); change or remove it"
            );
        }
        if weight < 0 {
            fail!(Culprit::Move(listed), "`{one}` has a negative weight, {weight}; use 0 or more");
        }
        for (dx, dy) in offsets {
            directions.push(Direction { dx, dy, gait, weight, listed });
        }
    }
    Ok(directions)
}

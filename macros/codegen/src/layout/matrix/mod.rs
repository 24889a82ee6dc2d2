//! A value for each place and goal, in whichever encoding suits.

mod compact;
mod folded;
mod plain;
mod rectangle;
mod triangle;

pub(crate) use self::folded::Folded;
pub(crate) use self::rectangle::Rectangle;
pub(crate) use self::triangle::Triangle;
use super::cells::Cells;
use super::plane::Plane;
use super::values::GAP;

pub(crate) const FOLDED_READER: &str = include_str!("folded.rs");
pub(crate) const RECTANGLE_READER: &str = include_str!("rectangle.rs");
pub(crate) const TRIANGLE_READER: &str = include_str!("triangle.rs");

pub(crate) enum Matrix {
    Rectangle(Rectangle),
    Triangle(Triangle),
    Folded(Box<Folded>),
    Plane(Box<Plane>),
}

impl Matrix {
    pub const fn get(&self, from: u32, goal: u32) -> u32 {
        match self {
            Self::Rectangle(rectangle) => rectangle.get(from, goal),
            Self::Triangle(triangle) => triangle.get(from, goal),
            Self::Folded(folded) => folded.get(from, goal),
            Self::Plane(plane) => plane.get(from, goal),
        }
    }

    /// What `get` gives where the value was `GAP`.
    pub(super) fn gap(&self) -> u32 {
        match self {
            Self::Rectangle(Rectangle { cells, .. }) | Self::Triangle(Triangle { cells }) => {
                cells.all_ones()
            }
            Self::Folded(_) | Self::Plane(_) => GAP,
        }
    }

    pub(super) fn tables(&self) -> Vec<&Cells> {
        match self {
            Self::Rectangle(Rectangle { cells, .. }) | Self::Triangle(Triangle { cells }) => {
                vec![cells]
            }
            Self::Folded(folded) => folded.tables(),
            Self::Plane(plane) => plane.fold.tables(),
        }
    }
}

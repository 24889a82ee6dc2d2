//! How a value of the table's type says which place it is.
//!
//! Readers take and give a place's *key*, which is its index, or in the plane its position.

use super::Layout;
use super::cells::whole_bits;
use crate::description::Declaration;
use crate::world::World;

/// Variants are slow to compile.
const MOST_VARIANTS: usize = 8192;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Form {
    /// The type is an enum with the user's names.
    Named,
    /// It wraps an enum with a variant for each place. From that the compiler knows that an index
    /// is in range, and drops the bounds checks with no `unsafe`.
    Enumerated,
    /// It wraps the key as an integer, so that a look-up keeps one comparison.
    Integer {
        bits: u32,
        /// Whether it is stored one higher, which leaves 0 for `None`.
        has_niche: bool,
    },
}

impl Form {
    pub fn of(layout: &Layout, world: &World, declaration: &Declaration) -> Self {
        if !declaration.variants.is_empty() {
            Self::Named
        } else if layout.numbering().is_some() {
            let largest = key(layout, world, world.count() as u32 - 1);
            let bits = whole_bits(largest);
            Self::Integer { bits, has_niche: whole_bits(largest + 1) == bits }
        } else if world.count() > MOST_VARIANTS {
            Self::Integer { bits: index_bits(world.count()), has_niche: false }
        } else if is_huge_and_plain(layout, world) {
            Self::Integer { bits: index_bits(world.count()), has_niche: true }
        } else {
            Self::Enumerated
        }
    }
}

/// Variants would be a third of such a table's rebuild. Its cells are megabytes, so a comparison
/// costs nothing beside the load. Chess names keep theirs, so that a `match` can be exhaustive.
fn is_huge_and_plain(layout: &Layout, world: &World) -> bool {
    let is_algebraic = world.geometry().is_some_and(|grid| grid.algebraic);
    layout.is_all_pairs && !layout.is_compact && world.count() > 2048 && !is_algebraic
}

/// The key of the place with this index. It is quick enough to ask for every place.
pub(crate) fn key(layout: &Layout, world: &World, index: u32) -> u32 {
    let (Some(plane), Some(grid)) = (layout.walls(), world.geometry()) else { return index };
    let (x, y) = grid.point((index >> plane.heading_bits) as usize);
    (y << plane.x_bits | x) << plane.heading_bits | index & !(u32::MAX << plane.heading_bits)
}

/// Of the narrowest integer that numbers `count` things.
pub(crate) fn index_bits(count: usize) -> u32 {
    whole_bits(count as u32 - 1)
}

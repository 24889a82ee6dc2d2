//! How a value of the table's type says which place it is.
//!
//! Readers take and give a place's *key*, which is its index.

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
    Integer,
}

impl Form {
    pub fn of(world: &World, declaration: &Declaration) -> Self {
        if !declaration.variants.is_empty() {
            Self::Named
        } else if world.count() <= MOST_VARIANTS {
            Self::Enumerated
        } else {
            Self::Integer
        }
    }
}

/// Of the narrowest integer that numbers `count` things.
pub(crate) fn index_bits(count: usize) -> u32 {
    super::cells::whole_bits(count as u32 - 1)
}

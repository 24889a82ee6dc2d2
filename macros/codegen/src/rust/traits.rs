//! Implements the run-time crate's traits by calling the inherent items.

use super::code::Code;
use super::tables::{debug, optional};
use crate::description::Options;
use crate::world::Geometry;

pub(super) fn add(code: &mut Code<'_>, options: &Options, grid: Option<&Geometry>) {
    let Some(path) = &options.traits else { return };
    code.set_tokens("hoptable", path.clone());
    code.flag("is_grid", grid.is_some());
    if let Some(grid) = grid {
        let headings: Vec<_> = grid.offsets.iter().take(8).map(|offset| debug(offset)).collect();
        code.set_list("headings", &headings);
        code.set("is_algebraic", grid.algebraic);
        code.set("hex", optional(grid.hex.map(|layout| format!("__hoptable::Hex::{layout:?}"))));
    }
    code.fill(include_str!("templates/traits.rs"));
}

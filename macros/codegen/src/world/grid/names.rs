//! The places of a grid's goals and marks.

use super::spots;
use super::surface::Surface;
use crate::description::{GridDescription, reserved};
use crate::error::{Culprit, Result, fail};
use crate::world::{Entries, Geometry, Named, by_name, gather, square_name};

/// A goal is reached at any heading.
pub(super) fn goals(
    grid: &GridDescription<'_>,
    entries: Vec<Entries>,
    surface: &Surface<'_>,
    geometry: &Geometry,
) -> Result<Vec<Named>> {
    let headings = geometry.headings() as u32;
    let mut goals = Vec::new();
    for entries in entries {
        let tiles = gather(entries, geometry.positions.len(), |name, entry| {
            let subject = format!("the goal `{name}` names");
            spots::kept_tiles(surface, geometry, &grid.goals[entry].1, &subject)
        })?;
        let mut places = Vec::new();
        for tile in tiles.places {
            places.extend(tile * headings..(tile + 1) * headings);
        }
        goals.push(Named { name: tiles.name, places });
    }
    Ok(goals)
}

/// Each mark, facing east, with whether it is a list.
pub(super) fn marks(
    grid: &GridDescription<'_>,
    surface: &Surface<'_>,
    geometry: &Geometry,
) -> Result<Vec<(Named, bool)>> {
    let is_reserved =
        |name: &str| reserved::for_mark(name, geometry.turn.is_some()) || is_square(geometry, name);
    let mut marks = Vec::new();
    for entries in by_name(&grid.marks, "mark", Culprit::Mark, is_reserved)? {
        let culprit = Culprit::Mark(entries.1[0]);
        let mut is_list = true;
        let tiles = gather(entries, geometry.positions.len(), |name, entry| {
            let (_, (spot, is_listed)) = &grid.marks[entry];
            is_list &= is_listed;
            spots::kept_tiles(surface, geometry, spot, &format!("the mark `{name}` names"))
        })?;
        if !is_list && let [first, second, ..] = tiles.places[..] {
            fail!(
                culprit,
                "the mark `{}` names {} places, starting with {:?} and {:?}",
                tiles.name,
                tiles.places.len(),
                geometry.point(first as usize),
                geometry.point(second as usize);
                "name just one, or get them all with brackets round the spot",
                "name just one, or get them all with `marks`"
            );
        }
        let mut places = Vec::new();
        for tile in tiles.places {
            places.push(tile * geometry.headings() as u32);
        }
        marks.push((Named { name: tiles.name, places }, is_list));
    }
    Ok(marks)
}

/// Whether `algebraic` gives a constant this name.
fn is_square(geometry: &Geometry, name: &str) -> bool {
    geometry.algebraic
        && (0..geometry.positions.len()).any(|tile| {
            let (x, y) = geometry.point(tile);
            square_name(x, y).to_uppercase() == name
        })
}

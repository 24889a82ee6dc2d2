//! Finds what a spot names, or says why it names nothing. Each error starts with `subject`.

use super::surface::Surface;
use crate::description::Spot;
use crate::description::spot::SpotPart;
use crate::error::{Culprit, Result, fail};
use crate::world::Geometry;

/// The positions with room that a spot names on the whole map, ascending and each once.
pub(super) fn positions(surface: &Surface<'_>, spot: &Spot, subject: &str) -> Result<Vec<u32>> {
    let mut all = Vec::new();
    for (part, culprit) in parts(spot, subject)? {
        all.append(&mut with_room(surface, part, *culprit, subject)?);
    }
    Ok(ascending(all))
}

/// The numbers of the kept tiles that a spot names, in the order written. Some may repeat.
pub(super) fn kept_tiles(
    surface: &Surface<'_>,
    geometry: &Geometry,
    spot: &Spot,
    subject: &str,
) -> Result<Vec<u32>> {
    let mut all = Vec::new();
    for (part, culprit) in parts(spot, subject)? {
        let known = all.len();
        for position in with_room(surface, part, *culprit, subject)? {
            let tile = geometry.place_at[position as usize];
            if (tile as usize) < geometry.positions.len() {
                all.push(tile);
            }
        }
        if all.len() == known {
            fail!(
                *culprit,
                "{subject} {part}, which `reachable_from` dropped, as no route leads there; name a \
                 tile that it keeps, or open a way"
            );
        }
    }
    Ok(all)
}

pub(super) fn parts<'a>(spot: &'a Spot, subject: &str) -> Result<&'a [(SpotPart, Culprit)]> {
    if spot.parts.is_empty() {
        fail!(Culprit::Table, "{subject} an empty list; put a tile key or an (x, y) in it");
    }
    Ok(&spot.parts)
}

fn ascending(mut positions: Vec<u32>) -> Vec<u32> {
    positions.sort();
    positions.dedup();
    positions
}

/// The positions that a part names and where a place fits, ascending.
fn with_room(
    surface: &Surface<'_>,
    part: &SpotPart,
    culprit: Culprit,
    subject: &str,
) -> Result<Vec<u32>> {
    let mut positions = match part {
        SpotPart::Touching(inner) => touching(surface, inner, subject)?,
        _ => open_tiles(surface, part, culprit, subject)?,
    };
    positions.retain(|&position| surface.has_room(position as usize));
    if !positions.is_empty() {
        return Ok(positions);
    }
    if surface.footprint.is_one_tile() {
        fail!(culprit, "{subject} {part}, but only walls touch that; open a tile beside it");
    }
    let width = surface.footprint.width();
    let height = surface.footprint.height();
    if let SpotPart::Touching(_) = part {
        fail!(
            culprit,
            "{subject} {part}, but the {width} x {height} `footprint` has no room beside that; \
             clear more tiles round it"
        );
    }
    fail!(
        culprit,
        "{subject} {}, where the {width} x {height} `footprint` has no room, as a place is the \
         corner of its block with the least x and y",
        described(part);
        "name such a corner, or write `touching({part})`",
        "name such a corner, or use `Spot::touching`"
    );
}

/// The corners, with room or not, of the blocks that cover or share a side with a spot's tiles.
fn touching(surface: &Surface<'_>, inner: &Spot, subject: &str) -> Result<Vec<u32>> {
    let subject = format!("{subject} the places that touch");
    let mut near = Vec::new();
    let mut is_near = vec![false; surface.costs.len()].into_boxed_slice();
    let mut add = |position: usize| {
        if !is_near[position] {
            is_near[position] = true;
            near.push(position as u32);
        }
    };
    for (part, culprit) in parts(inner, &subject)? {
        for position in tiles(surface, part, *culprit, &subject)? {
            add(position);
            surface.for_each_side(position, &mut add);
        }
    }
    Ok(ascending(surface.footprint.corners_over(near)))
}

/// The positions of the open tiles that a key or an (x, y) names, ascending.
pub(super) fn open_tiles(
    surface: &Surface<'_>,
    part: &SpotPart,
    culprit: Culprit,
    subject: &str,
) -> Result<Vec<u32>> {
    let mut open = Vec::new();
    for position in tiles(surface, part, culprit, subject)? {
        if surface.tile_cost(position) >= 0 {
            open.push(position as u32);
        }
    }
    if open.is_empty() {
        fail!(culprit, "{subject} {}, which is a wall; pick an open tile", described(part));
    }
    Ok(open)
}

/// The positions of the tiles, open or not, that a key or an (x, y) names, ascending.
fn tiles(
    surface: &Surface<'_>,
    part: &SpotPart,
    culprit: Culprit,
    subject: &str,
) -> Result<Vec<usize>> {
    let tiles = match *part {
        SpotPart::At(x, y) if surface.contains(x.into(), y.into()) => {
            vec![surface.position(x.into(), y.into())]
        }
        SpotPart::At(..) => fail!(
            culprit,
            "{subject} {part}, which is off the {} x {} board; coordinates count from 0",
            surface.width,
            surface.height
        ),
        SpotPart::Keys(ref keys) => surface.board.positions_of(keys, culprit)?,
        SpotPart::Touching(_) => fail!(
            culprit,
            "{subject} {part}, but `touching` cannot go inside `touching` or `arrows`, which take \
             tiles and not places; name the tiles themselves"
        ),
    };
    if tiles.is_empty() {
        fail!(
            culprit,
            "{subject} the tile {part}, which does not occur on the map; name a key that does, or \
             give (x, y)"
        );
    }
    Ok(tiles)
}

fn described(part: &SpotPart) -> String {
    match part {
        SpotPart::Keys(_) => format!("the tile {part}"),
        _ => part.to_string(),
    }
}

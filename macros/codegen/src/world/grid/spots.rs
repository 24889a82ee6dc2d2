//! Finds what a spot names, or says why it names nothing. Each error starts with `subject`.

use super::surface::Surface;
use crate::description::Spot;
use crate::description::spot::SpotPart;
use crate::error::{Culprit, Result, fail};
use crate::world::Geometry;

/// The open tiles that a spot names on the whole map, ascending and each once.
pub(super) fn positions(surface: &Surface<'_>, spot: &Spot, subject: &str) -> Result<Vec<u32>> {
    let mut all = Vec::new();
    for (part, culprit) in parts(spot, subject)? {
        all.extend(open_tiles(surface, part, *culprit, subject)?);
    }
    all.sort();
    all.dedup();
    Ok(all)
}

/// The kept places that a spot names, in the order written. Some may repeat.
pub(super) fn kept_tiles(
    surface: &Surface<'_>,
    geometry: &Geometry,
    spot: &Spot,
    subject: &str,
) -> Result<Vec<u32>> {
    let mut all = Vec::new();
    for (part, culprit) in parts(spot, subject)? {
        let (tiles, known) = (open_tiles(surface, part, *culprit, subject)?, all.len());
        let places = tiles.into_iter().map(|position| geometry.place_at[position as usize]);
        all.extend(places.filter(|&place| (place as usize) < geometry.positions.len()));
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

fn parts<'a>(spot: &'a Spot, subject: &str) -> Result<&'a [(SpotPart, Culprit)]> {
    if spot.parts.is_empty() {
        fail!(Culprit::Table, "{subject} an empty list; put a tile key or an (x, y) in it");
    }
    Ok(&spot.parts)
}

fn open_tiles(
    surface: &Surface<'_>,
    part: &SpotPart,
    culprit: Culprit,
    subject: &str,
) -> Result<Vec<u32>> {
    let (tiles, the_tile) = match *part {
        SpotPart::At(x, y) if surface.contains(x.into(), y.into()) => {
            (vec![surface.position(x.into(), y.into())], "")
        }
        SpotPart::At(..) => fail!(
            culprit,
            "{subject} {part}, which is off the {} x {} board; coordinates count from 0",
            surface.width,
            surface.height
        ),
        SpotPart::Keys(ref keys) => (surface.board.positions_of(keys, culprit)?, "the tile "),
    };
    if tiles.is_empty() {
        fail!(
            culprit,
            "{subject} the tile {part}, which does not occur on the map; name a key that does, or \
             give (x, y)"
        );
    }
    let open: Vec<_> =
        tiles.into_iter().filter(|&at| surface.has_room(at)).map(|at| at as u32).collect();
    if open.is_empty() {
        fail!(culprit, "{subject} {the_tile}{part}, which is a wall; pick an open tile");
    }
    Ok(open)
}

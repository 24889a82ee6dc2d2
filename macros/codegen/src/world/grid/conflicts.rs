//! Options that do not go together.

use crate::description::GridDescription;
use crate::description::moves::{Direction, Gait};
use crate::error::{Culprit, Result, fail};

pub(super) fn check(grid: &GridDescription<'_>, directions: &[Direction]) -> Result<()> {
    let has_hex = directions.iter().any(|direction| matches!(direction.gait, Gait::Hex(_)));
    if grid.turn.is_some() && !grid.links.is_empty() {
        fail!(
            Culprit::Turn,
            "`turn` does not go with `links`, since a link is neither a turn nor a move forward; \
             remove one"
        );
    }
    if grid.turn.is_some() && grid.algebraic {
        fail!(
            Culprit::Turn,
            "`turn` does not go with `algebraic`, since a square's name has no heading; remove one"
        );
    }
    if let Some((width, height)) = grid.footprint {
        if grid.turn.is_some() && width != height {
            fail!(
                Culprit::Footprint,
                "with `turn` the `footprint` must be square, to turn on the spot, and this one is \
                 {width} x {height}; make its sides equal"
            );
        }
        if !grid.cuts.is_empty() {
            fail!(
                Culprit::Footprint,
                "`footprint` does not go with `cuts`, since a block could lie across a cut";
                "use wall tiles or `arrows` instead",
                "use wall tiles, `.arrow(..)` or `.allow(..)` instead"
            );
        }
        if has_hex {
            fail!(
                Culprit::Footprint,
                "`footprint` does not go with `hex`, since hexagons make no rectangle; remove one"
            );
        }
    }
    if has_hex && !grid.arrows.is_empty() {
        fail!(
            Culprit::Arrows,
            "`arrows` does not go with `hex`, since one offset points different ways on staggered \
             lines";
            "use `cuts = [one_way(from, to)]` instead",
            "use `.cut(from, to)` instead"
        );
    }
    Ok(())
}

//! Forbidden steps: thin walls and ledges.

use super::spots;
use super::surface::Surface;
use crate::description::moves::{Direction, Gait};
use crate::description::{OfMove, Way};
use crate::error::Result;

pub(super) struct Cuts<'a> {
    /// For each position, the one-way cuts that start there and those that end there. Both are
    /// empty if no cut is listed.
    starting: Vec<Vec<usize>>,
    ending: Vec<Vec<usize>>,
    allow: Vec<OfMove<'a, bool>>,
}

/// A step between positions.
pub(super) type Leg = (usize, usize);

impl<'a> Cuts<'a> {
    /// `None` if nothing is forbidden.
    pub fn new(
        surface: &Surface<'_>,
        listed: &[Way],
        allow: Vec<OfMove<'a, bool>>,
    ) -> Result<Option<Self>> {
        let tiles = if listed.is_empty() { 0 } else { surface.board.kinds.len() };
        let (mut starting, mut ending) = (vec![Vec::new(); tiles], vec![Vec::new(); tiles]);
        for (cut, way) in listed.iter().enumerate() {
            let from = spots::positions(surface, &way.from, "a cut starts at")?;
            let to = spots::positions(surface, &way.to, "a cut ends at")?;
            let ways = [(&from, &to, 2 * cut), (&to, &from, 2 * cut + 1)];
            for &(from, to, number) in &ways[..1 + usize::from(way.is_two_way)] {
                from.iter().for_each(|&position| starting[position as usize].push(number));
                to.iter().for_each(|&position| ending[position as usize].push(number));
            }
        }
        Ok((tiles > 0 || !allow.is_empty()).then_some(Self { starting, ending, allow }))
    }

    fn is_cut(&mut self, surface: &Surface<'_>, (from, to): Leg) -> bool {
        let is_listed = self
            .starting
            .get(from)
            .is_some_and(|cuts| cuts.iter().any(|cut| self.ending[to].binary_search(cut).is_ok()));
        let mut rules = self.allow.iter_mut();
        from != to
            && (is_listed || rules.any(|allows| !allows(surface.point(from), surface.point(to))))
    }

    /// Whether one step in a direction, between open tiles, is forbidden.
    pub fn forbid(&mut self, surface: &Surface<'_>, step: Leg, direction: &Direction) -> bool {
        if self.is_cut(surface, step) {
            return true;
        }
        let Some(ways) = ways_round(surface, step, direction) else { return false };
        let mut is_cut = |way: Option<[Leg; 2]>| {
            way.is_some_and(|legs| legs.into_iter().any(|leg| self.is_cut(surface, leg)))
        };
        match direction.gait {
            Gait::Squeeze => is_cut(ways[0]) || is_cut(ways[1]),
            _ => is_cut(ways[0]) && is_cut(ways[1]),
        }
    }
}

/// The two ways round a step's corner, if it has one. A way over a wall is `None`.
pub(super) fn ways_round(
    surface: &Surface<'_>,
    (from, to): Leg,
    &Direction { dx, dy, gait, .. }: &Direction,
) -> Option<[Option<[Leg; 2]>; 2]> {
    if dx.abs() != 1 || dy.abs() != 1 || matches!(gait, Gait::Jump | Gait::Hex(_)) {
        return None;
    }
    let (start, end) = (surface.point(from), surface.point(to));
    let sides = [surface.position(end.x, start.y), surface.position(start.x, end.y)];
    Some(sides.map(|side| (surface.cost(side) >= 0).then_some([(from, side), (side, to)])))
}

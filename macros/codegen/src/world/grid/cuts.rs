//! Forbidden steps: thin walls and ledges.

use super::spots;
use super::surface::Surface;
use crate::description::moves::{Direction, Gait};
use crate::description::spot::SpotPart;
use crate::description::{OfMove, Point, Way};
use crate::error::{Culprit, Result, fail};

pub(super) struct Cuts<'a> {
    /// For each position, the one-way cuts that start there and those that end there. Both are
    /// empty if no cut is listed.
    starting: Vec<Vec<usize>>,
    ending: Vec<Vec<usize>>,
    allow: Vec<OfMove<'a, bool>>,
}

/// A step between positions.
type Leg = (usize, usize);

impl<'a> Cuts<'a> {
    /// `None` if nothing is forbidden.
    pub fn new(
        surface: &Surface<'_>,
        directions: &[Direction],
        listed: &[Way],
        allow: Vec<OfMove<'a, bool>>,
    ) -> Result<Option<Self>> {
        if listed.is_empty() && allow.is_empty() {
            return Ok(None);
        }
        let tiles = if listed.is_empty() { 0 } else { surface.costs.len() };
        let mut cuts =
            Self { starting: vec![Vec::new(); tiles], ending: vec![Vec::new(); tiles], allow };
        for (cut, way) in listed.iter().enumerate() {
            let from = spots::positions(surface, &way.from, "a cut starts at")?;
            let to = spots::positions(surface, &way.to, "a cut ends at")?;
            cuts.add(2 * cut, &from, &to);
            if way.is_two_way {
                cuts.add(2 * cut + 1, &to, &from);
            }
        }
        for (cut, way) in listed.iter().enumerate() {
            cuts.check_use(surface, directions, way, Culprit::Cut(cut))?;
        }
        Ok(Some(cuts))
    }

    fn add(&mut self, number: usize, from: &[u32], to: &[u32]) {
        for &position in from {
            self.starting[position as usize].push(number);
        }
        for &position in to {
            self.ending[position as usize].push(number);
        }
    }

    /// A cut between two tiles that forbids nothing is most likely a slip in its coordinates.
    fn check_use(
        &mut self,
        surface: &Surface<'_>,
        directions: &[Direction],
        way: &Way,
        culprit: Culprit,
    ) -> Result<()> {
        let [(from @ SpotPart::At(x, y), _)] = &way.from.parts[..] else { return Ok(()) };
        let start = surface.position(*x as i64, *y as i64);
        let [(to @ SpotPart::At(x, y), _)] = &way.to.parts[..] else { return Ok(()) };
        let end = surface.position(*x as i64, *y as i64);
        let is_used = self.stop_a_step(surface, directions, (start, end))
            || way.is_two_way && self.stop_a_step(surface, directions, (end, start));
        if !is_used {
            fail!(
                culprit,
                "the cut from {from} to {to} forbids nothing, since no move needs that step; \
                 check the coordinates, or remove it"
            );
        }
        Ok(())
    }

    /// Whether some forbidden step is `leg`, or has it on a way round its corner.
    fn stop_a_step(&mut self, surface: &Surface<'_>, directions: &[Direction], leg: Leg) -> bool {
        let Point { x, y } = surface.point(leg.0);
        for (x, y) in [(x, y), (x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)] {
            let from = surface.position(x, y);
            if !surface.has_room(from) {
                continue;
            }
            let start = surface.point(from);
            for direction in directions {
                let to = surface.position(start.x + direction.dx, start.y + direction.dy);
                if !surface.can_set_out(start, direction) || !surface.has_room(to) {
                    continue;
                }
                let ways = ways_round(surface, (from, to), direction).unwrap_or_default();
                let has_leg = |way: Option<[Leg; 2]>| way.is_some_and(|legs| legs.contains(&leg));
                let needs_leg = (from, to) == leg || has_leg(ways[0]) || has_leg(ways[1]);
                if needs_leg && self.forbid(surface, (from, to), direction) {
                    return true;
                }
            }
        }
        false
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
fn ways_round(
    surface: &Surface<'_>,
    (from, to): Leg,
    &Direction { dx, dy, gait, .. }: &Direction,
) -> Option<[Option<[Leg; 2]>; 2]> {
    if dx.abs() != 1 || dy.abs() != 1 || matches!(gait, Gait::Jump | Gait::Hex(_)) {
        return None;
    }
    let start = surface.point(from);
    let end = surface.point(to);
    let sides = [surface.position(end.x, start.y), surface.position(start.x, end.y)];
    Some(sides.map(|side| surface.has_room(side).then_some([(from, side), (side, to)])))
}

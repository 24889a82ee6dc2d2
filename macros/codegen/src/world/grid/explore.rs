//! Finds the tiles that a grid keeps, and the legal moves from each.
//!
//! The exits made here await `price`: `to` is a position, `cost` is that tile's, and `choice` is
//! the number of a direction, or of a link counted on from the last direction.

use super::cuts::{self, Cuts};
use super::links::Links;
use super::surface::{OUTSIDE, Surface};
use crate::description::map::{GAP, WALL};
use crate::description::moves::{Direction, Gait};
use crate::description::spot::SpotPart;
use crate::description::{Point, Way};
use crate::error::{Culprit, Result, fail};
use crate::limits::{self, Counted, Size};
use crate::world::{Exit, Network};

/// Past a limit, counting goes on to this many moves so that the error can give the true figure.
const MOVES_WORTH_COUNTING: usize = 1 << 21;

pub(super) struct Explorer<'a, 'closures> {
    pub surface: &'a Surface<'a>,
    pub directions: &'a [Direction],
    pub cuts: Option<Cuts<'closures>>,
    pub links: &'a Links,
}

impl Explorer<'_, '_> {
    /// The positions that `seeds` reach, or else all open ones, ascending; and their exits.
    pub fn explore(
        &mut self,
        seeds: Option<Vec<u32>>,
        goals: Option<usize>,
    ) -> Result<(Vec<u32>, Network)> {
        let positions = match seeds {
            Some(seeds) => self.flood(seeds, goals)?,
            None => self.every_open_tile(goals)?,
        };
        let mut exits = Vec::with_capacity(positions.len() * self.directions.len().min(8));
        let mut starts = Vec::with_capacity(positions.len() + 1);
        starts.push(0);
        for &position in &positions {
            self.add_exits(position as usize, &mut exits)?;
            starts.push(exits.len() as u32);
        }
        Ok((positions, Network { exits, starts }))
    }

    fn every_open_tile(&mut self, goals: Option<usize>) -> Result<Vec<u32>> {
        let positions = self.surface.open_positions();
        let (places, directions) = (positions.len(), self.directions.len());
        if places == 0 {
            fail!(
                Culprit::Board,
                "every tile is a wall, so the grid has no places; open one, or check `tiles`"
            );
        }
        Size { places, edges: 0, goals }.check(Counted::Fully)?;
        limits::check_directions(places, directions)?;
        let slides = self.directions.iter().any(|direction| direction.gait == Gait::Slide);
        let surely_fits = Size { places, edges: places * directions, goals }.is_solvable();
        match surely_fits && !slides && self.links.is_empty() {
            true => Ok(positions),
            false => self.flood(positions, goals),
        }
    }

    /// What `seeds` reach. It stores no exits, so a grid past a limit is refused in little memory.
    fn flood(&mut self, seeds: Vec<u32>, goals: Option<usize>) -> Result<Vec<u32>> {
        let mut is_found = vec![false; self.surface.board.kinds.len()];
        let is_found = is_found.as_mut_slice();
        seeds.iter().for_each(|&position| is_found[position as usize] = true);
        let (mut found, mut exits) = (seeds, Vec::new());
        let (mut visited, mut edges) = (0, 0);
        while let Some(&position) = found.get(visited) {
            if edges > MOVES_WORTH_COUNTING
                || visited * self.directions.len() > MOVES_WORTH_COUNTING
            {
                Size { places: found.len(), edges, goals }.check(Counted::InPart)?;
                limits::check_directions(found.len(), self.directions.len())?;
            }
            exits.clear();
            self.add_exits(position as usize, &mut exits)?;
            (visited, edges) = (visited + 1, edges + exits.len());
            let mut unseen = exits.as_slice();
            while let [Exit { to, .. }, ref rest @ ..] = *unseen {
                unseen = rest;
                if !is_found[to as usize] {
                    is_found[to as usize] = true;
                    found.push(to);
                }
            }
        }
        Size { places: found.len(), edges, goals }.check(Counted::Fully)?;
        Ok((0..is_found.len() as u32).filter(|&position| is_found[position as usize]).collect())
    }

    /// Adds the moves from a position, in the order that breaks ties.
    fn add_exits(&mut self, from: usize, exits: &mut Vec<Exit>) -> Result<()> {
        let (surface, directions) = (self.surface, self.directions);
        let start = surface.point(from);
        let mut choice = 0;
        while choice < directions.len() {
            let direction = &directions[choice];
            let (mut x, mut y, mut last) = (start.x, start.y, from);
            let mut goes_on = can_set_out(surface, start, direction);
            while goes_on {
                (x, y) = (x + direction.dx, y + direction.dy);
                let to = surface.position(x, y);
                let cost = if to == OUTSIDE { WALL } else { surface.cost(to) };
                if !surface.contains(x, y) {
                    surface.board.check_entry(from, x, y)?;
                }
                if cost == GAP {
                    let gap = surface.point(to);
                    surface.board.check_entry(from, gap.x, gap.y)?;
                }
                if cost < 0 || to == from {
                    break;
                }
                if let Some(cuts) = &mut self.cuts
                    && cuts.forbid(surface, (last, to), direction)
                {
                    break;
                }
                exits.push(Exit { to: to as u32, choice: choice as u32, cost: cost as u64 });
                (last, goes_on) = (to, matches!(direction.gait, Gait::Slide));
                if goes_on && exits.len() > limits::EDGES {
                    return Err(limits::too_many_edges(exits.len(), Counted::InPart));
                }
            }
            choice += 1;
        }
        if !self.links.is_empty() {
            let exit = |(link, to)| Exit { to, choice: (directions.len() + link) as u32, cost: 0 };
            exits.extend(self.links.leaving(from as u32).into_iter().map(exit));
        }
        Ok(())
    }

    /// A cut between two tiles that forbids nothing is most likely a slip in its coordinates.
    pub fn check_cuts(&mut self, listed: &[Way]) -> Result<()> {
        for (cut, way) in listed.iter().enumerate() {
            let ([(from @ SpotPart::At(x, y), _)], [(to @ SpotPart::At(to_x, to_y), _)]) =
                (way.from.parts.as_slice(), way.to.parts.as_slice())
            else {
                continue;
            };
            let at = |x: i32, y: i32| self.surface.position(x.into(), y.into());
            let (start, end) = (at(*x, *y), at(*to_x, *to_y));
            if !(self.stops_a_step((start, end))
                || way.is_two_way && self.stops_a_step((end, start)))
            {
                fail!(
                    Culprit::Cut(cut),
                    "the cut from {from} to {to} forbids nothing, since no move needs that step; \
                     check the coordinates, or remove it"
                );
            }
        }
        Ok(())
    }

    /// Whether some forbidden step is `leg`, or has it on a way round its corner.
    fn stops_a_step(&mut self, leg: cuts::Leg) -> bool {
        let (surface, Some(cuts)) = (self.surface, &mut self.cuts) else { return false };
        let Point { x, y } = surface.point(leg.0);
        let is_open = |position| position != OUTSIDE && surface.cost(position) >= 0;
        let near = [(x, y), (x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)];
        near.map(|(x, y)| surface.position(x, y)).into_iter().filter(|&at| is_open(at)).any(
            |from| {
                let start = surface.point(from);
                self.directions.iter().any(|direction| {
                    let step =
                        (from, surface.position(start.x + direction.dx, start.y + direction.dy));
                    let ways = || cuts::ways_round(surface, step, direction).into_iter().flatten();
                    can_set_out(surface, start, direction)
                        && is_open(step.1)
                        && (step == leg || ways().flatten().any(|legs| legs.contains(&leg)))
                        && cuts.forbid(surface, step, direction)
                })
            },
        )
    }
}

/// Whether a direction applies at a tile, whatever it would land on.
#[inline(always)]
fn can_set_out(surface: &Surface<'_>, Point { x, y }: Point, direction: &Direction) -> bool {
    match direction.gait {
        Gait::Squeeze => {
            let across = surface.position(x + direction.dx, y);
            let down = surface.position(x, y + direction.dy);
            across != OUTSIDE
                && down != OUTSIDE
                && surface.cost(across) >= 0
                && surface.cost(down) >= 0
        }
        Gait::Hex(layout) => layout.touches((x, y), (direction.dx, direction.dy)),
        Gait::Jump | Gait::Leap | Gait::Slide => true,
    }
}

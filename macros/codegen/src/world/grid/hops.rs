//! The legal moves from one position, before they are priced.

use super::arrows::Arrows;
use super::cuts::Cuts;
use super::links::Links;
use super::surface::{OUTSIDE, Surface};
use crate::description::map::{GAP, WALL};
use crate::description::moves::{Direction, Gait};
use crate::error::Result;
use crate::limits::{self, Counted};

/// A legal move.
#[derive(Clone, Copy)]
pub(super) struct Hop {
    /// The position that it lands on.
    pub to: usize,
    pub by: By,
}

#[derive(Clone, Copy)]
pub(super) enum By {
    /// `leaps` is 1 unless the move is a slide.
    Move {
        direction: usize,
        leaps: usize,
    },
    Link(usize),
}

/// All that decides which moves are legal.
pub(super) struct Rules<'a, 'closures> {
    pub surface: &'a Surface<'a>,
    pub directions: &'a [Direction],
    pub links: Option<Links>,
    pub cuts: Option<Cuts<'closures>>,
    pub arrows: Option<Arrows>,
}

impl Rules<'_, '_> {
    /// Refills `hops` with the moves from a position, in the order that breaks ties.
    pub fn list_hops(&mut self, from: usize, hops: &mut Vec<Hop>) -> Result<()> {
        let surface = self.surface;
        let start = surface.point(from);
        hops.clear();
        // This loop and the one in `price` run for each move, where a `for` shows in a profile.
        let mut number = 0;
        while number < self.directions.len() {
            let direction = &self.directions[number];
            let mut last = from;
            let mut leaps = 0;
            let mut goes_on = surface.can_set_out(start, direction);
            while goes_on {
                leaps += 1;
                let x = start.x + direction.dx * leaps as i64;
                let y = start.y + direction.dy * leaps as i64;
                let to = surface.position(x, y);
                let cost = if to == OUTSIDE { WALL } else { surface.costs[to] };
                if !surface.contains(x, y) {
                    surface.board.check_entry(from, x, y)?;
                }
                if cost == GAP {
                    surface.check_gap(from, to)?;
                }
                if cost < 0 || to == from || self.forbid(last, to, number) {
                    break;
                }
                hops.push(Hop { to, by: By::Move { direction: number, leaps } });
                last = to;
                goes_on = matches!(direction.gait, Gait::Slide);
                if goes_on && hops.len() > limits::EDGES {
                    return Err(limits::too_many_edges(hops.len(), Counted::InPart));
                }
            }
            number += 1;
        }
        if let Some(links) = &self.links {
            for (link, to) in links.leaving(from as u32) {
                hops.push(Hop { to: to as usize, by: By::Link(link) });
            }
        }
        Ok(())
    }

    /// Whether an arrow or a cut forbids one step or leap.
    #[inline(always)]
    fn forbid(&mut self, from: usize, to: usize, direction: usize) -> bool {
        if let Some(arrows) = &self.arrows
            && (arrows.oppose(from, direction) || arrows.oppose(to, direction))
        {
            return true;
        }
        match &mut self.cuts {
            Some(cuts) => cuts.forbid(self.surface, (from, to), &self.directions[direction]),
            None => false,
        }
    }
}

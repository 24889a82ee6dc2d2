//! Extra moves between spots: teleporters and chutes.

use super::spots;
use super::surface::Surface;
use crate::description::Way;
use crate::error::{Culprit, Result, fail};

pub(super) struct Links {
    /// Each link's two spots, as ascending positions.
    ends: Vec<[Vec<u32>; 2]>,
    /// (position, link, the end that it leads to), ascending.
    departures: Vec<(u32, usize, usize)>,
}

impl Links {
    /// `None` if no link is listed.
    pub fn new(surface: &Surface<'_>, listed: &[(Way, i64)]) -> Result<Option<Self>> {
        let mut links = Self { ends: Vec::new(), departures: Vec::new() };
        for (link, (way, cost)) in listed.iter().enumerate() {
            if *cost < 0 {
                fail!(Culprit::Link(link), "a link has a negative cost, {cost}; use 0 or more");
            }
            let from = spots::positions(surface, &way.from, "a link starts at")?;
            let to = spots::positions(surface, &way.to, "a link ends at")?;
            if from.len() == 1 && from == to {
                fail!(
                    Culprit::Link(link),
                    "a link adds no move, since both its ends are just {}; give it a second place, \
                     or remove it",
                    surface.point(from[0] as usize)
                );
            }
            for &position in &from {
                links.departures.push((position, link, 1));
            }
            if way.is_two_way {
                for &position in &to {
                    links.departures.push((position, link, 0));
                }
            }
            links.ends.push([from, to]);
        }
        links.departures.sort();
        Ok((!listed.is_empty()).then_some(links))
    }

    /// Each link from a position with where it lands, in the order that breaks ties.
    pub fn leaving(&self, from: u32) -> Vec<(usize, u32)> {
        let first = self.departures.partition_point(|&(position, ..)| position < from);
        let mut landings = Vec::new();
        for &(position, link, end) in &self.departures[first..] {
            if position != from {
                break;
            }
            for &to in &self.ends[link][end] {
                if to != from {
                    landings.push((link, to));
                }
            }
        }
        landings.sort();
        landings.dedup();
        landings
    }
}

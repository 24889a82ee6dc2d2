//! Finds the tiles that a grid keeps, and refuses a grid that passes a limit. It stores no moves,
//! so that takes little memory.

use super::hops::{By, Hop, Rules};
use crate::description::moves::Gait;
use crate::error::Result;
use crate::limits::{self, Counted, Size};

/// Past a limit, counting goes on to this many moves so that the error can give the true figure.
const MOVES_WORTH_COUNTING: usize = 1 << 21;

/// What a grid keeps.
pub(super) struct Extent {
    /// Ascending.
    pub positions: Vec<u32>,
    /// The most leaps that any move makes in each direction, which is 0 if none goes that way.
    pub most_leaps: Box<[usize]>,
}

/// What the limits count besides tiles and the moves between them.
#[derive(Clone, Copy)]
pub(super) struct Scale {
    /// 1 without `turn`.
    pub headings: usize,
    /// `None` for all pairs.
    pub goals: Option<usize>,
}

impl Scale {
    fn check(self, tiles: usize, moves: usize, counted: Counted) -> Result<()> {
        let places = tiles * self.headings;
        let edges = match self.headings {
            1 => moves,
            // Each place has two turns, and at most one way forward.
            _ => 2 * places + moves.min(places),
        };
        Size { places, edges, goals: self.goals }.check_with_headings(self.headings, counted)
    }
}

/// Keeps all `positions`, which are every one with room.
pub(super) fn everywhere(
    rules: &mut Rules<'_, '_>,
    positions: Vec<u32>,
    scale: Scale,
) -> Result<Extent> {
    let directions = rules.directions;
    Size { places: positions.len() * scale.headings, edges: 0, goals: scale.goals }
        .check_with_headings(scale.headings, Counted::Fully)?;
    limits::check_directions(positions.len(), directions.len())?;
    let slides = directions.iter().any(|direction| direction.gait == Gait::Slide);
    let most_moves = positions.len() * directions.len();
    let might_not_fit = scale.check(positions.len(), most_moves, Counted::Fully).is_err();
    if slides || rules.links.is_some() || might_not_fit {
        return reached_from(rules, positions, scale);
    }

    // No moves need counting, and the first few tiles usually show each direction in use.
    let mut most_leaps = vec![0; directions.len()].into_boxed_slice();
    let mut hops = Vec::new();
    for &position in &positions {
        rules.list_hops(position as usize, &mut hops)?;
        note_leaps(&hops, &mut most_leaps);
        if !most_leaps.contains(&0) {
            break;
        }
    }
    Ok(Extent { positions, most_leaps })
}

/// Keeps what can be reached from `seeds`, which do not repeat.
pub(super) fn reached_from(
    rules: &mut Rules<'_, '_>,
    seeds: Vec<u32>,
    scale: Scale,
) -> Result<Extent> {
    let directions = rules.directions.len();
    let mut most_leaps = vec![0; directions].into_boxed_slice();
    let mut is_found = vec![false; rules.surface.costs.len()].into_boxed_slice();
    for &position in &seeds {
        is_found[position as usize] = true;
    }
    let mut found = seeds;
    let mut hops = Vec::new();
    let mut visited = 0;
    let mut moves = 0;
    while let Some(&position) = found.get(visited) {
        if moves > MOVES_WORTH_COUNTING || visited * directions > MOVES_WORTH_COUNTING {
            scale.check(found.len(), moves, Counted::InPart)?;
            limits::check_directions(found.len(), directions)?;
        }
        rules.list_hops(position as usize, &mut hops)?;
        note_leaps(&hops, &mut most_leaps);
        visited += 1;
        moves += hops.len();
        for &Hop { to, .. } in &hops {
            if !is_found[to] {
                is_found[to] = true;
                found.push(to as u32);
            }
        }
    }
    scale.check(found.len(), moves, Counted::Fully)?;

    let mut positions = Vec::with_capacity(found.len());
    for position in 0..is_found.len() {
        if is_found[position] {
            positions.push(position as u32);
        }
    }
    Ok(Extent { positions, most_leaps })
}

fn note_leaps(hops: &[Hop], most_leaps: &mut [usize]) {
    for hop in hops {
        if let By::Move { direction, leaps } = hop.by
            && leaps > most_leaps[direction]
        {
            most_leaps[direction] = leaps;
        }
    }
}

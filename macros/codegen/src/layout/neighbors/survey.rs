//! Finds the pattern in a grid's moves, and the places that do not follow it.

use crate::world::{Exit, Geometry, Network};

/// Bits for each place and move, in groups of this many.
pub(super) const GROUP: usize = 16;

pub(super) struct Survey {
    /// The cost of landing on each place. A tile that costs more is only ever entered for nothing.
    pub tiles: Vec<u32>,
    /// For each move, what a tile's cost is multiplied by. `None` until one has been seen.
    pub weights: Vec<Option<u64>>,
    /// For each place, a word for each `GROUP` moves, with a bit for each that it has.
    pub legal: Vec<u32>,
    /// Whether each place that follows the pattern has every move that lands on an open tile.
    pub is_all_legal: bool,
    /// The places that do not follow it, ascending.
    pub odd: Vec<u32>,
}

impl Survey {
    pub fn of(network: &Network, grid: &Geometry) -> Self {
        let groups = grid.move_choices.div_ceil(GROUP);
        let mut survey = Self {
            tiles: grid.tile_costs.iter().map(|&cost| cost.min(u32::MAX.into()) as u32).collect(),
            weights: vec![None; grid.move_choices],
            legal: vec![0; network.count() * groups],
            is_all_legal: true,
            odd: Vec::new(),
        };
        let mut last_reached_from = vec![usize::MAX; network.count()];
        for from in 0..network.count() {
            let exits = network.exits_of(from);
            if !leads_to_different_places(exits, from, &mut last_reached_from)
                || !survey.follows_weights(exits)
            {
                survey.odd.push(from as u32);
                continue;
            }
            mark(exits, &mut survey.legal[from * groups..]);
            survey.is_all_legal = survey.is_all_legal
                && (exits.len() == grid.move_choices || exits.len() == open_landings(grid, from));
        }
        survey
    }

    /// For a grid in which each of these places has its own list.
    pub fn of_no_pattern(places: Vec<u32>) -> Self {
        let tiles = vec![0; places.len()];
        Self { tiles, weights: Vec::new(), legal: Vec::new(), is_all_legal: true, odd: places }
    }

    /// Whether the moves are in the pattern's order, and each costs its weight x its tile.
    /// The first sight of a move sets its weight.
    fn follows_weights(&mut self, mut exits: &[Exit]) -> bool {
        let tiles = self.tiles.as_slice();
        let weights = self.weights.as_mut_slice();
        let mut least_choice = 0;
        while let [Exit { to, choice, cost }, ref rest @ ..] = *exits {
            exits = rest;
            if choice < least_choice || choice as usize >= weights.len() {
                return false;
            }
            least_choice = choice + 1;
            let tile = tiles[to as usize] as u64;
            let weight = &mut weights[choice as usize];
            if tile > 0 && weight.is_none() {
                *weight = Some(cost / tile);
            }
            let expected = if let Some(weight) = *weight { weight * tile } else { 0 };
            if cost != expected {
                return false;
            }
        }
        true
    }
}

fn leads_to_different_places(
    mut exits: &[Exit],
    from: usize,
    last_reached_from: &mut [usize],
) -> bool {
    while let [Exit { to, .. }, ref rest @ ..] = *exits {
        exits = rest;
        if last_reached_from[to as usize] == from {
            return false;
        }
        last_reached_from[to as usize] = from;
    }
    true
}

fn mark(mut exits: &[Exit], legal: &mut [u32]) {
    while let [Exit { choice, .. }, ref rest @ ..] = *exits {
        exits = rest;
        legal[choice as usize / GROUP] |= 1 << (choice as usize % GROUP);
    }
}

/// How many of the pattern's moves would land on an open tile.
fn open_landings(grid: &Geometry, from: usize) -> usize {
    let (from_x, from_y) = grid.point(from);
    let width = grid.width as i64;
    let height = grid.height as i64;
    let place_at = grid.place_at.as_slice();
    let wall = grid.positions.len() as u32;
    let mut offsets = &grid.offsets[..grid.move_choices];
    let mut count = 0;
    while let [(dx, dy), ref rest @ ..] = *offsets {
        offsets = rest;
        let x = from_x as i64 + dx as i64;
        let y = from_y as i64 + dy as i64;
        let x = if grid.wraps[0] { x.rem_euclid(width) } else { x };
        let y = if grid.wraps[1] { y.rem_euclid(height) } else { y };
        if 0 <= x && x < width && 0 <= y && y < height && place_at[(y * width + x) as usize] != wall
        {
            count += 1;
        }
    }
    count
}

//! The moves from each place of a grid: worked out from a pattern, or listed where that fails.

use super::cells::Cells;
use super::grid::GridTables;
use super::ranked::Ranked;
use crate::world::{Exit, Geometry, Network};

pub(crate) enum Neighbors {
    Pattern(Pattern),
    /// A list for each place.
    Lists(Lists),
    /// A list for each place in the set, such as the ends of links, and the pattern for the rest.
    Both(Box<(Pattern, Ranked, Lists)>),
}

/// A place tries each of the first `choices` offsets, at its weight x the tile that it lands on.
pub(crate) struct Pattern {
    pub choices: u32,
    /// A bit for each place and choice. Absent if every move that lands on a place is legal.
    pub legal: Option<Cells>,
    pub weights: Cells,
    /// For each place, its cost, or else its number in `palette`.
    pub tiles: Cells,
    pub palette: Option<Cells>,
}

pub(crate) struct Lists {
    /// Where each list starts, and then where the last ends.
    pub starts: Cells,
    pub choices: Cells,
    pub costs: Cells,
}

impl Neighbors {
    pub fn encode(network: &Network, grid: &Geometry, tables: &GridTables) -> Self {
        let everywhere =
            || Self::Lists(Lists::encode(network, &Vec::from_iter(0..network.count() as u32)));
        // Slides can have so many offsets that even a bit for each outweighs the lists.
        if network.count() * grid.move_choices > 32 * network.exits.len() {
            return everywhere();
        }
        let (pattern, odd) = Pattern::encode(network, grid, tables);
        if odd.is_empty() {
            return Self::Pattern(pattern);
        }
        let set = Ranked::encode("LISTED", &odd, network.count());
        let both = Self::Both(Box::new((pattern, set, Lists::encode(network, &odd))));
        std::cmp::min_by_key(everywhere(), both, |one| super::bytes(one.tables()))
    }

    pub fn tables(&self) -> Vec<&Cells> {
        match self {
            Self::Pattern(pattern) => pattern.tables(),
            Self::Lists(lists) => lists.tables(),
            Self::Both(both) => [both.0.tables(), both.1.tables(), both.2.tables()].concat(),
        }
    }
}

impl Pattern {
    /// Also gives the places that do not follow it.
    fn encode(network: &Network, grid: &Geometry, tables: &GridTables) -> (Self, Vec<u32>) {
        let (count, choices) = (network.count(), grid.move_choices);
        // A tile that costs more than this is only ever entered for nothing.
        let tiles: Vec<_> =
            grid.tile_costs.iter().map(|&cost| cost.min(u32::MAX.into()) as u32).collect();
        let mut weights = vec![None; choices];
        let (mut legal, mut is_all_legal) = (vec![0; Cells::size(count * choices, 1)], true);
        let (mut odd, mut last_seen_from) = (Vec::new(), vec![usize::MAX; count]);
        for from in 0..count {
            let (exits, mut next_choice) = (network.exits_of(from), 0);
            let follows = |&Exit { to, choice, cost }: &Exit| {
                let (choice, tile) = (choice as usize, u64::from(tiles[to as usize]));
                let is_new = std::mem::replace(&mut last_seen_from[to as usize], from) != from;
                let is_in_turn =
                    (std::mem::replace(&mut next_choice, choice + 1)..choices).contains(&choice);
                is_new
                    && is_in_turn
                    && cost
                        == cost
                            .checked_div(tile)
                            .map_or(0, |seen| *weights[choice].get_or_insert(seen) * tile)
            };
            if !exits.iter().all(follows) {
                odd.push(from as u32);
                continue;
            }
            for bit in exits.iter().map(|exit| from * choices + exit.choice as usize) {
                legal[bit / 8] |= 1 << (bit % 8);
            }
            let lands = |&choice: &u32| tables.landing(from as u32, choice).is_some();
            is_all_legal = is_all_legal
                && (exits.len() == choices
                    || (0..choices as u32).filter(lands).count() == exits.len());
        }
        let legal = Cells { name: "LEGAL".into(), bytes: legal, bits: 1, bias: 0 };
        let usual = weights.iter().flatten().next().copied().unwrap_or(0);
        let weights: Vec<_> = weights.iter().map(|weight| weight.unwrap_or(usual) as u32).collect();
        let (tiles, palette) = tile_costs(&tiles);
        let (choices, weights) = (choices as u32, Cells::packed("WEIGHTS", &weights));
        (Self { choices, legal: (!is_all_legal).then_some(legal), weights, tiles, palette }, odd)
    }

    fn tables(&self) -> Vec<&Cells> {
        [&self.weights, &self.tiles].into_iter().chain(&self.legal).chain(&self.palette).collect()
    }
}

/// The costs themselves, or numbers into a palette of them, whichever is smaller.
fn tile_costs(costs: &[u32]) -> (Cells, Option<Cells>) {
    let direct = Cells::packed("TILES", costs);
    if direct.bits <= 1 {
        return (direct, None);
    }
    let mut palette = costs.to_vec();
    palette.dedup();
    palette.sort();
    palette.dedup();
    let number = |cost: &u32| palette.partition_point(|known| known < cost) as u32;
    let numbers = Cells::packed("TILES", &costs.iter().map(number).collect::<Vec<_>>());
    let palette = Cells::packed("PALETTE", &palette);
    match numbers.bytes.len() + palette.bytes.len() < direct.bytes.len() {
        true => (numbers, Some(palette)),
        false => (direct, None),
    }
}

impl Lists {
    fn encode(network: &Network, places: &[u32]) -> Self {
        let (mut starts, mut choices) = (vec![0], Vec::new());
        for &place in places {
            choices.extend(network.exits_of(place as usize).iter().map(|exit| exit.choice));
            starts.push(choices.len() as u32);
        }
        Self {
            starts: Cells::packed("FIRST_EXIT", &starts),
            choices: Cells::packed("EXITS", &choices),
            costs: costs(network, places.iter().copied()),
        }
    }

    fn tables(&self) -> Vec<&Cells> {
        vec![&self.starts, &self.choices, &self.costs]
    }
}

/// For each exit of these places, the cheapest cost of reaching where it leads in one move. It is
/// `u32::MAX` if the exit leads back to its own place, or to where an earlier one does.
pub(super) fn costs(network: &Network, places: impl Iterator<Item = u32>) -> Cells {
    // Costs are stored one higher, so that `u32::MAX` wraps to 0 and needs no more bits.
    let (mut raised, mut cheapest) = (Vec::new(), vec![u32::MAX; network.count()]);
    for from in places {
        let exits = network.exits_of(from as usize);
        for exit in exits.iter().filter(|exit| exit.to != from) {
            cheapest[exit.to as usize] = cheapest[exit.to as usize].min(exit.cost as u32);
        }
        let take = |exit: &Exit| std::mem::replace(&mut cheapest[exit.to as usize], u32::MAX);
        raised.extend(exits.iter().map(take).map(|cost| cost.wrapping_add(1)));
    }
    let cells = Cells::packed("EXIT_COSTS", &raised);
    Cells { bias: cells.bias.wrapping_sub(1), ..cells }
}

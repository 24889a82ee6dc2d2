//! The moves from each place of a grid: worked out from a pattern, or listed where that fails.

// `Table` has no query for neighbours, so here only the tests call these readers.
#[cfg_attr(not(test), allow(dead_code))]
mod exits;
#[cfg_attr(not(test), allow(dead_code))]
mod lists;
#[cfg_attr(not(test), allow(dead_code))]
mod pattern;
mod survey;

pub(crate) use self::exits::{Exit, Exits};
pub(crate) use self::lists::Lists;
pub(crate) use self::pattern::Pattern;
use self::survey::{GROUP, Survey};
use super::cells::{Cells, Writer};
use super::matrix::{Matrix, Rectangle};
use super::ranked::Ranked;
use super::sizes::bytes;
use crate::world::{Geometry, Network};

pub(crate) const EXITS_READER: &str = include_str!("exits.rs");
pub(crate) const LISTS_READER: &str = include_str!("lists.rs");
pub(crate) const PATTERN_READER: &str = include_str!("pattern.rs");

pub(crate) enum Neighbors {
    Pattern(Box<Pattern>),
    /// A list for each place.
    Lists(Box<Lists>),
    /// A list for each place in the set, such as the ends of links, and the pattern for the rest.
    Both(Box<(Pattern, Ranked, Lists)>),
}

impl Neighbors {
    pub(super) fn encode(network: &Network, grid: &Geometry) -> Self {
        let everywhere = || {
            let every_place = Vec::from_iter(0..network.count() as u32);
            Self::Lists(Box::new(Lists::encode(network, &every_place)))
        };
        // Slides can have so many offsets that even a bit for each outweighs the lists.
        if network.count() * grid.move_choices > 32 * network.exits.len() {
            return everywhere();
        }
        let survey = Survey::of(network, grid);
        let pattern = Pattern::encode(&survey);
        if survey.odd.is_empty() {
            return Self::Pattern(Box::new(pattern));
        }
        let set = Ranked::encode("LISTED", &survey.odd, network.count());
        let both = Self::Both(Box::new((pattern, set, Lists::encode(network, &survey.odd))));
        std::cmp::min_by_key(everywhere(), both, |one| bytes(&one.tables()))
    }

    pub(super) fn tables(&self) -> Vec<&Cells> {
        match self {
            Self::Pattern(pattern) => pattern.tables(),
            Self::Lists(lists) => lists.tables(),
            Self::Both(both) => [both.0.tables(), both.1.tables(), both.2.tables()].concat(),
        }
    }
}

impl Pattern {
    fn encode(survey: &Survey) -> Self {
        let count = survey.weights.len();
        let usual = survey.weights.iter().flatten().next().copied().unwrap_or(0);
        let weights: Vec<_> =
            survey.weights.iter().map(|weight| weight.unwrap_or(usual) as u32).collect();
        let (tiles, palette) = with_palette(&survey.tiles);
        let tiles = Rectangle { cells: Cells::packed("TILES", &tiles), strides: (1, 0) };
        Self {
            count: count as u32,
            legal: (!survey.is_all_legal).then(|| bit_for_each(&survey.legal, count)),
            group_bits: 0,
            weights: Cells::packed("WEIGHTS", &weights),
            tiles: Matrix::Rectangle(tiles),
            palette,
        }
    }

    fn tables(&self) -> Vec<&Cells> {
        let mut tables = self.tiles.tables();
        tables.push(&self.weights);
        tables.extend(&self.palette);
        if let Some(legal) = &self.legal {
            tables.extend(legal.tables());
        }
        tables
    }
}

/// Stores the bits of `Survey::legal` with no padding, for `moves` moves a place.
fn bit_for_each(legal: &[u32], moves: usize) -> Matrix {
    let groups = moves.div_ceil(GROUP);
    let mut writer = Writer::new(legal.len() / groups * moves, 1, 0);
    let mut all_bits = vec![0; moves];
    let bits = all_bits.as_mut_slice();
    for words in legal.chunks(groups) {
        let mut choice = 0;
        while choice < moves {
            bits[choice] = words[choice / GROUP] >> (choice % GROUP);
            choice += 1;
        }
        writer.write(bits);
    }
    Matrix::Rectangle(Rectangle { cells: writer.finish("LEGAL"), strides: (moves as u32, 1) })
}

/// The costs themselves, or numbers into a palette of them, whichever packs smaller.
fn with_palette(costs: &[u32]) -> (Vec<u32>, Option<Cells>) {
    let direct = Cells::packed("", costs);
    if direct.bits > 1 {
        let (numbers, palette) = super::palette::numbered(costs);
        let palette = Cells::packed("PALETTE", &palette);
        if bytes(&[&Cells::packed("", &numbers), &palette]) < bytes(&[&direct]) {
            return (numbers, Some(palette));
        }
    }
    (costs.to_vec(), None)
}

impl Lists {
    fn encode(network: &Network, places: &[u32]) -> Self {
        let mut starts = vec![0];
        let mut choices = Vec::new();
        for &place in places {
            for exit in network.exits_of(place as usize) {
                choices.push(exit.choice);
            }
            starts.push(choices.len() as u32);
        }
        Self {
            starts: Cells::packed("FIRST_EXITS", &starts),
            choices: Cells::packed("EXITS", &choices),
            costs: costs(network, places),
        }
    }

    fn tables(&self) -> Vec<&Cells> {
        vec![&self.starts, &self.choices, &self.costs]
    }
}

/// For each exit of these places, the cheapest cost of reaching where it leads in one move. It is
/// `u32::MAX` if the exit leads back to its own place, or to where an earlier one does.
pub(super) fn costs(network: &Network, places: &[u32]) -> Cells {
    // Costs are stored one higher, so that `u32::MAX` wraps to 0 and needs no more bits.
    let mut raised = Vec::new();
    let mut all_cheapest = vec![u32::MAX; network.count()];
    let cheapest = all_cheapest.as_mut_slice();
    for &from in places {
        let exits = network.exits_of(from as usize);
        for exit in exits {
            if exit.to != from && (exit.cost as u32) < cheapest[exit.to as usize] {
                cheapest[exit.to as usize] = exit.cost as u32;
            }
        }
        for exit in exits {
            raised.push(cheapest[exit.to as usize].wrapping_add(1));
            cheapest[exit.to as usize] = u32::MAX;
        }
    }
    let cells = Cells::packed("EXIT_COSTS", &raised);
    Cells { bias: cells.bias.wrapping_sub(1), ..cells }
}

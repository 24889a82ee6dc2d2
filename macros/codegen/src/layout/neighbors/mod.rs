//! The moves from each place of a grid: worked out from a pattern, or listed where that fails.

// `Table` has no query for neighbours, so here only the tests call these readers.
#[cfg_attr(not(test), allow(dead_code))]
mod exits;
#[cfg_attr(not(test), allow(dead_code))]
mod lists;
#[cfg_attr(not(test), allow(dead_code))]
mod pattern;
mod survey;
#[cfg_attr(not(test), allow(dead_code))]
mod turns;

pub(crate) use self::exits::{Exit, Exits};
pub(crate) use self::lists::Lists;
pub(crate) use self::pattern::Pattern;
use self::survey::{GROUP, Survey};
pub(crate) use self::turns::Turns;
use super::cells::{self, Cells, Writer};
use super::matrix::{Matrix, Rectangle};
use super::palette;
use super::plane::Surface;
use super::ranked::Ranked;
use super::sizes::bytes;
use super::values::{GAP, Kind, Values};
use crate::world::{Geometry, Network};

pub(crate) const EXITS_READER: &str = include_str!("exits.rs");
pub(crate) const LISTS_READER: &str = include_str!("lists.rs");
pub(crate) const PATTERN_READER: &str = include_str!("pattern.rs");
pub(crate) const TURNS_READER: &str = include_str!("turns.rs");

pub(crate) enum Neighbors {
    Pattern(Box<Pattern>),
    /// A list for each place.
    Lists(Box<Lists>),
    /// A list for some places, such as the ends of links, and the pattern for the rest.
    Both(Box<(Pattern, ListNumbers, Lists)>),
    Turns(Box<Turns>),
}

/// Which list is a place's, if it has one.
pub(crate) enum ListNumbers {
    Ranked(Ranked),
    /// `GAP` for a place with none.
    Folded(Matrix),
}

impl Neighbors {
    /// With a `surface`, what there is for each place is folded in that plane.
    pub(super) fn encode(network: &Network, grid: &Geometry, surface: Option<&Surface>) -> Self {
        if let Some(turn) = grid.turn {
            return Self::Turns(Box::new(Turns::encode(network, turn as u32, surface)));
        }
        let every_place = || Vec::from_iter(0..network.count() as u32);
        let everywhere = || Self::Lists(Box::new(Lists::encode(network, &every_place())));
        // Slides can have so many offsets that even a bit for each outweighs the lists.
        let is_sparse = network.count() * grid.move_choices > 32 * network.exits.len();
        let survey = match surface {
            None if is_sparse => return everywhere(),
            Some(_) if is_sparse => Survey::of_no_pattern(every_place()),
            _ => Survey::of(network, grid),
        };
        let pattern = Pattern::encode(&survey, surface);
        if survey.odd.is_empty() {
            return Self::Pattern(Box::new(pattern));
        }
        let numbers = ListNumbers::encode(&survey.odd, network.count(), surface);
        let both = Self::Both(Box::new((pattern, numbers, Lists::encode(network, &survey.odd))));
        match surface {
            Some(_) => both,
            None => std::cmp::min_by_key(everywhere(), both, |one| bytes(&one.tables())),
        }
    }

    pub(super) fn tables(&self) -> Vec<&Cells> {
        match self {
            Self::Pattern(pattern) => pattern.tables(),
            Self::Lists(lists) => lists.tables(),
            Self::Both(both) => [both.0.tables(), both.1.tables(), both.2.tables()].concat(),
            Self::Turns(turns) => [turns.forward.tables(), turns.palette.iter().collect()].concat(),
        }
    }
}

impl Turns {
    fn encode(network: &Network, turn: u32, surface: Option<&Surface>) -> Self {
        let mut raised = Vec::with_capacity(network.count());
        for from in 0..network.count() {
            let first = network.exits_of(from)[0];
            raised.push(if first.choice == 0 { first.cost as u32 + 1 } else { 0 });
        }
        let (forward, palette) = by_place("FORWARD", &raised, surface);
        Self { forward, palette, turn }
    }
}

impl ListNumbers {
    fn encode(listed: &[u32], count: usize, surface: Option<&Surface>) -> Self {
        let Some(surface) = surface else {
            return Self::Ranked(Ranked::encode("LISTED", listed, count));
        };
        let read = |_, row: &mut [u32]| {
            row.fill(GAP);
            for (number, &place) in listed.iter().enumerate() {
                row[place as usize] = number as u32;
            }
        };
        let kind = Kind::Amounts { has_gaps: listed.len() < count };
        Self::Folded(surface.encode(Values::of_places(
            "LISTED",
            count,
            kind,
            listed.len() as u32,
            &read,
        )))
    }

    fn tables(&self) -> Vec<&Cells> {
        match self {
            Self::Ranked(set) => set.tables(),
            Self::Folded(matrix) => matrix.tables(),
        }
    }
}

impl Pattern {
    fn encode(survey: &Survey, surface: Option<&Surface>) -> Self {
        let count = survey.weights.len();
        let usual = survey.weights.iter().flatten().next().copied().unwrap_or(0);
        let weights: Vec<_> =
            survey.weights.iter().map(|weight| weight.unwrap_or(usual) as u32).collect();
        let (tiles, palette) = by_place("TILES", &survey.tiles, surface);
        let legal = match surface {
            _ if count == 0 => None,
            // Asking for the wall beside each move would take several times as long.
            Some(surface) if surface.has_walls() || !survey.is_all_legal => {
                Some(word_for_each_group(&survey.legal, count, surface))
            }
            _ => (!survey.is_all_legal).then(|| bit_for_each(&survey.legal, count)),
        };
        Self {
            count: count as u32,
            legal,
            group_bits: if surface.is_some() { GROUP.ilog2() } else { 0 },
            weights: Cells::packed("WEIGHTS", &weights),
            tiles,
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

/// Folds the words of `Survey::legal`, for `moves` moves a place.
fn word_for_each_group(legal: &[u32], moves: usize, surface: &Surface) -> Matrix {
    let groups = moves.div_ceil(GROUP);
    let read = |group: usize, row: &mut [u32]| {
        for (place, word) in row.iter_mut().enumerate() {
            *word = legal[place * groups + group];
        }
    };
    let largest = cells::range(legal).1;
    let values = Values::of_places("LEGAL", legal.len() / groups, Kind::Labels, largest, &read);
    surface.encode(Values { goals: groups, ..values })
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

/// A cost for each place: itself, or its number in a palette, whichever is smaller.
fn by_place(name: &str, costs: &[u32], surface: Option<&Surface>) -> (Matrix, Option<Cells>) {
    let packed = |cells| Matrix::Rectangle(Rectangle { cells, strides: (1, 0) });
    let direct = Cells::packed(name, costs);
    let (numbers, distinct) = match direct.bits {
        0 => (vec![0; costs.len()], vec![direct.bias]),
        _ => palette::numbered(costs),
    };
    let palette = Cells::packed(&format!("{name}_PALETTE"), &distinct);
    if let Some(surface) = surface {
        let read = |_, row: &mut [u32]| row.copy_from_slice(&numbers);
        let largest = distinct.len() as u32 - 1;
        let values = Values::of_places(name, costs.len(), Kind::Labels, largest, &read);
        return (surface.encode(values), Some(palette));
    }
    let numbers = Cells::packed(name, &numbers);
    match bytes(&[&numbers, &palette]) < bytes(&[&direct]) {
        true => (packed(numbers), Some(palette)),
        false => (packed(direct), None),
    }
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

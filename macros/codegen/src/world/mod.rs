//! Stage 2: places, the moves between them, goals and marks, however they were described.

mod graph;
mod grid;
mod network;

use std::collections::HashMap;

pub(crate) use self::graph::from_graph;
pub(crate) use self::grid::from_grid;
pub(crate) use self::network::{Exit, Network};
use crate::description::{Hex, reserved, syntax};
use crate::error::{Culprit, Result, fail};

pub(crate) struct World {
    pub network: Network,
    pub places: Places,
    /// `None` for all pairs, where each place is a goal.
    pub goals: Option<Vec<Named>>,
    /// Each with whether it is a list.
    pub marks: Vec<(Named, bool)>,
}

pub(crate) enum Places {
    Grid(Geometry),
    Graph(Nodes),
}

/// Some places, each once.
pub(crate) struct Named {
    /// A Rust identifier, perhaps a raw one.
    pub name: String,
    pub places: Vec<u32>,
}

pub(crate) struct Geometry {
    pub width: u32,
    pub height: u32,
    /// Along x and along y.
    pub wraps: [bool; 2],
    pub algebraic: bool,
    pub hex: Option<Hex>,
    /// The cost of a turn. With it, a place is `tile * headings + heading`, and without it, a tile.
    pub turn: Option<u64>,
    /// Each open tile's `y * width + x`, ascending.
    pub positions: Vec<u32>,
    /// The inverse, with the number of open tiles for a wall.
    pub place_at: Vec<u32>,
    /// The (dx, dy) of each choice. Those of `moves` come before those that only links have.
    /// With `turn`, these are the headings, and the choices are forward, left and right.
    pub offsets: Vec<(i32, i32)>,
    pub move_choices: usize,
    /// The cost of landing on each open tile. Empty without `neighbors`.
    pub tile_costs: Vec<u64>,
}

pub(crate) struct Nodes {
    /// For each exit, the number of its `via` value. `None` if the graph has no `via` type.
    pub via_numbers: Option<Vec<u32>>,
}

impl World {
    pub fn count(&self) -> usize {
        self.network.count()
    }

    pub fn goal_count(&self) -> usize {
        self.goals.as_ref().map_or(self.count(), Vec::len)
    }

    pub fn geometry(&self) -> Option<&Geometry> {
        match &self.places {
            Places::Grid(geometry) => Some(geometry),
            Places::Graph(_) => None,
        }
    }
}

impl Geometry {
    /// The places on one tile.
    pub fn headings(&self) -> usize {
        if self.turn.is_some() { self.offsets.len() } else { 1 }
    }

    pub fn point(&self, tile: usize) -> (u32, u32) {
        (self.positions[tile] % self.width, self.positions[tile] / self.width)
    }

    /// Without walls a tile's number is its position.
    pub fn has_walls(&self) -> bool {
        self.positions.len() < self.place_at.len()
    }
}

pub(crate) fn square_name(x: u32, y: u32) -> String {
    format!("{}{}", char::from(b'a' + x as u8), y + 1)
}

/// A name, and the numbers of the entries that give it.
type Entries = (String, Vec<usize>);

/// Gathers the entries that share a name, in the order in which names first appear.
fn by_name<T>(
    entries: &[(String, T)],
    role: &str,
    culprit: fn(usize) -> Culprit,
    is_reserved: impl Fn(&str) -> bool,
) -> Result<Vec<Entries>> {
    let mut groups = Vec::<Entries>::new();
    let mut group_of = HashMap::new();
    for (entry, (given, _)) in entries.iter().enumerate() {
        let name = syntax::unraw(given);
        let group = *group_of.entry(name).or_insert(groups.len());
        if group == groups.len() {
            if is_reserved(name) {
                fail!(
                    culprit(entry),
                    "the {role} `{name}` is named like a generated item; rename it"
                );
            }
            syntax::identifier(given, role, culprit(entry))?;
            groups.push((given.clone(), Vec::new()));
        }
        groups[group].1.push(entry);
    }
    Ok(groups)
}

/// `None` for all pairs.
fn goal_entries<T>(entries: &[(String, T)]) -> Result<Option<Vec<Entries>>> {
    let goals = by_name(entries, "goal", Culprit::Goal, reserved::for_goal)?;
    Ok(Some(goals).filter(|goals| !goals.is_empty()))
}

/// Joins the places of a name's entries.
fn gather(
    (name, entries): Entries,
    count: usize,
    mut places_of: impl FnMut(&str, usize) -> Result<Vec<u32>>,
) -> Result<Named> {
    let mut places = Vec::new();
    let mut is_taken = vec![false; count];
    for entry in entries {
        for place in places_of(&name, entry)? {
            if !is_taken[place as usize] {
                is_taken[place as usize] = true;
                places.push(place);
            }
        }
    }
    Ok(Named { name, places })
}

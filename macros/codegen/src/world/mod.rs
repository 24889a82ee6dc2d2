//! Stage 2: places, the moves between them, goals and marks, however they were described.

mod graph;
mod grid;
mod network;

use std::collections::HashMap;

use proc_macro2::{Ident, TokenStream};

pub(crate) use self::graph::from_graph;
pub(crate) use self::grid::{from_grid, map_path};
pub(crate) use self::network::{Exit, Network};
use crate::description::{Hex, syntax};
use crate::error::{Culprit, Result, fail};

pub(crate) struct World {
    pub network: Network,
    pub places: Places,
    /// `None` for all pairs, where each place is a goal.
    pub goals: Option<Vec<Named>>,
    /// Each with whether it is a list.
    pub marks: Vec<(Named, bool)>,
    /// How a user could give a pair of places a route.
    pub cure: &'static str,
}

pub(crate) enum Places {
    Grid(Geometry),
    Graph(Nodes),
}

/// Some places, each once.
pub(crate) struct Named {
    pub name: Ident,
    pub places: Vec<u32>,
}

pub(crate) struct Geometry {
    pub width: u32,
    pub height: u32,
    /// Along x and along y.
    pub wraps: [bool; 2],
    pub algebraic: bool,
    pub hex: Option<Hex>,
    /// Each place's `y * width + x`, ascending.
    pub positions: Vec<u32>,
    /// The inverse, with the number of places for a wall.
    pub place_at: Vec<u32>,
    /// The (dx, dy) of each choice. Those of `moves` come before those that only links have.
    pub offsets: Vec<(i32, i32)>,
    pub move_choices: usize,
    /// The cost of landing on each place. Empty without `neighbors`.
    pub tile_costs: Vec<u64>,
}

pub(crate) struct Nodes {
    /// Empty for numbered nodes.
    pub variants: Vec<Ident>,
    /// If the user declared the enum, whether any variant has a discriminant.
    pub users_discriminants: Option<bool>,
    pub via: Option<Via>,
}

/// A graph's moves, as the user's own code.
pub(crate) struct Via {
    pub move_type: TokenStream,
    pub values: Vec<TokenStream>,
    /// For each exit, an index into `values`.
    pub of_exit: Vec<u32>,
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

    /// A place as an error names it.
    pub fn place_name(&self, place: usize) -> String {
        match &self.places {
            Places::Grid(grid) => match grid.point(place) {
                (x, y) if grid.algebraic => format!("{} ({x}, {y})", square_name(x, y)),
                (x, y) => format!("({x}, {y})"),
            },
            Places::Graph(nodes) => match nodes.variants.get(place) {
                Some(variant) => format!("`{variant}`"),
                None => format!("node {place}"),
            },
        }
    }

    /// A goal as an error names it.
    pub fn goal_name(&self, goal: usize) -> String {
        match &self.goals {
            Some(goals) => format!("the goal `{}`", goals[goal].name),
            None => self.place_name(goal),
        }
    }

    /// `neighbors` gives a move's cost as a `u32`.
    pub fn check_neighbor_costs(&self) -> Result<()> {
        for from in 0..self.count() {
            let is_too_dear = |exit: &&Exit| exit.cost >= u32::MAX.into();
            if let Some(exit) = self.network.exits_of(from).iter().find(is_too_dear) {
                fail!(
                    Culprit::Neighbors,
                    "the move from {} to {} costs {}, and with `neighbors` each must be below \
                     u32::MAX ({}); scale the costs down",
                    self.place_name(from),
                    self.place_name(exit.to as usize),
                    exit.cost,
                    u32::MAX
                );
            }
        }
        Ok(())
    }
}

impl Geometry {
    pub fn point(&self, place: usize) -> (u32, u32) {
        (self.positions[place] % self.width, self.positions[place] / self.width)
    }

    /// Without walls a place's index is its position.
    pub fn has_walls(&self) -> bool {
        self.positions.len() < self.place_at.len()
    }
}

pub(crate) fn square_name(x: u32, y: u32) -> String {
    format!("{}{}", char::from(b'a' + x as u8), y + 1)
}

/// A name, and the numbers of the entries that give it.
type Entries = (Ident, Vec<usize>);

/// Gathers the entries that share a name, in the order in which names first appear.
fn by_name<T>(
    entries: &[(String, T)],
    role: &str,
    culprit: fn(usize) -> Culprit,
    is_reserved: impl Fn(&str) -> bool,
) -> Result<Vec<Entries>> {
    let (mut groups, mut group_of) = (Vec::<Entries>::new(), HashMap::new());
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
            groups.push((syntax::identifier(given, role, culprit(entry))?, Vec::new()));
        }
        groups[group].1.push(entry);
    }
    Ok(groups)
}

/// `None` for all pairs.
fn goal_entries<T>(entries: &[(String, T)]) -> Result<Option<Vec<Entries>>> {
    let is_reserved = |name: &str| ["COUNT", "ALL", "index", "from_index"].contains(&name);
    Ok(Some(by_name(entries, "goal", Culprit::Goal, is_reserved)?).filter(|all| !all.is_empty()))
}

/// Joins the places of a name's entries.
fn gather(
    (name, entries): Entries,
    count: usize,
    mut places_of: impl FnMut(&Ident, usize) -> Result<Vec<u32>>,
) -> Result<Named> {
    let (mut places, mut is_taken) = (Vec::new(), vec![false; count]);
    for entry in entries {
        let is_new = |&place: &u32| !std::mem::replace(&mut is_taken[place as usize], true);
        places.extend(places_of(&name, entry)?.into_iter().filter(is_new));
    }
    Ok(Named { name, places })
}

//! Stage 4: named byte arrays, in the encodings that the options call for.
//!
//! Each encoding has its size, `encode` and `get` in one folder. `get` calls the *readers* there:
//! small files of `const fn`s, which the next stage pastes into users' crates as they are.

pub(crate) mod cells;
pub(crate) mod fold;
pub(crate) mod graph;
pub(crate) mod grid;
pub(crate) mod matrix;
pub(crate) mod neighbors;
pub(crate) mod ranked;
#[cfg(test)]
mod tests;

use self::cells::Cells;
use self::graph::GraphTables;
use self::grid::GridTables;
use self::matrix::Matrix;
use self::neighbors::Neighbors;
use crate::description::Options;
use crate::parallel;
use crate::solution::{Format, Solution};
use crate::world::{Places, World};

pub(crate) struct Layout {
    pub max_distance: u32,
    pub distances: Matrix,
    /// The distance that stands for no route, if queries must look for one.
    pub no_route: Option<u32>,
    pub routes: Option<Matrix>,
    /// The choice of a goal's own places. In a table of all pairs, the indexes tell.
    pub arrived: Option<u32>,
    pub grid: Option<GridTables>,
    pub grid_neighbors: Option<Neighbors>,
    pub graph: Option<GraphTables>,
}

/// One of the two things that a solution holds for each place and goal.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Field {
    Distances,
    Choices,
}

impl Field {
    fn name(self) -> &'static str {
        match self {
            Self::Distances => "DISTANCES",
            Self::Choices => "ROUTES",
        }
    }

    /// Its lowest bit in a key, and its width.
    fn bits_in(self, format: Format) -> (u32, u32) {
        match self {
            Self::Distances => (format.cost_shift, format.cost_bits()),
            Self::Choices => (0, format.choice_bits),
        }
    }
}

impl Layout {
    pub fn new(world: &World, solution: &Solution, options: &Options) -> Self {
        // `DISTANCES` shows a plain table's cells, so they leave room for no route regardless.
        let has_gaps = options.partial && !(options.compact && solution.is_complete);
        let fields = [
            (Field::Distances, solution.max_distance + u32::from(has_gaps)),
            (Field::Choices, solution.largest_choice),
        ];
        let fields = &fields[..1 + usize::from(options.routes)];
        let matrices = if options.compact {
            let orders = fold::orders(&world.network, world.goal_count());
            let is_symmetric = is_symmetric(world, solution);
            parallel::map(fields, solution.places * world.goal_count(), |&(field, largest)| {
                let is_symmetric = is_symmetric && field == Field::Distances;
                Matrix::compact(solution, field, largest, is_symmetric, &orders)
            })
        } else {
            fields.iter().map(|&(field, largest)| Matrix::plain(solution, field, largest)).collect()
        };
        let mut matrices = matrices.into_iter();
        let distances = matrices.next().expect("every table has distances");

        let (mut grid, mut grid_neighbors, mut graph) = (None, None, None);
        match &world.places {
            Places::Grid(geometry) => {
                let has_moves = options.routes || options.neighbors;
                let is_small = options.compact || world.goals.is_some();
                let tables = grid.insert(GridTables::encode(geometry, has_moves, is_small));
                grid_neighbors =
                    options.neighbors.then(|| Neighbors::encode(&world.network, geometry, tables));
            }
            Places::Graph(nodes) => graph = GraphTables::encode(world, nodes, options),
        }
        Self {
            max_distance: solution.max_distance,
            no_route: has_gaps.then(|| distances.no_route()),
            distances,
            routes: matrices.next(),
            arrived: solution.arrived,
            grid,
            grid_neighbors,
            graph,
        }
    }

    pub fn distance(&self, from: u32, goal: u32) -> Option<u32> {
        Some(self.distances.get(from, goal)).filter(|&distance| Some(distance) != self.no_route)
    }

    pub fn step(&self, from: u32, goal: u32) -> Option<u32> {
        let choice = self.distance(from, goal).and(self.routes.as_ref())?.get(from, goal);
        if self.arrived.map_or(from == goal, |arrived| choice == arrived) {
            return None;
        }
        match &self.grid {
            Some(grid) => grid.landing(from, choice),
            None => Some(self.graph.as_ref()?.landing(from, choice)),
        }
    }

    /// Those that route and move queries read.
    pub fn route_tables(&self) -> Vec<&Cells> {
        let Some(routes) = &self.routes else { return Vec::new() };
        let distances = self.no_route.map(|_| self.distances.tables());
        [routes.tables(), self.place_tables(), distances.unwrap_or_default()].concat()
    }

    fn place_tables(&self) -> Vec<&Cells> {
        let grid = self.grid.iter().flat_map(GridTables::tables);
        grid.chain(self.graph.iter().flat_map(GraphTables::tables)).collect()
    }

    /// Every table that has bytes, once.
    pub fn tables(&self) -> Vec<&Cells> {
        let mut tables =
            [self.distances.tables(), self.route_tables(), self.place_tables()].concat();
        tables.extend(self.grid_neighbors.iter().flat_map(Neighbors::tables));
        tables.extend(self.graph.iter().flat_map(|graph| &graph.costs));
        distinct(tables)
    }
}

fn distinct(tables: Vec<&Cells>) -> Vec<&Cells> {
    let mut kept = Vec::<&Cells>::new();
    for cells in tables.into_iter().filter(|cells| cells.window().is_none()) {
        if !kept.iter().any(|known| known.is_twin_of(cells)) {
            kept.push(cells);
        }
    }
    kept
}

/// The size of some tables, with twins counted once.
pub(crate) fn bytes(tables: Vec<&Cells>) -> usize {
    distinct(tables).iter().map(|cells| cells.bytes.len()).sum()
}

/// The least that the plain matrices of a world can take, given one of its distances.
pub(crate) fn plain_bytes(world: &World, options: &Options, distance: u32) -> usize {
    let bits =
        cells::whole_bits(distance + u32::from(options.partial)) + 8 * u32::from(options.routes);
    world.count() * world.goal_count() * bits as usize / 8
}

fn is_symmetric(world: &World, solution: &Solution) -> bool {
    let mirrors =
        |from| (0..from).all(|goal| solution.distance(from, goal) == solution.distance(goal, from));
    world.goals.is_none() && (world.network.is_symmetric() || (0..world.count()).all(mirrors))
}

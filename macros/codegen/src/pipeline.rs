//! Runs the stages, from a description to a table.

use proc_macro2::Ident;

use crate::description::map::{self, Watched};
use crate::description::{Declaration, GraphDescription, GridDescription, Options, syntax};
use crate::error::{Culprit, Error};
use crate::layout::{self, Layout};
use crate::limits::{self, Counted};
use crate::rust::Blueprint;
use crate::solution::{self, Failure, Job, Solution};
use crate::wording::{Cure, Wording};
use crate::world::{self, World};
use crate::{Graph, Grid, Table, parallel};

impl Grid<'_> {
    /// Works out every route. `name` is that of the Rust type that the result will declare.
    ///
    /// # Errors
    ///
    /// If the description or its map has a mistake or passes a limit, or if a route is missing
    /// and the grid is not [`partial`](Self::partial).
    pub fn solve(self, name: &str) -> Result<Table, Error> {
        let ident = syntax::identifier(name, "type", Culprit::Table)?;
        let mut watched = Watched::default();
        let table = Table::of_grid(self.0, ident, &mut watched);
        // Cargo sets this for build scripts alone; `OUT_DIR` also reaches `cargo run`.
        if std::env::var_os("CARGO_CFG_TARGET_ARCH").is_some() {
            // After an error too, since the script may carry on without the table.
            for path in &watched.paths {
                println!("cargo:rerun-if-changed={path}");
            }
        }
        table.map_err(|error| error.of_builder(name))
    }
}

impl Graph {
    /// Works out every route. `name` is that of the Rust type that the result will declare.
    ///
    /// # Errors
    ///
    /// If the description has a mistake or passes a limit, or if a route is missing and the graph
    /// is not [`partial`](Self::partial).
    pub fn solve(self, name: &str) -> Result<Table, Error> {
        let ident = syntax::identifier(name, "type", Culprit::Table)?;
        Table::of_graph(self.0, ident).map_err(|error| error.of_builder(name))
    }
}

impl Table {
    pub(crate) fn of_grid(
        mut grid: GridDescription<'_>,
        name: Ident,
        watched: &mut Watched,
    ) -> Result<Self, Error> {
        grid.options.check()?;
        if let Some(mistake) = grid.mistake {
            return Err(mistake);
        }
        let board = map::board(&mut grid, watched)?;
        let options = grid.options.clone();
        let cure = if grid.reachable_from.is_some() { Cure::Map } else { Cure::OneRegion };
        let declaration = Declaration::of_struct(name, &options);
        Self::of_world(world::from_grid(grid, &board)?, options, declaration, cure)
    }

    pub(crate) fn of_graph(graph: GraphDescription, name: Ident) -> Result<Self, Error> {
        graph.options.check()?;
        let options = graph.options.clone();
        let cure = if graph.undirected { Cure::Edge } else { Cure::Undirected };
        let world = world::from_graph(&graph)?;
        Self::of_world(world, options, Declaration::of_graph(name, graph)?, cure)
    }

    fn of_world(
        world: World,
        options: Options,
        declaration: Declaration,
        cure: Cure,
    ) -> Result<Self, Error> {
        let wording = Wording { world: &world, declaration: &declaration, cure };
        if options.neighbors {
            wording.check_neighbor_costs()?;
        }
        let layout = Layout::new(&world, &solve(&world, &options, &wording)?, &options);
        let blueprint = Blueprint { declaration, options, world, layout };
        limits::check_table_bytes(blueprint.known_bytes(), Counted::Fully)?;
        Ok(Self(blueprint))
    }
}

fn solve(world: &World, options: &Options, wording: &Wording<'_>) -> Result<Solution, Error> {
    // Only the widest cells can pass the limit, and they follow from the first distance to need them.
    let longest_narrow = u32::from(u16::MAX) - u32::from(options.partial);
    let widest = layout::plain_bytes(world, options, longest_narrow + 1);
    let too_large =
        limits::check_table_bytes(widest, Counted::InPart).err().filter(|_| !options.compact);

    let network = &world.network;
    let goals = world.goals.as_ref();
    let goals: Option<Vec<_>> = goals.map(|all| all.iter().map(|goal| &goal.places[..]).collect());
    let job = Job {
        network,
        goals: goals.as_deref(),
        routes: options.routes,
        partial: options.partial,
        longest: if too_large.is_some() { longest_narrow } else { u32::MAX },
        threads: parallel::threads_for(
            world.goal_count() * (network.count() + network.exits.len()),
        ),
    };
    solution::solve(job).map_err(|failure| match failure {
        Failure::NoRoute { from, goal } => wording.no_route(from, goal),
        Failure::Overflow { from, goal, distance } => wording.too_far(from, goal, distance),
        Failure::TooLong => too_large.expect("only then is there a longest distance"),
    })
}

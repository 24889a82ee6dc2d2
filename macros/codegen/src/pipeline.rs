//! Runs the stages, from a description to a table.

use proc_macro2::Ident;

use crate::description::{GraphDescription, GridDescription, Options, syntax};
use crate::error::{Culprit, Error};
use crate::layout::{self, Layout};
use crate::limits::{self, Counted};
use crate::rust::Blueprint;
use crate::solution::{self, Failure, Job, Solution};
use crate::world::{self, World};
use crate::{Graph, Grid, Table, parallel};

impl Grid<'_> {
    /// Works out every route, for a type called `name`.
    ///
    /// # Errors
    ///
    /// If the description or its map has a mistake or passes a limit, or if a route is missing
    /// and the grid is not [`partial`](Self::partial).
    pub fn solve(self, name: &str) -> Result<Table, Error> {
        let name = syntax::identifier(name, "type", Culprit::Table)?;
        // Cargo sets this for build scripts alone; `OUT_DIR` also reaches `cargo run`.
        let is_build_script = std::env::var_os("CARGO_CFG_TARGET_ARCH").is_some();
        if let Some(path) = world::map_path(&self.0)?.filter(|_| is_build_script) {
            println!("cargo:rerun-if-changed={path}");
        }
        Table::of_grid(self.0, name)
    }
}

impl Graph {
    /// Works out every route, for a type called `name`.
    ///
    /// # Errors
    ///
    /// If the description has a mistake or passes a limit, or if a route is missing and the graph
    /// is not [`partial`](Self::partial).
    pub fn solve(self, name: &str) -> Result<Table, Error> {
        Table::of_graph(self.0, syntax::identifier(name, "type", Culprit::Table)?)
    }
}

impl Table {
    pub(crate) fn of_grid(grid: GridDescription<'_>, name: Ident) -> Result<Self, Error> {
        grid.options.check()?;
        Self::of_world(grid.options.clone(), world::from_grid(grid)?, name)
    }

    pub(crate) fn of_graph(graph: GraphDescription, name: Ident) -> Result<Self, Error> {
        graph.options.check()?;
        Self::of_world(graph.options.clone(), world::from_graph(graph)?, name)
    }

    fn of_world(options: Options, world: World, name: Ident) -> Result<Self, Error> {
        if options.neighbors {
            world.check_neighbor_costs()?;
        }
        let layout = Layout::new(&world, &solve(&world, &options)?, &options);
        let blueprint = Blueprint { name, options, world, layout };
        limits::check_table_bytes(blueprint.known_bytes(), Counted::Fully)?;
        Ok(Self(blueprint))
    }
}

fn solve(world: &World, options: &Options) -> Result<Solution, Error> {
    // Only the widest cells can pass the limit, and they follow from the first distance to need them.
    let longest_narrow = u32::from(u16::MAX) - u32::from(options.partial);
    let widest = layout::plain_bytes(world, options, longest_narrow + 1);
    let too_large =
        limits::check_table_bytes(widest, Counted::InPart).err().filter(|_| !options.compact);

    let (network, goals) = (&world.network, world.goals.as_ref());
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
        Failure::NoRoute { from, goal } => {
            let message = format!(
                "no route from {} to {}; add `partial` to get `None` for such pairs, {}",
                world.place_name(from),
                world.goal_name(goal),
                world.cure
            );
            Error::new(Culprit::Table, message)
        }
        Failure::Overflow { from, goal, distance } => {
            limits::too_far(&world.place_name(from), &world.goal_name(goal), distance)
        }
        Failure::TooLong => too_large.expect("only then is there a longest distance"),
    })
}

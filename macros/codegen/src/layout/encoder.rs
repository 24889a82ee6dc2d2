//! Decides which matrices a table has, and encodes them.

use super::choices::Choices;
use super::graph::{GraphTables, Listed};
use super::grid::GridTables;
use super::matrix::{Matrix, Rectangle};
use super::steps::Steps;
use super::style::Style;
use super::values::{Kind, Read, Values};
use super::{Layout, Places};
use crate::description::Options;
use crate::parallel;
use crate::solution::Solution;
use crate::world::{self, Nodes, World};

pub(super) struct Encoder<'a> {
    pub world: &'a World,
    pub solution: &'a Solution,
    pub options: &'a Options,
    pub style: Style,
}

impl Encoder<'_> {
    pub fn layout(&self) -> Layout {
        let Self { world, solution, options, .. } = *self;
        let plain_grid = world.geometry().filter(|_| options.routes && !options.compact);
        let steps = plain_grid.and_then(|grid| Steps::encode(&world.network, grid, solution));
        let has_choices = options.routes && steps.is_none();

        let no_route = self.no_route_choice();
        let read_choices = |goal, row: &mut [u32]| solution.read_choices(goal, no_route, row);
        let choice_values = has_choices.then(|| self.choice_values(&read_choices));
        let (distances, matrix) = self.matrices(choice_values);
        let mut choices = matrix.map(|matrix| Choices { matrix, end: solution.arrived });

        let places = match &world.places {
            world::Places::Grid(grid) => {
                let tables =
                    GridTables::encode(world, grid, options, self.style.surface(), has_choices);
                Places::Grid(Box::new(tables))
            }
            world::Places::Graph(nodes) => {
                Places::Graph(Box::new(self.graph(nodes, &distances, &mut choices, choice_values)))
            }
        };
        Layout {
            max_distance: solution.max_distance,
            is_complete: solution.is_complete,
            is_all_pairs: world.goals.is_none(),
            is_compact: options.compact,
            has_routes: options.routes,
            distances,
            steps,
            choices,
            places,
        }
    }

    /// In the plane, no route has a choice of its own, so that routes link no distances.
    fn no_route_choice(&self) -> u32 {
        let is_own = self.style.surface().is_some() && !self.solution.is_complete;
        self.solution.arrived.unwrap_or(0) + u32::from(is_own)
    }

    fn choice_values<'a>(&self, read: &'a Read<'a>) -> Values<'a> {
        Values {
            name: "ROUTES",
            places: self.solution.places,
            goals: self.solution.goals,
            is_all_pairs: self.world.goals.is_none(),
            is_symmetric: false,
            kind: Kind::Labels,
            tells_walls: true,
            largest: self.solution.largest_choice.max(self.no_route_choice()),
            read,
        }
    }

    /// Those of the distances, and of the choices if there are any.
    fn matrices(&self, choices: Option<Values<'_>>) -> (Matrix, Option<Matrix>) {
        let Self { world, solution, options, ref style } = *self;
        // `DISTANCES` shows a plain table's cells, so they leave room for no route regardless.
        let has_gaps = if options.compact { !solution.is_complete } else { options.partial };
        let distances = Values {
            name: "DISTANCES",
            places: solution.places,
            goals: solution.goals,
            is_all_pairs: world.goals.is_none(),
            is_symmetric: self.has_symmetric_distances(),
            kind: Kind::Amounts { has_gaps },
            tells_walls: !options.routes,
            largest: solution.max_distance,
            read: &|goal, row| solution.read_distances(goal, row),
        };
        if let Style::Plain = style {
            let distances = Matrix::Rectangle(Rectangle::by_place(distances));
            return (distances, choices.map(|values| style.encode(values)));
        }
        // A fold's first pass has one thread, so two folds share the cores best side by side.
        let both = [Some(distances), choices].into_iter().flatten();
        let steps = 8 * solution.places * solution.goals;
        let mut matrices = parallel::map(both, steps, |values| style.encode(values));
        (matrices.remove(0), matrices.pop())
    }

    /// Distances may be symmetric where moves are not. Only `compact` gains enough to look.
    fn has_symmetric_distances(&self) -> bool {
        let Self { world, solution, options, .. } = *self;
        let mirrors = |from| {
            (0..from).all(|goal| solution.distance(from, goal) == solution.distance(goal, from))
        };
        world.goals.is_none()
            && (world.network.is_symmetric() || options.compact && (0..world.count()).all(mirrors))
    }

    /// Takes the `choices` away if the graph's queries no longer read them.
    fn graph(
        &self,
        nodes: &Nodes,
        distances: &Matrix,
        choices: &mut Option<Choices>,
        choice_values: Option<Values<'_>>,
    ) -> GraphTables {
        let mut graph = GraphTables::encode(self.world, nodes, self.options);
        if let (Style::Ordered(orders), Some(Choices { matrix, .. }), Some(values)) =
            (&self.style, &choices, choice_values)
        {
            let are_read = graph.shed_edges(&Listed {
                network: &self.world.network,
                via_numbers: nodes.via_numbers.as_deref(),
                choices: values,
                orders,
                choice_tables: matrix.tables(),
                distance_tables: distances.tables(),
            });
            choices.take_if(|_| !are_read);
        }
        graph
    }
}

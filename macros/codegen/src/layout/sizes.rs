//! Which tables each query links in, and how many bytes that is.

use super::cells::Cells;
use super::form::{self, Form};
use super::{Layout, Places, RouteTest};
use crate::description::Declaration;
use crate::world::World;

/// Some tables. Only rustc knows how large the user's own types are.
#[derive(Clone, Copy)]
pub(crate) struct Size {
    pub bytes: usize,
    /// How many values of the table's own type, and of its `via` type, come on top.
    pub places: usize,
    pub vias: usize,
}

pub(crate) struct Sizes {
    pub distance: Size,
    /// Of `first_move_to`.
    pub first_move: Size,
    pub routes: Size,
    pub total: Size,
}

impl Sizes {
    pub fn of(layout: &Layout, world: &World, declaration: &Declaration) -> Self {
        let has_routes = layout.has_routes;
        let form = Form::of(layout, world, declaration);
        let listed = if matches!(form, Form::Integer { .. }) { 0 } else { world.count() };
        let vias = match (&declaration.via, &layout.places) {
            (Some(_), _) if !has_routes => 0,
            (Some(_), Places::Graph(graph)) if graph.has_via_for_each_edge() => {
                world.network.exits.len()
            }
            (Some(via), _) => via.values.len(),
            (None, _) => 0,
        };
        // Only an enum with the user's names gets a place from its index by reading `ALL`.
        let stepped = if has_routes && form == Form::Named { listed } else { 0 };
        let size = |tables: Vec<&Cells>, places, vias| Size { bytes: bytes(&tables), places, vias };
        Self {
            distance: size(layout.distances.tables(), 0, 0),
            first_move: size(layout.move_tables(), 0, vias),
            routes: size(layout.route_tables(), stepped, vias),
            total: size(layout.tables(), listed, vias),
        }
    }

    /// The total, less what is of the user's own types.
    pub fn known_bytes(&self, declaration: &Declaration) -> usize {
        let Size { bytes, places, .. } = self.total;
        if places == 0 || declaration.users_discriminants.is_some() {
            return bytes;
        }
        bytes + places * form::index_bits(places) as usize / 8
    }
}

impl Layout {
    fn choice_tables(&self) -> Vec<&Cells> {
        self.choices.as_ref().map_or(Vec::new(), |choices| choices.matrix.tables())
    }

    /// Those that `first_move_to` reads.
    fn move_tables(&self) -> Vec<&Cells> {
        let tables = match (&self.places, &self.steps) {
            _ if !self.has_routes => Vec::new(),
            (Places::Grid(grid), Some(steps)) => {
                [vec![&steps.rectangle.cells], grid.board.tiles.point_tables()].concat()
            }
            (Places::Grid(grid), None) => [self.choice_tables(), grid.offset_tables()].concat(),
            (Places::Graph(graph), _) if graph.has_via => graph.move_tables(self.choice_tables()),
            (Places::Graph(_), _) => Vec::new(),
        };
        self.with_distances_if(self.steps_read_distances(), tables)
    }

    /// Those that `step_to` reads.
    fn step_tables(&self) -> Vec<&Cells> {
        let tables = match (&self.places, &self.steps) {
            _ if !self.has_routes => Vec::new(),
            (_, Some(steps)) => vec![&steps.rectangle.cells],
            (Places::Grid(grid), None) => [self.choice_tables(), grid.landing_tables()].concat(),
            (Places::Graph(graph), None) => graph.step_tables(self.choice_tables()),
        };
        self.with_distances_if(self.steps_read_distances(), tables)
    }

    fn with_distances_if<'a>(
        &'a self,
        are_read: bool,
        mut tables: Vec<&'a Cells>,
    ) -> Vec<&'a Cells> {
        if are_read {
            tables.extend(self.distances.tables());
        }
        tables
    }

    /// Those that the route and move queries read between them.
    fn route_tables(&self) -> Vec<&Cells> {
        let tables = [self.move_tables(), self.step_tables()].concat();
        self.with_distances_if(self.route_test() == RouteTest::ByDistance, tables)
    }

    /// Every table that needs a static, once.
    pub fn tables(&self) -> Vec<&Cells> {
        let mut tables = self.distances.tables();
        tables.extend(self.route_tables());
        tables.extend(match &self.places {
            Places::Grid(grid) => grid.tables(),
            Places::Graph(graph) => graph.neighbor_tables(),
        });
        distinct(&tables)
    }
}

fn distinct<'a>(tables: &[&'a Cells]) -> Vec<&'a Cells> {
    let mut kept = Vec::<&Cells>::new();
    for &cells in tables {
        if cells.array.is_stored && !kept.iter().any(|known| known.is_twin_of(cells)) {
            kept.push(cells);
        }
    }
    kept
}

/// The size of some tables, with twins counted once.
pub(super) fn bytes(tables: &[&Cells]) -> usize {
    distinct(tables).iter().map(|cells| cells.array.bytes.len()).sum()
}

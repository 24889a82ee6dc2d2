//! What a grid adds when it is folded in the plane: its walls, and the way to and from indexes.

use super::blueprint::Blueprint;
use super::code::Code;
use super::grid;
use super::tables::{Tables, structure, typed};
use crate::layout::RouteTest;
use crate::layout::plane::{self, Numbering, TileNumbers};

pub(super) fn add(
    code: &mut Code<'_>,
    tables: &mut Tables<'_>,
    blueprint: &Blueprint,
    numbering: &Numbering,
) {
    let (kind, value) = match &numbering.tiles {
        TileNumbers::Open(open) => {
            tables.include(plane::OPEN_READER);
            let (_, indexes) = grid::spell_strided(tables, &open.indexes);
            let (_, positions) = grid::spell_strided(tables, &open.positions);
            typed("Open", &[("indexes", &indexes), ("positions", &positions)])
        }
        TileNumbers::Walled(walled) => {
            tables.include(plane::WALLED_READER);
            let by_position = tables.fold(code, &walled.by_position);
            let by_index = tables.fold(code, &walled.by_index);
            typed("Walled", &[("by_position", &by_position), ("by_index", &by_index)])
        }
    };
    tables.include(plane::KEYS_READER);
    code.set("TileNumbers", kind);
    code.set(
        "numbering",
        structure("Numbering", &[("heading_bits", &numbering.heading_bits), ("tiles", &value)]),
    );
    code.flag("tests_choices", false);
    if let RouteTest::ByChoice(no_route) = blueprint.layout.route_test() {
        code.set("no_choice", no_route);
        code.flag("tests_choices", true);
    }
    code.fill(include_str!("templates/plane.rs"));
}

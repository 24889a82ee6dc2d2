//! What a grid adds: coordinates, marks, chess names, and moves as offsets.

use std::borrow::Cow;

use super::blueprint::Blueprint;
use super::code::Code;
use super::tables::{self, Tables, Typed, debug, lines, structure, typed};
use super::{lints, place, queries};
use crate::layout::WRAPPED_READER;
use crate::layout::cells::Cells;
use crate::layout::grid::{self, Board, GridTables, Landings, Strided, Tiles};
use crate::layout::steps::{self, Steps};
use crate::world::{Geometry, square_name};

pub(super) fn add(
    code: &mut Code<'_>,
    tables: &mut Tables<'_>,
    blueprint: &Blueprint,
    (geometry, layout): (&Geometry, &GridTables),
) {
    let name = code.scope.value("name").to_owned();
    let has_turn = geometry.turn.is_some();
    code.flag("has_turn", has_turn);
    code.set("Move", if has_turn { format!("{name}Move") } else { "(i32, i32)".to_owned() });
    code.set("width", geometry.width);
    code.set("height", geometry.height);
    code.set("PointError", format!("{name}PointError"));
    code.flag("algebraic", geometry.algebraic);
    set_coordinates(code, tables, layout);
    code.fill(include_str!("templates/grid.rs"));
    add_error(
        code,
        &format!("{name}PointError"),
        &format!("The coordinates are not those of a place of `{name}`."),
        &match has_turn {
            true => format!("a wall, off the board or no heading: not a place of `{name}`"),
            false => {
                format!("these coordinates are a wall or off the board, not a place of `{name}`")
            }
        },
    );
    if geometry.algebraic {
        add_squares(code, tables, blueprint, geometry);
    }
    add_marks(code, blueprint);
    if let Some(offsets) = &layout.offsets {
        add_offsets(code, tables, offsets);
    }
    if let Some(headings) = &layout.headings {
        tables.include(grid::HEADINGS_READER);
        code.set("heading_bits", headings.bits);
        code.fill(include_str!("templates/turn.rs"));
    }
    if let Some(landings) = &layout.landings {
        add_landings(code, tables, blueprint, landings);
    }
    if let Some(steps) = &blueprint.layout.steps {
        add_steps(code, tables, steps, blueprint.world.count());
    }
}

fn add_steps(code: &mut Code<'_>, tables: &mut Tables<'_>, steps: &Steps, count: usize) {
    tables.include(steps::READER);
    let cells = &steps.rectangle.cells;
    let are_rows = tables.suits_rows(cells, count);
    if are_rows {
        code.set("step_rows", tables::rows(&cells.array.bytes, count));
    } else {
        let (_, matrix) = tables.rectangle(code, &steps.rectangle);
        code.set("step_matrix", matrix);
    }
    code.flag("steps_are_rows", are_rows);
    code.set("is_relative", steps.is_relative);
    code.fill(include_str!("templates/steps.rs"));
}

fn set_coordinates(code: &mut Code<'_>, tables: &mut Tables<'_>, layout: &GridTables) {
    let Board { width, height, heading_bits, ref tiles } = layout.board;
    if let (Tiles::Listed(listed), None) = (tiles, &layout.offsets)
        && tables.suits_rows(&listed.columns, 1)
        && tables.suits_rows(&listed.rows, 1)
        && tables.suits_rows(&listed.numbers, width as usize)
    {
        for (name, cells) in [("columns", &listed.columns), ("rows", &listed.rows)] {
            let numbers = code.bytes(name, Cow::Owned(cells.array.bytes.clone()));
            code.set(name, numbers);
        }
        code.set("place_rows", tables::rows(&listed.numbers.array.bytes, width as usize));
        return code.flag("coordinates_are_rows", true);
    }
    let (kind, tiles) = spell_tiles(code, tables, tiles);
    tables.include(grid::BOARD_READER);
    code.set("Tiles", kind);
    code.set(
        "board",
        structure(
            "Board",
            &[
                ("width", &width),
                ("height", &height),
                ("heading_bits", &heading_bits),
                ("tiles", &tiles),
            ],
        ),
    );
    code.flag("coordinates_are_rows", false);
}

fn spell_tiles(code: &mut Code<'_>, tables: &mut Tables<'_>, tiles: &Tiles) -> Typed {
    match tiles {
        Tiles::Strided(strided) => spell_strided(tables, strided),
        Tiles::Listed(listed) => {
            tables.include(grid::LISTED_READER);
            typed(
                "Listed",
                &[
                    ("columns", &tables.cells(code, &listed.columns)),
                    ("rows", &tables.cells(code, &listed.rows)),
                    ("width", &listed.width),
                    ("numbers", &tables.cells(code, &listed.numbers)),
                    ("count", &listed.count),
                ],
            )
        }
        Tiles::Counted(counted) => {
            tables.include(grid::COUNTED_READER);
            typed(
                "Counted",
                &[
                    ("columns", &tables.cells(code, &counted.columns)),
                    ("rows", &tables.cells(code, &counted.rows)),
                    ("width", &counted.width),
                    ("open", &tables.ranked(code, &counted.open)),
                ],
            )
        }
    }
}

pub(super) fn spell_strided(tables: &mut Tables<'_>, strided: &Strided) -> Typed {
    tables.include(grid::STRIDED_READER);
    let Strided { stride, reciprocal, shift, is_large } = strided;
    typed(
        "Strided",
        &[("stride", stride), ("reciprocal", reciprocal), ("shift", shift), ("is_large", is_large)],
    )
}

fn add_offsets(code: &mut Code<'_>, tables: &mut Tables<'_>, (dx, dy): &(Cells, Cells)) {
    for (name, cells) in [("dx", dx), ("dy", dy)] {
        let value = tables.cells(code, cells);
        code.set(name, value);
    }
    code.fill(include_str!("templates/offsets.rs"));
}

fn add_landings(
    code: &mut Code<'_>,
    tables: &mut Tables<'_>,
    blueprint: &Blueprint,
    landings: &Landings,
) {
    if blueprint.world.geometry().is_some_and(|grid| grid.turn.is_some()) {
        tables.include(grid::DRIVE_READER);
    }
    if let Some(choices) = &blueprint.layout.choices {
        let doc = "The number of the move that a route starts with.";
        queries::define_choices(code, tables, choices, ("choice", doc), false);
    }
    tables.include(grid::LANDINGS_READER);
    tables.include(WRAPPED_READER);
    let along = [tables.cells(code, &landings.along.0), tables.cells(code, &landings.along.1)];
    let landings = structure(
        "Landings",
        &[
            ("along", &lines("(", &along, ")")),
            ("wraps", &debug(&landings.wraps)),
            ("stride", &debug(&landings.stride)),
        ],
    );
    code.set("landings", landings);
    code.flag("has_choices", blueprint.layout.choices.is_some());
    code.fill(include_str!("templates/landings.rs"));
}

/// Declares an error that has nothing to say but `message`.
fn add_error(code: &mut Code<'_>, name: &str, doc: &str, message: &str) {
    let message = code.list(&[debug(&message)]);
    code.set("Error", name);
    code.set("error_doc", doc);
    code.set("error_message", message);
    code.fill(include_str!("templates/error.rs"));
}

fn add_squares(
    code: &mut Code<'_>,
    tables: &mut Tables<'_>,
    blueprint: &Blueprint,
    geometry: &Geometry,
) {
    for index in 0..geometry.positions.len() {
        let (x, y) = geometry.point(index);
        let square = square_name(x, y);
        let value = place::value(blueprint, index as u32);
        add_mark(code, &square.to_uppercase(), &format!("The square {square}."), "Self", &value);
    }
    let name = code.scope.value("name").to_owned();
    let last = square_name(geometry.width - 1, geometry.height - 1);
    add_error(
        code,
        &format!("Parse{name}Error"),
        &format!("The text is not the name of a `{name}` square."),
        &format!("expected the name of an open square from a1 to {last}"),
    );
    tables.include(include_str!("square.rs"));
    code.fill(include_str!("templates/algebraic.rs"));
}

fn add_marks(code: &mut Code<'_>, blueprint: &Blueprint) {
    for (nth, (mark, is_list)) in blueprint.world.marks.iter().enumerate() {
        let name = &mark.name;
        if *is_list {
            let values = place::values(code, blueprint, &format!("MARK_{nth}"), &mark.places);
            let array = format!("&'static [Self; {}]", mark.places.len());
            add_mark(
                code,
                name,
                &format!("The places marked `{name}`."),
                &array,
                &format!("&{values}"),
            );
        } else {
            let value = place::value(blueprint, mark.places[0]);
            add_mark(code, name, &format!("The place marked `{name}`."), "Self", &value);
        }
    }
}

fn add_mark(code: &mut Code<'_>, name: &str, doc: &str, kind: &str, value: &str) {
    lints::set_for_mark(code, name);
    code.set("mark", name);
    code.set("mark_doc", doc);
    code.set("mark_type", kind);
    code.set("mark_value", value);
    code.fill(include_str!("templates/mark.rs"));
}

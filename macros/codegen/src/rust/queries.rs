//! The sizes, distances and routes that every table has.

use proc_macro2::Ident;

use super::blueprint::Blueprint;
use super::code::Code;
use super::names;
use super::tables::{self, Tables, debug};
use crate::description::Options;
use crate::layout::RouteTest;
use crate::layout::choices::{self, Choices};
use crate::layout::matrix::Matrix;
use crate::layout::sizes::Size;

/// Sets what the templates need to know about the queries' signatures.
pub(super) fn set_options(code: &mut Code<'_>, name: &Ident, options: &Options, has_goals: bool) {
    code.flag("partial", options.partial);
    code.flag("routes", options.routes);
    code.flag("compact", options.compact);
    code.flag("neighbors", options.neighbors);
    code.flag("has_goals", has_goals);
    if has_goals {
        let goal_type = names::plain(name) + "Goal";
        code.set("Goal", goal_type);
        code.set("from_and_goal", "key_of(self), goal as u32");
    } else {
        code.set("Goal", "Self");
        code.set("from_and_goal", "key_of(self), key_of(goal)");
    }
}

pub(super) fn add_distances(code: &mut Code<'_>, tables: &mut Tables<'_>, blueprint: &Blueprint) {
    let Blueprint { layout, options, world, .. } = blueprint;
    let sizes = blueprint.sizes();
    code.set("distance_bytes", size(sizes.distance));
    code.set("route_bytes", size(sizes.routes));
    code.set("total_bytes", size(sizes.total));
    code.set("max_distance", layout.max_distance);
    code.set("no_route", layout.no_route().unwrap_or(0));
    code.flag("is_complete", layout.is_complete);

    let plain = match &layout.distances {
        Matrix::Rectangle(rectangle) if !options.compact => Some(&rectangle.cells),
        _ => None,
    };
    let rows = plain.filter(|cells| tables.suits_rows(cells, world.goal_count()));
    code.flag("distances_are_rows", rows.is_some());
    if let Some(cells) = rows {
        code.set("distance_rows", tables::rows(&cells.array.bytes, world.goal_count()));
    } else {
        set_matrix(code, tables, &layout.distances);
        if let Some(cells) = plain {
            let array = tables.array(cells);
            let is_wide = cells.span > 1;
            code.set(
                "cell",
                if is_wide { format!("[u8; {}]", cells.span) } else { "u8".to_owned() },
            );
            code.set("distance_cells", if is_wide { array + ".as_chunks().0" } else { array });
        }
    }
    code.fill(include_str!("templates/distances.rs"));
}

fn size(Size { bytes, places, vias }: Size) -> String {
    let mut terms = Vec::new();
    if bytes > 0 || places + vias == 0 {
        terms.push(bytes.to_string());
    }
    if places > 0 {
        terms.push(format!("size_of::<[Self; {places}]>()"));
    }
    if vias > 0 {
        terms.push(format!("size_of::<[Via; {vias}]>()"));
    }
    terms.join(if places > 0 && vias > 0 { "\n    + " } else { " + " })
}

/// Sets `Matrix`, `matrix`, and how a function that reads it is inlined.
fn set_matrix(code: &mut Code<'_>, tables: &mut Tables<'_>, matrix: &Matrix) {
    let (kind, value) = tables.matrix(code, matrix);
    code.set("Matrix", kind);
    code.set("matrix", value);
    // Inlined, a bounds check can be proved needless. A fold is too long to copy into each caller.
    let is_short = matches!(matrix, Matrix::Rectangle(_) | Matrix::Triangle(_));
    code.set("inline", if is_short { "#[inline(always)]" } else { "#[inline]" });
}

/// Defines `fn name(from, goal) -> Option<u32>`, which is private unless a method calls it.
pub(super) fn define_choices(
    code: &mut Code<'_>,
    tables: &mut Tables<'_>,
    choices: &Choices,
    (name, doc): (&str, &str),
    is_private: bool,
) {
    tables.include(choices::READER);
    set_matrix(code, tables, &choices.matrix);
    code.set("choice", name);
    code.set("CHOICES", name.to_uppercase() + "_MATRIX");
    code.set("choice_doc", doc);
    code.set("choice_visibility", if is_private { "" } else { "pub(super)" });
    code.set("end", debug(&choices.end));
    code.fill(include_str!("templates/choices.rs"));
}

/// The grid or the graph has set the bodies `step` and `first_move`, and the type `Move`.
pub(super) fn add_routes(code: &mut Code<'_>, blueprint: &Blueprint, has_moves: bool) {
    let layout = &blueprint.layout;
    code.flag("has_moves", has_moves);
    code.flag("steps_read_distances", layout.steps_read_distances());
    let test = match layout.route_test() {
        RouteTest::Needless => "",
        RouteTest::ByStep => "if self != goal { let _: Self = self.step_to(goal)?; }",
        RouteTest::ByChoice(_) => {
            "if !tables::has_route(key_of(self), goal as u32) { return None; }"
        }
        RouteTest::ByDistance => "let _: u32 = self.distance_to(goal)?;",
    };
    code.set("unless_no_route", test);
    code.set("move_bytes", size(blueprint.sizes().first_move));
    code.fill(include_str!("templates/routes.rs"));
}

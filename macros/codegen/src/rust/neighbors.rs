//! `neighbors`, `steps_to` and `after`.

use super::code::Code;
use super::tables::{Tables, optional, structure};
use crate::layout::Places;
use crate::layout::neighbors::{self, ListNumbers, Lists, Neighbors, Pattern, Turns};

pub(super) fn add(code: &mut Code<'_>, tables: &mut Tables<'_>, places: &Places) {
    code.fill(include_str!("templates/neighbors.rs"));
    let Places::Grid(grid) = places else {
        return code.fill(include_str!("templates/graph_exits.rs"));
    };
    for flag in ["has_pattern", "has_lists", "has_both"] {
        code.flag(flag, false);
    }
    match grid.neighbors.as_ref().expect("the option is on") {
        Neighbors::Pattern(pattern) => set_pattern(code, tables, pattern),
        Neighbors::Lists(lists) => set_lists(code, tables, lists),
        Neighbors::Turns(turns) => return add_turns(code, tables, turns),
        Neighbors::Both(both) => {
            let (pattern, listed, lists) = &**both;
            set_pattern(code, tables, pattern);
            set_lists(code, tables, lists);
            let listed = match listed {
                ListNumbers::Ranked(set) => tables.ranked(code, set),
                ListNumbers::Folded(matrix) => tables.matrix(code, matrix).1,
            };
            code.set("listed", listed);
            code.flag("has_both", true);
        }
    }
    tables.include(neighbors::EXITS_READER);
    code.fill(include_str!("templates/grid_exits.rs"));
}

fn add_turns(code: &mut Code<'_>, tables: &mut Tables<'_>, turns: &Turns) {
    tables.include(neighbors::TURNS_READER);
    let (by_place, forward) = tables.matrix(code, &turns.forward);
    let palette = tables.optional_cells(code, &turns.palette);
    code.set("ByPlace", by_place);
    code.set(
        "turns",
        structure("Turns", &[("forward", &forward), ("palette", &palette), ("turn", &turns.turn)]),
    );
    code.fill(include_str!("templates/turn_exits.rs"));
}

fn set_pattern(code: &mut Code<'_>, tables: &mut Tables<'_>, pattern: &Pattern) {
    tables.include(neighbors::PATTERN_READER);
    let (by_place, tiles) = tables.matrix(code, &pattern.tiles);
    let legal = pattern.legal.as_ref().map(|legal| tables.matrix(code, legal).1);
    let value = structure(
        "Pattern",
        &[
            ("count", &pattern.count),
            ("legal", &optional(legal)),
            ("group_bits", &pattern.group_bits),
            ("weights", &tables.cells(code, &pattern.weights)),
            ("tiles", &tiles),
            ("palette", &tables.optional_cells(code, &pattern.palette)),
        ],
    );
    code.set("ByPlace", by_place);
    code.set("pattern", value);
    code.flag("has_pattern", true);
}

fn set_lists(code: &mut Code<'_>, tables: &mut Tables<'_>, lists: &Lists) {
    tables.include(neighbors::LISTS_READER);
    let value = structure(
        "Lists",
        &[
            ("starts", &tables.cells(code, &lists.starts)),
            ("choices", &tables.cells(code, &lists.choices)),
            ("costs", &tables.cells(code, &lists.costs)),
        ],
    );
    code.set("lists", value);
    code.flag("has_lists", true);
}

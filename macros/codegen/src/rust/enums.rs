//! Declares enums with the user's names: a named graph's nodes, and a table's goals.

use super::code::Code;
use super::lints;
use crate::description::syntax;
use crate::layout::form::index_bits;
use crate::world::Named;

/// The values `Enum`, `Implementor` and `enum_attributes` must be set.
pub(super) fn declare(code: &mut Code<'_>, names: &[String], noun: &str, first_is_default: bool) {
    let mut variants = String::from(if first_is_default { "#[default]\n" } else { "" });
    let mut quoted = Vec::new();
    for (index, name) in names.iter().enumerate() {
        variants += &format!("/// {noun} {index}.\n{name},\n");
        quoted.push(format!("\"{}\"", syntax::unraw(name)));
    }
    lints::set_for_enum(code, names);
    code.set("enum_variants", variants);
    code.set_list("enum_names", &quoted);
    code.set("enum_count", names.len());
    code.set("enum_integer", format!("u{}", index_bits(names.len())));
    code.fill(include_str!("templates/enum.rs"));
}

pub(super) fn add_goals(code: &mut Code<'_>, goals: &[Named]) {
    let mut names = Vec::new();
    let mut values = Vec::new();
    // Reading `ALL` would link a table that `TOTAL_BYTES` does not count.
    let mut arms = Vec::new();
    for (index, Named { name, .. }) in goals.iter().enumerate() {
        names.push(name.clone());
        values.push(format!("Self::{name}"));
        arms.push(format!("{index} => Self::{name}"));
    }
    arms.push("_ => return None".to_owned());
    let goal_type = code.scope.value("Goal").to_owned();
    code.set("Enum", &goal_type);
    code.set("Implementor", &goal_type);
    code.set(
        "enum_attributes",
        format!("/// Where routes on `{}` lead.", code.scope.value("name")),
    );
    declare(code, &names, "Goal", false);
    code.set_list("goals", &values);
    code.set_list("goal_arms", &arms);
    code.fill(include_str!("templates/goals.rs"));
}

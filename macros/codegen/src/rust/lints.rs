//! Keeps lints quiet without allowing any of rustc's, which a `forbid` would turn into an error.

use super::code::{Code, Output};

/// The clippy lints that an item cannot meet: those that look even at what a macro made, and the rest.
type Unmet<'a> = [&'a str; 2];

/// The next two rule out what a `const` look-up needs, or ask for the care of hand-written code.
const IN_BLOCK: Unmet<'_> = [
    "same_name_method single_call_fn",
    "allow_attributes as_conversions cast_lossless cast_possible_truncation \
     cast_sign_loss decimal_literal_representation default_numeric_fallback indexing_slicing \
     inline_always min_ident_chars missing_trait_methods multiple_inherent_impl question_mark_used \
     unnecessary_wraps unreadable_literal wildcard_imports",
];
const IN_TABLES: Unmet<'_> = [
    "single_call_fn",
    "allow_attributes as_conversions cast_lossless cast_possible_truncation enum_glob_use \
     inline_always redundant_pub_crate too_many_lines wildcard_imports",
];
/// On top of that, where the tables are more than rows of numbers.
const WITH_READERS: &str = "decimal_literal_representation indexing_slicing large_include_file \
    little_endian_bytes min_ident_chars pattern_type_mismatch precedence_bits question_mark_used \
    ref_option shadow_reuse unnecessary_wraps unreadable_literal";
const ON_ERROR: Unmet<'_> = ["exhaustive_structs", "allow_attributes"];
const ON_ENUM: Unmet<'_> = ["", "allow_attributes exhaustive_enums"];
/// Values are spelt as `ToTokens` spells them.
const ON_VIA: Unmet<'_> = [
    "",
    "absolute_paths allow_attributes multiple_inherent_impl unreadable_literal \
     unseparated_literal_suffix",
];

/// Each lint by name, since allowing a group is an error where the user forbids any lint in it.
fn allow(code: &mut Code<'_>, [always, in_source]: Unmet<'_>) -> String {
    let in_source = if code.output == Output::Source { in_source } else { "" };
    let mut lints = Vec::new();
    for lint in format!("{always} {in_source}").split_ascii_whitespace() {
        lints.push(format!("clippy::{lint}"));
    }
    if lints.is_empty() {
        return String::new();
    }
    lints.push(REASON.to_owned());
    format!("#[allow({})]", code.list(&lints))
}

const REASON: &str = "reason = \"generated\"";

/// Allows one of rustc's lints, where the user's own choice calls for it.
fn allow_if(is_needed: bool, lint: &str) -> String {
    if is_needed { format!("#[allow({lint}, {REASON})]\n") } else { String::new() }
}

/// Sets the attributes of the top-level items. The type's own code may use it even if deprecated.
pub(super) fn set_attributes(code: &mut Code<'_>, has_deprecation: bool) {
    let skip =
        if code.output == Output::Source { "#[cfg_attr(false, rustfmt::skip)]\n" } else { "" };
    code.set("generated", skip.to_owned() + &allow_if(has_deprecation, "deprecated"));
    for (name, unmet) in
        [("allow_on_error", ON_ERROR), ("allow_on_moves", ON_ENUM), ("allow_on_via", ON_VIA)]
    {
        let attribute = allow(code, unmet);
        code.set(name, attribute);
    }
}

pub(super) fn set_for_block(code: &mut Code<'_>, has_runs: bool, has_via: bool) {
    let [always, in_source] = IN_BLOCK;
    let with_runs = if has_runs { "let_and_return little_endian_bytes" } else { "" };
    let with_via = if has_via { "absolute_paths" } else { "" };
    let attribute = allow(code, [always, &format!("{in_source} {with_runs} {with_via}")]);
    code.set("allow_in_block", attribute);
}

pub(super) fn set_for_tables(code: &mut Code<'_>, has_readers: bool) {
    let [always, in_source] = IN_TABLES;
    let in_source = format!("{in_source} {}", if has_readers { WITH_READERS } else { "" });
    let attribute = allow(code, [always, &in_source]);
    code.set("allow_in_tables", attribute);
}

/// The user's data may force names that break the convention.
pub(super) fn set_for_enum(code: &mut Code<'_>, variants: &[String]) {
    let is_odd = |name: &String| name.starts_with(char::is_lowercase) || name.contains('_');
    let attributes =
        allow_if(variants.iter().any(is_odd), "non_camel_case_types") + &allow(code, ON_ENUM);
    code.set("allow_on_enum", attributes);
}

pub(super) fn set_for_mark(code: &mut Code<'_>, name: &str) {
    code.set(
        "allow_on_mark",
        allow_if(name.contains(char::is_lowercase), "non_upper_case_globals"),
    );
}

/// rustc suspects a `const` loop that jumps two million times.
pub(super) fn set_for_long_loop(code: &mut Code<'_>, jumps: usize) {
    if jumps > 1_900_000 {
        code.set("allow_long_loop", allow_if(true, "long_running_const_eval"));
    }
}

/// Sets the names that hide the user's constants, and the list of all that must count as used.
pub(super) fn set_mentions(code: &mut Code<'_>) {
    let mut members = vec!["key_of".to_owned(), "place_of".to_owned()];
    let mut shadows = Vec::new();
    for variable in &code.scope.variables {
        members.push(variable.to_string());
        // A variable may shadow a function.
        shadows.push(format!("spin_loop as {variable}"));
    }
    let scope = &code.scope;
    members.extend(scope.value("other_members").split_ascii_whitespace().map(str::to_owned));
    for (owner, section) in
        [("Place", "constants"), ("Place", "methods"), (scope.value("Goal"), "goal_members")]
    {
        for line in scope.value(section).lines() {
            members.extend(
                declared_name(line, scope.value("pub")).map(|name| format!("{owner}::{name}")),
            );
        }
    }
    code.set_list("shadows", &shadows);
    code.set_list("members", &members);
}

/// The name of the constant or method that an unindented line declares.
fn declared_name<'a>(line: &'a str, visibility: &str) -> Option<&'a str> {
    let rest = if visibility.is_empty() {
        line
    } else {
        line.strip_prefix(visibility)?.strip_prefix(' ')?
    };
    let rest = ["const fn ", "const ", "fn "].iter().find_map(|start| rest.strip_prefix(start))?;
    rest.split(['(', ':']).next()
}

//! Declares the type, and converts between its values, their indexes and their keys.

use std::borrow::Cow;

use proc_macro2::Literal;
use quote::quote;

use super::blueprint::Blueprint;
use super::code::Code;
use super::{enums, lints};
use crate::layout::form::{self, Form, index_bits};

pub(super) fn add(code: &mut Code<'_>, blueprint: &Blueprint) {
    let Blueprint { declaration, world, .. } = blueprint;
    let count = world.count();
    set_attributes(code, blueprint);
    code.flag("is_struct", blueprint.form() != Form::Named);
    code.flag("is_enumerated", blueprint.form() == Form::Enumerated);
    code.flag("derives_default", declaration.derives_default);
    code.set("integer", format!("u{}", index_bits(count)));
    code.set("all", "PLACES");
    code.set("key_of", "place.index() as u32");
    code.set("place_of", "Place::from_index(key as usize)");
    match blueprint.form() {
        Form::Named => add_named(code, blueprint),
        Form::Enumerated => add_enumerated(code, count, declaration.derives_default),
        Form::Integer { bits, has_niche } => add_integer(code, blueprint, bits, has_niche),
    }
    code.fill(include_str!("templates/place.rs"));
}

/// The user's attributes, and a last line of docs with the table's facts.
fn set_attributes(code: &mut Code<'_>, blueprint: &Blueprint) {
    let declaration = &blueprint.declaration;
    let is_users_enum = declaration.users_discriminants.is_some();
    let count = blueprint.world.count();
    let total = blueprint.sizes().total;
    let mut facts = format!(
        "/// {count} place{}; largest distance {}; {} bytes of tables",
        if count == 1 { "" } else { "s" },
        blueprint.layout.max_distance,
        blueprint.known_bytes(),
    );
    if is_users_enum {
        facts += &format!(", plus {count} of `Self`");
    }
    if total.vias > 0 {
        let joint = if is_users_enum { "\n/// and" } else { ",\n/// plus" };
        facts += &format!("{joint} {} of the `via` type", total.vias);
    }
    facts.push('.');
    // A derive cannot add to the enum's own docs.
    code.set("facts_on_impl", if is_users_enum { &facts } else { "" });

    let mut attributes = String::new();
    for attribute in &declaration.attributes {
        attributes += &code.attribute(attribute);
        attributes.push('\n');
    }
    if !attributes.is_empty() {
        attributes += "///\n";
    }
    code.set("attributes", attributes + &facts);
}

fn add_named(code: &mut Code<'_>, blueprint: &Blueprint) {
    let declaration = &blueprint.declaration;
    let name = &declaration.name;
    let variants = &declaration.variants;
    if declaration.users_discriminants.is_none() {
        code.set("Enum", code.scope.value("Name").to_owned());
        code.set("Implementor", "Place");
        code.set("enum_attributes", code.scope.value("attributes").to_owned());
        let names: Vec<_> = variants.iter().map(ToString::to_string).collect();
        enums::declare(code, &names, "Node", declaration.derives_default);
    }
    let has_discriminants = declaration.users_discriminants == Some(true);
    let mut values = Vec::new();
    let mut arms = Vec::new();
    let mut place_arms = Vec::new();
    for (index, variant) in variants.iter().enumerate() {
        values.push(quote!(#name::#variant));
        if has_discriminants {
            let index = Literal::usize_unsuffixed(index);
            arms.push(quote!(#name::#variant => #index));
            place_arms.push(quote!(#index => #name::#variant));
        }
    }
    // To check an array, rustc scans all the discriminants for each of its places.
    let is_listed =
        !has_discriminants || variants.len() <= 1024 || blueprint.options.section.is_some();
    code.set("all", "");
    code.flag("is_listed", is_listed);
    code.set_token_list("place_arms", place_arms);
    code.flag("has_discriminants", has_discriminants);
    code.set_token_list("variants", values);
    code.set_token_list("index_arms", arms);
    code.fill(include_str!("templates/named.rs"));
}

fn add_enumerated(code: &mut Code<'_>, count: usize, derives_default: bool) {
    let mut variants = Vec::new();
    let mut arms = Vec::new();
    for index in 0..count {
        variants.push(format!("P{index}"));
        arms.push(format!("{index} => P{index}"));
    }
    // With `Some` inside each arm, or a last variant here, the optimiser would leave a table.
    if count != 1 << index_bits(count) {
        arms.push("_ => return None".to_owned());
    }
    code.set_list("variants", &variants);
    if derives_default {
        variants[0].insert_str(0, "#[default] ");
    }
    code.set_list("declared_variants", &variants);
    code.set_list("arms", &arms);
    code.fill(include_str!("templates/enumerated.rs"));
}

fn add_integer(code: &mut Code<'_>, blueprint: &Blueprint, bits: u32, has_niche: bool) {
    let Blueprint { layout, world, .. } = blueprint;
    let count = world.count();
    let runs = match layout.numbering() {
        Some(_) => runs_of_keys(blueprint, &mut (0..count as u32)),
        None => vec![(0, count as u32)],
    };
    let all = places_in(code, "ALL", &runs);
    code.flag("has_niche", has_niche);
    code.set("integer", format!("u{bits}"));
    code.set("all", all);
    code.set("first_key", runs[0].0);
    code.set("last_index", count - 1);
    code.set("key_of", "place.key.get()");
    code.set("place_of", "Some(Place { key: Key::of(key) })");
    // A cast that does nothing would raise a lint.
    let integer = code.scope.value("integer").to_owned();
    code.set("as_u32", if integer == "u32" { "" } else { " as u32" });
    code.set("as_integer", if integer == "u32" { String::new() } else { format!(" as {integer}") });
    code.fill(include_str!("templates/integer.rs"));
}

/// An expression for the place with this index.
pub(super) fn value(blueprint: &Blueprint, index: u32) -> String {
    match blueprint.form() {
        Form::Integer { .. } => {
            format!(
                "Self {{ key: Key::of({}) }}",
                form::key(&blueprint.layout, &blueprint.world, index)
            )
        }
        _ => format!("PLACES[{index}]"),
    }
}

/// An expression for an array of the places with these indexes. `name` tells arrays apart.
pub(super) fn values(
    code: &mut Code<'_>,
    blueprint: &Blueprint,
    name: &str,
    indexes: &[u32],
) -> String {
    if !matches!(blueprint.form(), Form::Integer { .. }) {
        let values: Vec<_> = indexes.iter().map(|&index| value(blueprint, index)).collect();
        return format!("[{}]", code.list(&values));
    }
    places_in(code, name, &runs_of_keys(blueprint, &mut indexes.iter().copied()))
}

/// The keys of these places, as runs that are each a first key and an end.
fn runs_of_keys(blueprint: &Blueprint, indexes: &mut dyn Iterator<Item = u32>) -> Vec<(u32, u32)> {
    let mut runs = Vec::<(u32, u32)>::new();
    for index in indexes {
        let key = form::key(&blueprint.layout, &blueprint.world, index);
        match runs.last_mut() {
            Some((_, end)) if *end == key => *end += 1,
            _ => runs.push((key, key + 1)),
        }
    }
    runs
}

/// A million places would take minutes to compile as tokens, so a loop fills them in from runs.
fn places_in(code: &mut Code<'_>, name: &str, runs: &[(u32, u32)]) -> String {
    let mut bytes = Vec::new();
    let mut count = 0;
    for (first, end) in runs {
        bytes.extend_from_slice(&first.to_le_bytes());
        bytes.extend_from_slice(&end.to_le_bytes());
        count += end - first;
    }
    let name = format!("RUNS_OF_{name}");
    code.set("run_bytes", bytes.len());
    lints::set_for_long_loop(code, 2 * count as usize + 4 * runs.len());
    let bytes = code.bytes(&name, Cow::Owned(bytes));
    code.set("runs_name", &name);
    code.set("runs", bytes);
    code.set("run_places", count);
    code.set("places_in_runs", "");
    code.fill(include_str!("templates/runs.rs"));
    code.scope.value("places_in_runs").to_owned()
}

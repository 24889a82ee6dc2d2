//! What some targets need: their own names for a section, and an error for what cannot fit.

use super::blueprint::Blueprint;
use super::code::Code;
use super::splice::Splice;
use super::tables::debug;
use crate::layout::form::index_bits;

/// Mach-O names a section as `segment,section`, and has 16 bytes for each.
const MACH_O_NAME_BYTES: usize = 16;

/// Sets the attributes that put a static in the user's section.
pub(super) fn set_section(code: &mut Code<'_>, name: Option<&str>) {
    code.flag("has_section", name.is_some());
    let Some(name) = name else { return code.set("section", "") };
    let mach_o = if name.contains(',') { name.to_owned() } else { format!("__DATA,{name}") };
    // A wasm module would hold the tables twice: as data, and as a custom section.
    let elsewhere = code.list(&[
        "not(any(target_vendor = \"apple\", target_family = \"wasm\"))".to_owned(),
        format!("unsafe(link_section = {name:?})"),
    ]);
    code.set(
        "section",
        format!(
            "#[cfg_attr({elsewhere})]\n\
             #[cfg_attr(target_vendor = \"apple\", unsafe(link_section = {mach_o:?}))]"
        ),
    );
}

/// Adds clear errors in place of the compiler's own. Gives whether the tables are left out of a
/// build for 16 bits, where rustc would crash on a byte string that is too long.
pub(super) fn add_checks(code: &mut Code<'_>, blueprint: &Blueprint) -> bool {
    let count = blueprint.world.count();
    let mut largest = count * index_bits(count) as usize / 8;
    for splice in &code.splices {
        if let Splice::Bytes(_, bytes) = splice {
            largest = largest.max(bytes.len());
        }
    }
    let is_too_large = largest > i16::MAX as usize;
    code.flag("is_too_large_for_16_bits", is_too_large);
    code.set("largest", largest);
    code.set(
        "if_it_fits",
        if is_too_large { "#[cfg(not(target_pointer_width = \"16\"))]" } else { "" },
    );

    let section = blueprint.options.section.as_deref().unwrap_or("");
    let is_too_long = section.split(',').take(2).any(|part| part.len() > MACH_O_NAME_BYTES);
    code.flag("is_too_long_for_apple", is_too_long);
    code.set("quoted_section", debug(&debug(&section)));
    code.fill(include_str!("templates/checks.rs"));
    is_too_large
}

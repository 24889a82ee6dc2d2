//! The stated limits, each with its message.

use crate::error::{Culprit, Error, Result, fail};

pub(crate) const PLACES: usize = 8192;
const SIDE: usize = 4096;
const TILES: usize = 1 << 20;
const MAP_FILE_BYTES: u64 = 16 << 20;
const PLACES_TIMES_EDGES: u64 = 1 << 30;
const RULE_DEPTH: usize = 128;
const TABLE_BYTES: usize = 256 << 20;

/// Whether a figure is the whole count, or counting stopped so as to refuse quickly.
#[derive(Clone, Copy)]
pub(crate) enum Counted {
    Fully,
    InPart,
}

impl Counted {
    fn prefix(self) -> &'static str {
        match self {
            Self::Fully => "",
            Self::InPart => "at least ",
        }
    }
}

pub(crate) fn is_solvable(places: usize, edges: usize) -> bool {
    places <= PLACES && places as u64 * edges as u64 <= PLACES_TIMES_EDGES
}

pub(crate) fn check_solvable(places: usize, edges: usize, counted: Counted) -> Result<()> {
    let at_least = counted.prefix();
    if places > PLACES {
        fail!(
            Culprit::Board,
            "this has {at_least}{places} places, and the limit is {PLACES}, since a table grows \
             with places squared; split it, or keep only the places that you need"
        );
    }
    if !is_solvable(places, edges) {
        fail!(
            Culprit::Moves,
            "{places} places x {at_least}{edges} edges is {at_least}{}, and the limit is 2^30 \
             ({PLACES_TIMES_EDGES}); use fewer places or fewer moves",
            places as u64 * edges as u64
        );
    }
    Ok(())
}

pub(crate) fn check_side(tiles: usize, adjective: &str) -> Result<()> {
    if tiles > SIDE {
        fail!(
            Culprit::Board,
            "the grid is {tiles} tiles {adjective}, and the limit is {SIDE} a side; crop it"
        );
    }
    Ok(())
}

pub(crate) fn check_area(width: usize, height: usize) -> Result<()> {
    check_side(width, "wide")?;
    check_side(height, "high")?;
    if width * height > TILES {
        fail!(
            Culprit::Board,
            "the grid has {width} x {height} = {} tiles, and the limit is 2^20 ({TILES}); crop it",
            width * height
        );
    }
    Ok(())
}

pub(crate) fn check_map_file(name: &str, bytes: u64) -> Result<()> {
    if bytes > MAP_FILE_BYTES {
        fail!(
            Culprit::Board,
            "{name} is {bytes} bytes, and the limit for a map file is 16 MiB ({MAP_FILE_BYTES}); \
             crop the map"
        );
    }
    Ok(())
}

/// Refuses a cost rule whose syntax tree has reached too many levels.
pub fn check_rule_depth(depth: usize) -> Result<()> {
    if depth > RULE_DEPTH {
        fail!(
            Culprit::Rule,
            "the cost rule is at least {depth} levels deep, and the limit is {RULE_DEPTH}; \
             simplify it, or pass a closure to `hoptable_codegen::Grid::cost` in a build script"
        );
    }
    Ok(())
}

pub(crate) fn too_far(from: &str, goal: &str, distance: u64) -> Error {
    let message = format!(
        "the distance from {from} to {goal} is {distance}, and each must be below u32::MAX ({}); \
         scale the costs down",
        u32::MAX
    );
    Error::new(Culprit::Table, message)
}

pub(crate) fn check_table_bytes(bytes: usize) -> Result<()> {
    if bytes > TABLE_BYTES {
        fail!(
            Culprit::Table,
            "the tables take {bytes} bytes, and the limit is 256 MiB ({TABLE_BYTES}); use \
             `compact`, `routes = false`, smaller costs or fewer places"
        );
    }
    Ok(())
}

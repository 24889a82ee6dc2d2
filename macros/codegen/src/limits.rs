//! The stated limits, each with its message.

use crate::error::{Culprit, Error, Result, fail};

pub(crate) const PLACES: usize = 1 << 20;
pub(crate) const EDGES: usize = 1 << 25;
pub(crate) const EDGES_FROM_A_NODE: usize = 1 << 20;
pub(crate) const VIA_VALUES: usize = 1 << 20;
pub(crate) const MOVES: usize = 1 << 16;
pub(crate) const SIDE: usize = 4096;
pub(crate) const MAP_BYTES: usize = 16 << 20;
pub(crate) const NAME_BYTES: usize = 64 << 20;
const ALL_PAIRS_PLACES: usize = 8192;
const GOALS: usize = 4096;
const PLACES_TIMES_GOALS: u64 = 1 << 26;
const STEPS: u64 = 1 << 30;
const TILES: usize = 1 << 20;
const RULE_DEPTH: usize = 128;
const CODE_DEPTH: usize = 128;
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

/// How large a job is.
#[derive(Clone, Copy)]
pub(crate) struct Size {
    pub places: usize,
    pub edges: usize,
    /// `None` for all pairs.
    pub goals: Option<usize>,
}

impl Size {
    pub fn check(self, counted: Counted) -> Result<()> {
        self.check_with_headings(1, counted)
    }

    /// Where each tile has `headings` places, an error says so.
    pub fn check_with_headings(self, headings: usize, counted: Counted) -> Result<()> {
        let Self { places, edges, goals } = self;
        let at_least = counted.prefix();
        let these_places = || match headings {
            1 => format!("{at_least}{places} places"),
            _ => format!(
                "{at_least}{places} places ({} tiles x {headings} headings)",
                places / headings
            ),
        };
        if places > PLACES {
            fail!(
                Culprit::Board,
                "this has {}, and the limit is 2^20 ({PLACES}) even with `goals`; split it, or keep \
                 only the places that you need",
                these_places()
            );
        }
        match goals {
            None if places > ALL_PAIRS_PLACES => fail!(
                Culprit::Board,
                "this has {}, and the limit is {ALL_PAIRS_PLACES} for all pairs, which grow with \
                 places squared",
                these_places();
                "name the destinations that you need with `goals`, or keep fewer places",
                "name the destinations that you need with `.goal(..)`, or keep fewer places"
            ),
            None if places as u64 * edges as u64 > STEPS => fail!(
                Culprit::Moves,
                "{places} places x {at_least}{edges} edges is {at_least}{}, and the limit is 2^30 \
                 ({STEPS}) for all pairs",
                places as u64 * edges as u64;
                "name the destinations that you need with `goals`, or use fewer places or moves",
                "name the destinations that you need with `.goal(..)`, or use fewer places or moves"
            ),
            Some(goals) if goals > GOALS => fail!(
                Culprit::Goals,
                "this has {goals} goals, and the limit is {GOALS}; join some into one goal, or \
                 split the table"
            ),
            Some(goals) if places as u64 * goals as u64 > PLACES_TIMES_GOALS => fail!(
                Culprit::Goals,
                "{} x {goals} goals is {at_least}{}, and the limit is 2^26 \
                 ({PLACES_TIMES_GOALS}); use fewer goals or fewer places",
                these_places(),
                places as u64 * goals as u64
            ),
            Some(goals) if goals as u64 * edges as u64 > STEPS => fail!(
                Culprit::Goals,
                "{goals} goals x {at_least}{edges} edges is {at_least}{}, and the limit is 2^30 \
                 ({STEPS}); use fewer goals or fewer moves",
                goals as u64 * edges as u64
            ),
            _ if edges > EDGES => Err(too_many_edges(edges, counted)),
            _ => Ok(()),
        }
    }
}

pub(crate) fn too_many_edges(edges: usize, counted: Counted) -> Error {
    let message = format!(
        "this has {}{edges} edges, and the limit is 2^25 ({EDGES}); use fewer places or fewer moves",
        counted.prefix()
    );
    Error::new(Culprit::Moves, message)
}

/// For a list that was cut off just past `limit`, since it might never end.
pub(crate) fn too_many(what: &str, limit: usize) -> Error {
    let message = format!(
        "this has at least {} {what}, and the limit is {limit}; check that the list ends, or \
         shorten it",
        limit + 1
    );
    Error::new(Culprit::Table, message)
}

/// Each direction is tried at each place, even if it leads nowhere.
pub(crate) fn check_directions(places: usize, directions: usize) -> Result<()> {
    let tries = places as u64 * directions as u64;
    if tries > STEPS {
        fail!(
            Culprit::Moves,
            "{places} places x {directions} directions is {tries}, and the limit is 2^30 \
             ({STEPS}); use fewer moves"
        );
    }
    Ok(())
}

/// Each direction is judged at each tile, open or not.
pub(crate) fn check_arrows(tiles: usize, directions: usize) -> Result<()> {
    let tries = tiles as u64 * directions as u64;
    if tries > STEPS {
        fail!(
            Culprit::Arrows,
            "{tiles} tiles x {directions} directions is {tries}, and with `arrows` the limit is \
             2^30 ({STEPS}); use fewer moves"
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
    if bytes > MAP_BYTES as u64 {
        fail!(
            Culprit::Board,
            "{name} is {bytes} bytes, and the limit for a map file is 16 MiB ({MAP_BYTES}); \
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

pub(crate) fn check_code_depth(depth: usize) -> Result<()> {
    if depth > CODE_DEPTH {
        fail!(
            Culprit::Table,
            "the code is at least {depth} brackets deep, and the limit is {CODE_DEPTH}; move it \
             into a constant, and name that"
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

pub(crate) fn check_table_bytes(bytes: usize, counted: Counted) -> Result<()> {
    if bytes > TABLE_BYTES {
        fail!(
            Culprit::Table,
            "the tables take {}{bytes} bytes, and the limit is 256 MiB ({TABLE_BYTES})",
            counted.prefix();
            "use `goals`, `compact`, `routes = false`, smaller costs or fewer places",
            "use `.goal(..)`, `.compact()`, `.routes(false)`, smaller costs or fewer places"
        );
    }
    Ok(())
}

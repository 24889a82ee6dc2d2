//! Links each kind of query on its own, and looks at what the linker kept.

use std::path::Path;

use super::archive::Archive;
use super::image::Symbol;
use super::tables::{self, Table};
use super::{OPT_LEVELS, flow, image};
use crate::scratch::Package;

const HELPERS: &str = "
use core::hint::black_box;
// Neither comes from a table.
#[inline(always)] fn place() -> T { black_box(const { T::from_index(0).unwrap() }) }
#[inline(always)] fn goal() -> G { black_box(const { G::from_index(0).unwrap() }) }
#[inline(always)] fn pair() -> (i32, i32) { (black_box(1), black_box(1)) }
fn drain(items: impl Iterator) { for item in items { black_box(item); } }
";
const DISTANCE: &str = "black_box(place().distance_to(goal()));";
const STEP: &str = "black_box(place().step_to(goal()));";
// By reference, since moving a wide value can call `memcpy`, which is a loop of the probe's own.
const FIRST_MOVE: &str = "black_box(&place().first_move_to(goal()));";
const COORDINATES: &str =
    "black_box(place().x()); black_box(place().y()); black_box(T::at(pair().0, pair().1));";
const HEADINGS: &str = "black_box(place().heading()); black_box(place().facing(pair()));";
const INDEXES: &str =
    "black_box(T::from_index(black_box(1))); black_box(G::from_index(black_box(1)));
    black_box(place().index());
    black_box(black_box(&[(); T::COUNT])[place().index()]);
    black_box(black_box(&[(); G::COUNT])[goal().index()]);";
const COMPARISONS: &str = "
    struct Sink;
    impl core::hash::Hasher for Sink {
        fn write(&mut self, bytes: &[u8]) { black_box(bytes); }
        fn finish(&self) -> u64 { 0 }
    }
    core::hash::Hash::hash(&place(), &mut Sink);
    black_box(place().cmp(&place()));";

/// What is linked on its own.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Probe {
    // Each of these four makes the queries that the constant of its name counts the bytes of.
    Distance,
    Move,
    Route,
    Total,
    /// The queries that have no loop.
    LookUps,
    /// In the plane, the queries that need no place's index.
    Positions,
}

impl Probe {
    const ALL: [Self; 6] =
        [Self::Distance, Self::Move, Self::Route, Self::Total, Self::LookUps, Self::Positions];

    fn suits(self, table: &Table) -> bool {
        match self {
            Self::Move => table.has_moves(),
            Self::Positions => table.is_plane(),
            _ => true,
        }
    }

    fn entry(self, number: usize) -> String {
        format!("{self:?}_{number}").to_lowercase()
    }

    fn queries(self, table: &Table, entry: &str) -> String {
        let step = only_if(table.has_routes(), STEP);
        let first_move = only_if(table.has_moves(), FIRST_MOVE);
        match self {
            Self::Distance => {
                DISTANCE.to_owned() + only_if(table.is_plane() && !table.has_routes(), COORDINATES)
            }
            Self::Move => first_move.into(),
            Self::Route => {
                walks(table) + only_if(table.is_plane() && table.has_routes(), COORDINATES)
            }
            Self::Total => {
                let most = if table.has("compact") || table.has("goals") { 8192 } else { 2048 };
                let all = format!("if T::COUNT <= {most} {{ black_box(T::ALL); }}");
                let all = only_if(!table.is_plane(), &all);
                let rest = Self::Positions.queries(table, entry);
                format!("{rest} {INDEXES} {all} {}", level_queries(table, entry))
            }
            Self::LookUps => format!("{DISTANCE} {step} {first_move} {INDEXES} {}", pose(table)),
            Self::Positions => {
                let comparisons = only_if(table.is_grid(), COMPARISONS);
                [DISTANCE, comparisons, &walks(table), &pose(table), &neighbors(table)].concat()
            }
        }
    }

    fn function(self, table: &Table, number: usize) -> String {
        let entry = self.entry(number);
        let mut body = self.queries(table, &entry);
        if !matches!(self, Self::LookUps | Self::Positions) {
            // One more, so that even a claim of nothing leaves a section.
            let length = format!("T::{}_BYTES + 1", format!("{self:?}").to_uppercase());
            body += &format!(
                "#[unsafe(link_section = \".probe.claim.{entry}\")]
                 static CLAIM: [u8; {length}] = [1; {length}];
                 black_box(&raw const CLAIM);"
            );
        }
        format!("#[unsafe(no_mangle)] extern \"C\" fn {entry}() {{ {body} }}\n")
    }

    fn judge(self, table: &Table, image: &Path, entry: &str) -> Result<(), String> {
        match self {
            Self::Distance | Self::Move | Self::Route => inspect(image, &[], &[]),
            Self::Total => inspect(image, table.statics, table.absent_statics),
            Self::LookUps => flow::longest_path(image, entry).map(drop),
            Self::Positions => {
                compare_statics(&image::symbols(image), &[], &["INDEXES_", "POSITIONS_"])
            }
        }
    }
}

fn only_if(is_wanted: bool, queries: &str) -> &str {
    if is_wanted { queries } else { "" }
}

fn walks(table: &Table) -> String {
    let items = only_if(table.has("partial"), ".into_iter().flatten()");
    let places = format!("{STEP} drain(place().route_to(goal()){items});");
    let moves = format!("{FIRST_MOVE} drain(place().moves_to(goal()){items});");
    [only_if(table.has_routes(), &places), only_if(table.has_moves(), &moves)].concat()
}

fn pose(table: &Table) -> String {
    [only_if(table.is_grid(), COORDINATES), only_if(table.has("turn"), HEADINGS)].concat()
}

fn neighbors(table: &Table) -> String {
    if !table.has("neighbors") {
        return String::new();
    }
    let steps = only_if(table.has_routes(), "drain(place().steps_to(goal()));");
    let any_move = if table.has("turn") { "black_box(TMove::Forward)" } else { "pair()" };
    let after = format!("black_box(place().after({any_move}));");
    ["drain(place().neighbors());", steps, only_if(table.is_grid(), &after)].concat()
}

fn level_queries(table: &Table, entry: &str) -> String {
    if !table.can_be_level() {
        return String::new();
    }
    let level = if table.has("neighbors") { "WalkableLevel" } else { "Level" };
    let after = only_if(table.has("neighbors"), "black_box(level.after(pair(), pair()));");
    format!(
        "#[unsafe(link_section = \".probe.level.{entry}\")]
         static LEVEL: hoptable::{level} = hoptable::{level}::of::<G>();
         let level = black_box(&LEVEL);
         black_box((level.is_open(pair()), level.distance(pair(), pair()), level.step(pair(), black_box(0))));
         {after}"
    )
}

/// The linker keeps a section whole, so with one, each probe has its own copy of the table.
fn modules(table: &Table, number: usize, probes: &[Probe]) -> String {
    let probes: Vec<_> = probes.iter().filter(|probe| probe.suits(table)).collect();
    let mut modules = String::new();
    for group in probes.chunks(if table.has("section") { 1 } else { probes.len() }) {
        let name = group[0].entry(number);
        let source = table.source.replace("\".tables\"", &format!("\".tables.{name}\""));
        let functions: String = group.iter().map(|probe| probe.function(table, number)).collect();
        modules += &format!("mod {name} {{ {source} {HELPERS} {functions} }}\n");
    }
    modules
}

/// Looks for statics by the start of their names.
fn compare_statics(symbols: &[Symbol], present: &[&str], absent: &[&str]) -> Result<(), String> {
    let links = |start: &str| symbols.iter().any(|symbol| symbol.has_part(start));
    if let Some(start) = present.iter().find(|start| !links(start)) {
        return Err(format!("has no {start}"));
    }
    absent.iter().find(|start| links(start)).map_or(Ok(()), |start| Err(format!("has {start}")))
}

fn inspect(image: &Path, present: &[&str], absent: &[&str]) -> Result<(), String> {
    let sections = image::sections(image);
    let symbols = image::symbols(image);
    let mut claimed = None;
    let mut kept = 0;
    for section in sections.iter().filter(|section| !section.flags.contains('X')) {
        match section.name.as_str() {
            name if name.starts_with(".probe.claim") => claimed = Some(section.size - 1),
            name if name.starts_with(".probe.level") || name == ".ARM.exidx" => {}
            // Within one section the compiler pads between tables of different alignment.
            name if name.starts_with(".tables") => {
                let inside = symbols.iter().filter(|symbol| section.holds(symbol));
                kept += inside.map(|symbol| symbol.size).sum::<u64>();
            }
            _ => kept += section.size,
        }
    }
    let claimed = claimed.ok_or("claims nothing")?;
    if claimed != kept {
        Err(format!("claims {claimed} bytes, but {kept} are kept"))
    } else if image::bytes_flagged(&sections, 'W') > 0 {
        Err("takes RAM".into())
    } else if symbols.iter().any(|symbol| symbol.name.contains("div")) {
        Err("divides".into())
    } else {
        compare_statics(&symbols, present, absent)
    }
}

/// What is wrong with these probes of each table, in the archive that `build` makes of them.
fn faults(tables: &[Table], probes: &[Probe], build: &dyn Fn(&str) -> Archive) -> String {
    let numbered = || tables.iter().enumerate();
    let source: String = numbered().map(|(number, table)| modules(table, number, probes)).collect();
    let archive = build(&source);
    let mut faults = String::new();
    for (number, table) in numbered() {
        for probe in probes.iter().filter(|probe| probe.suits(table)) {
            let entry = probe.entry(number);
            let verdict = archive.link(&entry).and_then(|image| probe.judge(table, &image, &entry));
            if let Err(fault) = verdict {
                faults += &format!("{archive}, {entry} ({}): {fault}\n", table.options);
            }
        }
    }
    faults
}

/// No query panics, divides or takes RAM, no look-up loops, and the sizes are what is linked.
fn check(name: &str, tables: &[Table]) {
    let package = Package::new(name);
    let at = |level| faults(tables, &Probe::ALL, &|source| Archive::build(&package, source, level));
    let faults = OPT_LEVELS.map(at).concat();
    assert!(faults.is_empty(), "{faults}");
}

#[test]
#[ignore = "needs thumbv6m-none-eabi, readelf and llvm-objdump"]
fn tables_of_all_pairs_keep_their_promises() {
    check("probe_pairs", &tables::all_pairs());
}

#[test]
#[ignore = "needs thumbv6m-none-eabi, readelf and llvm-objdump"]
fn tables_to_goals_keep_their_promises() {
    check("probe_goals", &tables::to_goals());
}

#[test]
#[ignore = "needs thumbv6m-none-eabi, readelf and llvm-objdump"]
fn tables_with_neighbors_keep_their_promises() {
    check("probe_neighbors", &tables::with_neighbors());
}

#[test]
#[ignore = "needs thumbv6m-none-eabi, readelf and llvm-objdump"]
fn folded_tables_keep_their_promises() {
    check("probe_folds", &tables::folded());
}

#[test]
#[ignore = "needs thumbv6m-none-eabi, readelf and llvm-objdump"]
fn tables_in_the_plane_keep_their_promises() {
    check("probe_plane", &tables::in_the_plane());
}

#[test]
#[ignore = "needs thumbv6m-none-eabi, readelf and llvm-objdump"]
fn compact_graphs_keep_their_promises() {
    check("probe_graphs", &tables::compact_graphs());
}

#[test]
#[ignore = "needs thumbv6m-none-eabi, readelf and llvm-objdump"]
fn tables_with_headings_keep_their_promises() {
    check("probe_headings", &tables::with_headings());
}

#[test]
#[ignore = "needs thumbv6m-none-eabi, readelf and llvm-objdump"]
fn random_tables_reach_no_panic_with_or_without_lto() {
    let tables = tables::random();
    let package = Package::with("probe_random", "2024", "");
    let mut found = String::new();
    for level in OPT_LEVELS {
        // `Total` makes every query. Once is enough for the probes that make some of them.
        let probes = if level == "s" { &Probe::ALL[..] } else { &[Probe::Total] };
        found += &faults(&tables, probes, &|code| Archive::build_with_lto(&package, code, level));
        found += &faults(&tables, &[Probe::Total], &|code| Archive::build(&package, code, level));
    }
    assert!(found.is_empty(), "{found}");
}

#[test]
#[ignore = "needs thumbv6m-none-eabi, readelf and llvm-objdump"]
fn the_checks_notice_each_fault() {
    let source = r#"
        use core::hint::black_box;
        #[unsafe(link_section = ".probe.claim")] static CLAIM: [u8; 5] = [1; 5];
        static TABLE: [u8; 4] = [1, 2, 3, 4];
        static mut STATE: [u8; 4] = [0; 4];
        #[unsafe(no_mangle)] fn panics(index: usize) -> u8 { TABLE[index] }
        #[unsafe(no_mangle)] fn overruns(index: u8) { black_box(&[(); 9])[usize::from(index)] }
        #[unsafe(no_mangle)] fn reads() { black_box(&CLAIM); black_box(&TABLE); }
        #[unsafe(no_mangle)] fn overclaims() { black_box(&CLAIM); }
        #[unsafe(no_mangle)] fn writes() { black_box(&CLAIM); black_box(&raw mut STATE); }
        #[unsafe(no_mangle)] fn thirds(n: u32) -> u32 { black_box(&CLAIM); black_box(&TABLE); n / 3 }
        #[unsafe(no_mangle)] fn loops() { while black_box(true) {} }
        #[unsafe(no_mangle)] fn loops_in_a_case(n: u8) {
            match n & 7 { 0 => _ = black_box(1_u8), 1 => _ = black_box(2_u16), 2 => _ = black_box(3_u32),
                3 => _ = black_box(4_u64), 4 => loops(), 5 => _ = black_box(5_u128), _ => {} }
        }
        #[unsafe(no_mangle)] fn recurses() { if black_box(true) { recurses(); } black_box(1); }"#;
    let archive = Archive::build(&Package::new("probe_faults"), source, "s");
    for entry in ["panics", "overruns"] {
        assert!(archive.link(entry).unwrap_err().contains("something_can_panic"));
    }
    let reads = archive.link("reads").unwrap();
    assert_eq!(inspect(&reads, &["TAB"], &["ABLE", "STATE"]), Ok(()));
    assert_eq!(inspect(&reads, &["STATE"], &[]), Err("has no STATE".into()));
    assert_eq!(inspect(&reads, &[], &["TABLE"]), Err("has TABLE".into()));
    for (entry, fault) in [
        ("overclaims", "claims 4 bytes, but 0 are kept"),
        ("writes", "takes RAM"),
        ("thirds", "divides"),
    ] {
        assert_eq!(inspect(&archive.link(entry).unwrap(), &[], &[]), Err(fault.into()));
    }
    for entry in ["loops", "loops_in_a_case", "recurses"] {
        let fault = flow::longest_path(&archive.link(entry).unwrap(), entry).unwrap_err();
        assert!(fault.starts_with("a loop"), "{fault}");
    }
}

//! Links each kind of query on its own, and looks at what the linker kept.

use std::path::Path;

use super::archive::Archive;
use super::tables::{self, Table};
use super::{OPT_LEVELS, flow, image};
use crate::scratch::Package;

const QUERIES: &str = "
use core::hint::black_box;
// Neither comes from a table.
fn place() -> T { black_box(const { T::from_index(0).unwrap() }) }
fn goal() -> G { black_box(const { G::from_index(0).unwrap() }) }
fn drain(items: impl Iterator) { for item in items { black_box(item); } }
";
const DISTANCE: &str = "black_box(place().distance_to(goal()));";
// By reference, since moving a wide value can call `memcpy`, which is a loop of the probe's own.
const STEPS: &str =
    "black_box(place().step_to(goal())); black_box(&place().first_move_to(goal()));";

/// A module whose function `entry` makes the queries that `claim` counts the bytes of.
fn probe(table: &Table, claim: &str, entry: &str) -> String {
    let walk = if table.has("partial") { ".into_iter().flatten()" } else { "" };
    let routes = format!(
        "{STEPS} drain(place().route_to(goal()){walk}); drain(place().moves_to(goal()){walk});"
    );
    let queries = match claim {
        "DISTANCE" => DISTANCE.into(),
        "ROUTE" => routes,
        _ => format!("{DISTANCE} {routes} {}", other_queries(table, entry)),
    };
    // The linker keeps a section whole, so no two probes may share one.
    let source = table.source.replace(".tables", &format!(".tables.{entry}"));
    let look_ups = match claim {
        "TOTAL" => format!(
            "#[unsafe(no_mangle)] extern \"C\" fn {entry}_look_ups() {{ {DISTANCE} {STEPS} }}"
        ),
        _ => String::new(),
    };
    format!(
        "mod {entry} {{ {source} {QUERIES} {look_ups}
            #[unsafe(link_section = \".probe.claim.{entry}\")]
            static CLAIM: [u8; T::{claim}_BYTES] = [1; T::{claim}_BYTES];
            #[unsafe(no_mangle)]
            extern \"C\" fn {entry}() {{ {queries} black_box(&raw const CLAIM); }}
        }}\n"
    )
}

fn other_queries(table: &Table, entry: &str) -> String {
    let mut queries =
        String::from("black_box((T::from_index(black_box(1)), G::from_index(black_box(1))));");
    if table.has("neighbors") {
        queries += "drain(place().neighbors()); drain(place().steps_to(goal()));";
    }
    if table.is_grid() {
        let level = if table.has("neighbors") { "WalkableLevel" } else { "Level" };
        queries += &format!(
            "#[unsafe(link_section = \".probe.level.{entry}\")]
             static LEVEL: hoptable::{level} = hoptable::{level}::of::<G>();
             let (level, tile) = (black_box(&LEVEL), || (black_box(1), black_box(1)));
             black_box((level.is_open(tile()), level.distance(tile(), tile()), level.step(tile(), black_box(0))));
             black_box((place().x(), place().y(), T::at(tile().0, tile().1)));"
        );
        if table.has("neighbors") {
            queries += "black_box((place().after(tile()), level.after(tile(), tile())));";
        }
    }
    queries
}

fn inspect(image: &Path, statics: &[&str]) -> Result<(), String> {
    let (sections, symbols) = (image::sections(image), image::symbols(image));
    let (mut claimed, mut kept) = (0, 0);
    for section in sections.iter().filter(|section| !section.flags.contains('X')) {
        match section.name.as_str() {
            name if name.starts_with(".probe.claim") => claimed += section.size,
            name if name.starts_with(".probe.level") || name == ".ARM.exidx" => {}
            // Within one section the compiler pads between tables of different alignment.
            name if name.starts_with(".tables") => {
                let inside = symbols.iter().filter(|symbol| section.holds(symbol));
                kept += inside.map(|symbol| symbol.size).sum::<u64>();
            }
            _ => kept += section.size,
        }
    }
    let links = |part: &str| symbols.iter().any(|symbol| symbol.name.contains(part));
    if claimed == 0 || claimed != kept {
        Err(format!("claims {claimed} bytes, but {kept} are kept"))
    } else if image::bytes_flagged(&sections, 'W') > 0 {
        Err("takes RAM".into())
    } else if links("div") {
        Err("divides".into())
    } else {
        statics
            .iter()
            .find(|part| !links(part))
            .map_or(Ok(()), |part| Err(format!("has no {part}")))
    }
}

/// No query panics, divides or takes RAM, no look-up loops, and the sizes are what is linked.
fn check(name: &str, tables: &[Table]) {
    let mut probes = Vec::new();
    for (number, table) in tables.iter().enumerate() {
        for claim in ["DISTANCE", "ROUTE", "TOTAL"] {
            probes.push((table, claim, format!("{}_{number}", claim.to_lowercase())));
        }
    }
    let source: String =
        probes.iter().map(|(table, claim, entry)| probe(table, claim, entry)).collect();
    let (package, mut faults) = (Package::new(name), Vec::new());
    for opt_level in OPT_LEVELS {
        let archive = Archive::build(&package, &source, opt_level);
        for (table, claim, entry) in &probes {
            let verdict = archive.link(entry).and_then(|image| {
                if *claim != "TOTAL" {
                    return inspect(&image, &[]);
                }
                inspect(&image, table.statics)?;
                let look_ups = format!("{entry}_look_ups");
                flow::longest_path(&archive.link(&look_ups)?, &look_ups).map(drop)
            });
            if let Err(fault) = verdict {
                faults.push(format!("opt-level {opt_level}, {entry} ({}): {fault}", table.options));
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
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
fn the_checks_notice_each_fault() {
    let source = r#"
        use core::hint::black_box;
        #[unsafe(link_section = ".probe.claim")] static CLAIM: [u8; 4] = [1; 4];
        static TABLE: [u8; 4] = [1, 2, 3, 4];
        static mut STATE: [u8; 4] = [0; 4];
        #[unsafe(no_mangle)] fn panics(index: usize) -> u8 { TABLE[index] }
        #[unsafe(no_mangle)] fn overclaims() { black_box(&CLAIM); }
        #[unsafe(no_mangle)] fn writes() { black_box(&CLAIM); black_box(&raw mut STATE); }
        #[unsafe(no_mangle)] fn thirds(n: u32) -> u32 { black_box(&CLAIM); black_box(&TABLE); n / 3 }
        #[unsafe(no_mangle)] fn loops() { while black_box(true) {} }
        #[unsafe(no_mangle)] fn recurses() { if black_box(true) { recurses(); } black_box(1); }"#;
    let archive = Archive::build(&Package::new("probe_faults"), source, "s");
    assert!(archive.link("panics").unwrap_err().contains("something_can_panic"));
    for (entry, fault) in [
        ("overclaims", "claims 4 bytes, but 0 are kept"),
        ("writes", "takes RAM"),
        ("thirds", "divides"),
    ] {
        assert_eq!(inspect(&archive.link(entry).unwrap(), &[]), Err(fault.into()));
    }
    for entry in ["loops", "recurses"] {
        let fault = flow::longest_path(&archive.link(entry).unwrap(), entry).unwrap_err();
        assert!(fault.starts_with("a loop"), "{fault}");
    }
}

//! The example in `examples/firmware`, and what queries on its map cost.

use std::path::Path;

use hoptable::{CostlyKnight, Knight};

use super::archive::Archive;
use super::{OPT_LEVELS, THUMB, flow, image};
use crate::scratch::{self, Package, ROOT, succeed};

#[test]
#[ignore = "needs thumbv6m-none-eabi, readelf and qemu-system-arm"]
fn the_firmware_runs_and_its_tables_stay_in_flash() {
    let firmware = Path::new(ROOT).join("examples/firmware");
    let image = scratch::target().join(THUMB).join("release/firmware");
    for opt_level in OPT_LEVELS {
        let mut run = scratch::cargo(&firmware, "run --locked --release --features prove-no-panic");
        assert_eq!(
            succeed(run.env("CARGO_PROFILE_RELEASE_OPT_LEVEL", opt_level)),
            "all answers are right\n"
        );

        let bytes = std::fs::read(&image).unwrap();
        let copies = |table| scratch::copies(&bytes, table);
        assert_eq!((copies(Knight::DISTANCES), copies(CostlyKnight::DISTANCES)), (1, 0));

        let (sections, symbols) = (image::sections(&image), image::symbols(&image));
        assert_eq!(image::bytes_flagged(&sections, 'W'), 0);
        assert!(!symbols.iter().any(|symbol| symbol.name.contains("div")));

        let moved = sections.iter().find(|section| section.name == ".tables").unwrap();
        assert_eq!(moved.address, 0x20000);
        for symbol in symbols.iter().filter(|symbol| symbol.size > 0) {
            assert_eq!(moved.holds(symbol), symbol.name.contains("CASTLE_"), "{}", symbol.name);
        }
        for folded in ["CASTLE_DISTANCES_OFFSETS_1", "CASTLE_ROUTES_IDS_1"] {
            assert!(symbols.iter().any(|symbol| symbol.name.contains(folded)), "no {folded}");
        }
    }
}

/// With `--nocapture`, this prints the figures for docs/embedded.md.
#[test]
#[ignore = "needs thumbv6m-none-eabi, readelf and llvm-objdump"]
fn queries_on_its_map_are_short_and_have_no_loop() {
    let map = Path::new(ROOT).join("examples/firmware/maps/castle.txt");
    let (mut source, layouts) = (String::new(), [("plain", ""), ("compact", "compact")]);
    for (layout, option) in layouts {
        source += &format!(
            "mod {layout} {{
                #[hoptable::grid(map_file = {map:?}, tiles = {{ '#': wall, _: 1 }}, moves = [orthogonal], {option})]
                struct T;
                #[unsafe(no_mangle)] fn {layout}_distance_to(from: T, goal: T) -> u32 {{ from.distance_to(goal) }}
                #[unsafe(no_mangle)] fn {layout}_step_to(from: T, goal: T) -> Option<T> {{ from.step_to(goal) }}
            }}"
        );
    }
    let package = Package::new("query_costs");
    for opt_level in OPT_LEVELS {
        let archive = Archive::build(&package, &source, opt_level);
        for query in ["distance_to", "step_to"] {
            for (layout, _) in layouts {
                let entry = format!("{layout}_{query}");
                let image = archive.link(&entry).unwrap();
                let bytes = image::bytes_flagged(&image::sections(&image), 'X');
                let longest = flow::longest_path(&image, &entry).unwrap();
                let figures = format!(
                    "opt-level {opt_level}, {entry}: {bytes} bytes, {longest} instructions"
                );
                println!("{figures}");
                assert!(bytes <= 1024, "{figures}");
            }
        }
    }
}

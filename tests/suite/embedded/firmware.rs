//! The example in `examples/firmware`.

use std::path::Path;

use hoptable::{CostlyKnight, Knight};

use super::{OPT_LEVELS, THUMB, image};
use crate::scratch::{self, ROOT, succeed};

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

        let sections = image::sections(&image);
        let symbols = image::symbols(&image);
        assert_eq!(image::bytes_flagged(&sections, 'W'), 0);
        assert!(!symbols.iter().any(|symbol| symbol.name.contains("div")));

        let moved = sections.iter().find(|section| section.name == ".tables").unwrap();
        assert_eq!(moved.address, 0x20000);
        for symbol in symbols.iter().filter(|symbol| symbol.size > 0) {
            // The list of places is not in the type's module, and only `Castle`'s is read.
            let is_castles = symbol.has_part("__hoptable_castle")
                || symbol.has_part("castle") && symbol.has_part("PLACES");
            assert_eq!(moved.holds(symbol), symbol.is_data && is_castles, "{}", symbol.name);
        }
        for folded in ["DISTANCES_LEVEL_1", "ROUTES_LEVEL_1"] {
            let is_moved = |symbol| moved.holds(symbol) && symbol.has_part(folded);
            assert!(symbols.iter().any(is_moved), "no {folded}");
        }
    }
}

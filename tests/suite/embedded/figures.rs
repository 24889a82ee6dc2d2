//! Budgets for the firmware's map. With `--nocapture`, these print the tables of docs/embedded.md.

use super::archive::Archive;
use super::tables::grid;
use super::{OPT_LEVELS, flow, image};
use crate::scratch::{Package, ROOT};

const GOALS: &str = "goals = { Exit: 'E', Well: 'W' }";

fn castle() -> String {
    let map = format!("{ROOT}/examples/firmware/maps/castle.txt");
    format!("map_file = {map:?}, tiles = {{ '#': wall, _: 1 }}, moves = [orthogonal]")
}

#[test]
#[ignore = "builds a package"]
fn only_a_compact_table_or_one_to_goals_fits_the_chip() {
    let pairs = ["", "routes = false", "partial", "compact", "compact, routes = false"];
    let knight = "size = (8, 8), moves = [knight]";
    let rows = (pairs.iter().map(|&options| ("knight", knight.into(), options.into())))
        .chain(pairs.map(|options| ("castle", castle(), options.into())))
        .chain([GOALS.into(), format!("{GOALS}, compact")].map(|more| ("castle", castle(), more)));
    let block = |(name, map, options): (&str, String, String)| {
        let fits = name == "knight" || options.contains("compact") || options.contains("goals");
        let move_bytes = if options.contains("routes = false") { "0" } else { "T::MOVE_BYTES" };
        format!(
            r#"{{ {}
                println!("{name} [{{}}]: {{}} / {{}} / {{}} / {{}}", {options:?}, T::DISTANCE_BYTES, {move_bytes}, T::ROUTE_BYTES, T::TOTAL_BYTES);
                assert_eq!(T::TOTAL_BYTES <= 96 * 1024, {fits}, "{name} {{}}", {options:?}); }}"#,
            grid(&format!("{map}, {options}")).source
        )
    };
    let main = format!("fn main() {{ {} }}", rows.map(block).collect::<String>());
    println!("DISTANCE_BYTES / MOVE_BYTES / ROUTE_BYTES / TOTAL_BYTES");
    print!("{}", Package::new("flash_sizes").write("src/main.rs", main).succeed("run --release"));
}

#[test]
#[ignore = "needs thumbv6m-none-eabi, readelf and llvm-objdump"]
fn a_query_takes_under_a_kilobyte_of_code() {
    let in_the_plane = format!("{GOALS}, compact");
    let layouts =
        [("plain", ""), ("compact", "compact"), ("goals", GOALS), ("plane", &in_the_plane)];
    let mut source = String::new();
    for (layout, option) in layouts {
        source += &format!(
            "mod {layout} {{ {}
                #[unsafe(no_mangle)] fn {layout}_distance_to(from: T, goal: G) -> u32 {{ from.distance_to(goal) }}
                #[unsafe(no_mangle)] fn {layout}_step_to(from: T, goal: G) -> Option<T> {{ from.step_to(goal) }}
                #[unsafe(no_mangle)] fn {layout}_at(x: i32, y: i32) -> Option<T> {{ T::at(x, y) }}
            }}",
            grid(&format!("{}, {option}", castle())).source
        );
    }
    let package = Package::new("code_sizes");
    for opt_level in OPT_LEVELS {
        let archive = Archive::build(&package, &source, opt_level);
        for query in ["distance_to", "step_to", "at"] {
            for (layout, _) in layouts {
                let entry = format!("{layout}_{query}");
                let image = archive.link(&entry).unwrap();
                let bytes = image::bytes_flagged(&image::sections(&image), 'X');
                let longest = flow::longest_path(&image, &entry).unwrap();
                println!("opt-level {opt_level}, {entry}: {bytes} bytes, {longest} instructions");
                assert!(bytes < 1024, "opt-level {opt_level}, {entry}: {bytes} bytes");
            }
        }
    }
}

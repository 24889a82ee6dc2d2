//! Checks on linked images and machine code. `.ci/embedded` installs the targets and runs these.

use std::path::Path;
use std::process::Command;

use hoptable::{CostlyKnight, Knight};

use crate::scratch::{self, Package, ROOT, succeed, text};

const THUMB: &str = "thumbv6m-none-eabi";
const OPT_LEVELS: [&str; 3] = ["3", "s", "z"];

struct Section {
    name: String,
    address: u64,
    size: u64,
    flags: String,
}

/// The sections that take room on the chip.
fn sections(image: &Path) -> Vec<Section> {
    let table = succeed(Command::new("readelf").arg("-SW").arg(image));
    let section = |line: &str| {
        let [name, _, address, _, size, _, flags, ..] =
            line.split_once(']')?.1.split_whitespace().collect::<Vec<_>>()[..]
        else {
            return None;
        };
        let (address, size) =
            (u64::from_str_radix(address, 16).ok()?, u64::from_str_radix(size, 16).ok()?);
        flags.contains('A').then(|| Section {
            name: name.into(),
            address,
            size,
            flags: flags.into(),
        })
    };
    table.lines().filter_map(section).collect()
}

/// Each symbol's name, address and size.
fn symbols(image: &Path) -> Vec<(String, u64, u64)> {
    let symbol = |line: &str| {
        let [_, address, size, .., name] = line.split_whitespace().collect::<Vec<_>>()[..] else {
            return None;
        };
        Some((name.into(), u64::from_str_radix(address, 16).ok()?, size.parse().ok()?))
    };
    succeed(Command::new("readelf").arg("-sW").arg(image)).lines().filter_map(symbol).collect()
}

#[test]
#[ignore = "needs thumbv6m-none-eabi and qemu-system-arm"]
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

        let sections = sections(&image);
        let in_ram: u64 = sections
            .iter()
            .filter(|section| section.flags.contains('W'))
            .map(|section| section.size)
            .sum();
        assert_eq!(in_ram, 0);

        let moved = sections.iter().find(|section| section.name == ".tables").unwrap();
        let maze: Vec<_> =
            symbols(&image).into_iter().filter(|(name, ..)| name.contains("MAZE_")).collect();
        assert!(
            maze.iter().all(
                |(_, address, _)| (moved.address..moved.address + moved.size).contains(address)
            )
        );
        assert_eq!(
            (moved.address, moved.size),
            (0x38000, maze.iter().map(|(.., size)| size).sum())
        );
        assert!(moved.size > 1000, "only {} bytes moved", moved.size);
    }
}

/// Links only if no panic is reachable. `T` and the three macros are put before it.
const PROBE: &str = r#"
use core::hint::black_box;
fn any() -> T { T::from_index(black_box(1)).unwrap_or(T::ALL[0]) }
/// A place that does not come from a table.
fn given() -> T { black_box(const { T::ALL[0] }) }
fn distances() { black_box(given().distance_to(given())); }
fn routes() {
    black_box(given().step_to(given()));
    black_box(given().first_move_to(given()));
    walk!(given().route_to(given()));
    walk!(given().moves_to(given()));
}
#[unsafe(no_mangle)]
extern "C" fn _start() { queries!(); black_box(&raw const CLAIMED); }
#[unsafe(no_mangle)]
#[unsafe(link_section = ".claimed")]
static CLAIMED: [u8; claim!()] = [1; claim!()];
#[panic_handler]
fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
    unsafe extern "C" { safe fn something_can_panic() -> !; }
    something_can_panic()
}
"#;

fn probed_tables() -> Vec<String> {
    let maze = r#"map = [".....#.", ".#.#...", ".#...#.", "...#..."]"#;
    let grids = [
        "size = (7, 5), moves = [knight]".to_owned(),
        "size = (19, 17), moves = [queen: 300], cost = |a, b| a.x + b.y".into(),
        "size = (9, 7), moves = [knight], compact".into(),
        "size = (9, 7), moves = [knight: 70001], wrap = both, compact, partial, section = \".tables\"".into(),
        format!("{maze}, moves = [rook: 70000], wrap = x, partial"),
        format!("{maze}, moves = [orthogonal, diagonal], cost = |a, _| 9 * a.x, compact"),
    ];
    let graph = |options| {
        format!(
            "#[derive(Clone, Copy, hoptable::Graph)] #[graph(via = u16, {options})] enum T {{
                #[edge(to = B, via = 1)] #[edge(to = C, via = 20, cost = 400)] A,
                #[edge(to = C, via = 300, cost = 900)] #[edge(to = A, via = 4)] B, #[edge(to = A, via = 5)] C }}"
        )
    };
    let grids = grids.into_iter().map(|options| format!("#[hoptable::grid({options})] struct T;"));
    grids.chain(["", "compact, partial, section = \".tables\""].map(graph)).collect()
}

#[test]
#[ignore = "needs thumbv6m-none-eabi"]
fn no_query_can_panic_or_divide_and_the_sizes_are_what_the_linker_keeps() {
    let package = Package::new("probes");
    let mut probes = Vec::new();
    for table in probed_tables() {
        let coordinates = if table.contains("grid") {
            "black_box((any().x(), any().y(), T::at(black_box(1), black_box(1))));"
        } else {
            ""
        };
        let everything = format!("distances(); routes(); black_box(any()); {coordinates}");
        let route =
            if table.contains("partial") { "$route.into_iter().flatten()" } else { "$route" };
        for (claim, queries) in
            [("DISTANCE", "distances()"), ("ROUTE", "routes()"), ("TOTAL", &everything)]
        {
            let macros = format!(
                "macro_rules! claim {{ () => {{ T::{claim}_BYTES }} }} macro_rules! queries {{ () => {{ {queries} }} }}
                 macro_rules! walk {{ ($route:expr) => {{ for one in {route} {{ black_box(one); }} }} }}"
            );
            package.write(
                &format!("src/bin/probe_{}.rs", probes.len()),
                format!("#![no_std] #![no_main] {table} {macros} {PROBE}"),
            );
            probes.push(format!("{claim}_BYTES of {table}"));
        }
    }
    for opt_level in OPT_LEVELS {
        let mut build = scratch::cargo(&package.path, &format!("build --release --target {THUMB}"));
        succeed(
            build
                .env("CARGO_PROFILE_RELEASE_OPT_LEVEL", opt_level)
                .env("CARGO_PROFILE_RELEASE_OVERFLOW_CHECKS", "true"),
        );
        for (number, probe) in probes.iter().enumerate() {
            let image = scratch::target().join(THUMB).join(format!("release/probe_{number}"));
            let size = |names: &[&str]| {
                sections(&image)
                    .iter()
                    .filter(|section| names.contains(&section.name.as_str()))
                    .map(|section| section.size)
                    .sum::<u64>()
            };
            let (claimed, kept) =
                (size(&[".claimed"]), size(&[".rodata", ".tables", ".data", ".bss"]));
            // The linker may pad between tables of different alignment.
            assert!(
                claimed > 0 && (claimed..claimed + 8).contains(&kept),
                "opt-level {opt_level}: {claimed}, but {kept} kept, for {probe}"
            );
            assert!(
                !symbols(&image).iter().any(|(name, ..)| name.contains("div")),
                "opt-level {opt_level}: {probe} divides"
            );
        }
    }
}

#[test]
#[ignore = "needs thumbv6m-none-eabi and x86_64-unknown-linux-gnu"]
fn a_plain_distance_is_one_load_and_no_branch() {
    let tables =
        [("8, 8", 1), ("7, 5", 1), ("21, 14", 1), ("7, 5", 300), ("21, 14", 300), ("7, 5", 70_000)];
    let mut library = String::from("#![no_std]");
    for (number, (size, weight)) in tables.iter().enumerate() {
        library += &format!(
            "#[hoptable::grid(size = ({size}), moves = [knight: {weight}])] pub struct T{number};
             #[unsafe(no_mangle)] pub fn query_{number}(from: T{number}, goal: T{number}) -> u32 {{ from.distance_to(goal) }}"
        );
    }
    let package = Package::new("instructions");
    package.write("src/lib.rs", library);
    for target in [THUMB, "x86_64-unknown-linux-gnu"] {
        for opt_level in OPT_LEVELS {
            let listing = package.path.join(format!("{target}-{opt_level}.s"));
            let mut build = scratch::cargo(
                &package.path,
                &format!(
                    "rustc --release --target {target} -- -Ccodegen-units=1 -Copt-level={opt_level}"
                ),
            );
            succeed(build.arg(format!("--emit=asm={}", listing.display())));
            let listing = std::fs::read_to_string(listing).unwrap();
            for number in 0..tables.len() {
                let body = listing
                    .split_once(&format!("\nquery_{number}:"))
                    .unwrap()
                    .1
                    .split_once(".Lfunc_end")
                    .unwrap()
                    .0;
                let code: Vec<_> = body
                    .lines()
                    .map(str::trim)
                    .filter(|line| line.starts_with(char::is_alphabetic))
                    .collect();
                let branches = code.iter().filter(|line| {
                    ["j", "call", "b"].iter().any(|start| line.starts_with(start))
                        && **line != "bx\tlr"
                });
                // The other reads fetch constants: the table's address, or the row length.
                let loads = code.iter().filter(|line| {
                    line.contains(['[', '(']) && !line.starts_with("lea") && !line.contains("%rip")
                });
                assert_eq!(
                    (loads.count(), branches.count()),
                    (1, 0),
                    "{target} at opt-level {opt_level}: {code:#?}"
                );
            }
        }
    }
}

#[test]
#[ignore = "needs armebv7r-none-eabi and msp430-none-elf"]
fn byte_order_and_pointer_width_do_not_matter() {
    let library = "#![no_std]
        #[hoptable::grid(size = (3, 1), moves = [orthogonal: 0x0102])] struct Wide;
        #[hoptable::grid(size = (3, 1), moves = [orthogonal: 0x01020304])] struct Wider;
        const _: () = assert!(Wide::ALL[0].distance_to(Wide::ALL[2]) == 0x0204 && Wide::DISTANCES[0][1][0] == 2);
        const _: () = assert!(Wider::ALL[2].distance_to(Wider::ALL[0]) == 0x02040608);
        // Its last cells are numbered past 65,535.
        #[hoptable::grid(size = (300, 1), moves = [orthogonal], cost = |_, to| to.x / 299, compact)] struct Long;
        const _: () = {
            let [first, .., third, second, last] = *Long::ALL;
            assert!(second.distance_to(last) == 1 && last.distance_to(second) == 0 && third.distance_to(first) == 0);
            assert!(second.step_to(last).unwrap().x() == 299 && second.step_to(first).unwrap().x() == 297);
        };";
    let package = Package::new("portable");
    for target in ["armebv7r-none-eabi", "msp430-none-elf"] {
        package.write("src/lib.rs", library).succeed(&format!("check --target {target}"));
    }
    let too_large =
        "#![no_std] #[hoptable::grid(size = (20, 15), moves = [king])] pub struct Large;";
    let errors = text(
        &package.write("src/lib.rs", too_large).output("check --target msp430-none-elf").stderr,
    );
    assert!(errors.contains("does not fit this target's address space"), "{errors}");
    assert!(errors.contains("due to 1 previous error"), "{errors}");
}

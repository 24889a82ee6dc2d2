//! The instructions of `distance_to` on plain tables.

use super::tables::{Table, grid, rooms, triangle};
use super::{OPT_LEVELS, THUMB};
use crate::scratch::{self, Package, succeed};

/// Each with the number of comparisons that it may spend.
fn tables() -> Vec<(Table, usize)> {
    let knights =
        [("8, 8", 1), ("7, 5", 1), ("21, 14", 1), ("7, 5", 300), ("21, 14", 300), ("7, 5", 70_000)]
            .map(|(size, weight)| grid(&format!("size = ({size}), moves = [knight: {weight}]")));
    let (one, three) = ("goals = { A: (0, 0) }", "goals = { A: (0, 0), B: (4, 3), C: (1, 2) }");
    let small = [
        grid(&format!("size = (7, 5), moves = [knight], {one}")),
        rooms(23, &format!("moves = [orthogonal: 300], {three}")),
        triangle("goals = { Ends: [A, C], Middle: B }"),
    ];
    let large = [
        grid(&format!("size = (101, 90), moves = [knight], {three}")),
        rooms(111, &format!("moves = [orthogonal: 700], {three}")),
        grid(&format!("size = (263, 251), moves = [orthogonal], {one}")),
        grid(&format!("size = (263, 251), moves = [orthogonal], {three}")),
    ];
    let exact = knights.into_iter().chain(small).map(|table| (table, 0));
    exact.chain(large.map(|table| (table, 1))).collect()
}

fn instructions<'a>(listing: &'a str, function: &str) -> Vec<&'a str> {
    let rest = listing.split_once(&format!("\n{function}:")).expect(function).1;
    let body = rest.split_once(".Lfunc_end").unwrap().0;
    body.lines().map(str::trim).filter(|line| line.starts_with(char::is_alphabetic)).collect()
}

#[test]
#[ignore = "needs thumbv6m-none-eabi and x86_64-unknown-linux-gnu"]
fn a_plain_distance_is_one_load_and_only_a_large_table_compares() {
    let (tables, mut library) = (tables(), String::from("#![no_std]"));
    for (number, (table, _)) in tables.iter().enumerate() {
        library += &format!(
            "pub mod t{number} {{ {}
             #[unsafe(no_mangle)] pub fn query_{number}(from: T, goal: G) -> u32 {{ from.distance_to(goal) }} }}",
            table.source
        );
    }
    let package = Package::new("instructions");
    package.write("src/lib.rs", library);
    let mut faults = Vec::new();
    for target in [THUMB, "x86_64-unknown-linux-gnu"] {
        for opt_level in OPT_LEVELS {
            let listing = package.path.join(format!("{target}-{opt_level}.s"));
            let arguments = format!(
                "rustc --release --target {target} -- -Ccodegen-units=1 -Copt-level={opt_level}"
            );
            let mut build = scratch::cargo(&package.path, &arguments);
            succeed(build.arg(format!("--emit=asm={}", listing.display())));
            let listing = std::fs::read_to_string(listing).unwrap();
            for (number, (table, allowed)) in tables.iter().enumerate() {
                let code = instructions(&listing, &format!("query_{number}"));
                let count = |starts: &[&str]| {
                    let is_one = |line: &str| starts.iter().any(|start| line.starts_with(start));
                    code.iter().filter(|line| is_one(line) && **line != "bx\tlr").count()
                };
                // The other reads fetch constants: the table's address, or the row length.
                let loads = code.iter().filter(|line| {
                    line.contains(['[', '(']) && !line.starts_with("lea") && !line.contains("%rip")
                });
                if loads.count() != 1
                    || count(&["j", "b"]).max(count(&["cmp", "test", "tst"])) > *allowed
                    || count(&["call", "bl\t", "blx"]) > 0
                {
                    let options = &table.options;
                    faults.push(format!("{target}, opt-level {opt_level}, {options}: {code:#?}"));
                }
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

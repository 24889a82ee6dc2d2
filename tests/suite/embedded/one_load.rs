//! The instructions of `distance_to` and `step_to` on plain tables.

use super::tables::{Table, grid, rooms, triangle};
use super::{OPT_LEVELS, THUMB};
use crate::scratch::{self, Package, succeed};

/// Each with the number of comparisons that it may spend.
fn tables() -> Vec<(Table, usize)> {
    let knights =
        [("8, 8", 1), ("7, 5", 1), ("21, 14", 1), ("7, 5", 300), ("21, 14", 300), ("7, 5", 70_000)]
            .map(|(size, weight)| grid(&format!("size = ({size}), moves = [knight: {weight}]")));
    let one = "goals = { A: (0, 0) }";
    let three = "goals = { A: (0, 0), B: (4, 3), C: (1, 2) }";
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

/// Those for which a byte can say which place is next.
fn stepped_tables() -> Vec<Table> {
    let goals = "goals = { A: (0, 0), B: (4, 3), C: (1, 2) }";
    vec![
        grid("size = (8, 8), moves = [knight], algebraic"),
        grid("size = (7, 5), moves = [knight], partial"),
        grid("size = (16, 8), moves = [queen]"),
        grid("size = (43, 3), moves = [rook]"),
        grid("size = (17, 15), moves = [knight: 300]"),
        grid("size = (16, 16), moves = [queen]"),
        grid("size = (16, 16), moves = [bishop], partial"),
        grid(&format!("size = (16, 16), moves = [knight], {goals}")),
        rooms(15, "moves = [orthogonal], links = [two_way('~', '~'): 2]"),
        grid("size = (120, 3), moves = [king]"),
        rooms(39, "moves = [orthogonal], cuts = [one_way('.', '~')], partial"),
        rooms(71, &format!("moves = [orthogonal: 70, diagonal: 99], {goals}")),
        rooms(119, &format!("moves = [king], {goals}, partial")),
        grid("size = (120, 600), moves = [orthogonal], goals = { A: (0, 0) }"),
    ]
}

fn instructions<'a>(listing: &'a str, function: &str) -> Vec<&'a str> {
    let rest = listing.split_once(&format!("\n{function}:")).expect(function).1;
    let body = rest.split_once(".Lfunc_end").unwrap().0;
    body.lines().map(str::trim).filter(|line| line.starts_with(char::is_alphabetic)).collect()
}

/// The same, with those of each function that it calls or jumps to.
fn instructions_with_calls<'a>(listing: &'a str, function: &str) -> Vec<&'a str> {
    let mut code = Vec::new();
    for line in instructions(listing, function) {
        code.push(line);
        if let Some(("bl" | "b" | "callq" | "jmp", target)) = line.split_once('\t')
            && !target.starts_with(".L")
        {
            let callee = target.trim_start_matches('*').split('@').next().unwrap();
            code.extend(instructions_with_calls(listing, callee));
        }
    }
    code
}

/// The other reads fetch constants: the table's address, or the row length.
fn is_load(line: &str) -> bool {
    line.contains(['[', '(']) && !line.starts_with("lea") && !line.contains("%rip")
}

/// Compiles `query` for each table as `query_0`, `query_1` and so on, for each target and opt-level.
/// Returns each listing, after its name.
fn listings<'a>(
    name: &str,
    tables: impl IntoIterator<Item = &'a Table>,
    query: &str,
) -> Vec<(String, String)> {
    let mut library = String::from("#![no_std]");
    for (number, table) in tables.into_iter().enumerate() {
        library += &format!(
            "pub mod t{number} {{ {}
             #[unsafe(no_mangle)] pub fn query_{number}(from: T, goal: G) {query} }}",
            table.source
        );
    }
    let package = Package::new(name);
    package.write("src/lib.rs", library);
    let mut listings = Vec::new();
    for target in [THUMB, "x86_64-unknown-linux-gnu"] {
        for opt_level in OPT_LEVELS {
            let file = package.path.join(format!("{target}-{opt_level}.s"));
            let arguments = format!(
                "rustc --release --target {target} -- -Ccodegen-units=1 -Copt-level={opt_level}"
            );
            let mut build = scratch::cargo(&package.path, &arguments);
            succeed(build.arg(format!("--emit=asm={}", file.display())));
            let listing = std::fs::read_to_string(file).unwrap();
            listings.push((format!("{target}, opt-level {opt_level}"), listing));
        }
    }
    listings
}

#[test]
#[ignore = "needs thumbv6m-none-eabi and x86_64-unknown-linux-gnu"]
fn a_plain_distance_is_one_load_and_only_a_large_table_compares() {
    let tables = tables();
    let query = "-> u32 { from.distance_to(goal) }";
    let mut faults = Vec::new();
    for (build, listing) in listings("distances", tables.iter().map(|(table, _)| table), query) {
        for (number, (table, allowed)) in tables.iter().enumerate() {
            let code = instructions(&listing, &format!("query_{number}"));
            let count = |starts: &[&str]| {
                let is_one = |line: &str| starts.iter().any(|start| line.starts_with(start));
                code.iter().filter(|line| is_one(line) && **line != "bx\tlr").count()
            };
            if code.iter().filter(|line| is_load(line)).count() != 1
                || count(&["j", "b"]).max(count(&["cmp", "test", "tst"])) > *allowed
                || count(&["call", "bl\t", "blx"]) > 0
            {
                faults.push(format!("{build}, {}: {}", table.options, code.join("; ")));
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
#[ignore = "needs thumbv6m-none-eabi and x86_64-unknown-linux-gnu"]
fn a_plain_step_reads_one_cell() {
    // Far fewer than a `match` on the places would take, if it were left as comparisons.
    const MOST_INSTRUCTIONS: usize = 60;
    let tables = stepped_tables();
    let mut faults = Vec::new();
    for (build, listing) in listings("steps", &tables, "-> Option<T> { from.step_to(goal) }") {
        for (number, table) in tables.iter().enumerate() {
            let code = instructions_with_calls(&listing, &format!("query_{number}"));
            let reads_table = |line: &&&str| is_load(line) && !line.contains("[sp");
            if code.iter().filter(reads_table).count() != 1 || code.len() > MOST_INSTRUCTIONS {
                let start = code[..code.len().min(MOST_INSTRUCTIONS)].join("; ");
                faults.push(format!("{build}, {}: {start}", table.options));
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

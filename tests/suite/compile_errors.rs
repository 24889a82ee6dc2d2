//! Each mistake gives exactly one message, at the token marked `»`, however the type is then used.

use crate::scratch::{Package, text};

/// The options of a grid, and words that the message must have.
const GRIDS: &[(&str, &str)] = &[
    (
        "size = (8, 8), »move = [knight]",
        "unknown option `move`; the options are `size`, `map`, `map_file`, `moves`",
    ),
    ("size = (8, 8), »\"moves\"", "expected an option; the options are"),
    ("size = (8, 8) »moves = [knight]", "expected a comma"),
    ("size = (8, 8), moves = [king], partial, »partial", "the option `partial` is given twice"),
    (
        "size = (8, 8), »map = [\".\"], moves = [king]",
        "exactly one of `size`, `map` and `map_file`",
    ),
    ("»size(8, 8), moves = [king]", "needs `=` and a value, as in `size = (8, 8)`"),
    ("size = »8, moves = [king]", "expected two integers, as in `size = (8, 8)`"),
    ("size = »(8, 8, 8), moves = [king]", "expected two integers"),
    ("size = (»SIDE, 8), moves = [king]", "a macro cannot see constants"),
    ("size = (»2 * 4, 8), moves = [king]", "or work out expressions"),
    ("size = (»3000000000, 8), moves = [king]", "overflow: 3000000000 does not fit an `i32`"),
    ("size = »(0, -8), moves = [king]", "the size is 0 x -8, which has no tiles"),
    ("map = »\"..\", moves = [king]", "expected a list, as in `map = ["),
    ("map = [»'.'], moves = [king]", "expected a row in double quotes"),
    ("map = »[], moves = [king]", "the map is empty"),
    ("map = »[\"##\"], moves = [king]", "every tile is a wall"),
    (
        "map = [\"..\", »\".x\"], moves = [king]",
        "map row 2, column 2: the tile 'x' is not in `tiles`",
    ),
    (
        "map = [\"..\", »\".\", \"..\"], moves = [king], algebraic",
        "map row 2: this row has 1 tiles where most have 2",
    ),
    ("map_file = »floor, moves = [king]", "expected a path in double quotes"),
    ("map_file = »\"absent.txt\", moves = [king]", "cannot read the map file absent.txt"),
    ("map_file = »\"src\", moves = [king]", "it is not a regular file"),
    ("map_file = »\"a\\nb\", moves = [king]", "cargo cannot watch the map file"),
    ("map_file = »\"ids.csv\", moves = [king]", "a CSV map has no default tiles"),
    (
        "map_file = »\"ids.csv\", tiles = { 1: 1 }, moves = [king]",
        "ids.csv:1:2: the tile -1 is not in `tiles`",
    ),
    (
        "map_file = \"ids.csv\", tiles = { -1: 1, »'1': 1 }, moves = [king]",
        "a CSV map has integer ids",
    ),
    ("map = [\"1\"], tiles = { »1: 1 }, moves = [king]", "only a `.csv` map file has integer ids"),
    (
        "map = [\".\"], tiles = { '.': 1, '#' | »'.': wall }, moves = [king]",
        "the tile '.' is given twice",
    ),
    ("map = [\".\"], tiles = { »'.': -1 }, moves = [king]", "the tile '.' has a negative cost"),
    ("map = [\".\"], tiles = { '.': »floor }, moves = [king]", "give an integer cost or `wall`"),
    ("map = [\".\"], tiles = { '.' »=> 1 }, moves = [king]", "expected `:` and then a cost"),
    ("map = [\".\"], tiles = { »\".\": 1 }, moves = [king]", "a character in single quotes"),
    ("map = [\".\"], tiles = »['.'], moves = [king]", "expected braces"),
    ("map = [\".\"], tiles = »{}, moves = [king]", "this is empty; fill it in"),
    ("size = (2, 2), »tiles = { '.': 1 }, moves = [king]", "this grid has only a size"),
    ("size = (8, 8), moves = »[]", "the grid has no `moves`"),
    ("size = (8, 8), moves = »knight", "expected a list"),
    (
        "size = (8, 8), moves = [»knigt]",
        "unknown move `knigt`; the moves are `knight`, `king`, `rook`",
    ),
    ("size = (8, 8), moves = [»(1, 2)]", "expected a move; the moves are"),
    ("size = (8, 8), moves = [king »= 2]", "a weight follows a colon"),
    ("size = (8, 8), moves = [king, »leaper(0, 0)]", "`leaper(0, 0)` goes nowhere"),
    ("size = (8, 8), moves = [»king: -2]", "`king` has a negative weight"),
    ("size = (3, 1), wrap = x, moves = [»rider(0, 2000000000)]", "does not fit an `i32`"),
    (
        "size = (8, 8), moves = [»king: 4000000000], cost = |a, b| 4000000000",
        "overflow in the cost of `king` from (0, 0) to (0, 1)",
    ),
    (
        "size = (8, 8), moves = [king], »cost = |a, b| a.x - b.x",
        "negative cost, -1, for `king` from (0, 0) to (1, 0)",
    ),
    (
        "size = (8, 8), moves = [king], cost = |a, b| 1 + 8 »/ a.x",
        "division by zero in the cost rule, for the move from (0, 0) to (0, 1)",
    ),
    (
        "size = (8, 8), moves = [king], cost = |a, b| (b.y + 1).»pow(70)",
        "overflow in the cost rule",
    ),
    ("size = (8, 8), moves = [king], cost = |a, b| b.x.»pow(-1)", "a negative exponent"),
    ("size = (8, 8), moves = [king], cost = |a, b| »9223372036854775808", "does not fit an `i64`"),
    (
        "size = (8, 8), moves = [king], cost = |a, b| »if a.x > 0 { 1 } else { 2 }",
        "in a build script",
    ),
    ("size = (8, 8), moves = [king], cost = |a, b| a.»z", "`.x` and `.y` of its two names"),
    ("size = (8, 8), moves = [king], cost = |a, b| a.x.»isqrt()", "the methods `abs`, `abs_diff`"),
    ("size = (8, 8), moves = [king], cost = |a, b| a.x »<< 1", "in a build script"),
    ("size = (8, 8), moves = [king], cost = |a, b| »1.5", "only integers"),
    (
        "size = (8, 8), moves = [king], cost = |a, b| a.x.»min()",
        "write this method as `.min(value)`",
    ),
    ("size = (8, 8), cost = |a, b| a.x »+, moves = [king]", "the cost rule stops short"),
    ("size = (8, 8), cost = |a, b| a.x »moves = [king]", "expected a comma"),
    ("size = (8, 8), moves = [king], cost = |a, »a| 1", "uses the name `a` twice"),
    ("size = (8, 8), moves = [king], cost = »price", "expected `|from, to| ...`"),
    ("size = (8, 8), moves = [king], wrap = »z", "one of `x`, `y` and `both`"),
    ("size = (8, 8), moves = [king], routes = »no", "expected `true` or `false`"),
    ("size = (8, 8), moves = [king], section = »tables", "a section name in double quotes"),
    ("size = (8, 8), moves = [king], section = »\"a\\0\"", "cannot name a linker section"),
    ("size = (8, 8), moves = [king], crate = »\"hops\"", "a path without quotes"),
    (
        "size = (8, 8), moves = [king], reachable_from = »(8, 0)",
        "(8, 0), which is off the 8 x 8 board",
    ),
    ("map = [\".#\"], moves = [king], reachable_from = »(1, 0)", "(1, 0), which is a wall"),
    (
        "map = [\".#\"], moves = [king], reachable_from = »'P'",
        "the tile 'P', which does not occur on the map",
    ),
    ("size = (27, 1), moves = [king], »algebraic", "27 files, and `algebraic` names at most 26"),
    ("size = »(91, 91), moves = [king]", "8281 places, and the limit is 8192"),
    (
        "size = »(1024, 1024), moves = [king], reachable_from = (0, 0)",
        "places, and the limit is 8192",
    ),
    ("size = »(4097, 1), moves = [king]", "4097 tiles wide, and the limit is 4096"),
    ("size = »(2048, 513), moves = [king]", "1050624 tiles, and the limit is 2^20"),
    (
        "map_file = »\"huge.txt\", moves = [king]",
        "16777217 bytes, and the limit for a map file is 16 MiB",
    ),
    (
        "size = (64, 64), moves = »[queen]",
        "4096 places x 857472 edges is 3512205312, and the limit is 2^30",
    ),
    ("size = (4096, 2), moves = »[rook], wrap = both", "8192 places x at least"),
];

/// Whole items.
const GRID_ITEMS: &[(&str, &str)] = &[
    ("»#[hoptable::grid(moves = [king])] struct T;", "the grid has no board"),
    ("#[hoptable::grid(size = (2, 2))] struct »T;", "the grid has no `moves`"),
    ("#[hoptable::grid(size = (2, 2), moves = [king])] struct »T(u8);", "goes on a unit struct"),
    ("#[hoptable::grid(size = (2, 2), moves = [king])] enum »T {}", "goes on a unit struct"),
    (
        "#[hoptable::grid(size = (8, 8), moves = [bishop], algebraic)] struct »T;",
        "no route from a1 (0, 0) to b1 (1, 0); add `partial` to get `None` for such pairs, keep one region with `reachable_from`",
    ),
    (
        "#[hoptable::grid(size = (2, 1), moves = [offset(1, 0)])] struct »T;",
        "no route from (1, 0) to (0, 0)",
    ),
    (
        "#[hoptable::grid(size = (2, 1), moves = [king: 4294967295], partial)] struct »T;",
        "the distance from (1, 0) to (0, 0) is 4294967295, and each must be below u32::MAX",
    ),
    (
        "#[hoptable::grid(size = (3, 1), moves = [king: 3000000000])] struct »T;",
        "from (2, 0) to (0, 0) is 6000000000",
    ),
    (
        "#[hoptable::grid(size = (4096, 2), moves = [offset(1, 0): 70000], partial)] struct »T;",
        "bytes, and the limit is 256 MiB",
    ),
];

const USES_OF_A_GRID: &str = "
    const DOCK: T = T::at(0, 0).unwrap();
    const _: () = assert!(T::A1.distance_to(DOCK) == 6 && T::TOTAL_BYTES < 9);
    #[derive(Clone, Copy, Debug, PartialEq)] struct Enemy { at: T, seen: [bool; T::COUNT] }
    impl T { fn is_dock(self) -> bool { self == DOCK } }
    fn chase<P: hoptable::GridPlace + hoptable::Routed>(_: P) {}
    fn main() { chase(DOCK); for place in DOCK.route_to(T::ALL[1]) { println!(\"{place:?} {}\", place.is_dock()); } }";

/// What follows `#[derive(Clone, Copy, hoptable::Graph)]`.
const GRAPHS: &[(&str, &str)] = &[
    ("enum T { #[edge(to = »C)] A, B }", "unknown variant `C`; the variants are A, B"),
    ("enum T { #[edge(to = »\"B\")] A, B }", "a variant's name, without quotes"),
    ("enum T { A, »B(u8) }", "the variant `B` has fields"),
    ("enum T { A, »COUNT }", "the variant `COUNT` would hide the generated `COUNT`"),
    ("enum »T { #[edge(to = B)] A, B }", "no route from `B` to `A`; add `partial`"),
    ("enum T { #[»edge(cost = 2)] A }", "missing its `to`"),
    ("enum T { #[»edge] A }", "needs options in parentheses"),
    (
        "enum T { #[edge(to = A, »weight = 2)] A }",
        "unknown option `weight`; the options are `to`, `cost`, `via`, `back`",
    ),
    ("enum T { #[edge(to = A, »to = A)] A }", "the option `to` is given twice"),
    ("enum T { #[edge(to = A, cost = »-1)] A }", "the edge from `A` to `A` has a negative cost"),
    ("enum T { #[edge(to = A, »via = true)] A }", "has a `via`, but the graph has no `via` type"),
    ("enum T { #[»graph(partial)] A }", "`graph` goes on the enum"),
    ("#[edge(to = »C)] enum T { A, B }", "unknown variant `C`"),
    (
        "#[edge(to = A)] #[edge(to = B, cost = »-1)] enum T { #[edge(to = B)] A, B, C }",
        "the edge from every variant to `B` has a negative cost",
    ),
    ("#[graph(via = bool)] #[»edge(to = A)] enum T { A }", "is missing its `via`"),
    (
        "#[graph(via = u8, undirected)] #[edge(to = A, via = 1, »back = 2)] enum T { A, B }",
        "an edge on the enum always runs one way",
    ),
    ("#[graph(undirected)] #[edge(to = A)] enum »T { A, B }", "no route from `A` to `B`"),
    (
        "#[graph(»directed)] enum T { A }",
        "unknown option `directed`; the options are `via`, `undirected`, `goals`",
    ),
    ("#[graph(partial)] #[graph(»partial)] enum T { A }", "the option `partial` is given twice"),
    ("#[graph(via = »3)] enum T { A }", "expected the type of a move"),
    (
        "#[graph(via = bool)] enum T { #[»edge(to = A)] A }",
        "the edge from `A` to `A` is missing its `via`",
    ),
    ("#[graph(via = bool)] enum T { #[edge(to = A, »via =)] A }", "expected a constant expression"),
    ("#[graph(via = bool)] enum T { #[edge(via = true »to = A)] A }", "expected a comma"),
    ("#[graph(via = bool)] enum T { #[edge(to = A, via = »1)] A }", "mismatched types"),
    (
        "#[graph(via = bool)] enum T { #[edge(to = A, via = true, »back = true)] A }",
        "has a `back`, but runs one way",
    ),
    (
        "#[graph(via = bool, undirected)] enum T { #[»edge(to = A, via = true)] A }",
        "is missing its `back`",
    ),
    (
        "#[graph(undirected)] enum T { #[edge(to = A, »back = true)] A }",
        "has a `back`, but the graph has no `via` type",
    ),
];

const USES_OF_A_GRAPH: &str = "
    const _: () = assert!(T::A.distance_to(T::A) == 0 && T::TOTAL_BYTES < 99);
    fn chase<P: hoptable::Routed>(_: P) {}
    fn main() { chase(T::A); for one in T::A.moves_to(T::ALL[0]) { println!(\"{one} {}\", T::A.index()); } }";

/// Whole programs.
const PROGRAMS: &[(&str, &str)] = &[
    (
        "#[hoptable::grid(size = (2, 2), moves = [king], turn = 1, neighbors)] struct T; fn main() { hoptable::WalkableLevel::of::<»T>(); }",
        "without `turn`",
    ),
    (
        "#[hoptable::grid(size = (2, 2), moves = [king])] #[derive(»no_such_crate::Hash)] struct T; fn main() {}",
        "no_such_crate",
    ),
    (
        "#[hoptable::grid(size = (2, 2), moves = [king])] #[derive(std::»nowhere::Hash)] struct T; fn main() {}",
        "nowhere",
    ),
    (
        "#[hoptable::grid(size = (2, 2), moves = [king], goals = { A: (0, 0) })] struct T; const _: hoptable::Level = hoptable::Level::of::<»T>(); fn main() {}",
        "if it has `goals`, write `TGoal`",
    ),
    (
        "#[hoptable::grid(size = (2, 2), moves = [king], goals = { A: (0, 0) }, neighbors)] struct T; fn main() { hoptable::WalkableLevel::of::<»T>(); }",
        "if it has `goals`, write `TGoal`",
    ),
    (
        "#[hoptable::grid(size = (2, 2), moves = [king])] struct T; fn main() { hoptable::WalkableLevel::of::<»T>(); }",
        "a grid with `neighbors`",
    ),
    (
        "#[hoptable::grid(size = (2, 2), moves = [king], routes = false)] struct T; fn main() { hoptable::Level::of::<»T>(); }",
        "without `routes = false`",
    ),
    ("»#[hoptable::grid(size = (2, 2), moves = [king])] fn main() {}", "goes on a unit struct"),
    ("#[derive(Clone, Copy, hoptable::Graph)] struct »T; fn main() {}", "derived for an enum"),
    (
        "#[derive(Clone, Copy, hoptable::Graph)] enum »T<const N: usize> { A } fn main() {}",
        "with no generics",
    ),
    ("#[derive(Clone, Copy, hoptable::Graph)] enum »T {} fn main() {}", "the graph has no nodes"),
    (
        "#[derive(Clone, Copy, hoptable::Graph)] enum T { A } fn main() { T::A.»moves_to(T::A); }",
        "no method named `moves_to`",
    ),
    (
        "»#[hoptable::grid(size = (2, 2), moves = [king], crate = hops)] struct T; fn main() {}",
        "hops",
    ),
    (
        "#[hoptable::grid(map = [\".#\"], moves = [king])] struct T; const _: T = »T::at(1, 0).unwrap(); fn main() {}",
        "`None`",
    ),
    (
        "#[hoptable::grid(size = (2, 2), moves = [king])] struct T; fn main() { »T(9); }",
        "found struct `T`",
    ),
    (
        "#[hoptable::grid(size = (2, 2), moves = [king])] struct T; fn main() { T { key: »9 }; }",
        "mismatched types",
    ),
    (
        "#[hoptable::grid(size = (2, 2), moves = [king], compact)] struct T; fn main() { T::»DISTANCES; }",
        "`DISTANCES`",
    ),
    (
        "#[hoptable::grid(size = (2, 2), moves = [king], routes = false)] struct T; fn main() { T::»step_to; }",
        "`step_to`",
    ),
    (
        "#[hoptable::grid(map = [\".#\"], moves = [king], algebraic)] struct T; fn main() { T::»B1; }",
        "`B1`",
    ),
    (
        "mod inner { #[hoptable::grid(size = (2, 2), moves = [king])] struct T; } fn main() { inner::»T::COUNT; }",
        "private",
    ),
];

#[test]
fn one_mistake_gives_one_message_at_the_guilty_token() {
    let too_deep =
        format!("size = (2, 2), moves = [king], cost = |a, b| 1{} »+ 1", " + 1".repeat(127));
    let grids =
        GRIDS.iter().copied().chain([(too_deep.as_str(), "129 levels deep, and the limit is 128")]);
    let cases: Vec<(String, &str)> = (grids.map(|(options, words)| {
        (format!("#[hoptable::grid({options})] struct T;{USES_OF_A_GRID}"), words)
    }))
    .chain(GRID_ITEMS.iter().map(|&(item, words)| (format!("{item}{USES_OF_A_GRID}"), words)))
    .chain(GRAPHS.iter().map(|&(item, words)| {
        (format!("#[derive(Clone, Copy, hoptable::Graph)] {item}{USES_OF_A_GRAPH}"), words)
    }))
    .chain(PROGRAMS.iter().map(|&(program, words)| (program.to_owned(), words)))
    .collect();

    let package = Package::new("mistakes");
    package.write("ids.csv", "1,-1\n").write("huge.txt", vec![b'.'; (16 << 20) + 1]);
    assert_one_message_each(&package, &cases);
}

#[test]
fn a_grid_with_headings_is_no_level() {
    let grid = "#[hoptable::grid(size = (2, 2), moves = [king], turn = 1)] struct T;";
    let package = Package::new("turning-level");
    for user in [
        "const LEVEL: hoptable::Level = hoptable::Level::of::<T>(); fn main() { LEVEL.width(); }",
        "fn main() { hoptable::Level::of::<T>().width(); }",
    ] {
        let report =
            text(&package.write("src/main.rs", [grid, user].concat()).output("build").stderr);
        assert!(report.contains("a grid with `turn` cannot be a `Level`"), "{report}");
        assert!(report.contains("due to 1 previous error"), "{report}");
    }
}

/// Each case is a program, and words that its only error must have.
pub fn assert_one_message_each(package: &Package, cases: &[(String, &str)]) {
    for (number, (program, _)) in cases.iter().enumerate() {
        package.write(&format!("src/bin/case_{number}.rs"), program.replace('»', ""));
    }
    let report = text(&package.output("check --bins --keep-going --message-format=short").stderr);
    // These also report the stand-in type that keeps the error alone.
    let is_old_compiler =
        package.succeed("--version").split('.').nth(1).unwrap().parse::<u32>().unwrap() < 95;
    let mut failures = Vec::new();
    for (number, (program, words)) in cases.iter().enumerate() {
        let file = format!("case_{number}.rs:");
        let column = program.find('»').unwrap() + 1;
        let (echoes, errors): (Vec<_>, Vec<_>) = (report.lines())
            .filter(|line| line.contains(&file) && !line.contains(": warning"))
            .partition(|line| is_old_compiler && line.contains("SeeTheErrorAbove"));
        let total = format!("\"case_{number}\") due to {} previous error", 1 + echoes.len());
        let is_alone = report.contains(&total);
        if !matches!(errors[..], [error] if is_alone && error.contains(&format!("{file}1:{column}:")) && error.contains(words))
        {
            failures.push(format!(
                "{}\n  wanted column {column}: {words}\n  got {errors:#?}",
                program.lines().next().unwrap().chars().take(200).collect::<String>()
            ));
        }
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

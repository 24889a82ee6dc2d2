//! Mistakes in goals, spots, marks, links, cuts and the like, marked as in `compile_errors`.

use crate::compile_errors::assert_one_message_each;
use crate::scratch::Package;

/// (1, 0) is a wall, and `i` at (4, 0) and (4, 1) is an island.
const LEVEL: &str =
    r#"map = ["P#o#i", "..o#i"], tiles = { '#': wall, _: 1 }, moves = [orthogonal], partial"#;

/// More options for `LEVEL`, and words that the message must have.
const LEVELS: &[(&str, &str)] = &[
    ("goals = { Exit: »(1, 0) }", "the goal `Exit` names (1, 0), which is a wall; pick an open"),
    ("goals = { Exit: »'#' }", "the tile '#', which is a wall"),
    ("goals = { Exit: »(-1, 0) }", "off the 5 x 2 board; coordinates count from 0"),
    ("goals = { Exit: »'E' }", "'E', which does not occur on the map; name a key that does"),
    ("goals = { Exit: »7 }", "7, which does not occur on the map"),
    ("goals = { Exit: »'a'..='f' | 'z' }", "'a'..='f' | 'z', which does not occur"),
    ("goals = { Exit: »'p'..='i' }", "is empty; write it from lowest to highest"),
    ("goals = { Exit: »'P' | _ }", "`_` cannot be part of a spot; name the keys"),
    ("goals = { Exit: ['P', [(0, 1), »'E']] }", "'E', which does not occur"),
    ("goals = { Exit: »'i' }, reachable_from = 'P'", "which `reachable_from` dropped"),
    ("goals = { Exit: »[] }", "this is empty; fill it in"),
    ("goals = { Exit: »DOOR }", "expected a spot: `(x, y)`, a tile key"),
    ("goals = { Exit: »\"P\" }", "write a character in single quotes"),
    ("goals = { Exit: »(1, 2, 3) }", "expected two integers, as in `(4, 0)`"),
    ("goals = { Exit: (»0.5, 0) }", "0.5 is not an integer; round it"),
    ("goals = { Exit: 'P', »Exit: 'o' }", "`Exit` is named twice; rename one, or join them"),
    ("goals = { Exit: 'P', »r#Exit: 'o' }", "is named twice"),
    ("goals = { »ALL: 'P' }", "the goal `ALL` is named like a generated item; rename it"),
    ("goals = { »from_index: 'P' }", "named like a generated item"),
    ("goals = { Exit »= 'P' }", "expected `:` after the name"),
    ("goals = { »'P' }", "expected a name, as in `goals = { Exit: 'E'"),
    ("goals = »['P']", "expected braces, as in"),
    ("goals = »{}", "this is empty"),
    ("»goal = { Exit: 'P' }", "unknown option `goal`; the options are"),
    ("wrap = »z, goals = { Exit: 'P' }", "one of `x`, `y` and `both`"),
    ("reachable_from = ['P', »(3, 0)]", "(3, 0), which is a wall"),
    ("marks = { »PILL: 'o' }", "names 2 places, starting with (2, 0) and (2, 1); name just one"),
    ("marks = { START: 'P', »START: 'P' }", "the mark `START` is named twice"),
    ("marks = { »WIDTH: 'P' }", "the mark `WIDTH` is named like a generated item"),
    ("marks = { »step_to: 'P' }", "named like a generated item"),
    ("marks = { »A1: 'P' }, algebraic", "named like a generated item"),
    ("marks = { START: »'S' }, goals = { Exit: 'o' }", "the mark `START` names the tile 'S'"),
    ("marks = { FAR: [(0, 0), »(4, 0)] }, reachable_from = 'P'", "`reachable_from` dropped"),
    ("links = [»two_way('P', 'P')]", "adds no move, since both its ends are just (0, 0); give it"),
    ("links = [one_way('P', 'i'), »one_way('P', (0, 0))]", "adds no move"),
    ("links = [one_way(»'T', 'i')]", "a link starts at the tile 'T', which does not occur"),
    ("links = [one_way('P', »(1, 0))]", "a link ends at (1, 0), which is a wall"),
    ("links = [»one_way('P', 'i'): -1]", "a negative cost, -1; use 0 or more"),
    ("links = [one_way('P', 'i'): »1.5]", "1.5 is not an integer; scale"),
    ("links = [one_way('P', 'i') »= 2]", "follows a colon"),
    ("links = [»('P', 'i')]", "expected `one_way(from, to)` or `two_way(from, to)`"),
    ("links = [»two_way('i')]", "with two spots"),
    ("links = »two_way('i', 'i')", "expected a list, as in `links = ["),
    ("cuts = [»two_way((0, 0), (2, 0))]", "forbids nothing, since no move needs that step; check"),
    ("cuts = [»one_way((0, 0), (0, 0))]", "forbids nothing"),
    ("cuts = [one_way((0, 0), »(0, 2))]", "a cut ends at (0, 2), which is off the 5 x 2 board"),
    ("cuts = [one_way(»'v', '.')]", "a cut starts at the tile 'v', which does not occur"),
    ("cuts = [one_way('P', '.')»: 2]", "a cut has no cost"),
    ("links = [one_way('P', 'i'): 4294967295], »neighbors", "below u32::MAX"),
    ("neighbors = »4", "expected `true` or `false`"),
];

/// All the options of a grid.
const GRIDS: &[(&str, &str)] = &[
    ("size = (4, 4), moves = [»hex]", "needs a layout, as in `hex(odd_r)`"),
    ("size = (4, 4), moves = [hex(»odd)]", "one of `odd_r`, `even_r`, `odd_q` and `even_q`"),
    ("size = (4, 4), moves = [hex(odd_r, »odd_q)]", "`hex` takes one layout"),
    ("size = (4, 3), wrap = y, moves = [»hex(even_r)]", "use an even number of rows"),
    ("size = (3, 4), wrap = both, moves = [king, »hex(odd_q)]", "cannot wrap over 3 columns"),
    ("size = (4, 4), moves = [orthogonal, diagonal: »1.414]", "such as to 70 and 99"),
    ("size = (»4.5, 4), moves = [king]", "4.5 is not an integer; round it"),
    ("map = [\".\"], tiles = { '.': »0.5 }, moves = [king]", "0.5 is not an integer; scale"),
    ("map = [\"a\"], tiles = { »'f'..='a': 1 }, moves = [king]", "from lowest to highest"),
    ("map = [\"a\"], tiles = { 'a'..='f': 1, »'c': 2 }, moves = [king]", "leave it out of one"),
    ("map = [\"a\"], tiles = { 'a'..=»7: 1 }, moves = [king]", "the range's last character"),
    ("map = [\"a\"], tiles = { 'a'..»: 1 }, moves = [king]", "the range's last character"),
    ("map = [\"1\"], tiles = { 1..»: 1 }, moves = [king]", "the range's last id"),
    ("map = [\"1\"], tiles = { »1..=3: 1 }, moves = [king]", "write a character in single quotes"),
    ("size = (4, 4), moves = [king], goals = { Exit: »'.' }", "or give (x, y)"),
    ("size = »(91, 91), moves = [king]", "name the destinations that you need with `goals`"),
    (
        "size = »(33, 32), moves = [king], turn = 1",
        "8448 places (1056 tiles x 8 headings), and the",
    ),
    (
        "size = »(513, 512), moves = [orthogonal], turn = 1, goals = { Exit: (0, 0) }",
        "1050624 places (262656 tiles x 4 headings), and the limit is 2^20",
    ),
    ("size = »(1025, 1024), moves = [king], goals = { Exit: (0, 0) }", "the limit is 2^20"),
    (
        "size = (512, 512), moves = »[rook], goals = { Exit: (0, 0) }",
        "edges, and the limit is 2^25",
    ),
];

/// A 2 x 2 block fits only at (0, 0) and (1, 0), and walls bury `C`.
const DEPOT: &str = r#"map = ["P.o#C", "..o##"], tiles = { '#' | 'C': wall, _: 1 }, partial"#;

/// More options for `DEPOT`.
const VEHICLES: &[(&str, &str)] = &[
    ("moves = [king], »turn = -1", "`turn` has a negative cost, -1; use 0 or more"),
    ("moves = [king], turn = »0.5", "0.5 is not an integer; scale"),
    ("moves = [king], »turn", "needs `=` and a value, as in `turn = 25`"),
    ("moves = [king], »turns = 2", "unknown option `turns`"),
    ("moves = [king], wrap = »z, turn = 2", "one of `x`, `y` and `both`"),
    ("moves = [orthogonal, »knight], turn = 2", "`turn` does not go with `knight` in `moves`"),
    ("moves = [»rook], turn = 2, goals = { Exit: 'P' }", "use `[orthogonal]`, `[king]` or"),
    ("moves = [»hex(odd_r)], turn = 2", "`turn` does not go with `hex(odd_r)`"),
    ("moves = »[diagonal], turn = 2", "that are only `diagonal`"),
    ("moves = [king], »turn = 2, links = [one_way('P', 'o')]", "`turn` does not go with `links`"),
    ("moves = [king], algebraic, »turn = 2", "`turn` does not go with `algebraic`"),
    ("moves = [king], turn = 2, marks = { »heading: 'P' }", "named like a generated item"),
    ("moves = [king], turn = 4294967295, »neighbors", "(0, 0) facing (1, 0) to (0, 0) facing"),
    ("moves = [king], turn = 2, »footprint = (2, 1)", "with `turn` the `footprint` must be square"),
    ("moves = [king], »footprint = (0, 1)", "is 0 x 1, on a 5 x 2 board; make each side at least"),
    ("moves = [king], »footprint = (1, 3), wrap = y", "and at most the board's"),
    ("moves = [king], »footprint = (4, 2)", "the 4 x 2 `footprint` has no room anywhere"),
    ("moves = [king], footprint = »2", "expected two integers, as in `footprint = (2, 2)`"),
    ("moves = [hex(odd_q)], »footprint = (2, 2)", "`footprint` does not go with `hex`"),
    (
        "moves = [king], »footprint = (2, 2), cuts = [one_way('P', '.')]",
        "`footprint` does not go with `cuts`",
    ),
    (
        "moves = [king], footprint = (2, 2), goals = { Exit: ['P', »'o'] }",
        "the tile 'o', where the 2 x 2 `footprint` has no room",
    ),
    ("moves = [king], footprint = (2, 2), marks = { START: »(0, 1) }", "`touching((0, 1))`"),
    ("moves = [king], footprint = (2, 2), reachable_from = »(3, 0)", "(3, 0), which is a wall"),
    ("moves = [king], arrows = { 'P': (1, 0), 'o': »(0, 0) }", "an arrow cannot be (0, 0)"),
    ("moves = [king], arrows = { »'>': (1, 0) }", "the tile '>', which does not occur"),
    ("moves = [king], arrows = { »'C': (1, 0) }", "an arrow is on the tile 'C', which is a wall"),
    ("moves = [king], arrows = { 'o': »east }", "expected two integers, as in `'>': (1, 0)`"),
    ("moves = [king], arrows = { 'o' »=> (1, 0) }", "expected `:` and then the way"),
    ("moves = [king], arrows = »['o']", "expected braces"),
    ("moves = [king], arrows = { »touching('C'): (1, 0) }", "`touching` cannot go inside"),
    ("moves = [hex(odd_r)], »arrows = { 'o': (1, 0) }", "`arrows` does not go with `hex`"),
    ("moves = [king], goals = { Exit: touching(»touching('C')) }", "`touching` cannot go inside"),
    ("moves = [king], goals = { Exit: »touching('C') }", "touching('C'), but only walls touch"),
    ("moves = [king], goals = { Exit: touching(['#', »'D']) }", "'D', which does not occur"),
    ("moves = [king], goals = { Exit: touching(»(5, 0)) }", "off the 5 x 2 board"),
    ("moves = [king], goals = { Exit: »touching }", "`touching` takes one spot"),
    ("moves = [king], goals = { Exit: »touching(3, 0) }", "`touching((4, 0))`"),
    (
        "moves = [king], footprint = (2, 2), goals = { Exit: »touching((4, 1)) }",
        "the 2 x 2 `footprint` has no room beside that",
    ),
];

/// What follows `#[derive(Clone, Copy, hoptable::Graph)]`.
const GRAPHS: &[(&str, &str)] = &[
    (
        "#[graph(goals = { Exit: »C })] enum T { A, B }",
        "unknown variant `C`; the variants are A, B",
    ),
    ("#[graph(goals = { Exit: [A, »C] })] enum T { A, B }", "the goal `Exit` names the unknown"),
    ("#[graph(goals = { Exit: »0 })] enum T { A }", "expected a variant's name"),
    ("#[graph(goals = { Exit: »[] })] enum T { A }", "this is empty; fill it in"),
    ("#[graph(goals = { Exit: A, »Exit: A })] enum T { A }", "named twice"),
    ("#[graph(goals = { Exit: A, »COUNT: A })] enum T { A }", "named like a generated item"),
    (
        "#[graph(goals = { Exit: A })] enum »T { A, B }",
        "from `B` to the goal `Exit`; add `partial`",
    ),
    ("#[graph(»fast)] #[graph(goals = { Exit: A })] enum T { A }", "unknown option `fast`"),
    ("#[graph(goals = { Exit: A })] enum T { #[edge(to = »C)] A }", "unknown variant `C`"),
    ("#[graph(goals = { Exit: A })] enum T { A, »B(u8) }", "has fields"),
    ("#[graph(»marks = { START: A })] enum T { A }", "unknown option `marks`"),
    ("enum T { #[edge(to = A, cost = »1.5)] A }", "1.5 is not an integer; scale"),
    (
        "#[graph(»neighbors, partial)] enum T { #[edge(to = B, cost = 4294967295)] A, B }",
        "the move from `A` to `B` costs 4294967295",
    ),
];

const USES: &str = "
    fn around<P: hoptable::Neighbors<G>, G>(_: P) {}
    fn main() { around(T::ALL[0]); for (next, cost) in T::ALL[0].neighbors() { let _: (T, u32) = (next, cost); } }";
const USES_OF_A_GRID: &str = "
    const HERE: Option<T> = T::START.after((1, 0));
    fn point() -> (i32, i32) { T::try_from((0, 0)).unwrap().into() }";
const USES_OF_HEADINGS: &str = "
    const NORTH: Option<T> = T::START.facing((0, -1));
    #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)] struct Command(TMove);
    fn pose() -> ((i32, i32), (i32, i32)) { T::try_from(((0, 0), T::START.heading())).unwrap().into() }
    fn ahead() -> Option<T> { T::START.after(TMove::Forward) }
    fn pin(one: TMove) -> u8 { match one { TMove::Forward => 0, TMove::Left => 1, TMove::Right => 2 } }";
const USES_OF_GOALS: &str = "
    const FAR: [Option<u32>; TGoal::COUNT] = [T::ALL[0].distance_to(TGoal::Exit)];
    #[derive(Clone, Copy, Debug, PartialEq)] struct Order { to: TGoal }
    fn name(goal: TGoal) -> usize { match goal { TGoal::Exit => goal.index() } }
    fn near<G: hoptable::Goal>(_: G) {}
    fn ties() -> usize { near(TGoal::Exit); T::ALL[0].steps_to(TGoal::ALL[0]).count() }";
const USES_OF_A_GRID_WITH_GOALS: &str = "
    const LEVEL: hoptable::Level = hoptable::Level::of::<TGoal>();
    fn draw() -> String { hoptable::picture::distances_to(TGoal::Exit).to_string() }";

#[test]
fn one_mistake_in_a_level_gives_one_message_at_the_guilty_token() {
    let many = |size: &str, moves: &str, count: usize| {
        let goals: String = (0..count).map(|goal| format!("G{goal}: (0, 0), ")).collect();
        format!("size = {size}, moves = [{moves}], »goals = {{ {goals} }}")
    };
    let limits = [
        (many("(2, 2)", "king", 4097), "4097 goals, and the limit is 4096; join some"),
        (many("(1024, 1024)", "king", 65), "1048576 places x 65 goals is 68157440"),
        (many("(64, 64)", "queen", 1253), "1253 goals x 857472 edges is 1074412416"),
    ];
    let levels = LEVELS.iter().map(|&(options, words)| (format!("{LEVEL}, {options}"), words));
    let grids = GRIDS.iter().map(|&(options, words)| (options.to_owned(), words));
    let vehicles = VEHICLES.iter().map(|&(options, words)| (format!("{DEPOT}, {options}"), words));
    let grids = (levels.chain(vehicles).chain(grids).chain(limits))
        .map(|(options, words)| (format!("#[hoptable::grid({options})] struct T;"), words))
        .chain([(
            "#[hoptable::grid(map = [\".#.\"], moves = [king], goals = { Exit: (0, 0) })] struct »T;"
                .to_owned(),
            "no route from (2, 0) to the goal `Exit`; add `partial`",
        )]);
    let graphs = GRAPHS
        .iter()
        .map(|&(item, words)| (format!("#[derive(Clone, Copy, hoptable::Graph)] {item}"), words));
    let with_uses = |(item, words): (String, _)| {
        let is_grid = item.contains("::grid");
        let has_goals = item.contains("goal");
        let has_turn = item.contains("turn");
        let uses = [
            (true, USES),
            (is_grid && !has_turn, USES_OF_A_GRID),
            (has_turn, USES_OF_HEADINGS),
            (has_goals, USES_OF_GOALS),
            (is_grid && has_goals && !has_turn, USES_OF_A_GRID_WITH_GOALS),
        ];
        let uses = uses.into_iter().filter_map(|(applies, code)| applies.then_some(code));
        (item + &uses.collect::<String>(), words)
    };
    let cases: Vec<_> = grids.chain(graphs).map(with_uses).collect();
    assert_one_message_each(&Package::new("bad-levels"), &cases);
}

//! Tables on both sides of each size at which their layout changes.

use fastrand::Rng;

use super::graphs::{self, Shape};
use super::headings::Step;
use super::plan::Plan;
use super::{Case, Numbered, Switches, compiled, grids, tiles};

/// A map's width, height and open tiles.
type Size = (usize, usize, usize);

/// A grid with exactly so many tiles. If it is `partial`, one of them is cut off.
fn grid(random: &mut Rng, (width, height, open): Size, words: &'static str) -> Case<Step> {
    let plan = Plan::of(words);
    let tiles = match plan.has("partial") && width * height >= open + 3 {
        true => tiles::with_an_island(random, width, height, open),
        false => tiles::pillared(random, width, height, open),
    };
    let headings = if plan.has("turn") { 4 } else { 1 };
    let case = grids::case(random, tiles, plan);
    assert_eq!(case.built.count(), open * headings);
    assert_eq!(case.has("links"), words.contains("links"), "{}", case.macro_source);
    case
}

/// Checks the `Table` of each case at once, and those that `is_compiled` picks as programs.
fn check<M: Numbered>(name: &str, cases: Vec<Case<M>>, is_compiled: impl Fn(usize) -> bool) {
    let mut picked = Vec::new();
    for (number, case) in cases.into_iter().enumerate() {
        case.check_table();
        if is_compiled(number) {
            picked.push(case);
        }
    }
    compiled::check(name, &picked);
}

/// Each plan at each size, size by size.
fn each(seed: u64, sizes: &[Size], plans: &[&'static str]) -> Vec<Case<Step>> {
    let mut random = Rng::with_seed(seed);
    let mut cases = Vec::new();
    for &size in sizes {
        cases.extend(plans.iter().map(|words| grid(&mut random, size, words)));
    }
    cases
}

#[test]
fn grids_of_about_256_places_match_the_oracle() {
    let plans = [
        "orthogonal",
        "orthogonal + king + links + partial + neighbors",
        "rook + knight + wrap + goals",
        "orthogonal + bishop + goals + partial",
    ];
    let mut cases = each(256, &[(17, 16, 255), (17, 16, 256), (17, 16, 257)], &plans);
    cases.extend(each(257, &[(16, 16, 256)], &["king + partial", "orthogonal + links + goals"]));
    check("about-256-places", cases, |_| true);
}

#[test]
fn headings_of_about_256_places_match_the_oracle() {
    let plans = ["orthogonal + turn + partial", "orthogonal + turn + goals + compact + neighbors"];
    check("about-256-poses", each(64, &[(9, 8, 64), (9, 8, 65)], &plans), |_| true);
}

/// A step to the next row changes the index by about the width, which at most just fits an `i8`.
#[test]
fn rows_of_about_128_tiles_match_the_oracle() {
    let plans = [
        "orthogonal + goals",
        "king + orthogonal + goals + partial",
        "orthogonal + bishop + goals",
        "orthogonal + links + goals",
    ];
    let mut cases = each(128, &[(126, 3, 378), (127, 3, 381), (128, 3, 384)], &["king"]);
    cases.extend(each(129, &[(127, 3, 381), (128, 3, 384), (129, 3, 387)], &plans[..2]));
    cases.extend(each(130, &[(120, 3, 350), (130, 3, 380)], &plans));
    let compiled = cases.len();
    for width in 120..=130 {
        let sizes = [(width, 4, width * 4), (width, 5, width * 5 - 9)];
        cases.extend(each(width as u64, &sizes, &plans));
    }
    check("about-128-wide", cases, |number| number < compiled);
}

#[test]
fn all_pairs_of_over_512_places_match_the_oracle() {
    let plans = ["orthogonal + diagonal + cuts + partial", "king + links + compact + neighbors"];
    check("over-512-places", each(512, &[(26, 25, 600)], &plans), |_| true);
}

#[test]
fn grids_of_about_8192_places_match_the_oracle() {
    let mut cases = each(
        8192,
        &[(91, 91, 8192), (91, 91, 8193)],
        &["orthogonal + goals + marks", "orthogonal + king + links + goals + partial + neighbors"],
    );
    cases.extend(each(8193, &[(4, 2048, 8192), (3, 2731, 8193)], &["orthogonal + bishop + goals"]));
    check("about-8192-places", cases, |_| true);
}

/// A value holds its x and y, so it may fill a byte or two, and leave `Option` no niche.
#[test]
fn compact_goals_on_boards_that_fill_an_integer_match_the_oracle() {
    let plans = [
        "orthogonal + compact + goals + marks + views",
        "king + compact + goals + links + wrap + partial + neighbors",
    ];
    let small = [(16, 16, 256), (16, 16, 255), (17, 16, 272), (256, 3, 760), (257, 3, 760)];
    let mut cases = each(16, &small, &plans);
    let large = [(256, 256, 65_536), (256, 256, 65_535), (257, 129, 33_000)];
    cases.extend(each(17, &large, &["orthogonal + compact + goals + marks"]));
    check("boards-that-fill-an-integer", cases, |_| true);
}

const COMPACT: Switches =
    Switches { goals: false, partial: false, compact: true, routes: true, neighbors: false };

/// Whether such a graph keeps its edges or folds its moves depends on which is smaller.
#[test]
fn compact_graphs_match_the_oracle() {
    let mut random = Rng::with_seed(8);
    let mut cases = Vec::new();
    for count in [255, 256, 257, 600] {
        // The two jumps of 7 are parallel edges, and the second is the cheaper.
        let jumps = [(1, 1), (7, 5), (7, 4), (count - 1, 1)];
        let shapes = [
            Shape::ring(count, &[(1, 1)]),
            Shape::ring(count, &jumps).without_node(9),
            Shape::lattice(count, 16),
            Shape::lattice(count, 20).without_node(30),
            Shape::random(&mut random, count, count, 0),
        ];
        for (number, shape) in shapes.into_iter().enumerate() {
            let has_goals = count > 300 || (count + number) % 3 > 0;
            let goals =
                if has_goals { graphs::random_goals(&mut random, count, 4) } else { Vec::new() };
            let switches = Switches { neighbors: random.usize(..3) == 0, ..COMPACT };
            cases.push(graphs::case(&mut random, shape, &goals, switches));
        }
    }
    // Five shapes at each size, so this compiles each shape at two sizes.
    check("compact-graphs", cases, |number| number % 2 == 1);
}

#[test]
fn graphs_of_about_8192_nodes_match_the_oracle() {
    let mut random = Rng::with_seed(9);
    let mut cases = Vec::new();
    for count in [8192, 8193] {
        let goals = [vec![0], vec![4000, count - 1]];
        let ring = Shape::ring(count, &[(1, 1), (90, 5)]).without_node(9);
        cases.push(graphs::case(&mut random, ring, &goals, COMPACT));
        let plain = Switches { compact: false, ..COMPACT };
        cases.push(graphs::case(&mut random, Shape::lattice(count, 90), &goals, plain));
        let shape = Shape::random(&mut random, count, count, 0);
        cases.push(graphs::case(&mut random, shape, &goals, COMPACT));
    }
    // Such enums are slow to compile, so only the rings are.
    check("about-8192-nodes", cases, |number| number % 3 == 0);
}

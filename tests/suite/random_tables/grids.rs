//! Random grids that mix every option.

use std::ops::RangeInclusive;

use fastrand::Rng;
use hoptable_codegen::{Table, code};

use super::draft::Draft;
use super::facts::Facts;
use super::headings::{EIGHT, Step};
use super::plan::Plan;
use super::tiles::{self, Tiles};
use super::{Case, SHARED_MIXES, Switches, compiled, sample, switched};

pub fn case(random: &mut Rng, tiles: Tiles, plan: Plan) -> Case<Step> {
    let mut draft = Draft::new(random.fork(), tiles, plan);
    let oracle = draft.oracle();
    let switches = Switches {
        goals: draft.plan.has("goals"),
        partial: draft.plan.has("partial") || !oracle.is_connected(),
        compact: draft.plan.has("compact"),
        routes: !draft.plan.has("no routes"),
        neighbors: draft.plan.has("neighbors"),
    };
    let mut grid = std::mem::replace(&mut draft.grid, hoptable_codegen::Grid::new(0, 0));
    let mut derive = "";
    if draft.plan.has("views") {
        draft.features.insert("views");
        grid = grid.traits().attribute(code("derive(Default)").unwrap());
        derive = "#[derive(Default)]";
    }
    let options = format!("{}, {}", draft.options.join(", "), switches.spelling());
    let macro_source = format!("#[hoptable::grid({options})] {derive} struct T;");
    let built = switched!(grid, switches).solve("T");
    let built = built.unwrap_or_else(|error| panic!("{error}: {macro_source}"));
    check_places(&built, &draft, &macro_source);
    let facts = Facts { draft: &draft, oracle: &oracle, switches }.all();
    Case { macro_source, built, oracle, switches, facts, features: draft.features }
}

/// Compares what the `Table` says of its places, on the board and one tile beyond each edge.
fn check_places(table: &Table, draft: &Draft, source: &str) {
    for y in -1..=draft.terrain.height() {
        for x in -1..=draft.terrain.width() {
            assert_eq!(table.index_at(x as i32, y as i32), draft.index((x, y)), "{source}");
        }
    }
    let count = draft.squares.len() * draft.poses();
    for place in 0..count {
        let (x, y) = draft.squares[place / draft.poses()];
        assert_eq!(table.point(place), Some((x as i32, y as i32)), "{source}");
        let headings = draft.turn.map_or(&[][..], |(_, headings)| headings);
        let heading = headings.get(place % draft.poses()).map(|&(dx, dy)| (dx as i32, dy as i32));
        assert_eq!(table.heading(place), heading, "{source}");
        for (dx, dy) in EIGHT {
            let number = headings.iter().position(|&heading| heading == (dx, dy));
            let turned = number.map(|number| place - place % draft.poses() + number);
            assert_eq!(table.facing(place, (dx as i32, dy as i32)), turned, "{source}");
        }
    }
    assert_eq!((table.point(count), table.heading(count)), (None, None));
    assert_eq!(table.facing(count, (1, 0)), None);
    assert_eq!(table.goal_index("G0"), draft.goals.first().map(|_| 0));
    assert_eq!(table.index_of("ONE"), draft.marks.as_ref().map(|(one, _)| *one), "{source}");
}

fn random_case(
    random: &mut Rng,
    sides: RangeInclusive<usize>,
    required: &[&'static str],
) -> Case<Step> {
    let width = random.usize(sides.clone());
    let height = random.usize(sides);
    let tiles = tiles::cluttered(random, width, height);
    let plan = Plan::random(random, required);
    case(random, tiles, plan)
}

/// Small grids with the options that `draw` requires, and a larger one every `period`.
fn candidates(
    seed: u64,
    period: usize,
    draw: fn(&mut Rng) -> Vec<&'static str>,
) -> impl Iterator<Item = Case<Step>> {
    let mut random = Rng::with_seed(seed);
    (0..3000).map(move |number| {
        let mut required = draw(&mut random);
        let has_turn = required.contains(&"turn");
        let sides = match number % (3 * period) {
            0 => {
                required.push("goals");
                28..=40
            }
            _ if number % period == 0 && has_turn => 7..=9,
            _ if number % period == 0 => 14..=20,
            _ if has_turn => 1..=5,
            _ => 1..=7,
        };
        random_case(&mut random, sides, &required)
    })
}

/// Each of `options` half the time.
fn some_of(random: &mut Rng, options: &[&'static str]) -> Vec<&'static str> {
    options.iter().copied().filter(|_| random.bool()).collect()
}

fn walkers(seed: u64, period: usize) -> impl Iterator<Item = Case<Step>> {
    candidates(seed, period, |_| Vec::new())
}

fn wide_or_one_way(seed: u64, period: usize) -> impl Iterator<Item = Case<Step>> {
    candidates(seed, period, |random| {
        let choices: [&[_]; 3] = [&["footprint"], &["arrows"], &["footprint", "arrows"]];
        random.choice(choices).unwrap().to_vec()
    })
}

fn turning(seed: u64, period: usize) -> impl Iterator<Item = Case<Step>> {
    candidates(seed, period, |random| {
        [vec!["turn"], some_of(random, &["footprint", "arrows"])].concat()
    })
}

/// `compact` tables to goals, which are folded in the map's plane unless they are `algebraic`.
fn folded(seed: u64, period: usize) -> impl Iterator<Item = Case<Step>> {
    let cases = candidates(seed, period, |random| {
        [vec!["compact", "goals"], some_of(random, &["views"])].concat()
    });
    cases.filter(|case| !case.has("algebraic"))
}

const MIXES: &[&str] = &[
    "odd_r + neighbors",
    "even_r + neighbors",
    "odd_q + neighbors",
    "even_q + neighbors",
    "hex + wrap",
    "hex + cuts",
    "rider + wrap + neighbors",
    "rider + cuts + neighbors",
    "diagonal + cuts",
    "wrap + cuts",
    "links + neighbors + wrap",
    "links + cuts + goals",
    "links + compact",
    "links + dropped tiles",
    "marks + dropped tiles",
    "goals + dropped tiles",
    "cost + neighbors",
    "one way + compact",
    "large + no route",
    "over 400 places + goals + plain",
    "touching + hex",
    "touching + wrap + goals",
    "touching + links",
    "touching + cuts",
    "views + all pairs",
];

const WIDE_OR_ONE_WAY_MIXES: &[&str] = &[
    "footprint + arrows + wrap",
    "footprint + touching + wrap + goals",
    "footprint + touching + marks",
    "footprint + diagonal",
    "footprint + rider + neighbors",
    "footprint + links + cost",
    "footprint + dropped tiles",
    "footprint + algebraic",
    "footprint + views + goals + compact",
    "footprint + all pairs + plain",
    "footprint + all pairs + compact",
    "footprint + large",
    "footprint + no routes",
    "arrows + rider + wrap",
    "arrows + diagonal + cuts",
    "arrows + links + neighbors",
    "arrows + one way + cost",
    "arrows + dropped tiles",
    "arrows + algebraic",
    "arrows + goals + compact + large",
    "arrows + goals + plain",
];

const TURNING_MIXES: &[&str] = &[
    "four headings + all pairs + plain + neighbors",
    "four headings + all pairs + compact",
    "four headings + goals + plain",
    "four headings + goals + compact + neighbors",
    "eight headings + all pairs + plain",
    "eight headings + all pairs + compact + neighbors",
    "eight headings + goals + plain + neighbors",
    "eight headings + goals + compact + wrap",
    "footprint + arrows + touching + goals",
    "footprint + wrap",
    "diagonal + cuts",
    "cost + neighbors",
    "marks + dropped tiles",
    "marks + goals + compact",
    "no route + all pairs",
    "no route + goals + compact",
    "no routes + neighbors",
    "zero cost + neighbors + ties",
    "views + all pairs",
    "views + goals + compact",
    "over 400 places + goals + compact",
    "large + all pairs + plain",
];

const FOLDED_MIXES: &[&str] = &[
    "odd_r + neighbors",
    "even_r + views",
    "odd_q + views",
    "even_q + neighbors",
    "hex + wrap",
    "links + neighbors + wrap",
    "links + views + marks",
    "cuts + neighbors",
    "rider + wrap + neighbors",
    "rider + cuts",
    "cost + neighbors",
    "no route + views",
    "no route + neighbors + ties",
    "total + views",
    "no routes + views",
    "no routes + neighbors",
    "marks + dropped tiles",
    "zero cost + neighbors + ties",
    "over 400 places + views",
    "over 400 places + neighbors",
];

#[test]
fn compiled_grids_match_the_oracle() {
    let cases = sample(walkers(64, 15), 30, &[SHARED_MIXES, MIXES].concat());
    compiled::check("random-grids", &cases);
}

#[test]
fn solved_grids_match_the_oracle() {
    let cases = sample(walkers(65, 100), 800, &[SHARED_MIXES, MIXES].concat());
    cases.iter().for_each(Case::check_table);
}

#[test]
fn compiled_footprints_and_arrows_match_the_oracle() {
    let cases = sample(wide_or_one_way(66, 15), 5, WIDE_OR_ONE_WAY_MIXES);
    compiled::check("random-footprints", &cases);
}

#[test]
fn solved_footprints_and_arrows_match_the_oracle() {
    sample(wide_or_one_way(67, 100), 800, WIDE_OR_ONE_WAY_MIXES).iter().for_each(Case::check_table);
}

#[test]
fn compiled_headings_match_the_oracle() {
    compiled::check("random-headings", &sample(turning(68, 10), 10, TURNING_MIXES));
}

#[test]
fn solved_headings_match_the_oracle() {
    sample(turning(69, 50), 400, TURNING_MIXES).iter().for_each(Case::check_table);
}

#[test]
fn compiled_compact_goals_match_the_oracle() {
    compiled::check("random-compact-goals", &sample(folded(70, 5), 10, FOLDED_MIXES));
}

#[test]
fn solved_compact_goals_match_the_oracle() {
    sample(folded(71, 20), 300, FOLDED_MIXES).iter().for_each(Case::check_table);
}

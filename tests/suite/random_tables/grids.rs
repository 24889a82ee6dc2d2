//! Random grids that mix every option.

use std::collections::BTreeSet;

use fastrand::Rng;

use super::draft::Draft;
use super::terrain::Square;
use super::{Case, Switches, compiled, sample, switched};
use crate::oracle::{Edge, Oracle};

/// What `after` is given on each axis. The far ones look near if cut to a narrower integer.
const PROBES: [i64; 19] = [
    -0x8000_0000,
    -65_535,
    -255,
    -6,
    -4,
    -3,
    -2,
    -1,
    0,
    1,
    2,
    3,
    4,
    5,
    8,
    256,
    257,
    65_536,
    0x7fff_ffff,
];

fn after_fact(oracle: &Oracle<Square>) -> (String, String) {
    let found = |exits: &Vec<Edge<Square>>| {
        let probed = exits.iter().map(|edge| (edge.via, edge.to));
        let probed = probed.filter(|((dx, dy), _)| PROBES.contains(dx) && PROBES.contains(dy));
        Vec::from_iter(BTreeSet::from_iter(probed))
    };
    let code = format!(
        "list!(from in T::ALL => {{
            let mut found = Vec::new();
            for dx in {PROBES:?} {{ for dy in {PROBES:?} {{
                if let Some(to) = from.after((dx, dy)) {{ found.push(((dx, dy), to.index())) }}
            }} }}
            found
        }})"
    );
    (code, format!("{:?}", oracle.exits.iter().map(found).collect::<Vec<_>>()))
}

fn random_case(random: &mut Rng, is_large: bool) -> Case<Square> {
    let sides = if is_large { 14..=20 } else { 1..=7 };
    let (width, height) = (random.usize(sides.clone()), random.usize(sides));
    let mut draft = Draft::new(random.fork(), width, height);
    draft.add_moves();
    for add in [Draft::add_cuts, Draft::add_links, Draft::add_reachable_from] {
        if random.usize(..5) < 2 {
            add(&mut draft);
        }
    }
    let mut facts = Vec::from_iter(random.bool().then(|| draft.add_marks()));
    let (count, edges) = (draft.squares.len(), draft.terrain.edges(&draft.squares));
    let has_goals = random.bool();
    let oracle = match has_goals {
        true => Oracle::with_goals(count, edges, &draft.add_goals()),
        false => Oracle::new(count, edges),
    };
    let switches = Switches::random(random, &oracle, has_goals);
    let Draft { squares, options, grid, features, .. } = draft;
    let macro_source =
        format!("#[hoptable::grid({}, {})] struct T;", options.join(", "), switches.spelling());
    let built = switched!(grid, switches).solve("T");
    let built = built.unwrap_or_else(|error| panic!("{error}: {macro_source}"));

    // One tile more on each side than the board has.
    let tiles = (-1..=height as i32).flat_map(|y| (-1..=width as i32).map(move |x| (x, y)));
    let index = |(x, y): (i32, i32)| squares.iter().position(|&at| at == (x.into(), y.into()));
    for (x, y) in tiles.clone() {
        assert_eq!(built.index_at(x, y), index((x, y)), "{macro_source}");
        assert!(index((x, y)).is_none_or(|index| built.point(index) == Some((x, y))));
    }
    assert_eq!((built.point(count), built.goal_index("G0")), (None, has_goals.then_some(0)));
    facts.push(("list!(place in T::ALL => (place.x(), place.y()))".into(), format!("{squares:?}")));
    facts.push((
        "list!(y in -1..T::HEIGHT + 1 => list!(x in -1..T::WIDTH + 1 => T::at(x, y).map(T::index)))"
            .into(),
        format!("{:?}", Vec::from_iter(Vec::from_iter(tiles.map(index)).chunks(width + 2))),
    ));
    facts.extend(switches.neighbors.then(|| after_fact(&oracle)));
    Case { macro_source, built, oracle, switches, facts, features }
}

const MIXES: [&str; 19] = [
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
];

#[test]
fn compiled_grids_match_the_oracle() {
    let mut random = Rng::with_seed(64);
    let cases = (0..1000).map(|case| random_case(&mut random, case % 15 == 0));
    compiled::check("random-grids", &sample(cases, 60, &MIXES));
}

#[test]
fn solved_grids_match_the_oracle() {
    let mut random = Rng::with_seed(65);
    let cases = (0..2000).map(|case| random_case(&mut random, case % 100 == 0));
    sample(cases, 800, &MIXES).iter().for_each(Case::check_table);
}

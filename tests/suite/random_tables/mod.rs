//! Seeded random descriptions, built through the macros and through the builders, and compared
//! with the oracle.

mod boundaries;
mod compiled;
mod draft;
mod facts;
mod graphs;
mod grids;
mod headings;
mod plan;
mod spots;
mod terrain;
mod tiles;

use std::collections::BTreeSet;

use hoptable_codegen::Table;

use crate::oracle::Oracle;

/// One description in both spellings, each of a type called `T`, and what it should answer.
struct Case<M> {
    macro_source: String,
    built: Table,
    oracle: Oracle<M>,
    switches: Switches,
    facts: Vec<Fact>,
    features: BTreeSet<&'static str>,
}

/// An expression about `T`, and the `Debug` text of its value.
type Fact = (String, String);

/// A move that the oracle and a compiled program can give the same number.
trait Numbered: std::fmt::Debug {
    fn number(&self) -> i64;
    /// The expression for the number of `one`, a move of the same kind as this.
    fn numbering(&self) -> &'static str;
}

/// The options that grids and graphs share.
#[derive(Clone, Copy)]
struct Switches {
    goals: bool,
    partial: bool,
    compact: bool,
    routes: bool,
    neighbors: bool,
}

impl Switches {
    fn goal_type(self) -> &'static str {
        if self.goals { "TGoal" } else { "T" }
    }

    fn spelling(self) -> String {
        let Self { partial, compact, routes, neighbors, .. } = self;
        format!(
            "partial = {partial}, compact = {compact}, routes = {routes}, neighbors = {neighbors}"
        )
    }
}

/// From about this size, `compact` finds something to fold.
const FOLDING_PLACES: usize = 150;

/// Gives `Switches` to either builder.
macro_rules! switched {
    ($builder:expr, $switches:expr) => {{
        let builder = $builder.routes($switches.routes);
        let builder = if $switches.partial { builder.partial() } else { builder };
        let builder = if $switches.compact { builder.compact() } else { builder };
        if $switches.neighbors { builder.neighbors() } else { builder }
    }};
}
use switched;

impl<M> Case<M> {
    fn has(&self, feature: &str) -> bool {
        let Self { switches, oracle, .. } = self;
        match feature {
            "goals" => switches.goals,
            "all pairs" => !switches.goals,
            "total" => !switches.partial,
            "no route" => !oracle.is_connected(),
            "compact" => switches.compact,
            "plain" => !switches.compact,
            "large" => oracle.exits.len() >= FOLDING_PLACES,
            "over 400 places" => oracle.exits.len() > 400,
            "no routes" => !switches.routes,
            "neighbors" => switches.neighbors,
            "zero cost" => oracle.exits.iter().flatten().any(|edge| edge.cost == 0),
            "ties" => oracle.pairs().any(|(from, goal)| oracle.tied_steps(from, goal).len() > 1),
            other => self.features.contains(other),
        }
    }

    /// Compares what the `Table` itself answers, which needs no compiler.
    fn check_table(&self) {
        let Self { built: table, oracle, macro_source: source, .. } = self;
        let count = oracle.exits.len();
        let goals = oracle.goal_count();
        let summary = (table.count(), u64::from(table.max_distance()));
        assert_eq!(summary, (count, oracle.max_distance()), "{source}");
        for (from, goal) in oracle.pairs() {
            let step = oracle.step(from, goal).filter(|_| self.switches.routes);
            assert_eq!(
                (table.distance(from, goal).map(u64::from), table.step(from, goal)),
                (oracle.distance(from, goal), step.map(|edge| edge.to)),
                "{from} to {goal}: {source}"
            );
        }
        for (from, goal) in [(count, 0), (0, goals), (usize::MAX, 0), (0, usize::MAX / 2 + 1)] {
            assert_eq!((table.distance(from, goal), table.step(from, goal)), (None, None));
        }
    }
}

/// What a sample of grids or of graphs must have.
const SHARED_MIXES: &[&str] = &[
    "goals + plain",
    "goals + compact",
    "goals + no route",
    "goals + total",
    "goals + neighbors + ties",
    "many-place goal",
    "single-place goal",
    "all pairs + plain",
    "all pairs + total",
    "all pairs + no route",
    "all pairs + large",
    "goals + large",
    "no routes + neighbors",
    "zero cost + neighbors + ties",
];

/// The first `count` candidates, and as many more as it takes to have each mix of features.
fn sample<M>(
    candidates: impl Iterator<Item = Case<M>>,
    count: usize,
    mixes: &[&str],
) -> Vec<Case<M>> {
    let mut missing = mixes.to_vec();
    let mut cases = Vec::new();
    for case in candidates {
        let before = missing.len();
        missing.retain(|mix| !mix.split(" + ").all(|feature| case.has(feature)));
        if cases.len() < count || missing.len() < before {
            cases.push(case);
        }
        if cases.len() >= count && missing.is_empty() {
            return cases;
        }
    }
    panic!("no case has {missing:?}");
}

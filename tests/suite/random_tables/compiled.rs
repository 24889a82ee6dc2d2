//! Compiles cases in both spellings, and compares what they print with the oracle.

use std::fmt::Debug;

use super::{Case, FOLDING_PLACES};
use crate::scratch::Package;

/// Plain loops and one non-generic printer keep hundreds of modules quick to compile.
/// rustc counts each attribute on one variant towards its recursion limit.
const PRELUDE: &str = r#"
#![recursion_limit = "1024"]
fn show(value: &dyn std::fmt::Debug) { println!("{value:?}") }
fn cell(bytes: &[u8]) -> Option<u32> {
    Some(bytes.iter().rev().fold(0, |number, &byte| number << 8 | u32::from(byte)))
}
macro_rules! list {
    ($item:pat in $items:expr => $value:expr) => {{
        let mut list = Vec::new();
        for $item in $items { list.push($value) }
        list
    }};
}
"#;

impl<M: Debug> Case<M> {
    /// A large case is asked about every so many pairs.
    fn stride(&self) -> usize {
        if self.oracle.pairs().count() >= FOLDING_PLACES * FOLDING_PLACES { 23 } else { 1 }
    }

    /// Expressions of `from` and `goal`, each with the `Debug` text of its value for a pair.
    fn queries(&self) -> Vec<(String, Answer<'_>)> {
        let (oracle, switches) = (&self.oracle, self.switches);
        let some = if switches.partial { "" } else { "Some" };
        let mut queries: Vec<(String, Answer<'_>)> = Vec::new();
        macro_rules! ask {
            ($code:literal, |$from:ident, $goal:ident| $value:expr) => {
                let answer = move |$from, $goal| format!("{:?}", $value);
                queries.push((format!($code), Box::new(answer)));
            };
        }
        ask!("{some}(from.distance_to(goal))", |from, goal| oracle.distance(from, goal));
        if !switches.compact {
            let largest = oracle.max_distance() + u64::from(switches.partial);
            let all_ones = [0xff, 0xffff, 0xffff_ffff].into_iter().find(|&all| largest <= all);
            let (open, close) = if all_ones == Some(0xff) { ("[", "]") } else { ("", "") };
            ask!(
                "crate::cell(&{open}T::DISTANCES[from.index()][goal.index()]{close})",
                |from, goal| { oracle.distance(from, goal).or(all_ones) }
            );
        }
        if switches.routes {
            ask!("from.step_to(goal).map(T::index)", |from, goal| {
                oracle.step(from, goal).map(|edge| edge.to)
            });
            ask!("from.first_move_to(goal)", |from, goal| {
                oracle.step(from, goal).map(|edge| &edge.via)
            });
            ask!(
                "match {some}(from.route_to(goal)) {{
                    Some(route) => Some(list!(place in route => place.index())), None => None }}",
                |from, goal| oracle
                    .route(from, goal)
                    .map(|route| route.iter().map(|edge| edge.to).collect::<Vec<_>>())
            );
            ask!(
                "match {some}(from.moves_to(goal)) {{
                    Some(moves) => Some(list!(one in moves => one)), None => None }}",
                |from, goal| oracle
                    .route(from, goal)
                    .map(|route| route.iter().map(|edge| &edge.via).collect::<Vec<_>>())
            );
        }
        if switches.routes && switches.neighbors {
            ask!("list!(next in from.steps_to(goal) => next.index())", |from, goal| {
                oracle.tied_steps(from, goal)
            });
        }
        queries
    }

    /// The case's own facts, and those that every table has.
    fn all_facts(&self) -> Vec<(String, String)> {
        let mut facts = self.facts.clone();
        facts.push(("T::MAX_DISTANCE".into(), self.oracle.max_distance().to_string()));
        if self.switches.neighbors {
            let places = 0..self.oracle.exits.len();
            facts.push((
                "list!(from in T::ALL => list!((to, cost) in from.neighbors() => (to.index(), cost)))"
                    .into(),
                format!("{:?}", places.map(|from| self.oracle.neighbors(from)).collect::<Vec<_>>()),
            ));
        }
        facts
    }

    fn printer(&self) -> String {
        let show = |code: String| format!("crate::show(&{code});\n");
        let facts: String = self.all_facts().into_iter().map(|(code, _)| show(code)).collect();
        let queries: String = self.queries().into_iter().map(|(code, _)| show(code)).collect();
        let goal = if self.switches.goals { "TGoal" } else { "T" };
        format!(
            "pub fn print() {{ {facts}
                for pair in (0..T::COUNT * {goal}::COUNT).step_by({}) {{
                    let from = T::ALL[pair / {goal}::COUNT];
                    let goal = {goal}::ALL[pair % {goal}::COUNT];
                    {queries}
                }}
            }}",
            self.stride()
        )
    }

    fn check_lines<'a>(&self, interface: &str, lines: &mut impl Iterator<Item = &'a str>) {
        let source = &self.macro_source;
        for (code, value) in self.all_facts() {
            assert_eq!(lines.next(), Some(value.as_str()), "{code} by {interface}: {source}");
        }
        let queries = self.queries();
        for (from, goal) in self.oracle.pairs().step_by(self.stride()) {
            for (code, answer) in &queries {
                assert_eq!(
                    lines.next(),
                    Some(answer(from, goal).as_str()),
                    "{code} for {from} to {goal} by {interface}: {source}"
                );
            }
        }
    }
}

type Answer<'a> = Box<dyn Fn(usize, usize) -> String + 'a>;

pub fn check<M: Debug>(name: &str, cases: &[Case<M>]) {
    let package = Package::new(name);
    let (mut program, mut calls) = (PRELUDE.to_owned(), String::new());
    for (number, case) in cases.iter().enumerate() {
        package.write(&format!("src/built_{number}.rs"), case.built.to_source());
        let printer = case.printer();
        program += &format!("mod by_macro_{number} {{ {} {printer} }}\n", case.macro_source);
        program +=
            &format!("mod by_builder_{number} {{ include!(\"built_{number}.rs\"); {printer} }}\n");
        calls += &format!("by_macro_{number}::print(); by_builder_{number}::print();\n");
    }
    let output = package
        .write("src/main.rs", format!("{program} fn main() {{ {calls} }}"))
        .succeed("run -q");
    let mut lines = output.lines();
    for case in cases {
        case.check_lines("macro", &mut lines);
        case.check_lines("builder", &mut lines);
    }
    assert_eq!(lines.next(), None);
}

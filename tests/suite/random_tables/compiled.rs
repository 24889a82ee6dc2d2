//! Compiles cases in both spellings, and compares what they print with the oracle.

use super::{Case, Fact, Numbered};
use crate::scratch::Package;

/// Plain loops and one non-generic printer keep hundreds of modules quick to compile.
/// rustc counts each attribute on one variant towards its recursion limit.
const PRELUDE: &str = r#"
#![allow(dead_code, unused_parens)]
#![recursion_limit = "1024"]
fn show(value: &dyn std::fmt::Debug) { println!("{value:?}") }
fn cell(bytes: &[u8]) -> Option<u32> {
    Some(bytes.iter().rev().fold(0, |number, &byte| number << 8 | u32::from(byte)))
}
fn words(picture: &dyn std::fmt::Display) -> String {
    Vec::from_iter(picture.to_string().split_whitespace()).join(" ")
}
fn survey(level: hoptable::Level, to: hoptable::Target) -> impl std::fmt::Debug {
    let tiles = (0..level.height()).flat_map(|y| (0..level.width()).map(move |x| (x, y)));
    Vec::from_iter(tiles.map(|at| (level.is_open(at), level.distance(at, to), level.step(at, to))))
}
fn mix(digest: u64, number: i64) -> u64 {
    (digest.rotate_left(5) ^ number as u64).wrapping_mul(0x0100_0000_01b3)
}
macro_rules! list {
    ($item:pat in $items:expr => $value:expr) => {{
        let mut list = Vec::new();
        for $item in $items { list.push($value) }
        list
    }};
}
"#;

impl<M: Numbered> Case<M> {
    /// A large case prints only every so many pairs, and a digest of them all.
    fn stride(&self) -> usize {
        let goals = self.oracle.goal_count();
        let pairs = self.oracle.exits.len() * goals;
        let least = if pairs < 2500 { 1 } else { pairs / 300 };
        // A stride with a factor of the goals' count would pass over some goals.
        let shares_a_factor = |stride: usize| {
            (2..=goals).any(|n| goals.is_multiple_of(n) && stride.is_multiple_of(n))
        };
        (least..).find(|&stride| !shares_a_factor(stride)).unwrap()
    }

    /// Expressions of `from` and `goal`, each with the `Debug` text of its value for a pair.
    fn queries(&self) -> Vec<(String, Answer<'_>)> {
        let Self { oracle, switches, .. } = self;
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

    /// Every pair's distance, step and move, mixed into one number.
    fn digest(&self) -> Fact {
        let Self { oracle, switches, .. } = self;
        let mut digest = 0_u64;
        let mut mix = |number: i64| {
            digest = (digest.rotate_left(5) ^ number as u64).wrapping_mul(0x0100_0000_01b3);
        };
        for (from, goal) in oracle.pairs() {
            mix(oracle.distance(from, goal).map_or(-1, |distance| distance as i64));
            if let Some(edge) = oracle.step(from, goal).filter(|_| switches.routes) {
                mix(edge.to as i64);
                mix(edge.via.number());
            }
        }
        let some = if switches.partial { "" } else { "Some" };
        let route = match oracle.exits.iter().flatten().next().filter(|_| switches.routes) {
            Some(edge) => format!(
                "if let Some(to) = from.step_to(goal) {{ digest = crate::mix(digest, to.index() as i64) }}
                if let Some(one) = from.first_move_to(goal) {{ digest = crate::mix(digest, {}) }}",
                edge.via.numbering()
            ),
            None => String::new(),
        };
        let code = format!(
            "{{
                let mut digest = 0;
                for &from in T::ALL {{ for &goal in {}::ALL {{
                    digest = crate::mix(digest, {some}(from.distance_to(goal)).map_or(-1, i64::from));
                    {route}
                }} }}
                digest
            }}",
            switches.goal_type()
        );
        (code, digest.to_string())
    }

    /// The case's own facts, and those that every table has.
    fn all_facts(&self) -> Vec<Fact> {
        let mut facts = self.facts.clone();
        facts.push(("T::MAX_DISTANCE".into(), self.oracle.max_distance().to_string()));
        facts.push((
            "(0..T::COUNT).all(|index| T::from_index(index).map(T::index) == Some(index)
                && T::ALL[index].index() == index) && T::from_index(T::COUNT).is_none()"
                .into(),
            "true".into(),
        ));
        if self.stride() > 1 {
            facts.push(self.digest());
        }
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

    fn printer(&self, facts: &[Fact]) -> String {
        let show = |code: &str| format!("crate::show(&({code}));\n");
        let facts: String = facts.iter().map(|(code, _)| show(code)).collect();
        let queries: String = self.queries().iter().map(|(code, _)| show(code)).collect();
        let goal = self.switches.goal_type();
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

    fn check_lines<'a>(
        &self,
        interface: &str,
        facts: &[Fact],
        lines: &mut impl Iterator<Item = &'a str>,
    ) {
        let source = shortened(&self.macro_source);
        for (code, value) in facts {
            let line = lines.next().unwrap();
            let same =
                line.bytes().zip(value.bytes()).take_while(|(one, other)| one == other).count();
            let start = same.saturating_sub(100);
            assert!(
                line == value,
                "{code} by {interface}, from byte {start}:\n  got    {:.300}\n  wanted {:.300}\n{source}",
                &line[start..],
                &value[start..]
            );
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

/// Without the middle of a large map, which the scratch package has in full.
fn shortened(source: &str) -> String {
    match source.len() {
        ..=3000 => source.into(),
        length => format!("{} ... {}", &source[..500], &source[length - 1500..]),
    }
}

type Answer<'a> = Box<dyn Fn(usize, usize) -> String + 'a>;

pub fn check<M: Numbered>(name: &str, cases: &[Case<M>]) {
    let package = Package::new(name);
    let mut program = PRELUDE.to_owned();
    let mut calls = String::new();
    let facts: Vec<_> = cases.iter().map(Case::all_facts).collect();
    for (number, case) in cases.iter().enumerate() {
        package.write(&format!("src/built_{number}.rs"), case.built.to_source());
        let printer = case.printer(&facts[number]);
        program += &format!("mod by_macro_{number} {{ {} {printer} }}\n", case.macro_source);
        program +=
            &format!("mod by_builder_{number} {{ include!(\"built_{number}.rs\"); {printer} }}\n");
        calls += &format!("by_macro_{number}::print(); by_builder_{number}::print();\n");
    }
    let output = package
        .write("src/main.rs", format!("{program} fn main() {{ {calls} }}"))
        .succeed("run -q");
    let mut lines = output.lines();
    for (case, facts) in cases.iter().zip(&facts) {
        case.check_lines("macro", facts, &mut lines);
        case.check_lines("builder", facts, &mut lines);
    }
    assert_eq!(lines.next(), None);
}

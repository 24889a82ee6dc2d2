//! What a compiled grid must say besides its routes: each an expression, and its `Debug` text.

use std::collections::BTreeSet;
use std::fmt::Debug;

use hoptable_codegen::Hex;

use super::draft::Draft;
use super::headings::{EIGHT, Step};
use super::terrain::Square;
use super::{Fact, Switches};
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

pub struct Facts<'a> {
    pub draft: &'a Draft,
    pub oracle: &'a Oracle<Step>,
    pub switches: Switches,
}

fn fact(code: impl Into<String>, value: impl Debug) -> Fact {
    (code.into(), format!("{value:?}"))
}

impl Facts<'_> {
    pub fn all(&self) -> Vec<Fact> {
        let draft = self.draft;
        let mut facts = self.of_places();
        if let Some(marks) = &draft.marks {
            facts.push(fact("(T::ONE.index(), list!(place in T::MANY => place.index()))", marks));
        }
        if let Some((_, headings)) = draft.turn {
            facts.extend(self.of_headings(headings));
        }
        if self.switches.neighbors {
            facts.push(if draft.turn.is_some() {
                self.after_commands()
            } else {
                self.after_offsets()
            });
        }
        if draft.plan.has("views") {
            facts.extend(self.of_order());
            facts.push(self.in_a_const());
            facts.extend(self.of_pictures());
            facts.extend(self.of_a_level());
        }
        facts
    }

    fn count(&self) -> usize {
        self.oracle.exits.len()
    }

    fn square(&self, place: usize) -> Square {
        self.draft.squares[place / self.draft.poses()]
    }

    /// The type of the goals, and the last one's index.
    fn last_goal(&self) -> (&'static str, usize) {
        (self.switches.goal_type(), self.oracle.goal_count() - 1)
    }

    fn of_places(&self) -> Vec<Fact> {
        let terrain = &self.draft.terrain;
        let row = |y| Vec::from_iter((-1..=terrain.width()).map(|x| self.draft.index((x, y))));
        let mut facts = vec![
            fact(
                "list!(place in T::ALL => (place.x(), place.y()))",
                Vec::from_iter((0..self.count()).map(|place| self.square(place))),
            ),
            fact(
                "list!(y in -1..T::HEIGHT + 1 =>
                    list!(x in -1..T::WIDTH + 1 => T::at(x, y).map(T::index)))",
                Vec::from_iter((-1..=terrain.height()).map(row)),
            ),
            fact("[T::at(i32::MIN, 0), T::at(0, i32::MAX), T::at(65_536, 0)]", [None::<()>; 3]),
        ];
        if terrain.width() <= 256 && terrain.height() <= 256 && self.draft.turn.is_none() {
            facts.push(fact("size_of::<T>() <= 2", true));
        }
        facts
    }

    fn of_headings(&self, headings: &[Square]) -> [Fact; 3] {
        let heading = |place: usize| headings[place % headings.len()];
        let offsets = [&EIGHT[..], &[(0, 0), (2, 0), (0, -257), (65_537, 0)]].concat();
        let facing = |place: usize| {
            let east = place - place % headings.len();
            let turned = |offset| Some(east + headings.iter().position(|one| one == offset)?);
            Vec::from_iter(offsets.iter().map(turned))
        };
        let pose = |place| (self.square(place), heading(place));
        [
            fact(
                "list!(place in T::ALL => place.heading())",
                Vec::from_iter((0..self.count()).map(heading)),
            ),
            fact(
                format!(
                    "list!(index in (0..T::COUNT).step_by(7) =>
                        list!(offset in {offsets:?} => T::ALL[index].facing(offset).map(T::index)))"
                ),
                Vec::from_iter((0..self.count()).step_by(7).map(facing)),
            ),
            fact(
                "list!(place in T::ALL => {
                    let pose: ((i32, i32), (i32, i32)) = (*place).into();
                    (pose, T::try_from(pose).ok() == Some(*place))
                })",
                Vec::from_iter((0..self.count()).map(|place| (pose(place), true))),
            ),
        ]
    }

    fn after_commands(&self) -> Fact {
        let ends = |exits: &Vec<Edge<Step>>| {
            let end = |step| exits.iter().find(|edge| edge.via == step).map(|edge| edge.to);
            [Step::Forward, Step::Left, Step::Right].map(end)
        };
        fact(
            "list!(from in T::ALL => list!(one in [TMove::Forward, TMove::Left, TMove::Right] =>
                from.after(one).map(T::index)))",
            Vec::from_iter(self.oracle.exits.iter().map(ends)),
        )
    }

    fn after_offsets(&self) -> Fact {
        let is_probed = |edge: &&Edge<Step>| matches!(edge.via, Step::By((dx, dy)) if PROBES.contains(&dx) && PROBES.contains(&dy));
        let found = |exits: &Vec<Edge<Step>>| {
            let probed = exits.iter().filter(is_probed).map(|edge| (edge.via, edge.to));
            Vec::from_iter(BTreeSet::from_iter(probed))
        };
        let stride = 1 + self.count() / 300;
        let code = format!(
            "list!(index in (0..T::COUNT).rev().step_by({stride}) => {{
                let from = T::ALL[index];
                let mut found = Vec::new();
                for dx in {PROBES:?} {{ for dy in {PROBES:?} {{
                    if let Some(to) = from.after((dx, dy)) {{ found.push(((dx, dy), to.index())) }}
                }} }}
                found
            }})"
        );
        fact(code, Vec::from_iter(self.oracle.exits.iter().rev().step_by(stride).map(found)))
    }

    fn of_order(&self) -> [Fact; 2] {
        [
            fact("T::ALL.windows(2).all(|pair| pair[0] < pair[1])", true),
            fact("T::default().index()", 0),
        ]
    }

    fn in_a_const(&self) -> Fact {
        let from = self.count() / 3;
        let (x, y) = self.square(from);
        let (goal_type, goal) = self.last_goal();
        let some = if self.switches.partial { "" } else { "Some" };
        let route = match self.switches.routes {
            true => {
                "match from.step_to(goal) {
                Some(to) => Some((to.index(), from.first_move_to(goal).unwrap())), None => None }"
            }
            false => "None::<()>",
        };
        let step = self.oracle.step(from, goal).filter(|_| self.switches.routes);
        fact(
            format!(
                "const {{
                    let from = T::from_index({from}).unwrap();
                    let goal = {goal_type}::ALL[{goal}];
                    let first = T::at({x}, {y}).unwrap().index();
                    (first, from.x(), from.y(), {some}(from.distance_to(goal)), {route})
                }}"
            ),
            (
                self.draft.index((x, y)).unwrap(),
                x,
                y,
                self.oracle.distance(from, goal),
                step.map(|edge| (edge.to, edge.via)),
            ),
        )
    }

    /// The words of a picture in which each tile with a place shows `mark(its first place)`.
    fn picture(&self, call: &str, mark: impl Fn(usize) -> String) -> Fact {
        let terrain = &self.draft.terrain;
        let mut tiles = terrain.every_tile();
        // Of staggered columns, the lower ones have a line of their own.
        match terrain.hex() {
            Some(Hex::OddQ) => tiles.sort_by_key(|&(x, y)| (y, x % 2)),
            Some(Hex::EvenQ) => tiles.sort_by_key(|&(x, y)| (y, 1 - x % 2)),
            _ => {}
        }
        let word = |tile| self.draft.index(tile).map_or("#".into(), &mark);
        fact(
            format!("crate::words(&hoptable::picture::{call})"),
            Vec::from_iter(tiles.into_iter().map(word)).join(" "),
        )
    }

    fn of_pictures(&self) -> Vec<Fact> {
        if self.draft.features.contains("algebraic") {
            return Vec::new();
        }
        let (goal_type, goal) = self.last_goal();
        let least = |first: usize| {
            let poses = first..first + self.draft.poses();
            poses.filter_map(|place| self.oracle.distance(place, goal)).min()
        };
        let distance = |first| least(first).map_or("-".into(), |distance| distance.to_string());
        let mut facts =
            vec![self.picture(&format!("distances_to({goal_type}::ALL[{goal}])"), distance)];

        if let Some(route) = self.oracle.route(0, goal).filter(|_| self.switches.routes) {
            let mut tiles = vec![self.square(0)];
            tiles.extend(route.iter().map(|edge| self.square(edge.to)));
            tiles.dedup();
            let is_reachable = |first| match self.switches.goals {
                true => least(first).is_some(),
                false => self.oracle.distance(0, first).is_some(),
            };
            let mark = |first| match tiles.iter().position(|&tile| tile == self.square(first)) {
                Some(number) => number.to_string(),
                None if is_reachable(first) => ".".into(),
                None => "-".into(),
            };
            facts.push(self.picture(&format!("route(T::ALL[0], {goal_type}::ALL[{goal}])"), mark));
        }
        facts
    }

    fn of_a_level(&self) -> Option<Fact> {
        if !self.switches.routes || self.draft.turn.is_some() {
            return None;
        }
        let (goal_type, goal) = self.last_goal();
        let target = match self.switches.goals {
            true => format!("{goal}_usize"),
            false => format!("{:?}", self.square(goal)),
        };
        let answers = |tile| {
            let from = self.draft.index(tile);
            let step = from.and_then(|from| self.oracle.step(from, goal));
            let distance = from.and_then(|from| self.oracle.distance(from, goal));
            (from.is_some(), distance, step.map(|edge| self.square(edge.to)))
        };
        Some(fact(
            format!(
                "crate::survey(const {{ hoptable::Level::of::<{goal_type}>() }}, {target}.into())"
            ),
            Vec::from_iter(self.draft.terrain.every_tile().into_iter().map(answers)),
        ))
    }
}

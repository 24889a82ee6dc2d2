//! A random grid's options, each spelt for the macro, the builder and the oracle together.

use std::collections::BTreeSet;

use fastrand::Rng;
use hoptable_codegen::{Grid, Hex, Key, Wrap};

use super::headings::{self, Step};
use super::plan::Plan;
use super::spots::Named;
use super::terrain::{Manner, Piece, Rule, Square, Terrain, Way};
use super::tiles::Tiles;
use crate::oracle::{Edge, Oracle};

const RULES: [(&str, Rule); 4] = [
    ("|from, to| from.x * to.x + from.y * to.y", |from, to| from.x * to.x + from.y * to.y),
    ("|a, b| (a.x - b.x).abs() + (a.y + 2 * b.y) % 3", |a, b| {
        (a.x - b.x).abs() + (a.y + 2 * b.y) % 3
    }),
    ("|_, to| (to.y - to.x).max(0).pow(2) / 2", |_, to| (to.y - to.x).max(0).pow(2) / 2),
    ("|_, _| 7", |_, _| 7),
];
const COSTS: [&[i64]; 5] = [&[1], &[0], &[0, 1, 2], &[1, 2, 3], &[0, 1, 70, 99, 900]];
const HEXES: [(&str, Hex); 4] =
    [("odd_r", Hex::OddR), ("even_r", Hex::EvenR), ("odd_q", Hex::OddQ), ("even_q", Hex::EvenQ)];
const WRAPS: [(&str, Wrap, (bool, bool)); 3] = [
    ("x", Wrap::X, (true, false)),
    ("y", Wrap::Y, (false, true)),
    ("both", Wrap::Both, (true, true)),
];
const MOVES_THAT_TURN: [&[&str]; 7] = [
    &["orthogonal"],
    &["orthogonal"],
    &["orthogonal", "orthogonal"],
    &["king"],
    &["orthogonal", "diagonal"],
    &["diagonal", "orthogonal"],
    &["king", "orthogonal"],
];

/// A description as it grows.
pub struct Draft {
    pub random: Rng,
    pub plan: Plan,
    costs: &'static [i64],
    pub terrain: Terrain,
    /// The tiles of the places so far, in index order.
    pub squares: Vec<Square>,
    /// The cost of a turn, and the headings.
    pub turn: Option<(u64, &'static [Square])>,
    /// The places of each goal, if there are any.
    pub goals: Vec<Vec<usize>>,
    /// The places of the marks `ONE` and `MANY`.
    pub marks: Option<(usize, Vec<usize>)>,
    pub options: Vec<String>,
    pub grid: Grid<'static>,
    pub features: BTreeSet<&'static str>,
}

impl Draft {
    pub fn new(mut random: Rng, tiles: Tiles, plan: Plan) -> Self {
        let mut rows: Vec<String> = tiles.iter().map(String::from_iter).collect();
        let is_algebraic = plan.has("algebraic") && tiles[0].len() <= 26;
        if is_algebraic {
            rows.reverse();
        }
        let costs = COSTS[random.usize(..COSTS.len())];
        let marsh_cost = costs[random.usize(..costs.len())];
        let options = vec![format!(
            "map = {rows:?}, tiles = {{ '.' | 'a'..='c': 1, '~': {marsh_cost}, _: wall }}, \
             algebraic = {is_algebraic}"
        )];
        let grid = Grid::from_rows(rows).tile('.', 1).tile('a'..='c', 1).tile('~', marsh_cost);
        let terrain = Terrain::new(tiles, marsh_cost);
        let mut draft = Self {
            random,
            plan,
            costs,
            squares: terrain.places(),
            terrain,
            turn: None,
            goals: Vec::new(),
            marks: None,
            options,
            grid: if is_algebraic { grid.algebraic() } else { grid }.wall(Key::Other),
            features: BTreeSet::from_iter(is_algebraic.then_some("algebraic")),
        };
        draft.follow_plan();
        draft
    }

    /// Each option is drawn from the places that those before it leave.
    fn follow_plan(&mut self) {
        type Add = fn(&mut Draft);
        let in_order: [(&str, Add); 11] = [
            ("wrap", Self::add_wrap),
            ("moves", Self::add_moves),
            ("turn", Self::add_turn),
            ("cost", Self::add_rule),
            ("footprint", Self::add_footprint),
            ("cuts", Self::add_cuts),
            ("arrows", Self::add_arrows),
            ("links", Self::add_links),
            ("reachable_from", Self::add_reachable_from),
            ("marks", Self::add_marks),
            ("goals", Self::add_goals),
        ];
        for (option, add) in in_order {
            if option == "moves" || self.plan.has(option) {
                add(self);
            }
        }
    }

    /// The places on one tile.
    pub fn poses(&self) -> usize {
        self.turn.map_or(1, |(_, headings)| headings.len())
    }

    /// The index of the first place on a square.
    pub fn index(&self, (x, y): Square) -> Option<usize> {
        let tile = self.squares.binary_search_by_key(&(y, x), |&(x, y)| (y, x)).ok()?;
        Some(tile * self.poses())
    }

    pub fn oracle(&self) -> Oracle<Step> {
        let mut edges = self.terrain.edges(&self.squares);
        if let Some((cost, headings)) = self.turn {
            edges = headings::with_turns(self.squares.len(), &edges, headings, cost);
        }
        let count = self.squares.len() * self.poses();
        match self.goals.is_empty() {
            true => Oracle::new(count, edges),
            false => Oracle::with_goals(count, edges, &self.goals),
        }
    }

    fn build(&mut self, step: impl FnOnce(Grid<'static>) -> Grid<'static>) {
        self.grid = step(std::mem::replace(&mut self.grid, Grid::new(0, 0)));
    }

    fn option(&mut self, name: &'static str, value: &str) {
        self.options.push(format!("{name} = {value}"));
        self.features.insert(name);
    }

    fn cost(&mut self) -> i64 {
        self.costs[self.random.usize(..self.costs.len())]
    }

    fn way(&mut self, from: &Named, to: &Named) -> (Way, String) {
        let is_two_way = self.random.bool();
        let kind = if is_two_way { "two_way" } else { "one_way" };
        let set = |spot: &Named| spot.squares.iter().copied().collect();
        let way = Way { from: set(from), to: set(to), is_two_way };
        (way, format!("{kind}({}, {})", from.spelling, to.spelling))
    }

    fn add_wrap(&mut self) {
        let (spelling, wrap, axes) = self.random.choice(WRAPS).unwrap();
        self.option("wrap", spelling);
        self.build(|grid| grid.wrap(wrap));
        self.terrain.wraps = axes;
    }

    /// `None` if the layout that was drawn does not fit the wrapping.
    fn hex_piece(&mut self) -> Option<Piece> {
        let (name, layout) = self.random.choice(HEXES).unwrap();
        let has_odd_seam = match layout {
            Hex::OddR | Hex::EvenR => self.terrain.wraps.1 && self.terrain.height() % 2 == 1,
            Hex::OddQ | Hex::EvenQ => self.terrain.wraps.0 && self.terrain.width() % 2 == 1,
        };
        if has_odd_seam {
            return None;
        }
        self.features.extend(["hex", name]);
        Some(Piece::hex(name, layout, self.cost()))
    }

    fn add_moves(&mut self) {
        let mut names = self.plan.moves();
        if names.is_empty() && self.plan.has("turn") {
            names = self.random.choice(MOVES_THAT_TURN).unwrap().to_vec();
        }
        let mut pieces = Vec::new();
        if self.plan.has("hex") {
            pieces.extend(self.hex_piece());
        }
        for name in &names {
            pieces.push(Piece::named(name, self.cost()));
        }
        if names.is_empty() {
            for _ in pieces.len()..self.random.usize(1..=3) {
                let weight = self.cost();
                pieces.push(Piece::random(&mut self.random, weight));
            }
        }
        self.features.extend(pieces.iter().filter_map(|piece| match piece.manner {
            Manner::Offset => Some("one way"),
            Manner::Rider => Some("rider"),
            Manner::Diagonal => Some("diagonal"),
            _ => None,
        }));
        let spell = |piece: &Piece| format!("{}: {}", piece.spelling, piece.weight);
        let spellings: Vec<_> = pieces.iter().map(spell).collect();
        self.option("moves", &format!("[{}]", spellings.join(", ")));
        self.build(|grid| grid.moves(pieces.iter().map(|piece| piece.built.weight(piece.weight))));
        self.terrain.pieces = pieces;
    }

    fn add_turn(&mut self) {
        let cost = self.cost();
        let has_four = self.terrain.pieces.iter().all(|piece| piece.spelling == "orthogonal");
        let headings: &[_] = if has_four { &headings::FOUR } else { &headings::EIGHT };
        self.features.insert(if has_four { "four headings" } else { "eight headings" });
        self.option("turn", &cost.to_string());
        self.build(|grid| grid.turn(cost));
        self.turn = Some((cost as u64, headings));
    }

    fn add_rule(&mut self) {
        let (spelling, rule) = self.random.choice(RULES).unwrap();
        self.option("cost", spelling);
        self.build(|grid| grid.cost(rule));
        self.terrain.rule = rule;
    }

    fn add_footprint(&mut self) {
        let longest = if self.random.usize(..4) == 0 { 7 } else { 3 };
        let (width, height) = loop {
            let width = self.random.i64(1..=self.terrain.width().min(longest));
            let height = self.random.i64(1..=self.terrain.height().min(longest));
            if self.turn.is_none() || width == height {
                self.terrain.set_footprint(width, height);
                self.squares = self.terrain.places();
                if !self.squares.is_empty() {
                    break (width, height);
                }
            }
        };
        self.options.push(format!("footprint = ({width}, {height})"));
        self.features.extend((width * height > 1).then_some("footprint"));
        self.build(|grid| grid.footprint(width as i32, height as i32));
    }

    fn add_arrows(&mut self) {
        let mut open = self.terrain.every_tile();
        open.retain(|&tile| self.terrain.tile(tile) != '#');
        let mut spellings = Vec::new();
        for _ in 0..self.random.usize(1..=4) {
            let spot = self.among(&open);
            let (dx, dy) = match self.random.choice(headings::EIGHT).unwrap() {
                (dx, dy) if self.random.usize(..4) == 0 => (dx * 3, dy * 2),
                unit => unit,
            };
            for &tile in &spot.squares {
                self.terrain.arrows.entry(tile).or_insert((dx, dy));
            }
            spellings.push(format!("{}: ({dx}, {dy})", spot.spelling));
            self.build(|grid| grid.arrow(spot.built, (dx as i32, dy as i32)));
        }
        self.option("arrows", &format!("{{ {} }}", spellings.join(", ")));
    }

    /// `None` for two single places, since a cut between them might forbid nothing: an error.
    fn ends_of_a_cut(&mut self) -> Option<(Named, Named)> {
        let from = self.square();
        if let Some(to) = self.random.choice(self.terrain.steps(from))
            && self.random.usize(..3) > 0
        {
            return Some((Named::at(from), Named::at(to)));
        }
        let floor = self.squares.iter().filter(|&&at| self.terrain.tile(at) == '.');
        let squares: Vec<_> = floor.copied().collect();
        let from = match !squares.is_empty() && self.random.bool() {
            true => Named { spelling: "'.'".into(), built: '.'.into(), squares },
            false => self.spot(),
        };
        let to = self.spot();
        (from.squares.len() > 1 || to.squares.len() > 1).then_some((from, to))
    }

    fn add_cuts(&mut self) {
        let mut spellings = Vec::new();
        for _ in 0..self.random.usize(1..=6) {
            let Some((from, to)) = self.ends_of_a_cut() else { continue };
            let (way, spelling) = self.way(&from, &to);
            self.terrain.cuts.push(way.clone());
            match way.is_two_way {
                true => {
                    self.build(|grid| grid.allow(move |a, b| !way.joins((a.x, a.y), (b.x, b.y))))
                }
                false => self.build(|grid| grid.cut(from.built, to.built)),
            }
            spellings.push(spelling);
        }
        if !spellings.is_empty() {
            self.option("cuts", &format!("[{}]", spellings.join(", ")));
        }
    }

    fn add_links(&mut self) {
        let mut spellings = Vec::new();
        for _ in 0..self.random.usize(1..=3) {
            let from = self.small_spot();
            let to = self.small_spot();
            let cost = self.cost();
            if from.squares.len() == 1 && from.squares == to.squares {
                continue;
            }
            let (way, spelling) = self.way(&from, &to);
            if way.is_two_way {
                // Two one-way links would break ties differently where the ends overlap.
                for &start in way.from.union(&way.to) {
                    let ends = Vec::from_iter(way.ends_from(start).into_iter().map(Named::at));
                    if !ends.is_empty() {
                        let ends = Named::list(&ends);
                        self.build(|grid| grid.link(Named::at(start).built, ends.built, cost));
                    }
                }
            } else {
                self.build(|grid| grid.link(from.built, to.built, cost));
            }
            self.terrain.links.push((way, cost));
            spellings.push(if cost == 1 { spelling } else { format!("{spelling}: {cost}") });
        }
        if !spellings.is_empty() {
            self.option("links", &format!("[{}]", spellings.join(", ")));
        }
    }

    fn add_reachable_from(&mut self) {
        let start = self.spot();
        let seeds = self.indexes(&start).iter().map(|index| index / self.poses()).collect();
        let edges = self.terrain.edges(&self.squares).into_iter();
        let reversed = edges.map(|edge| Edge { from: edge.to, to: edge.from, ..edge }).collect();
        let oracle = Oracle::with_goals(self.squares.len(), reversed, &[seeds]);
        if !oracle.is_connected() {
            self.features.insert("dropped tiles");
        }
        let mut tiles = 0..;
        self.squares.retain(|_| oracle.distance(tiles.next().unwrap(), 0).is_some());
        self.option("reachable_from", &start.spelling);
        self.build(|grid| grid.reachable_from_tile(start.built));
    }

    /// The first place on each of a spot's squares.
    fn indexes(&self, spot: &Named) -> Vec<usize> {
        spot.squares.iter().map(|&square| self.index(square).unwrap()).collect()
    }

    fn add_goals(&mut self) {
        let most = if self.squares.len() > 2000 { 3 } else { 3 + self.squares.len().min(400) / 8 };
        let mut spellings = Vec::new();
        for goal in 0..self.random.usize(1..=most) {
            let spot = self.spot();
            let is_single = spot.squares.len() == 1;
            self.features.insert(if is_single { "single-place goal" } else { "many-place goal" });
            let poses = self.indexes(&spot).into_iter().flat_map(|east| east..east + self.poses());
            self.goals.push(poses.collect());
            spellings.push(format!("G{goal}: {}", spot.spelling));
            self.build(|grid| grid.goal(&format!("G{goal}"), spot.built));
        }
        self.option("goals", &format!("{{ {} }}", spellings.join(", ")));
    }

    fn add_marks(&mut self) {
        let one = Some(self.member()).filter(|spot| spot.squares.len() == 1);
        let one = one.unwrap_or_else(|| Named::at(self.square()));
        let many = Named::list(&[self.small_spot(), self.small_spot()]);
        self.marks = Some((self.indexes(&one)[0], self.indexes(&many)));
        self.option("marks", &format!("{{ ONE: {}, MANY: {} }}", one.spelling, many.spelling));
        self.build(|grid| grid.mark("ONE", one.built).marks("MANY", many.built));
    }
}

//! A random grid's options, each spelt for the macro, the builder and the oracle together.

use std::collections::BTreeSet;

use fastrand::Rng;
use hoptable_codegen::{Grid, Hex, Key, Spot, Wrap};

use super::terrain::{Manner, Piece, Rule, Square, Terrain, Way};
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

/// A spot in both spellings, and the squares that it names, in the order written.
struct Named {
    spelling: String,
    built: Spot,
    squares: Vec<Square>,
}

impl Named {
    fn at((x, y): Square) -> Self {
        let built = (x as i32, y as i32).into();
        Self { spelling: format!("({x}, {y})"), built, squares: vec![(x, y)] }
    }

    fn list(members: &[Self]) -> Self {
        let spellings: Vec<_> = members.iter().map(|member| member.spelling.as_str()).collect();
        let mut squares: Vec<_> = members.iter().flat_map(|one| one.squares.clone()).collect();
        let mut seen = BTreeSet::new();
        squares.retain(|&square| seen.insert(square));
        let built: Vec<_> = members.iter().map(|member| member.built.clone()).collect();
        Self { spelling: format!("[{}]", spellings.join(", ")), built: built.into(), squares }
    }
}

/// A description as it grows.
pub struct Draft {
    random: Rng,
    costs: &'static [i64],
    pub terrain: Terrain,
    /// The places so far, in index order.
    pub squares: Vec<Square>,
    pub options: Vec<String>,
    pub grid: Grid<'static>,
    pub features: BTreeSet<&'static str>,
}

impl Draft {
    pub fn new(mut random: Rng, width: usize, height: usize) -> Self {
        let clutter = random.usize(..4);
        let mut tile = || match random.usize(..10) {
            roll if roll < clutter => ['#', '#', '~'][random.usize(..3)],
            _ if random.usize(..width * height) < 5 => random.char('a'..='c'),
            _ => '.',
        };
        let mut tiles: Vec<Vec<char>> =
            (0..height).map(|_| (0..width).map(|_| tile()).collect()).collect();
        tiles[random.usize(..height)][random.usize(..width)] = 'a';
        let mut rows: Vec<String> = tiles.iter().map(String::from_iter).collect();
        let is_algebraic = random.bool();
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
        let grid = if is_algebraic { grid.algebraic() } else { grid }.wall(Key::Other);
        let (pieces, cuts, links) = Default::default();
        let (wraps, rule) = ((false, false), |_, _| 1);
        let terrain = Terrain { tiles, marsh_cost, wraps, pieces, rule, cuts, links };
        let board = (0..height as i64).flat_map(|y| (0..width as i64).map(move |x| (x, y)));
        let squares = board.filter_map(|square| terrain.open(square)).collect();
        Self { random, costs, terrain, squares, options, grid, features: BTreeSet::new() }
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

    fn square(&mut self) -> Square {
        self.squares[self.random.usize(..self.squares.len())]
    }

    /// A spot that is not a list, and names one of the places so far.
    fn member(&mut self) -> Named {
        let lettered = self.squares.iter().filter(|&&square| self.terrain.tile(square) != '.');
        let key = self.random.choice(lettered.collect::<Vec<_>>()).map(|&at| self.terrain.tile(at));
        let (spelling, built, keys) = match (key, self.random.u8(..4)) {
            (Some(key), 0) => (format!("{key:?}"), key.into(), key..=key),
            (Some(key), 1) => (format!("'z' | {key:?}"), key.into(), key..=key),
            (Some(key @ 'a'..='c'), 2) => (format!("{key:?}..='f'"), (key..='f').into(), key..='f'),
            _ => return Named::at(self.square()),
        };
        let squares = self.squares.iter().filter(|&&at| keys.contains(&self.terrain.tile(at)));
        Named { spelling, built, squares: squares.copied().collect() }
    }

    fn list(&mut self) -> Named {
        Named::list(&(0..self.random.usize(1..=3)).map(|_| self.member()).collect::<Vec<_>>())
    }

    fn spot(&mut self) -> Named {
        if self.random.usize(..4) == 0 { self.list() } else { self.member() }
    }

    fn way(&mut self, from: &Named, to: &Named) -> (Way, String) {
        let is_two_way = self.random.bool();
        let kind = if is_two_way { "two_way" } else { "one_way" };
        let way = Way { from: from.squares.clone(), to: to.squares.clone(), is_two_way };
        (way, format!("{kind}({}, {})", from.spelling, to.spelling))
    }

    pub fn add_moves(&mut self) {
        if let Some(&(spelling, wrap, axes)) = WRAPS.get(self.random.usize(..6)) {
            self.option("wrap", spelling);
            self.build(|grid| grid.wrap(wrap));
            self.terrain.wraps = axes;
        }
        let mut pieces = Vec::new();
        if let Some(&(name, layout)) = HEXES.get(self.random.usize(..12)) {
            let Terrain { tiles, wraps, .. } = &self.terrain;
            let has_odd_seam = match layout {
                Hex::OddR | Hex::EvenR => wraps.1 && tiles.len() % 2 == 1,
                Hex::OddQ | Hex::EvenQ => wraps.0 && tiles[0].len() % 2 == 1,
            };
            if !has_odd_seam {
                pieces.push(Piece::hex(name, layout, self.cost()));
                self.features.extend(["hex", name]);
            }
        }
        for _ in 0..self.random.usize(1..=3) - pieces.len() {
            let weight = self.cost();
            pieces.push(Piece::random(&mut self.random, weight));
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
        if let Some(&(spelling, rule)) = RULES.get(self.random.usize(..12)) {
            self.option("cost", spelling);
            self.build(|grid| grid.cost(rule));
            self.terrain.rule = rule;
        }
    }

    pub fn add_cuts(&mut self) {
        let mut spellings = Vec::new();
        for _ in 0..self.random.usize(1..=6) {
            let from = self.square();
            let (from, to) = match self.random.choice(self.terrain.steps(from)) {
                Some(to) if self.random.usize(..3) > 0 => (Named::at(from), Named::at(to)),
                _ => {
                    let floor = self.squares.iter().filter(|&&at| self.terrain.tile(at) == '.');
                    let squares: Vec<_> = floor.copied().collect();
                    let floor = Named { spelling: "'.'".into(), built: '.'.into(), squares };
                    let is_ledge = !floor.squares.is_empty() && self.random.bool();
                    let (from, to) = (if is_ledge { floor } else { self.spot() }, self.spot());
                    // Two coordinates that forbid nothing are an error.
                    if from.squares.len() == 1 && to.squares.len() == 1 {
                        continue;
                    }
                    (from, to)
                }
            };
            let (way, spelling) = self.way(&from, &to);
            self.terrain.cuts.push(way.clone());
            self.build(|grid| grid.allow(move |a, b| !way.joins((a.x, a.y), (b.x, b.y))));
            spellings.push(spelling);
        }
        if !spellings.is_empty() {
            self.option("cuts", &format!("[{}]", spellings.join(", ")));
        }
    }

    pub fn add_links(&mut self) {
        let mut spellings = Vec::new();
        for _ in 0..self.random.usize(1..=3) {
            let (from, to, cost) = (self.spot(), self.spot(), self.cost());
            if from.squares.len() == 1 && from.squares == to.squares {
                continue;
            }
            let (way, spelling) = self.way(&from, &to);
            if way.is_two_way {
                // Two one-way links would break ties differently where the ends overlap.
                for start in self.squares.clone() {
                    let ends = self.squares.iter().filter(|&&end| way.joins(start, end));
                    let ends: Vec<_> = ends.filter(|&&end| end != start).copied().collect();
                    if !ends.is_empty() {
                        let ends = Named::list(&Vec::from_iter(ends.into_iter().map(Named::at)));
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

    pub fn add_reachable_from(&mut self) {
        let start = self.spot();
        let edges = self.terrain.edges(&self.squares).into_iter();
        let reversed = edges.map(|edge| Edge { from: edge.to, to: edge.from, ..edge }).collect();
        let oracle = Oracle::with_goals(self.squares.len(), reversed, &[self.indexes(&start)]);
        if !oracle.is_connected() {
            self.features.insert("dropped tiles");
        }
        let mut places = 0..;
        self.squares.retain(|_| oracle.distance(places.next().unwrap(), 0).is_some());
        self.option("reachable_from", &start.spelling);
        self.build(|grid| grid.reachable_from_tile(start.built));
    }

    fn indexes(&self, spot: &Named) -> Vec<usize> {
        let index = |square| self.squares.iter().position(|place| place == square).unwrap();
        spot.squares.iter().map(index).collect()
    }

    pub fn add_goals(&mut self) -> Vec<Vec<usize>> {
        let (mut goals, mut spellings) = (Vec::new(), Vec::new());
        for goal in 0..self.random.usize(1..=3 + self.squares.len() / 8) {
            let spot = self.spot();
            let is_single = spot.squares.len() == 1;
            self.features.insert(if is_single { "single-place goal" } else { "many-place goal" });
            goals.push(self.indexes(&spot));
            spellings.push(format!("G{goal}: {}", spot.spelling));
            self.build(|grid| grid.goal(&format!("G{goal}"), spot.built));
        }
        self.option("goals", &format!("{{ {} }}", spellings.join(", ")));
        goals
    }

    /// Returns what the constants should hold.
    pub fn add_marks(&mut self) -> (String, String) {
        let one = Some(self.member()).filter(|spot| spot.squares.len() == 1);
        let (one, many) = (one.unwrap_or_else(|| Named::at(self.square())), self.list());
        let value = format!("{:?}", (self.indexes(&one)[0], self.indexes(&many)));
        self.option("marks", &format!("{{ ONE: {}, MANY: {} }}", one.spelling, many.spelling));
        self.build(|grid| grid.mark("ONE", one.built).marks("MANY", many.built));
        ("(T::ONE.index(), list!(place in T::MANY => place.index()))".into(), value)
    }
}

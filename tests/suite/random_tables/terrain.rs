//! The moves that a grid has, worked out from the manual's words.

use std::collections::{BTreeMap, BTreeSet};

use fastrand::Rng;
use hoptable_codegen::{Hex, Move, Point};

use super::headings::{EIGHT, Step};
use super::tiles::Tiles;
use crate::oracle::Edge;

pub type Square = (i64, i64);
pub type Rule = fn(Point, Point) -> i64;

#[derive(Clone, Copy, PartialEq)]
pub enum Manner {
    Offset,
    Leaper,
    Rider,
    Diagonal,
    Hex(Hex),
}

pub struct Piece {
    pub spelling: String,
    pub built: Move,
    pub weight: i64,
    pub manner: Manner,
    directions: Vec<Square>,
}

/// Every reflection of (m, n), in ascending order.
fn mirrored(m: i32, n: i32) -> Vec<Square> {
    let sizes = [m.abs().min(n), m.abs().max(n)].map(i64::from);
    let all = (-3..=3_i64).flat_map(|dx| (-3..=3_i64).map(move |dy| (dx, dy)));
    all.filter(|(dx, dy)| [dx.abs().min(dy.abs()), dx.abs().max(dy.abs())] == sizes).collect()
}

impl Piece {
    pub fn random(random: &mut Rng, weight: i64) -> Self {
        const NAMES: [&str; 9] = [
            "knight",
            "king",
            "queen",
            "rook",
            "bishop",
            "diagonal",
            "diagonal",
            "orthogonal",
            "orthogonal",
        ];
        let m = random.i32(-3..=3);
        let n = random.i32(1..=3);
        let (spelling, built, manner, directions) = match random.u8(..13) {
            0 | 1 => {
                let (m, n) = if random.bool() { (m.signum(), 1) } else { (m, n) };
                let directions = vec![(n.into(), m.into())];
                (format!("offset({n}, {m})"), Move::offset(n, m), Manner::Offset, directions)
            }
            2 => (format!("leaper({m}, {n})"), Move::leaper(m, n), Manner::Leaper, mirrored(m, n)),
            3 => (format!("rider({m}, {n})"), Move::rider(m, n), Manner::Rider, mirrored(m, n)),
            _ => return Self::named(random.choice(NAMES).unwrap(), weight),
        };
        Self { spelling, built, weight, manner, directions }
    }

    pub fn named(name: &str, weight: i64) -> Self {
        let royal = [mirrored(0, 1), mirrored(1, 1)].concat();
        let (built, manner, directions) = match name {
            "knight" => (Move::KNIGHT, Manner::Leaper, mirrored(1, 2)),
            "king" => (Move::KING, Manner::Leaper, royal),
            "queen" => (Move::QUEEN, Manner::Rider, royal),
            "rook" => (Move::ROOK, Manner::Rider, mirrored(0, 1)),
            "bishop" => (Move::BISHOP, Manner::Rider, mirrored(1, 1)),
            "diagonal" => (Move::DIAGONAL, Manner::Diagonal, mirrored(1, 1)),
            "orthogonal" => (Move::ORTHOGONAL, Manner::Leaper, mirrored(0, 1)),
            _ => panic!("no move is called {name}"),
        };
        Self { spelling: name.into(), built, weight, manner, directions }
    }

    pub fn hex(name: &str, layout: Hex, weight: i64) -> Self {
        let mut directions = [mirrored(0, 1), mirrored(1, 1)].concat();
        directions.sort_unstable();
        let spelling = format!("hex({name})");
        let built = Move::hex(layout);
        Self { spelling, built, weight, manner: Manner::Hex(layout), directions }
    }
}

/// Whether two hexagons touch, judged by their centres, in half tiles along the staggered lines.
fn touch(layout: Hex, from: Square, to: Square) -> bool {
    let centre = |(x, y): Square| match layout {
        Hex::OddR => (2 * x + y.rem_euclid(2), y),
        Hex::EvenR => (2 * x + 1 - y.rem_euclid(2), y),
        Hex::OddQ => (2 * y + x.rem_euclid(2), x),
        Hex::EvenQ => (2 * y + 1 - x.rem_euclid(2), x),
    };
    let from = centre(from);
    let to = centre(to);
    matches!((from.0.abs_diff(to.0), from.1.abs_diff(to.1)), (2, 0) | (1, 1))
}

/// The ends of a link or a cut.
#[derive(Clone)]
pub struct Way {
    pub from: BTreeSet<Square>,
    pub to: BTreeSet<Square>,
    pub is_two_way: bool,
}

impl Way {
    pub fn joins(&self, from: Square, to: Square) -> bool {
        let one_way = |from, to| self.from.contains(&from) && self.to.contains(&to);
        one_way(from, to) || self.is_two_way && one_way(to, from)
    }

    /// The other squares that it leads to from one, in index order.
    pub fn ends_from(&self, start: Square) -> Vec<Square> {
        if !self.from.contains(&start) && !self.to.contains(&start) {
            return Vec::new();
        }
        let mut ends = Vec::from_iter(self.from.union(&self.to).copied());
        ends.retain(|&end| end != start && self.joins(start, end));
        ends.sort_by_key(|&(x, y)| (y, x));
        ends
    }
}

pub struct Terrain {
    pub tiles: Tiles,
    pub marsh_cost: i64,
    pub wraps: (bool, bool),
    pub pieces: Vec<Piece>,
    pub rule: Rule,
    pub cuts: Vec<Way>,
    pub links: Vec<(Way, i64)>,
    pub arrows: BTreeMap<Square, Square>,
    /// The tiles of the block at each `[y][x]`, or none if it has no room.
    blocks: Vec<Vec<Vec<Square>>>,
}

impl Terrain {
    pub fn new(tiles: Tiles, marsh_cost: i64) -> Self {
        let mut terrain = Self {
            tiles,
            marsh_cost,
            wraps: (false, false),
            pieces: Vec::new(),
            rule: |_, _| 1,
            cuts: Vec::new(),
            links: Vec::new(),
            arrows: BTreeMap::new(),
            blocks: Vec::new(),
        };
        terrain.set_footprint(1, 1);
        terrain
    }

    pub fn width(&self) -> i64 {
        self.tiles[0].len() as i64
    }

    pub fn height(&self) -> i64 {
        self.tiles.len() as i64
    }

    pub fn tile(&self, (x, y): Square) -> char {
        self.tiles[y as usize][x as usize]
    }

    /// Row by row.
    pub fn every_tile(&self) -> Vec<Square> {
        (0..self.height()).flat_map(|y| (0..self.width()).map(move |x| (x, y))).collect()
    }

    pub fn hex(&self) -> Option<Hex> {
        self.pieces.iter().find_map(|piece| match piece.manner {
            Manner::Hex(layout) => Some(layout),
            _ => None,
        })
    }

    /// Where a square is after wrapping, unless it is off the board.
    fn wrapped(&self, (x, y): Square) -> Option<Square> {
        let width = self.width();
        let height = self.height();
        let x = if self.wraps.0 { x.rem_euclid(width) } else { x };
        let y = if self.wraps.1 { y.rem_euclid(height) } else { y };
        (0 <= x && x < width && 0 <= y && y < height).then_some((x, y))
    }

    /// Call it after `wraps` is set.
    pub fn set_footprint(&mut self, width: i64, height: i64) {
        let block = |x: i64, y: i64| {
            let mut block = Vec::new();
            for square in (y..y + height).flat_map(|y| (x..x + width).map(move |x| (x, y))) {
                block.push(self.wrapped(square).filter(|&tile| self.tile(tile) != '#')?);
            }
            Some(block)
        };
        let row = |y| (0..self.width()).map(|x| block(x, y).unwrap_or_default()).collect();
        self.blocks = (0..self.height()).map(row).collect();
    }

    fn block(&self, (x, y): Square) -> &[Square] {
        &self.blocks[y as usize][x as usize]
    }

    /// Where a square is after wrapping, if a place fits there.
    fn open(&self, square: Square) -> Option<Square> {
        self.wrapped(square).filter(|&corner| !self.block(corner).is_empty())
    }

    /// Every square where a place fits, in index order.
    pub fn places(&self) -> Vec<Square> {
        self.every_tile().into_iter().filter_map(|square| self.open(square)).collect()
    }

    /// Those of `places` that cover one of `tiles` or share a side with one.
    pub fn touching(&self, tiles: &[Square], places: &[Square]) -> Vec<Square> {
        let mut near = BTreeSet::from_iter(tiles.iter().copied());
        for &(x, y) in tiles {
            for (dx, dy) in EIGHT {
                let shares_a_side = match self.hex() {
                    Some(layout) => touch(layout, (x, y), (x + dx, y + dy)),
                    None => dx.abs() + dy.abs() == 1,
                };
                near.extend(self.wrapped((x + dx, y + dy)).filter(|_| shares_a_side));
            }
        }
        let is_near = |place: &Square| self.block(*place).iter().any(|tile| near.contains(tile));
        places.iter().copied().filter(is_near).collect()
    }

    fn landing_cost(&self, place: Square) -> i64 {
        let cost = |&tile: &Square| if self.tile(tile) == '~' { self.marsh_cost } else { 1 };
        self.block(place).iter().map(cost).max().unwrap()
    }

    fn goes_against_an_arrow(&self, place: Square, (dx, dy): Square) -> bool {
        let mut arrows = self.block(place).iter().filter_map(|tile| self.arrows.get(tile));
        !self.arrows.is_empty() && arrows.any(|(x, y)| x * dx + y * dy < 0)
    }

    fn is_cut(&self, from: Square, to: Square) -> bool {
        from != to && self.cuts.iter().any(|cut| cut.joins(from, to))
    }

    /// Where one step or leap ends, if it may be made.
    fn step(&self, manner: Manner, from: Square, (dx, dy): Square) -> Option<Square> {
        let (x, y) = from;
        let to = self.open((x + dx, y + dy)).filter(|&to| !self.is_cut(from, to))?;
        if self.goes_against_an_arrow(from, (dx, dy)) || self.goes_against_an_arrow(to, (dx, dy)) {
            return None;
        }
        let corners = || [self.open((x + dx, y)), self.open((x, y + dy))];
        let is_uncut = |corner| !self.is_cut(from, corner) && !self.is_cut(corner, to);
        let is_allowed = match manner {
            Manner::Hex(layout) => touch(layout, from, (x + dx, y + dy)),
            Manner::Diagonal => corners().iter().all(|corner| corner.is_some_and(is_uncut)),
            Manner::Leaper | Manner::Rider if (dx.abs(), dy.abs()) == (1, 1) => {
                corners().iter().any(|corner| corner.is_none_or(is_uncut))
            }
            _ => true,
        };
        is_allowed.then_some(to)
    }

    /// The ends of the single steps and leaps from a square.
    pub fn steps(&self, from: Square) -> Vec<Square> {
        let mut ends = Vec::new();
        for piece in &self.pieces {
            ends.extend(
                piece.directions.iter().filter_map(|&by| self.step(piece.manner, from, by)),
            );
        }
        ends.retain(|&end| end != from);
        ends
    }

    /// The moves from each of `squares`, which are in index order and lead only to one another.
    pub fn edges(&self, squares: &[Square]) -> Vec<Edge<Step>> {
        let mut edges = Vec::new();
        let mut indexes = vec![vec![None; self.tiles[0].len()]; self.tiles.len()];
        for (index, &(x, y)) in squares.iter().enumerate() {
            indexes[y as usize][x as usize] = Some(index);
        }
        let index = |(x, y): Square| indexes[y as usize][x as usize].unwrap();
        let point = |(x, y)| Point { x, y };
        for (from, &start) in squares.iter().enumerate() {
            for piece in &self.pieces {
                for &(dx, dy) in &piece.directions {
                    let step = |&at: &Square| {
                        self.step(piece.manner, at, (dx, dy)).filter(|&end| end != start)
                    };
                    let most = if piece.manner == Manner::Rider { usize::MAX } else { 1 };
                    let ends = std::iter::successors(step(&start), step).take(most);
                    for (end, times) in ends.zip(1..) {
                        let tile = self.landing_cost(end);
                        let cost = piece.weight * tile * (self.rule)(point(start), point(end));
                        let via = Step::By((dx * times, dy * times));
                        edges.push(Edge { from, to: index(end), cost: cost as u64, via });
                    }
                }
            }
            for (link, cost) in &self.links {
                for end in link.ends_from(start) {
                    let via = Step::By((end.0 - start.0, end.1 - start.1));
                    edges.push(Edge { from, to: index(end), cost: *cost as u64, via });
                }
            }
        }
        edges
    }
}

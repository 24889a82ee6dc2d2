//! The moves that a grid has, worked out from the manual's words.

use fastrand::Rng;
use hoptable_codegen::{Hex, Move, Point};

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
        use Manner::{Diagonal, Leaper, Offset, Rider};
        let (m, n) = (random.i32(-3..=3), random.i32(1..=3));
        let royal = [mirrored(0, 1), mirrored(1, 1)].concat();
        let (spelling, built, manner, directions) = match random.u8(..13) {
            0 | 12 => {
                let (m, n) = if random.bool() { (m.signum(), 1) } else { (m, n) };
                let directions = vec![(n.into(), m.into())];
                (format!("offset({n}, {m})"), Move::offset(n, m), Offset, directions)
            }
            1 => (format!("leaper({m}, {n})"), Move::leaper(m, n), Leaper, mirrored(m, n)),
            2 => (format!("rider({m}, {n})"), Move::rider(m, n), Rider, mirrored(m, n)),
            3 => ("knight".into(), Move::KNIGHT, Leaper, mirrored(1, 2)),
            4 => ("king".into(), Move::KING, Leaper, royal),
            5 => ("queen".into(), Move::QUEEN, Rider, royal),
            6 => ("rook".into(), Move::ROOK, Rider, mirrored(0, 1)),
            7 => ("bishop".into(), Move::BISHOP, Rider, mirrored(1, 1)),
            8 | 9 => ("diagonal".into(), Move::DIAGONAL, Diagonal, mirrored(1, 1)),
            _ => ("orthogonal".into(), Move::ORTHOGONAL, Leaper, mirrored(0, 1)),
        };
        Self { spelling, built, weight, manner, directions }
    }

    pub fn hex(name: &str, layout: Hex, weight: i64) -> Self {
        let mut directions = [mirrored(0, 1), mirrored(1, 1)].concat();
        directions.sort_unstable();
        let (spelling, built) = (format!("hex({name})"), Move::hex(layout));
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
    let (from, to) = (centre(from), centre(to));
    matches!((from.0.abs_diff(to.0), from.1.abs_diff(to.1)), (2, 0) | (1, 1))
}

/// The ends of a link or a cut.
#[derive(Clone)]
pub struct Way {
    pub from: Vec<Square>,
    pub to: Vec<Square>,
    pub is_two_way: bool,
}

impl Way {
    pub fn joins(&self, from: Square, to: Square) -> bool {
        let one_way = |from, to| self.from.contains(&from) && self.to.contains(&to);
        one_way(from, to) || self.is_two_way && one_way(to, from)
    }
}

pub struct Terrain {
    /// `[y][x]`
    pub tiles: Vec<Vec<char>>,
    pub marsh_cost: i64,
    pub wraps: (bool, bool),
    pub pieces: Vec<Piece>,
    pub rule: Rule,
    pub cuts: Vec<Way>,
    pub links: Vec<(Way, i64)>,
}

impl Terrain {
    pub fn tile(&self, (x, y): Square) -> char {
        self.tiles[y as usize][x as usize]
    }

    /// Where a square is after wrapping, unless it is a wall or off the board.
    pub fn open(&self, (x, y): Square) -> Option<Square> {
        let x = if self.wraps.0 { x.rem_euclid(self.tiles[0].len() as i64) } else { x };
        let y = if self.wraps.1 { y.rem_euclid(self.tiles.len() as i64) } else { y };
        let tile = self.tiles.get(usize::try_from(y).ok()?)?.get(usize::try_from(x).ok()?)?;
        (*tile != '#').then_some((x, y))
    }

    fn is_cut(&self, from: Square, to: Square) -> bool {
        from != to && self.cuts.iter().any(|cut| cut.joins(from, to))
    }

    /// Where one step or leap ends, if it may be made.
    fn step(&self, manner: Manner, from: Square, (dx, dy): Square) -> Option<Square> {
        let (x, y) = from;
        let to = self.open((x + dx, y + dy)).filter(|&to| !self.is_cut(from, to))?;
        let corners = [self.open((x + dx, y)), self.open((x, y + dy))];
        let is_uncut = |corner| !self.is_cut(from, corner) && !self.is_cut(corner, to);
        let is_allowed = match manner {
            Manner::Hex(layout) => touch(layout, from, (x + dx, y + dy)),
            Manner::Diagonal => corners.iter().all(|corner| corner.is_some_and(is_uncut)),
            Manner::Leaper | Manner::Rider if (dx.abs(), dy.abs()) == (1, 1) => {
                corners.iter().any(|corner| corner.is_none_or(is_uncut))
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
    pub fn edges(&self, squares: &[Square]) -> Vec<Edge<Square>> {
        let mut edges = Vec::new();
        let index = |(x, y)| squares.binary_search_by_key(&(y, x), |&(x, y)| (y, x)).unwrap();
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
                        let tile = if self.tile(end) == '~' { self.marsh_cost } else { 1 };
                        let cost = piece.weight * tile * (self.rule)(point(start), point(end));
                        let via = (dx * times, dy * times);
                        edges.push(Edge { from, to: index(end), cost: cost as u64, via });
                    }
                }
            }
            for (link, cost) in &self.links {
                for (to, &end) in squares.iter().enumerate() {
                    if to != from && link.joins(start, end) {
                        let via = (end.0 - start.0, end.1 - start.1);
                        edges.push(Edge { from, to, cost: *cost as u64, via });
                    }
                }
            }
        }
        edges
    }
}

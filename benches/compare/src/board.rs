//! A tile map and its moves, modelled without hoptable so that it can check hoptable.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::fmt;

pub const FLOOR: u8 = b'.';
pub const WALL: u8 = b'#';
pub const MARSH: u8 = b'~';
pub const MARSH_COST: u32 = 3;

pub type Point = (i32, i32);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Moves {
    Orthogonal,
    Octile,
    Knight,
    /// A knight whose move from (a, b) to (c, d) costs a * c + b * d.
    CostlyKnight,
}

impl Moves {
    /// Each move's offset and weight, in the order in which hoptable lists them.
    #[inline]
    #[rustfmt::skip]
    pub const fn steps(self) -> &'static [(Point, u32)] {
        match self {
            Self::Orthogonal => &[((-1, 0), 1), ((0, -1), 1), ((0, 1), 1), ((1, 0), 1)],
            Self::Octile => &[
                ((-1, 0), 70), ((0, -1), 70), ((0, 1), 70), ((1, 0), 70),
                ((-1, -1), 99), ((-1, 1), 99), ((1, -1), 99), ((1, 1), 99),
            ],
            Self::Knight | Self::CostlyKnight => &[
                ((-2, -1), 1), ((-2, 1), 1), ((-1, -2), 1), ((-1, 2), 1),
                ((1, -2), 1), ((1, 2), 1), ((2, -1), 1), ((2, 1), 1),
            ],
        }
    }
}

pub struct Exit {
    /// The move's position in [`Moves::steps`].
    pub choice: usize,
    pub to: usize,
    pub cost: u32,
}

#[derive(Clone, Copy)]
pub struct Way {
    pub distance: u32,
    /// A bit for each choice that starts a cheapest route; all ones at the start itself.
    pub first_moves: u8,
}

pub struct Board {
    pub moves: Moves,
    /// Row by row, as hoptable numbers them.
    pub places: Vec<Point>,
    pub width: usize,
    tiles: Vec<u8>,
    indexes: Vec<Option<u32>>,
}

impl Board {
    /// Short rows are filled out with walls.
    pub fn new(rows: &[impl AsRef<[u8]>], moves: Moves) -> Self {
        let width = rows.iter().map(|row| row.as_ref().len()).max().unwrap();
        let mut tiles = Vec::new();
        let mut places = Vec::new();
        let mut indexes = Vec::new();
        for (y, row) in rows.iter().enumerate() {
            for x in 0..width {
                let tile = row.as_ref().get(x).copied().unwrap_or(WALL);
                tiles.push(tile);
                indexes.push((tile != WALL).then_some(places.len() as u32));
                places.extend((tile != WALL).then_some((x as i32, y as i32)));
            }
        }
        Self { moves, places, width, tiles, indexes }
    }

    pub fn parse(text: &str, moves: Moves) -> Self {
        Self::new(&text.lines().collect::<Vec<_>>(), moves)
    }

    pub fn height(&self) -> usize {
        self.tiles.len() / self.width
    }

    pub fn has_marsh(&self) -> bool {
        self.tiles.contains(&MARSH)
    }

    /// Whether every move costs the same.
    pub fn is_uniform(&self) -> bool {
        matches!(self.moves, Moves::Orthogonal | Moves::Knight) && !self.has_marsh()
    }

    #[inline]
    pub fn position(&self, (x, y): Point) -> usize {
        y as usize * self.width + x as usize
    }

    #[inline]
    pub fn at(&self, (x, y): Point) -> Option<usize> {
        if x as usize >= self.width || y < 0 {
            return None;
        }
        self.indexes.get(self.position((x, y)))?.map(|index| index as usize)
    }

    /// Where an offset that is one of the moves leads. A diagonal cuts no corner.
    #[inline]
    pub fn landing(&self, (x, y): Point, (dx, dy): Point) -> Option<usize> {
        let to = self.at((x + dx, y + dy))?;
        let is_blocked = (dx * dy).abs() == 1
            && (self.at((x + dx, y)).is_none() || self.at((x, y + dy)).is_none());
        (!is_blocked).then_some(to)
    }

    #[inline]
    pub fn exits(&self, from: usize) -> impl DoubleEndedIterator<Item = Exit> {
        self.exits_by(self.moves, from)
    }

    /// [`Self::exits`] for a caller that knows the moves as a constant.
    #[inline]
    pub fn exits_by(&self, moves: Moves, from: usize) -> impl DoubleEndedIterator<Item = Exit> {
        let (x, y) = self.places[from];
        moves.steps().iter().enumerate().filter_map(move |(choice, &((dx, dy), weight))| {
            let to = self.landing((x, y), (dx, dy))?;
            Some(Exit { choice, to, cost: self.cost(moves, (x, y), (x + dx, y + dy), weight) })
        })
    }

    #[inline]
    fn cost(&self, moves: Moves, from: Point, to: Point, weight: u32) -> u32 {
        if moves == Moves::CostlyKnight {
            (from.0 * to.0 + from.1 * to.1) as u32
        } else if self.tiles[self.position(to)] == MARSH {
            weight * MARSH_COST
        } else {
            weight
        }
    }

    /// Each place's first move towards `goal`, with ties broken as hoptable's manual says: by the
    /// fewest moves, and then by the order of the moves.
    pub fn first_exits_to(&self, goal: usize) -> Vec<Option<Exit>> {
        // The cost and the number of moves.
        let mut lengths = vec![(u32::MAX, 0); self.places.len()];
        lengths[goal] = (0, 0);
        let mut frontier = BinaryHeap::from([Reverse((lengths[goal], goal))]);
        while let Some(Reverse(((paid, moves), place))) = frontier.pop() {
            if (paid, moves) > lengths[place] {
                continue;
            }
            // Every move has an opposite of the same weight.
            for Exit { choice, to: from, .. } in self.exits(place) {
                let weight = self.moves.steps()[choice].1;
                let cost = self.cost(self.moves, self.places[from], self.places[place], weight);
                if (paid + cost, moves + 1) < lengths[from] {
                    lengths[from] = (paid + cost, moves + 1);
                    frontier.push(Reverse((lengths[from], from)));
                }
            }
        }
        let first_exit = |from: usize| {
            self.exits(from).find(|exit| {
                let (paid, moves) = lengths[exit.to];
                (paid + exit.cost, moves + 1) == lengths[from]
            })
        };
        (0..self.places.len()).map(first_exit).collect()
    }

    /// The places that `start` reaches, in depth-first order.
    pub fn depth_first(&self, start: usize) -> Vec<usize> {
        let mut is_visited = vec![false; self.places.len()];
        let mut order = Vec::new();
        let mut pending = vec![start as u32];
        while let Some(place) = pending.pop().map(|place| place as usize) {
            if !std::mem::replace(&mut is_visited[place], true) {
                order.push(place);
                let unvisited = self.exits(place).rev().filter(|exit| !is_visited[exit.to]);
                pending.extend(unvisited.map(|exit| exit.to as u32));
            }
        }
        order
    }

    /// The cheapest way from `start` to each place.
    pub fn ways_from(&self, start: usize) -> Vec<Way> {
        let mut ways = vec![Way { distance: u32::MAX, first_moves: 0 }; self.places.len()];
        ways[start] = Way { distance: 0, first_moves: u8::MAX };
        let mut frontier = BinaryHeap::from([Reverse((0, start))]);
        while let Some(Reverse((distance, place))) = frontier.pop() {
            if distance > ways[place].distance {
                continue;
            }
            for Exit { choice, to, cost } in self.exits(place) {
                let first_moves =
                    if place == start { 1 << choice } else { ways[place].first_moves };
                if distance + cost < ways[to].distance {
                    ways[to] = Way { distance: distance + cost, first_moves };
                    frontier.push(Reverse((distance + cost, to)));
                } else if distance + cost == ways[to].distance {
                    ways[to].first_moves |= first_moves;
                }
            }
        }
        ways
    }

    /// The same map, with a wall on each place that is not in `kept`.
    pub fn keeping(&self, kept: &[usize]) -> Self {
        let mut tiles = vec![WALL; self.tiles.len()];
        for position in kept.iter().map(|&place| self.position(self.places[place])) {
            tiles[position] = self.tiles[position];
        }
        Self::new(&tiles.chunks(self.width).collect::<Vec<_>>(), self.moves)
    }

    pub fn largest_region(&self) -> Self {
        let mut is_counted = vec![false; self.places.len()];
        let mut largest = Vec::new();
        while let Some(start) = is_counted.iter().position(|is_counted| !is_counted) {
            let region = self.depth_first(start);
            region.iter().for_each(|&place| is_counted[place] = true);
            largest = std::cmp::max_by_key(region, largest, Vec::len);
        }
        self.keeping(&largest)
    }

    /// The map with one more wall. It goes on a leaf of the depth-first tree, so cuts nothing off.
    pub fn edited(&self) -> Self {
        let order = self.depth_first(0);
        self.keeping(&order[..order.len() - 1])
    }
}

impl fmt::Display for Board {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.tiles.chunks(self.width).try_for_each(|row| writeln!(out, "{}", row.escape_ascii()))
    }
}

//! The descriptions that the build benchmarks solve.

#[derive(Clone, Copy, PartialEq)]
pub enum Shape {
    Knight,
    /// One winding corridor with branches: long routes and few edges.
    Maze,
    /// Open ground with diagonals; when weighted, with marsh and octile costs.
    Terrain,
    Queen,
    /// Three one-way edges from each node.
    Directed,
}

#[derive(Clone, Copy)]
pub struct Description {
    pub shape: Shape,
    /// The square root of the number of places.
    pub side: usize,
    pub is_weighted: bool,
    /// An earlier draft has as many places and other distances, so that editing it into the final
    /// description is a real change.
    pub is_draft: bool,
}

/// A move as each contender spells it.
pub struct Piece {
    pub name: &'static str,
    pub offsets: Vec<(i32, i32)>,
    pub weight: u32,
}

impl Description {
    pub fn places(self) -> usize {
        self.side * self.side
    }

    pub fn label(self) -> String {
        let name = ["knight", "maze", "terrain", "queen", "directed"][self.shape as usize];
        format!("{name} {} {}", self.places(), if self.is_weighted { "weighted" } else { "hops" })
    }

    pub fn size(self) -> (usize, usize) {
        if self.is_draft { (self.side * 2, self.side / 2) } else { (self.side, self.side) }
    }

    /// The cost rule, if there is one, over `from` and `to`.
    pub fn rule(self) -> Option<&'static str> {
        (self.is_weighted && matches!(self.shape, Shape::Knight | Shape::Queen))
            .then_some("from.x * to.x + from.y * to.y")
    }

    /// Rows of `.`, `~` (which costs 3) and `#`, unless the board is bare.
    pub fn map(self) -> Option<Vec<String>> {
        let mut random = fastrand::Rng::with_seed(u64::from(self.is_draft));
        let mut rows = match self.shape {
            Shape::Terrain => vec![vec![b'.'; self.side]; self.side],
            Shape::Maze => dig_maze(self.places(), &mut random),
            _ => return None,
        };
        if self.shape == Shape::Terrain && self.is_draft {
            rows = rows.concat().chunks(self.size().0).map(<[u8]>::to_vec).collect();
        }
        for tile in rows.iter_mut().flatten().filter(|tile| **tile == b'.') {
            if self.is_weighted && random.u8(..5) == 0 {
                *tile = b'~';
            }
        }
        Some(rows.into_iter().map(|row| String::from_utf8(row).unwrap()).collect())
    }

    pub fn pieces(self) -> Vec<Piece> {
        let piece = |name, lengths: &[i32], weight| {
            let all = (-2..=2).flat_map(|dx| (-2..=2).map(move |dy| (dx, dy)));
            Piece {
                name,
                offsets: all.filter(|(dx, dy)| lengths.contains(&(dx * dx + dy * dy))).collect(),
                weight,
            }
        };
        match self.shape {
            Shape::Knight => vec![piece("knight", &[5], 1)],
            Shape::Queen => vec![piece("queen", &[1, 2], 1)],
            Shape::Terrain if self.is_weighted => {
                vec![piece("orthogonal", &[1], 70), piece("diagonal", &[2], 99)]
            }
            Shape::Terrain => vec![piece("orthogonal", &[1], 1), piece("diagonal", &[2], 1)],
            _ => vec![piece("orthogonal", &[1], 1)],
        }
    }

    /// A directed graph's (from, to, cost).
    pub fn edges(self) -> Vec<(usize, usize, u32)> {
        let (mut random, count) =
            (fastrand::Rng::with_seed(u64::from(self.is_draft)), self.places());
        let mut edges = Vec::new();
        for from in 0..count {
            for to in [(from + 1) % count, random.usize(..count), random.usize(..count)] {
                edges.push((from, to, if self.is_weighted { random.u32(1..100) } else { 1 }));
            }
        }
        edges
    }
}

/// A depth-first maze with exactly `places` open tiles.
fn dig_maze(places: usize, random: &mut fastrand::Rng) -> Vec<Vec<u8>> {
    let side = (2 * places).isqrt() + 3;
    let mut rows = vec![vec![b'#'; side]; side];
    let (mut trail, mut open) = (vec![(0_usize, 0_usize)], 1);
    rows[0][0] = b'.';
    while open < places {
        let (x, y) = trail[trail.len() - 1];
        let ahead = [(x + 2, y), (x.wrapping_sub(2), y), (x, y + 2), (x, y.wrapping_sub(2))];
        let undug: Vec<_> = ahead
            .into_iter()
            .filter(|&(x, y)| x < side && y < side && rows[y][x] == b'#')
            .collect();
        let Some(next) = random.choice(undug) else {
            trail.pop();
            continue;
        };
        for (x, y) in [((x + next.0) / 2, (y + next.1) / 2), next].into_iter().take(places - open) {
            rows[y][x] = b'.';
            open += 1;
        }
        trail.push(next);
    }
    rows
}

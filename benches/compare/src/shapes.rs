//! Generated maps, as rows of tiles. The seeds are fixed, so every run gets the same ones.

use fastrand::Rng;

use crate::board::{FLOOR, MARSH, WALL};

pub type Rows = Vec<Vec<u8>>;

pub fn open(side: usize) -> Rows {
    vec![vec![FLOOR; side]; side]
}

/// Rounded caverns with patches of marsh.
pub fn cave(side: usize) -> Rows {
    let mut random = Rng::with_seed(1);
    let rock = blobs(side, 44, &mut random);
    let marsh = blobs(side, 44, &mut random);
    let tile = |at: usize| match (rock[at], marsh[at]) {
        (true, _) => WALL,
        (_, true) => MARSH,
        _ => FLOOR,
    };
    (0..side).map(|y| (0..side).map(|x| tile(y * side + x)).collect()).collect()
}

/// Noise that is `percent` set, smoothed by letting each cell follow the majority round it.
fn blobs(side: usize, percent: u8, random: &mut Rng) -> Vec<bool> {
    let mut cells: Vec<_> = (0..side * side).map(|_| random.u8(..100) < percent).collect();
    for _ in 0..3 {
        let is_set = |x: usize, y: usize| x >= side || y >= side || cells[y * side + x];
        let majority = |at: usize| {
            let left = (at % side).wrapping_sub(1);
            let top = (at / side).wrapping_sub(1);
            (0..9).filter(|n| is_set(left.wrapping_add(n % 3), top.wrapping_add(n / 3))).count() > 4
        };
        cells = (0..side * side).map(majority).collect();
    }
    cells
}

/// Winding corridors with no loops: long routes and few edges.
pub fn maze(side: usize) -> Rows {
    let mut random = Rng::with_seed(2);
    let mut rows = vec![vec![WALL; side]; side];
    let mut trail = vec![(0_usize, 0_usize)];
    rows[0][0] = FLOOR;
    while let Some(&(x, y)) = trail.last() {
        let mut ahead =
            vec![(x + 2, y), (x.wrapping_sub(2), y), (x, y + 2), (x, y.wrapping_sub(2))];
        ahead.retain(|&(x, y)| x < side && y < side && rows[y][x] == WALL);
        if let Some((next_x, next_y)) = random.choice(ahead) {
            rows[(y + next_y) / 2][(x + next_x) / 2] = FLOOR;
            rows[next_y][next_x] = FLOOR;
            trail.push((next_x, next_y));
        } else {
            trail.pop();
        }
    }
    rows
}

/// Square rooms, with a door at a random spot in each wall.
pub fn rooms(side: usize) -> Rows {
    const PITCH: usize = 7;
    let mut random = Rng::with_seed(3);
    let mut rows = open(side);
    for wall in (PITCH - 1..side).step_by(PITCH) {
        for start in (0..side).step_by(PITCH) {
            let door_x = start + random.usize(..PITCH - 1);
            let door_y = start + random.usize(..PITCH - 1);
            let span = start..side.min(start + PITCH);
            span.clone().filter(|&x| x != door_x).for_each(|x| rows[wall][x] = WALL);
            span.filter(|&y| y != door_y).for_each(|y| rows[y][wall] = WALL);
        }
    }
    rows
}

/// Open ground with an obstacle on one tile in five.
pub fn scattered(side: usize) -> Rows {
    let mut random = Rng::with_seed(4);
    let mut tile = || if random.u8(..5) == 0 { WALL } else { FLOOR };
    (0..side).map(|_| (0..side).map(|_| tile()).collect()).collect()
}

/// A few long roads through solid rock, so that tiles far outnumber places.
pub fn sparse(side: usize) -> Rows {
    const TOWNS: usize = 30;
    let mut random = Rng::with_seed(5);
    let mut rows = vec![vec![WALL; side]; side];
    let mut x = 0;
    let mut y = 0;
    for _ in 0..TOWNS {
        let next_x = random.usize(..side);
        let next_y = random.usize(..side);
        rows[y][x.min(next_x)..=x.max(next_x)].fill(FLOOR);
        rows[y.min(next_y)..=y.max(next_y)].iter_mut().for_each(|row| row[next_x] = FLOOR);
        x = next_x;
        y = next_y;
    }
    rows
}

//! Random maps: `.` and the letters `a` to `c` are floor, `~` is marsh and `#` is wall.

use fastrand::Rng;

/// `[y][x]`
pub type Tiles = Vec<Vec<char>>;

/// Walls and marsh anywhere, and at least one letter.
pub fn cluttered(random: &mut Rng, width: usize, height: usize) -> Tiles {
    let clutter = random.usize(..4);
    let mut tiles = vec![vec!['.'; width]; height];
    for tile in tiles.iter_mut().flatten() {
        if random.usize(..10) < clutter {
            *tile = ['#', '#', '~'][random.usize(..3)];
        } else if random.usize(..width * height) < 5 {
            *tile = random.char('a'..='c');
        }
    }
    tiles[random.usize(..height)][random.usize(..width)] = 'a';
    tiles
}

/// Exactly `open` open tiles, which orthogonal steps connect. The first wall is in the last corner.
pub fn pillared(random: &mut Rng, width: usize, height: usize, open: usize) -> Tiles {
    let mut tiles = cluttered(random, width, height);
    for tile in tiles.iter_mut().flatten().filter(|tile| **tile == '#') {
        *tile = '.';
    }
    let mut pillars = Vec::new();
    for y in (0..height).rev().step_by(2) {
        pillars.extend((0..width).rev().step_by(2).map(|x| (x, y)));
    }
    random.shuffle(&mut pillars[1..]);
    for &(x, y) in &pillars[..width * height - open] {
        tiles[y][x] = '#';
    }
    tiles
}

/// As `pillared`, but no step leads to (0, 0).
pub fn with_an_island(random: &mut Rng, width: usize, height: usize, open: usize) -> Tiles {
    loop {
        let mut tiles = pillared(random, width, height, open + 3);
        if [(0, 0), (0, 1), (1, 0), (1, 1)].iter().all(|&(x, y)| tiles[y][x] != '#') {
            for (x, y) in [(0, 1), (1, 0), (1, 1)] {
                tiles[y][x] = '#';
            }
            return tiles;
        }
    }
}

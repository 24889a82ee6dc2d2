// A breadth-first search with no allocator, back from the goal. The benchmark puts the constants
// above this.

const STRIDE: usize = WIDTH + 1;
const BYTES: usize = (STRIDE * (HEIGHT + 2)).div_ceil(8);
static WALLS: [u8; BYTES] = *include_bytes!("../walls");

fn is_set(bits: &[u8; BYTES], tile: usize) -> bool {
    bits.get(tile / 8).is_none_or(|byte| byte >> (tile % 8) & 1 == 1)
}

fn tile_at((x, y): (i32, i32)) -> usize {
    (y + 1) as usize * STRIDE + x as usize
}

fn goal_of(sample: &Sample) -> (i32, i32) {
    (sample.goal_x, sample.goal_y)
}

fn next_tile(from: (i32, i32), goal: (i32, i32)) -> Option<(i32, i32)> {
    if from == goal {
        return None;
    }
    let mut closed = WALLS;
    let mut queue = [0 as Tile; QUEUE];
    let mut head = 0;
    let mut tail = 1;
    queue[0] = tile_at(goal) as Tile;
    *closed.get_mut(tile_at(goal) / 8)? |= 1 << (tile_at(goal) % 8);
    while head != tail {
        // Between levels, any neighbour that has been reached is as near as the others.
        for &((dx, dy), _) in STEPS {
            let tile = tile_at((from.0 + dx, from.1 + dy));
            if is_set(&closed, tile) && !is_set(&WALLS, tile) {
                return Some((from.0 + dx, from.1 + dy));
            }
        }
        let level_end = tail;
        while head != level_end {
            let tile = queue[head % QUEUE] as usize;
            head += 1;
            for next in [tile - 1, tile - STRIDE, tile + STRIDE, tile + 1] {
                let byte = closed.get_mut(next / 8)?;
                if *byte >> (next % 8) & 1 == 0 {
                    *byte |= 1 << (next % 8);
                    queue[tail % QUEUE] = next as Tile;
                    tail += 1;
                }
            }
        }
    }
    None
}

struct Point {
    x: i32,
    y: i32,
}

// A queue that takes a place again when it improves: with equal costs, this is BFS.
#[allow(long_running_const_eval)]
static TABLE: [[u32; COUNT]; COUNT] = {
    let (mut exits, mut degrees) = ([[(0, 0); MOVES.len()]; COUNT], [0; COUNT]);
    let mut edge = 0;
    while edge < COUNT * MOVES.len() {
        let (place, (dx, dy, _)) = (edge / MOVES.len(), MOVES[edge % MOVES.len()]);
        let from = Point { x: place as i32 % WIDTH, y: place as i32 / WIDTH };
        let to = Point { x: from.x + dx, y: from.y + dy };
        if 0 <= to.x && to.x < WIDTH && 0 <= to.y && to.y < COUNT as i32 / WIDTH {
            exits[place][degrees[place]] = ((to.y * WIDTH + to.x) as usize, rule(&from, &to) as u32);
            degrees[place] += 1;
        }
        edge += 1;
    }
    let mut table = [[u32::MAX; COUNT]; COUNT];
    let mut start = 0;
    while start < COUNT {
        let mut row = [u32::MAX; COUNT];
        let (mut queue, mut is_queued, mut head, mut tail) = ([start; COUNT], [false; COUNT], 0, 1);
        row[start] = 0;
        while head < tail {
            let place = queue[head % COUNT];
            head += 1;
            is_queued[place] = false;
            let (around, here, mut left) = (exits[place], row[place], degrees[place]);
            while left > 0 {
                left -= 1;
                let (next, cost) = around[left];
                if here + cost < row[next] {
                    row[next] = here + cost;
                    if !is_queued[next] {
                        is_queued[next] = true;
                        queue[tail % COUNT] = next;
                        tail += 1;
                    }
                }
            }
        }
        table[start] = row;
        start += 1;
    }
    table
};

fn distance(from: usize, goal: usize) -> u32 {
    TABLE[from][goal]
}

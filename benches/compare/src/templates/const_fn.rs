struct Point {
    x: i32,
    y: i32,
}

// A queue that takes a place again when it improves: with equal costs, this is BFS.
#[allow(long_running_const_eval)]
static TABLE: [[u32; COUNT]; COUNT] = {
    let mut table = [[u32::MAX; COUNT]; COUNT];
    let mut start = 0;
    while start < COUNT {
        let row = &mut table[start];
        let (mut queue, mut is_queued, mut head, mut tail) = ([start; COUNT], [false; COUNT], 0, 1);
        row[start] = 0;
        while head < tail {
            let place = queue[head % COUNT];
            head += 1;
            is_queued[place] = false;
            let from = Point { x: place as i32 % WIDTH, y: place as i32 / WIDTH };
            let mut direction = 0;
            while direction < MOVES.len() {
                let to = Point { x: from.x + MOVES[direction].0, y: from.y + MOVES[direction].1 };
                direction += 1;
                if to.x < 0 || to.x >= WIDTH || to.y < 0 || to.y >= COUNT as i32 / WIDTH {
                    continue;
                }
                let (next, distance) = ((to.y * WIDTH + to.x) as usize, row[place] + rule(&from, &to) as u32);
                if distance < row[next] {
                    row[next] = distance;
                    if !is_queued[next] {
                        is_queued[next] = true;
                        queue[tail % COUNT] = next;
                        tail += 1;
                    }
                }
            }
        }
        start += 1;
    }
    table
};

fn distance(from: usize, goal: usize) -> u32 {
    TABLE[from][goal]
}

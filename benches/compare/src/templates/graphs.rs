// The graphs that the benchmark builds. Where one has a goal, it is `Home`.

fn ring() -> Graph {
    const STOPS: usize = 10_000;
    let both_ways = |stop| {
        [Edge::to((stop + 1) % STOPS).via(1_u8), Edge::to((stop + STOPS - 1) % STOPS).via(0_u8)]
    };
    Graph::numbered(STOPS).via(code("u8").unwrap()).successors(both_ways).goal("Home", 0)
}

/// The 8-puzzle. A position's number is the gap's square x 8!/2, plus half the rank of the tiles'
/// order, since only orders of even parity can be solved. A move is the way that the gap goes.
fn puzzle() -> Graph {
    const ORDERS: usize = 20_160;
    let slides = |position: usize| {
        let gap = position / ORDERS;
        let tiles = even_order(position % ORDERS);
        let mut edges = Vec::new();
        let ways = [(gap % 3 > 0, -1), (gap % 3 < 2, 1), (gap >= 3, -3), (gap < 6, 3)];
        for (way, (is_open, offset)) in ways.into_iter().enumerate() {
            if is_open {
                let new_gap = gap.wrapping_add_signed(offset);
                let mut slid = tiles;
                match offset {
                    -3 => slid[new_gap..gap].rotate_left(1),
                    3 => slid[gap..new_gap].rotate_right(1),
                    _ => {}
                }
                edges.push(Edge::to(new_gap * ORDERS + rank(slid) / 2).via(way as u8));
            }
        }
        edges
    };
    Graph::numbered(9 * ORDERS).via(code("u8").unwrap()).successors(slides).goal("Home", 8 * ORDERS)
}

/// An order's place among all, sorted as words are.
fn rank(tiles: [usize; 8]) -> usize {
    let mut rank = 0;
    let mut unused = 0xff_u32;
    for (at, tile) in tiles.into_iter().enumerate() {
        rank = rank * (8 - at) + (unused & ((1 << tile) - 1)).count_ones() as usize;
        unused ^= 1 << tile;
    }
    rank
}

/// The order of even parity whose rank, halved, is `half`.
fn even_order(half: usize) -> [usize; 8] {
    let mut unused = vec![0, 1, 2, 3, 4, 5, 6, 7];
    let mut tiles = [0; 8];
    let mut inversions = 0;
    for (at, weight) in [5040, 720, 120, 24, 6, 2, 1, 1].into_iter().enumerate() {
        let smaller = 2 * half / weight % (8 - at);
        tiles[at] = unused.remove(smaller);
        inversions += smaller;
    }
    if inversions % 2 == 1 {
        tiles.swap(6, 7);
    }
    tiles
}

/// All pairs, with nothing for `compact` to find.
fn random(nodes: usize) -> Graph {
    let mut state = 1_u64;
    let mut any = move || {
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (state >> 33) as usize % nodes
    };
    Graph::numbered(nodes)
        .successors(move |node| [(node + 1) % nodes, any(), any(), any()].map(Edge::to))
}

/// A one-way ring of named nodes, the first `goals` of which are each a goal.
fn named(nodes: usize, goals: usize) -> Graph {
    let names = (0..nodes).map(|node| format!("N{node}"));
    let ring = Graph::named(names).successors(move |node| [Edge::to((node + 1) % nodes)]);
    (0..goals).fold(ring, |graph, goal| graph.goal(&format!("G{goal}"), goal))
}

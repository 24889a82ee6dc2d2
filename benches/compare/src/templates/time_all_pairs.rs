use compare::peers::run_length::RunLength;
use compare::peers::search;
use compare::stopwatch::{BATCH, Cell, Race, packed, random_pairs, typed};

/// A search is thousands of times as slow as a look-up.
const PAIRS_SEARCHED: usize = 32;
const COUNT: usize = Plain::COUNT;
/// Routes are longer on a larger map, so fewer of them do as well.
const ROUTES: usize = if COUNT > 512 { (1 << 22) / COUNT * BATCH } else { 1 << 16 };

/// A hand-written array of next places, goal by goal.
#[derive(Clone, Copy)]
struct Array {
    next: &'static [[Index; COUNT]; COUNT],
    points: &'static [(i16, i16); COUNT],
}

impl Array {
    fn load(board: &Board) -> Self {
        let bytes = std::fs::read("next").unwrap();
        let cells: Vec<_> =
            bytes.as_chunks().0.iter().map(|&cell| Index::from_le_bytes(cell)).collect();
        let point = |place: usize| (board.places[place].0 as i16, board.places[place].1 as i16);
        Self {
            next: cells.leak().as_chunks().0.try_into().unwrap(),
            points: Box::leak(Box::new(std::array::from_fn(point))),
        }
    }

    #[inline]
    fn step(self, from: Index, goal: Index) -> Index {
        self.next[usize::from(goal)][usize::from(from)]
    }

    #[inline]
    fn offset(self, from: Index, to: Index) -> Option<(i32, i32)> {
        let (x, y) = self.points[usize::from(from)];
        let (to_x, to_y) = self.points[usize::from(to)];
        (from != to).then_some(((to_x - x).into(), (to_y - y).into()))
    }

    /// Sums `value` of each step's two ends.
    #[inline]
    fn walk(self, mut from: Index, goal: Index, value: impl Fn(Index, Index) -> u32) -> u32 {
        let mut sum = 0_u32;
        while from != goal {
            let next = self.step(from, goal);
            sum = sum.wrapping_add(value(from, next));
            from = next;
        }
        sum
    }
}

fn main() {
    let board = board();
    let array = Array::load(&board);
    let pairs = random_pairs(COUNT, COUNT);
    let plain = typed(&pairs, Plain::from_index, Plain::from_index);
    let compact = typed(&pairs, Compact::from_index, Compact::from_index);
    let index = |place| Index::try_from(place).ok();
    let indexes = typed(&pairs, index, index);

    let raw = std::hint::black_box(Plain::DISTANCES);
    let mut distances = Race::new("distance_to")
        .enter("plain", &plain, Plain::distance_to)
        .enter("array", &plain, move |from, goal| raw[from.index()][goal.index()].widened())
        .enter("compact", &compact, Compact::distance_to);
    if HAS_SLOW_PEERS {
        let search = |from, goal| search::distance(&board, from, goal);
        distances = distances.enter("search", &pairs[..PAIRS_SEARCHED], search);
    }
    distances.run();

    Race::new("step_to")
        .enter("plain", &plain, |from, goal| from.step_to(goal).unwrap_or(from).index() as u32)
        .enter("array", &indexes, move |from, goal| array.step(from, goal).into())
        .enter("compact", &compact, |from, goal| from.step_to(goal).unwrap_or(from).index() as u32)
        .run();

    Race::new("route_to")
        .enter("plain", &plain[..ROUTES], |from, goal| {
            from.route_to(goal).map(|place| place.index() as u32).sum()
        })
        .enter("array", &indexes[..ROUTES], move |from, goal| {
            array.walk(from, goal, |_, to| to.into())
        })
        .run();

    Race::new("moves_to")
        .enter("plain", &plain[..ROUTES], |from, goal| {
            from.moves_to(goal).map(|step| mixed(Some(step))).sum()
        })
        .enter("array", &indexes[..ROUTES], move |from, goal| {
            array.walk(from, goal, |from, to| mixed(array.offset(from, to)))
        })
        .run();

    let database = HAS_SLOW_PEERS.then(|| RunLength::new(&board));
    let ranks;
    let mut first_moves = Race::new("first_move_to")
        .enter("plain", &plain, |from, goal| packed(from.first_move_to(goal)))
        .enter("array", &indexes, move |from, goal| {
            packed(array.offset(from, array.step(from, goal)))
        })
        .enter("compact", &compact, |from, goal| packed(from.first_move_to(goal)));
    if let Some(database) = &database {
        check_optimal(database, &board, &pairs);
        ranks = typed(&pairs, |from| Some(database.rank(from)), |goal| Some(database.rank(goal)));
        first_moves = first_moves
            .enter_unchecked("SRC", &ranks, |from, goal| packed(database.first_move(from, goal)));
    }
    first_moves.run();
}

/// A move as a number whose sum over a route depends on more than the route's ends.
#[inline]
fn mixed(step: Option<(i32, i32)>) -> u32 {
    packed(step) & 0xffff
}

fn check_optimal(database: &RunLength, board: &Board, pairs: &[(usize, usize)]) {
    for &(from, goal) in pairs {
        let distance = |from: usize| Plain::ALL[from].distance_to(Plain::ALL[goal]);
        let step = database.first_move(database.rank(from), database.rank(goal));
        let exit = board.exits(from).find(|exit| Some(MOVES.steps()[exit.choice].0) == step);
        let by_step = exit.map_or(0, |exit| exit.cost + distance(exit.to));
        assert_eq!(by_step, distance(from), "SRC's move from {from} to {goal} is not optimal");
    }
}

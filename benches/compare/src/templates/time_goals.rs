use compare::stopwatch::{Cell, Race, packed, random_pairs, typed};

/// Routes on these maps run to thousands of steps.
const ROUTES: usize = 256;

fn point<P: hoptable::GridPlace<G>, G: Copy>(place: Option<P>) -> u32 {
    packed(place.map(|place| (place.x(), place.y())))
}

fn main() {
    let board = board();
    let pairs = random_pairs(Plain::COUNT, PlainGoal::COUNT);
    let plain = typed(&pairs, Plain::from_index, PlainGoal::from_index);
    let compact = typed(&pairs, Compact::from_index, CompactGoal::from_index);
    let points = typed(&pairs, |place| Some(board.places[place]), Some);
    let same = |answer: u32| answer;

    let raw = std::hint::black_box(Plain::DISTANCES);
    both!("distance_to", &plain, &compact, Place::distance_to, same)
        .enter("array", &plain, move |from, goal| raw[from.index()][goal.index()].widened())
        .run();
    both!("step_to", &plain, &compact, Place::step_to, point)
        .enter_as("flow field", &points, next_tile, packed)
        .run();
    both!(
        "route_to",
        &plain[..ROUTES],
        &compact[..ROUTES],
        |from: Place, goal| from.route_to(goal).count() as u32,
        same
    )
    .enter("flow field", &points[..ROUTES], |from, goal| {
        std::iter::successors(next_tile(from, goal), |&tile| next_tile(tile, goal)).count() as u32
    })
    .run();
    both!("at", &points, &points, |(x, y), _| Place::at(x, y), point).run();
    both!("index", &plain, &compact, |from: Place, _| from.index() as u32, same).run();
    both!("from_index", &pairs, &pairs, |index, _| Place::from_index(index), point).run();

    // The last in order stands for them all, since `Ord` costs nothing whatever a value holds.
    both!(
        "neighbors",
        &plain,
        &compact,
        |from: Place, _| from
            .neighbors()
            .fold((from, 0), |(last, sum), (to, cost)| (last.max(to), sum + cost)),
        |(last, sum)| point(Some(last)) ^ sum
    )
    .run();
    both!("steps_to", &plain, &compact, |from: Place, goal| from.steps_to(goal).max(), point).run();
}

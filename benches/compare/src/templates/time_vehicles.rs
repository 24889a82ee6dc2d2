use compare::stopwatch::{Race, packed, random_pairs, typed};

const ROUTES: usize = 512;
const HEADINGS: [(i32, i32); 4] = [(1, 0), (0, 1), (-1, 0), (0, -1)];

fn index<P: hoptable::Place<G>, G: Copy>(pose: Option<P>) -> u32 {
    pose.map_or(u32::MAX, |pose| pose.index() as u32)
}

fn main() {
    let pairs = random_pairs(Plain::COUNT, PlainGoal::COUNT);
    let plain = typed(&pairs, Plain::from_index, PlainGoal::from_index);
    let compact = typed(&pairs, Compact::from_index, CompactGoal::from_index);
    let same = |answer: u32| answer;

    both!("distance_to", &plain, &compact, Place::distance_to, same).run();
    both!("step_to", &plain, &compact, Place::step_to, index).run();
    both!(
        "first_move_to",
        &plain,
        &compact,
        |from: Place, goal| from.first_move_to(goal).map_or(3, |step| step as u32),
        same
    )
    .run();
    both!(
        "moves_to",
        &plain[..ROUTES],
        &compact[..ROUTES],
        |from: Place, goal| from.moves_to(goal).map(|step| 1 + step as u32).sum(),
        same
    )
    .run();
    both!("heading", &plain, &compact, |from: Place, _| packed(Some(from.heading())), same).run();

    let corners: Vec<_> = plain.iter().map(|(pose, _)| (pose.x(), pose.y())).collect();
    both!("at", &corners, &corners, Place::at, index).run();

    let pairs = random_pairs(Plain::COUNT, HEADINGS.len());
    let plain = typed(&pairs, Plain::from_index, |heading| Some(HEADINGS[heading]));
    let compact = typed(&pairs, Compact::from_index, |heading| Some(HEADINGS[heading]));
    both!("facing", &plain, &compact, Place::facing, index).run();
}

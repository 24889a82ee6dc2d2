use compare::stopwatch::{Cell, Race, random_pairs, typed};

fn main() {
    let pairs = random_pairs(Plain::COUNT, PlainGoal::COUNT);
    let plain = typed(&pairs, Plain::from_index, PlainGoal::from_index);
    let compact = typed(&pairs, Compact::from_index, CompactGoal::from_index);
    let raw = std::hint::black_box(Plain::DISTANCES);
    Race::new("distance_to")
        .enter("plain", &plain, |from, goal| from.distance_to(goal))
        .enter("raw array", &plain, |from, goal| raw[from.index()][goal.index()].widened())
        .enter("compact", &compact, |from, goal| from.distance_to(goal))
        .run();
}

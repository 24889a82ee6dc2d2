// The job that every contender does with its own `next_tile`: where to go from a tile.
fn run() {
    let prepare = |sample: &Sample| ((sample.x, sample.y), goal_of(sample));
    measure(NAME, c"next tile", prepare, next_tile, packed);
}

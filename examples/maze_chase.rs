//! A cat chases a mouse through a maze. Each decision is a table look-up.

use hoptable::picture;

#[hoptable::grid(
    map = ["......#....",
           ".####.#.##.",
           ".#..~~..#..",
           ".#.####.#.#",
           "...#......."],
    tiles = { '.': 1, '~': 4, '#': wall },
    moves = [orthogonal],
)]
struct Maze;

const CAT: Maze = Maze::at(0, 0).unwrap();
const MOUSE: Maze = Maze::at(7, 2).unwrap();

fn main() {
    println!("The cat's first plan:\n{}\n", picture::route(CAT, MOUSE));

    let (mut cat, mut mouse, mut turns) = (CAT, MOUSE, 0);
    while let Some(next) = cat.step_to(mouse) {
        cat = next;
        turns += 1;
        // The mouse moves every other turn, to where the cat is farthest.
        if turns % 2 == 0 && cat != mouse {
            let exits = [(0, 0), (1, 0), (-1, 0), (0, 1), (0, -1)]
                .map(|(dx, dy)| Maze::at(mouse.x() + dx, mouse.y() + dy));
            mouse = exits
                .into_iter()
                .flatten()
                .max_by_key(|&exit| cat.distance_to(exit))
                .unwrap_or(mouse);
        }
    }
    println!(
        "Caught at {cat:?} after {turns} turns. Distances from there:\n{}",
        picture::distances(cat)
    );
}

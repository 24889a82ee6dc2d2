//! A cat chases a mouse through a maze. Each decision is a table look-up.
//!
//! The argument picks the level: `cargo run --example maze_chase -- hive`.

use std::process::ExitCode;

use hoptable::{GridMoves, Routed, WalkableLevel, picture};

#[hoptable::grid(
    map = ["C.....#....",
           ".####.#.##.",
           ".#..~~.M#..",
           ".#.####.#.#",
           "...#......."],
    tiles = { '~': 4, '#': wall, _: 1 },
    moves = [orthogonal],
    wrap = x,
    marks = { CAT: 'C', MOUSE: 'M' },
    neighbors,
)]
struct Garden;

#[hoptable::grid(
    map = ["C..#...",
           ".#..#.M",
           "..#....",
           "....#.."],
    tiles = { '#': wall, _: 1 },
    moves = [hex(odd_r)],
    marks = { CAT: 'C', MOUSE: 'M' },
    neighbors,
)]
struct Hive;

/// A game on any level. It holds coordinates, since each level's places have a type of their own.
struct Game {
    level: WalkableLevel,
    cat: (i32, i32),
    mouse: (i32, i32),
}

impl Game {
    fn start<P: GridMoves + Routed + Into<(i32, i32)>>(cat: P, mouse: P) -> Self {
        println!("The cat's first plan:\n{}\n", picture::route(cat, mouse));
        Self { level: WalkableLevel::of::<P>(), cat: cat.into(), mouse: mouse.into() }
    }

    /// The mouse tries each position of a joystick, and the level says which of them are moves.
    fn flee(&self) -> (i32, i32) {
        let sticks = (-1..=1).flat_map(|dx| (-1..=1).map(move |dy| (dx, dy)));
        let choices = sticks.map(|stick| self.level.after(self.mouse, stick).unwrap_or(self.mouse));
        choices.max_by_key(|&tile| self.level.distance(self.cat, tile)).unwrap_or(self.mouse)
    }

    fn play(mut self) {
        let mut turns = 0;
        while let Some(next) = self.level.step(self.cat, self.mouse) {
            self.cat = next;
            turns += 1;
            // The mouse is half as fast.
            if turns % 2 == 0 && self.cat != self.mouse {
                self.mouse = self.flee();
            }
        }
        println!("Caught at {:?} after {turns} turns.", self.cat);
    }
}

fn main() -> ExitCode {
    let game = match std::env::args().nth(1).as_deref() {
        None | Some("garden") => Game::start(Garden::CAT, Garden::MOUSE),
        Some("hive") => Game::start(Hive::CAT, Hive::MOUSE),
        Some(other) => {
            eprintln!("there is no level {other:?}; choose garden or hive");
            return ExitCode::FAILURE;
        }
    };
    game.play();
    ExitCode::SUCCESS
}

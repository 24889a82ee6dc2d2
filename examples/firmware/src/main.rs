//! Checks a built-in table, a compact maze and a state machine on a Cortex-M0.

#![no_std]
#![no_main]

use core::hint::black_box;

use cortex_m_semihosting::{debug, hio};
use hoptable::Knight;

#[hoptable::grid(
    map = ["...........",
           ".#########.",
           ".#.......#.",
           ".#.#####.#.",
           ".#.....#...",
           ".#####.####",
           "..........."],
    moves = [orthogonal],
    compact,
    section = ".tables",
)]
struct Maze;

const DOOR: Maze = Maze::at(0, 0).unwrap();
const WELL: Maze = Maze::at(2, 2).unwrap();

#[derive(Clone, Copy, PartialEq)]
enum Command {
    Wake,
    Listen,
    Send,
    Stop,
}

/// A radio's modes; a cost is a switching time in microseconds.
#[derive(Clone, Copy, hoptable::Graph)]
#[graph(via = Command)]
enum Radio {
    #[edge(to = Standby, via = Command::Wake, cost = 1500)]
    Asleep,
    #[edge(to = Receiving, via = Command::Listen, cost = 130)]
    #[edge(to = Sending, via = Command::Send, cost = 130)]
    #[edge(to = Asleep, via = Command::Stop, cost = 0)]
    Standby,
    #[edge(to = Standby, via = Command::Stop, cost = 5)]
    Receiving,
    #[edge(to = Standby, via = Command::Stop, cost = 5)]
    Sending,
}

// The flash budget, checked when this compiles.
const _: () = assert!(Maze::TOTAL_BYTES + Radio::TOTAL_BYTES + Knight::TOTAL_BYTES <= 10 * 1024);

// `black_box` stands for input, so that the look-ups happen on the chip.

fn knight_is_right() -> bool {
    let (from, goal) = black_box((Knight::A1, Knight::H8));
    from.distance_to(goal) == 6 && from.route_to(goal).count() == 6
}

fn maze_is_right() -> bool {
    let walks_there = |&from: &Maze| {
        let (mut x, mut y, mut steps) = (from.x(), from.y(), 0);
        for (dx, dy) in from.moves_to(black_box(WELL)) {
            (x, y, steps) = (x + dx, y + dy, steps + 1);
        }
        Maze::at(x, y) == Some(WELL) && steps == from.distance_to(WELL)
    };
    black_box(DOOR).distance_to(WELL) == 20 && Maze::ALL.iter().all(walks_there)
}

fn radio_is_right() -> bool {
    let (from, goal) = black_box((Radio::Asleep, Radio::Sending));
    from.distance_to(goal) == 1630 && from.moves_to(goal).eq([Command::Wake, Command::Send])
}

#[cortex_m_rt::entry]
fn main() -> ! {
    let (verdict, status) = if knight_is_right() && maze_is_right() && radio_is_right() {
        ("all answers are right\n", debug::EXIT_SUCCESS)
    } else {
        ("an answer is wrong\n", debug::EXIT_FAILURE)
    };
    let printed = hio::hstdout().and_then(|mut output| output.write_all(verdict.as_bytes()));
    exit(printed.and(status))
}

fn exit(status: debug::ExitStatus) -> ! {
    loop {
        debug::exit(status);
    }
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
    unsafe extern "C" {
        safe fn something_can_panic() -> !;
    }
    if cfg!(feature = "prove-no-panic") { something_can_panic() } else { exit(debug::EXIT_FAILURE) }
}

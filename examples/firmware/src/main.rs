//! Checks a built-in table, a compact map, a table to goals, a robot and a state machine on a
//! Cortex-M0.

#![no_std]
#![no_main]

mod castle;
mod robot;

use core::hint::black_box;

use cortex_m_semihosting::{debug, hio};
use hoptable::Knight;

use crate::castle::{Castle, Escape};
use crate::robot::Robot;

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
const _: () = assert!(Castle::TOTAL_BYTES <= 96 * 1024);
const _: () = assert!(Escape::TOTAL_BYTES + Radio::TOTAL_BYTES + Knight::TOTAL_BYTES <= 20 * 1024);
const _: () = assert!(Robot::TOTAL_BYTES <= 8 * 1024);

// `black_box` stands for input, so that the look-ups happen on the chip.

fn knight_is_right() -> bool {
    let (from, goal) = black_box((Knight::A1, Knight::H8));
    from.distance_to(goal) == 6 && from.route_to(goal).count() == 6
}

fn radio_is_right() -> bool {
    let (from, goal) = black_box((Radio::Asleep, Radio::Sending));
    from.distance_to(goal) == 1630 && from.moves_to(goal).eq([Command::Wake, Command::Send])
}

#[cortex_m_rt::entry]
fn main() -> ! {
    let checks = [
        knight_is_right,
        castle::pairs_are_right,
        castle::goals_are_right,
        robot::routes_are_right,
        radio_is_right,
    ];
    let (verdict, status) = if checks.iter().all(|check| check()) {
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

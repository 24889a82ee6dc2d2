//! Answers SPOJ CCHESS and CCC 2010 J5 Knight Hop from the built-in tables.
//!
//! A release build for x86-64 Linux with glibc leaves out `std`, which would make it ten times the
//! size. Other targets and static builds keep it, since `std` names the libraries that they need,
//! such as Arm's unwinder. Only `system` differs between the two forms, and only the form with
//! `std` uses `core::fmt`.

#![cfg_attr(
    all(
        target_arch = "x86_64",
        target_os = "linux",
        target_env = "gnu",
        panic = "abort",
        not(debug_assertions),
        not(target_feature = "crt-static")
    ),
    no_std,
    no_main
)]

mod arguments;
mod problem;
mod quick;
mod reader;
mod session;
#[allow(unsafe_code)]
mod system;
#[cfg(test)]
mod tests;
mod text;

#[cfg(not(all(
    target_arch = "x86_64",
    target_os = "linux",
    target_env = "gnu",
    panic = "abort",
    not(debug_assertions),
    not(target_feature = "crt-static")
)))]
fn main() -> std::process::ExitCode {
    system::hosted::main()
}

use arguments::{Command, USAGE, VERSION};

/// The program's three streams. One that fails has reported why, and gives the exit status.
trait Streams {
    fn read(&mut self, buffer: &mut [u8]) -> Result<usize, Status>;
    fn write(&mut self, bytes: &[u8]) -> Result<(), Status>;
    fn warn(&mut self, bytes: &[u8]);
}

/// A non-zero exit status.
type Status = u8;
const FAILURE: Status = 1;
const WRONG_ARGUMENTS: Status = 2;

fn run<'a>(arguments: impl Iterator<Item = &'a [u8]>, streams: &mut impl Streams) -> u8 {
    let outcome = match arguments::parse(arguments) {
        Some(Command::Answer { problem, explain }) => session::run(problem, explain, streams),
        Some(Command::Help) => streams.write(USAGE.as_bytes()),
        Some(Command::Version) => streams.write(VERSION.as_bytes()),
        None => {
            streams.warn(USAGE.as_bytes());
            Err(WRONG_ARGUMENTS)
        }
    };
    outcome.err().unwrap_or(0)
}

//! Builds a program for a Cortex-M0, and counts its instructions under QEMU.
//!
//! The board is an MPS2, whose Cortex-M3 runs the same instructions and has room for every
//! contender. QEMU advances its clock by a fixed time for each instruction.

use std::process::Command;

use crate::cases::Problem;
use crate::checkout::Checkout;
use crate::figures::{ANSWERS, Figures};
use crate::package::{MAIN, Package, output};

const TARGET: &str = "thumbv6m-none-eabi";
const PROFILE: &str = "[profile.release]\nopt-level = \"s\"\nlto = true\ncodegen-units = 1\n";
/// The board's counter runs at 25 MHz, and `-icount shift=10` makes an instruction 1,024 ns.
const TICKS_AN_INSTRUCTION: f64 = 25.6;
/// Where `templates/chip/harness.rs` expects the samples.
const SAMPLES_ADDRESS: &str = "0x20000000";
const SECONDS_TOO_SLOW: &str = "120";

/// The input of one query, as `templates/chip/harness.rs` declares it.
#[derive(Clone, Copy, Default)]
pub struct Sample {
    pub index: usize,
    pub point: (i32, i32),
    pub goal: usize,
    pub goal_point: (i32, i32),
}

/// Random places and goals.
pub fn samples(problem: &Problem, count: usize) -> Vec<Sample> {
    let places = &problem.board.places;
    let goals = if problem.goals.is_empty() { places } else { &problem.goals };
    let mut random = fastrand::Rng::with_seed(0);
    let mut sample = || {
        let index = random.usize(..places.len());
        let goal = random.usize(..goals.len());
        Sample { index, point: places[index], goal, goal_point: goals[goal] }
    };
    (0..count).map(|_| sample()).collect()
}

/// Declares the `NAME` under which a program reports.
pub fn contender(name: &str) -> String {
    format!("const NAME: &CStr = c{name:?};\n")
}

/// Says what is missing, unless programs can be built and run.
pub fn check_tools() -> Result<(), String> {
    let libraries =
        output(Command::new("rustc").args(["--print=target-libdir", "--target", TARGET]))?;
    if !std::path::Path::new(&libraries).is_dir() {
        return Err(format!("the target {TARGET} is not installed"));
    }
    output(Command::new("qemu-system-arm").arg("--version")).map(drop)
}

/// A package for [`run`], with these sections in its manifest.
pub fn package(checkout: &Checkout, dependencies: &str) -> Package {
    let package = Package::new(checkout, "chip", &format!("{dependencies}{PROFILE}"));
    package.write("link.x", include_str!("templates/chip/link.x"));
    package.write(
        ".cargo/config.toml",
        format!("target.{TARGET}.rustflags = [\"-Clink-arg=-Tlink.x\"]"),
    );
    package.in_release().for_target(TARGET)
}

/// Runs `program`, whose `run` calls `measure`. Each call gives the `instructions` and `RAM` of
/// its contender and subject, and the whole program's `flash`.
pub fn run(package: &Package, program: &str, samples: &[Sample]) -> Result<Figures, String> {
    package.write(MAIN, format!("{}{program}", include_str!("templates/chip/harness.rs")));
    let mut words = vec![samples.len() as i32];
    for &Sample { index, point, goal, goal_point } in samples {
        words.extend([index as i32, point.0, point.1, goal as i32, goal_point.0, goal_point.1]);
    }
    package.write("samples", words.iter().flat_map(|word| word.to_le_bytes()).collect::<Vec<_>>());
    package.build()?;

    let mut qemu = Command::new("timeout");
    qemu.current_dir(package.path("."))
        .args([
            SECONDS_TOO_SLOW,
            "qemu-system-arm",
            "-machine",
            "mps2-an385",
            "-icount",
            "shift=10",
        ])
        .args(["-display", "none", "-monitor", "none", "-serial", "none", "-nic", "none"])
        .args(["-chardev", "stdio,id=out", "-semihosting-config", "enable=on,chardev=out"])
        .args(["-device", &format!("loader,file=samples,addr={SAMPLES_ADDRESS},force-raw=on")])
        .arg("-kernel")
        .arg(package.program());
    let mut figures = Figures::new();
    for line in output(&mut qemu)?.lines() {
        let fields: Vec<_> = line.split('\t').collect();
        let number = |text: &&str| u32::from_str_radix(text, 16).ok().map(f64::from);
        let numbers: Option<Vec<_>> = fields.iter().skip(2).map(number).collect();
        let Some(&[ticks_high, ticks_low, stack, flash, checksum]) = numbers.as_deref() else {
            return Err(format!("printed {line:?}"));
        };
        let name = format!("{} {}", fields[0], fields[1]);
        let ticks = ticks_high * 2_f64.powi(32) + ticks_low;
        let instructions = ticks / TICKS_AN_INSTRUCTION / samples.len() as f64;
        figures.insert(format!("{name} instructions"), instructions);
        figures.insert(format!("{name} RAM"), stack);
        figures.insert(format!("{name} flash"), flash);
        figures.insert(format!("{} {ANSWERS}", fields[1]), checksum);
    }
    Ok(figures)
}

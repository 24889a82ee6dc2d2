//! Builds a table and its queries into firmware, and runs that under QEMU.

use std::path::{Path, PathBuf};
use std::process::Command;

use hoptable_codegen::Table;

use super::checksum::Checksum;
use crate::embedded::{THUMB, image};
use crate::scratch::{self, Package, text};

/// Calls `answers`, prints its checksum and stops. It links only if nothing can panic.
const RUNTIME: &str = r#"#![no_std]
#![no_main]

use core::hint::black_box;

include!("table.rs");
include!("checksum.rs");

#[panic_handler]
fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
    unsafe extern "C" { safe fn something_can_panic() -> !; }
    something_can_panic()
}

/// As many as a Cortex-M0 has, after the stack pointer.
#[unsafe(link_section = ".vectors")]
#[used]
static VECTORS: [extern "C" fn() -> !; 47] = [reset; 47];

fn semihost(operation: usize, argument: usize) {
    unsafe { core::arch::asm!("bkpt 0xab", inout("r0") operation => _, in("r1") argument) }
}

#[unsafe(no_mangle)]
extern "C" fn reset() -> ! {
    const WRITE_CHARACTER: usize = 3;
    const EXIT: usize = 0x18;
    const SUCCESS: usize = 0x20026;
    let mut sum = Checksum::default();
    answers(&mut sum);
    for bit in (0..32).rev() {
        let digit = b'0' + (sum.0 >> bit & 1) as u8;
        semihost(WRITE_CHARACTER, &raw const digit as usize);
    }
    loop {
        semihost(EXIT, SUCCESS);
    }
}
"#;

/// A micro:bit, with as much flash as the largest program needs.
const FLASH_BYTES: usize = 4 << 20;

const LINKER_SCRIPT: &str = "
ENTRY(reset)
SECTIONS {
  .vectors 0 : { LONG(0x20004000) KEEP(*(.vectors)) }
  .text : { *(.text .text.*) }
  .rodata : { *(.rodata .rodata.*) }
  .data 0x20000000 : { *(.data .data.* .bss .bss.*) }
  /DISCARD/ : { *(.ARM.exidx .ARM.exidx.*) }
}";

/// Builds `answers`, the body of a function that adds to `sum: &mut Checksum`, at opt-level `s`.
/// The program must give the `expected` sum, use no RAM but its stack, and fit the `budget`.
#[track_caller]
pub fn assert_runs(name: &str, table: &Table, answers: &str, expected: Checksum, budget: u64) {
    let program = build(name, table, answers);
    let sections = image::sections(&program);
    let flash = image::bytes_flagged(&sections, 'A');
    println!("{name}: {flash} bytes, {} of them code", image::bytes_flagged(&sections, 'X'));
    assert_eq!(run(&program), format!("{:032b}", expected.0), "{name} gives a wrong answer");
    assert_eq!(image::bytes_flagged(&sections, 'W'), 0, "{name} uses RAM");
    assert!(flash <= budget, "{name} takes {flash} bytes, and its budget is {budget}");
}

fn build(name: &str, table: &Table, answers: &str) -> PathBuf {
    let profile = "[profile.release]\ncodegen-units = 1\nlto = true\nopt-level = \"s\"";
    let package = Package::with(name, "2024", profile);
    package.write("link.x", LINKER_SCRIPT);
    package.write("src/table.rs", table.to_source());
    package.write("src/checksum.rs", include_str!("checksum.rs"));
    package.write("src/main.rs", format!("{RUNTIME}fn answers(sum: &mut Checksum) {{{answers}}}"));
    package.succeed(&format!("rustc --release --target {THUMB} -- -Clink-arg=-Tlink.x"));
    scratch::target().join(THUMB).join("release").join(name)
}

/// What the program prints.
fn run(program: &Path) -> String {
    let options = format!(
        "-machine microbit -global nrf51-soc.flash-size={FLASH_BYTES} -display none -monitor none \
         -serial none -semihosting-config enable=on,target=native -kernel"
    );
    let mut qemu = Command::new("timeout");
    qemu.args(["300", "qemu-system-arm"]).args(options.split(' ')).arg(program);
    let output = qemu.output().unwrap();
    assert!(output.status.success(), "{}: {}", output.status, text(&output.stderr));
    text(&output.stderr)
}

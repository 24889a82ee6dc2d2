// Starts the chip, and measures queries. The benchmark puts `run` and the tables below this.
#![no_std]
#![no_main]
#![allow(dead_code)]

use core::arch::asm;
use core::ffi::CStr;
use core::hint::black_box;

const SAMPLE_COUNT: *const usize = 0x2000_0000 as _;
const COUNTER: *const u32 = 0x4002_8018 as _;
const UNTOUCHED: u32 = 0xa5c3_96e1;

const WRITE_CHARACTER: u32 = 0x03;
const WRITE_STRING: u32 = 0x04;
const EXIT: u32 = 0x18;
const SUCCESS: usize = 0x20026;

unsafe extern "C" {
    static mut STACK_BOTTOM: u32;
    static FLASH_END: u8;
}

#[repr(C)]
struct Sample {
    index: usize,
    x: i32,
    y: i32,
    goal: usize,
    goal_x: i32,
    goal_y: i32,
}

#[used]
#[unsafe(link_section = ".vectors")]
static VECTORS: [extern "C" fn() -> !; 3] = [reset, fail, fail];

#[unsafe(no_mangle)]
extern "C" fn reset() -> ! {
    run();
    exit(SUCCESS)
}

extern "C" fn fail() -> ! {
    exit(0)
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
    fail()
}

fn ask_host(operation: u32, argument: usize) {
    unsafe { asm!("bkpt 0xab", inout("r0") operation => _, in("r1") argument) }
}

fn exit(reason: usize) -> ! {
    loop {
        ask_host(EXIT, reason);
    }
}

#[inline(never)]
fn write(character: u8) {
    ask_host(WRITE_CHARACTER, &raw const character as usize);
}

#[inline(never)]
fn report(contender: &CStr, subject: &CStr, numbers: &[u32]) {
    ask_host(WRITE_STRING, contender.as_ptr() as usize);
    write(b'\t');
    ask_host(WRITE_STRING, subject.as_ptr() as usize);
    for number in numbers {
        write(b'\t');
        for digit in (0..8).rev() {
            write(b"0123456789abcdef"[(number >> (4 * digit) & 15) as usize]);
        }
    }
    write(b'\n');
}

/// In place of `unwrap`, whose message would add to the program.
fn sure<T>(value: Option<T>) -> T {
    value.unwrap_or_else(|| fail())
}

fn packed(point: Option<(i32, i32)>) -> u32 {
    point.map_or(u32::MAX, |(x, y)| (x * 4096 + y) as u32)
}

#[inline(never)]
fn timed<A, B, Output>(query: fn(A, B) -> Output, a: A, b: B) -> (Output, u32) {
    let start = unsafe { COUNTER.read_volatile() };
    let output = query(a, b);
    (output, unsafe { COUNTER.read_volatile() }.wrapping_sub(start))
}

/// Reports the time that `query` takes over all samples, the stack that is used, the program's
/// size, and a checksum. `prepare` and `answer` are not timed.
#[inline(never)]
fn measure<A, B, Output>(
    contender: &CStr,
    subject: &CStr,
    prepare: impl Fn(&Sample) -> (A, B),
    query: fn(A, B) -> Output,
    answer: impl Fn(Output) -> u32,
) {
    let samples = unsafe { core::slice::from_raw_parts(SAMPLE_COUNT.add(1).cast(), *SAMPLE_COUNT) };
    let stack_top: *mut u32;
    unsafe { asm!("mov {}, sp", out(reg) stack_top) };
    let mut word = &raw mut STACK_BOTTOM;
    while word < stack_top {
        unsafe { word.write_volatile(UNTOUCHED) };
        word = word.wrapping_add(1);
    }

    let mut all_ticks = 0_u64;
    let mut checksum = 0_u32;
    for sample in samples {
        let (a, b) = prepare(sample);
        let (output, ticks) = timed(black_box(query), black_box(a), black_box(b));
        all_ticks += u64::from(ticks);
        checksum = checksum.wrapping_mul(31).wrapping_add(answer(output));
    }

    let mut deepest = &raw mut STACK_BOTTOM;
    while unsafe { deepest.read_volatile() } == UNTOUCHED {
        deepest = deepest.wrapping_add(1);
    }
    let stack = stack_top as u32 - deepest as u32;
    let flash = &raw const FLASH_END as u32;
    report(
        contender,
        subject,
        &[(all_ticks >> 32) as u32, all_ticks as u32, stack, flash, checksum],
    );
}

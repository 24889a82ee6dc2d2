//! The entry point and the system calls: the project's only unsafe code.

use crate::Status;

/// What a shell reports for a process that SIGPIPE ended.
const CLOSED_PIPE: Status = 141;

/// Straight over libc, without `std`.
#[cfg(all(
    target_os = "linux",
    panic = "abort",
    not(debug_assertions),
    not(target_feature = "crt-static")
))]
mod bare {
    use core::ffi::{CStr, c_char, c_int};

    use crate::{FAILURE, Status, Streams};

    const EINTR: c_int = 4;
    const EPIPE: c_int = 32;

    #[link(name = "c")]
    unsafe extern "C" {
        fn read(descriptor: c_int, buffer: *mut u8, length: usize) -> isize;
        fn write(descriptor: c_int, bytes: *const u8, length: usize) -> isize;
        fn perror(prefix: *const c_char);
        safe fn __errno_location() -> *const c_int;
        safe fn abort() -> !;
    }

    /// Repeats a call that a signal interrupts, and reports one that fails.
    fn retry(action: &CStr, mut call: impl FnMut() -> isize) -> Result<usize, Status> {
        loop {
            if let Ok(length) = usize::try_from(call()) {
                return Ok(length);
            }
            // SAFETY: libc keeps this pointer valid for the thread's life.
            match unsafe { *__errno_location() } {
                EINTR => {}
                EPIPE => return Err(super::CLOSED_PIPE),
                _ => {
                    // SAFETY: a `CStr` ends in a NUL.
                    unsafe { perror(action.as_ptr()) };
                    return Err(FAILURE);
                }
            }
        }
    }

    fn write_all(descriptor: c_int, mut bytes: &[u8]) -> Result<(), Status> {
        while !bytes.is_empty() {
            // SAFETY: the pointer and length are those of one slice.
            let written = retry(c"cannot write the output", || unsafe {
                write(descriptor, bytes.as_ptr(), bytes.len())
            })?;
            bytes = bytes.get(written..).unwrap_or_default();
        }
        Ok(())
    }

    struct Descriptors;

    impl Streams for Descriptors {
        fn read(&mut self, buffer: &mut [u8]) -> Result<usize, Status> {
            // SAFETY: the pointer and length are those of one mutable slice.
            retry(c"cannot read the input", || unsafe {
                read(0, buffer.as_mut_ptr(), buffer.len())
            })
        }

        fn write(&mut self, bytes: &[u8]) -> Result<(), Status> {
            write_all(1, bytes)
        }

        fn warn(&mut self, bytes: &[u8]) {
            let _ = write_all(2, bytes);
        }
    }

    #[unsafe(no_mangle)]
    unsafe extern "C" fn main(count: c_int, values: *const *const c_char) -> c_int {
        // SAFETY: the C runtime passes `count` strings that last as long as the process.
        let arguments = (1..count as usize)
            .map(|index| unsafe { CStr::from_ptr(*values.add(index)) }.to_bytes());
        crate::run(arguments, &mut Descriptors).into()
    }

    #[panic_handler]
    fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
        abort()
    }

    /// `core` refers to this when it is linked without LTO. Nothing unwinds, so it is never called.
    #[unsafe(no_mangle)]
    extern "C" fn rust_eh_personality() {}
}

/// Over `std`, for debug builds and other systems.
#[cfg(not(all(
    target_os = "linux",
    panic = "abort",
    not(debug_assertions),
    not(target_feature = "crt-static")
)))]
pub mod hosted {
    use std::io::{self, ErrorKind, Read, Write};

    use crate::{FAILURE, Status, Streams};

    struct Standard;

    impl Standard {
        fn report(&mut self, action: &str, error: &io::Error) -> Status {
            if error.kind() == ErrorKind::BrokenPipe {
                return super::CLOSED_PIPE;
            }
            self.warn(format!("{action}: {error}\n").as_bytes());
            FAILURE
        }
    }

    impl Streams for Standard {
        fn read(&mut self, buffer: &mut [u8]) -> Result<usize, Status> {
            loop {
                match io::stdin().read(buffer) {
                    Err(error) if error.kind() == ErrorKind::Interrupted => {}
                    outcome => {
                        return outcome
                            .map_err(|error| self.report("cannot read the input", &error));
                    }
                }
            }
        }

        fn write(&mut self, bytes: &[u8]) -> Result<(), Status> {
            let outcome = io::stdout().write_all(bytes).and_then(|()| io::stdout().flush());
            outcome.map_err(|error| self.report("cannot write the output", &error))
        }

        fn warn(&mut self, bytes: &[u8]) {
            let _ = io::stderr().write_all(bytes);
        }
    }

    pub fn main() -> std::process::ExitCode {
        let arguments: Vec<_> = std::env::args_os().skip(1).collect();
        crate::run(arguments.iter().map(|argument| argument.as_encoded_bytes()), &mut Standard)
            .into()
    }
}

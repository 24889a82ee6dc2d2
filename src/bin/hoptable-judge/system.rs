//! The entry point and the system calls: the project's only unsafe code.

use crate::Status;

/// What a shell reports for a process that SIGPIPE ended.
const CLOSED_PIPE: Status = 141;

/// A standard stream, numbered as its descriptor.
#[derive(Clone, Copy)]
enum Stream {
    Input = 0,
    Output = 1,
    Errors = 2,
}

impl Stream {
    /// Sleeps until a non-blocking stream is worth another try. `false` leaves the cause in
    /// `errno`. Clearing `O_NONBLOCK` instead would change the stream for all who share it.
    #[cfg(unix)]
    fn wait(self) -> bool {
        use core::ffi::{c_int, c_short};

        const POLLIN: c_short = 1;
        const POLLOUT: c_short = 4;
        #[cfg(any(target_os = "linux", target_os = "illumos", target_os = "solaris"))]
        type Count = core::ffi::c_ulong;
        #[cfg(not(any(target_os = "linux", target_os = "illumos", target_os = "solaris")))]
        type Count = core::ffi::c_uint;

        #[repr(C)]
        struct Watch {
            descriptor: c_int,
            wanted: c_short,
            found: c_short,
        }
        unsafe extern "C" {
            fn poll(watches: *mut Watch, count: Count, timeout: c_int) -> c_int;
        }

        let wanted = if matches!(self, Self::Input) { POLLIN } else { POLLOUT };
        // SAFETY: `Watch` is laid out as `struct pollfd`, and there is one.
        unsafe { poll(&mut Watch { descriptor: self as c_int, wanted, found: 0 }, 1, -1) >= 0 }
    }

    #[cfg(not(unix))]
    fn wait(self) -> bool {
        std::thread::sleep(std::time::Duration::from_millis(1));
        true
    }
}

/// Straight over libc, without `std`.
#[cfg(all(
    target_arch = "x86_64",
    target_os = "linux",
    target_env = "gnu",
    panic = "abort",
    not(debug_assertions),
    not(target_feature = "crt-static")
))]
mod bare {
    use core::ffi::{CStr, c_char, c_int};

    use super::Stream;
    use crate::{FAILURE, Status, Streams};

    const EINTR: c_int = 4;
    const EAGAIN: c_int = 11;
    const EPIPE: c_int = 32;

    #[link(name = "c")]
    unsafe extern "C" {
        fn read(descriptor: c_int, buffer: *mut u8, length: usize) -> isize;
        fn write(descriptor: c_int, bytes: *const u8, length: usize) -> isize;
        fn perror(prefix: *const c_char);
        safe fn __errno_location() -> *const c_int;
        safe fn abort() -> !;
    }

    fn errno() -> c_int {
        // SAFETY: libc keeps this pointer valid for the thread's life.
        unsafe { *__errno_location() }
    }

    /// Repeats a call that is interrupted or would block, and reports one that fails.
    fn retry(
        stream: Stream,
        action: &CStr,
        mut call: impl FnMut() -> isize,
    ) -> Result<usize, Status> {
        loop {
            if let Ok(length) = usize::try_from(call()) {
                return Ok(length);
            }
            if errno() == EAGAIN && stream.wait() {
                continue;
            }
            match errno() {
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

    fn write_all(stream: Stream, mut bytes: &[u8]) -> Result<(), Status> {
        while !bytes.is_empty() {
            // SAFETY: the pointer and length are those of one slice.
            let written = retry(stream, c"cannot write the output", || unsafe {
                write(stream as c_int, bytes.as_ptr(), bytes.len())
            })?;
            bytes = bytes.get(written..).unwrap_or_default();
        }
        Ok(())
    }

    struct Descriptors;

    impl Streams for Descriptors {
        fn read(&mut self, buffer: &mut [u8]) -> Result<usize, Status> {
            // SAFETY: the pointer and length are those of one mutable slice.
            retry(Stream::Input, c"cannot read the input", || unsafe {
                read(Stream::Input as c_int, buffer.as_mut_ptr(), buffer.len())
            })
        }

        fn write(&mut self, bytes: &[u8]) -> Result<(), Status> {
            write_all(Stream::Output, bytes)
        }

        fn warn(&mut self, bytes: &[u8]) {
            let _ = write_all(Stream::Errors, bytes);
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

/// Over `std`, for debug builds, static builds and other systems.
#[cfg(not(all(
    target_arch = "x86_64",
    target_os = "linux",
    target_env = "gnu",
    panic = "abort",
    not(debug_assertions),
    not(target_feature = "crt-static")
)))]
pub mod hosted {
    use std::io::{self, ErrorKind, Read, Write};

    use super::Stream;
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

    /// Repeats a call that is interrupted or would block.
    fn retry<T>(stream: Stream, mut call: impl FnMut() -> io::Result<T>) -> io::Result<T> {
        loop {
            let error = match call() {
                Err(error) if error.kind() != ErrorKind::WouldBlock => error,
                Err(_) if stream.wait() => continue,
                Err(_) => io::Error::last_os_error(),
                done => return done,
            };
            if error.kind() != ErrorKind::Interrupted {
                return Err(error);
            }
        }
    }

    /// `Write::write_all` cannot be retried: it does not say how much it wrote before failing.
    fn write_all(stream: Stream, mut writer: impl Write, mut bytes: &[u8]) -> io::Result<()> {
        while !bytes.is_empty() {
            match retry(stream, || writer.write(bytes))? {
                0 => return Err(ErrorKind::WriteZero.into()),
                written => bytes = &bytes[written..],
            }
        }
        retry(stream, || writer.flush())
    }

    impl Streams for Standard {
        fn read(&mut self, buffer: &mut [u8]) -> Result<usize, Status> {
            retry(Stream::Input, || io::stdin().read(buffer))
                .map_err(|error| self.report("cannot read the input", &error))
        }

        fn write(&mut self, bytes: &[u8]) -> Result<(), Status> {
            write_all(Stream::Output, io::stdout(), bytes)
                .map_err(|error| self.report("cannot write the output", &error))
        }

        fn warn(&mut self, bytes: &[u8]) {
            let _ = write_all(Stream::Errors, io::stderr(), bytes);
        }
    }

    pub fn main() -> std::process::ExitCode {
        let arguments: Vec<_> = std::env::args_os().skip(1).collect();
        crate::run(arguments.iter().map(|argument| argument.as_encoded_bytes()), &mut Standard)
            .into()
    }
}

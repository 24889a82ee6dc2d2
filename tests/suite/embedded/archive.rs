//! A Cortex-M0 library that is compiled once, and then linked into an image for each entry point.

use std::fmt;
use std::path::{Path, PathBuf};
use std::process::Command;

use super::THUMB;
use crate::scratch::{self, Package, succeed, text};

/// An image links only if it cannot reach this handler.
const PRELUDE: &str = r#"#![no_std]
#[panic_handler]
fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
    unsafe extern "C" { safe fn something_can_panic() -> !; }
    something_can_panic()
}
"#;

pub struct Archive {
    path: PathBuf,
    linker: PathBuf,
    flags: String,
}

impl fmt::Display for Archive {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.flags)
    }
}

impl Archive {
    pub fn build(package: &Package, source: &str, opt_level: &str) -> Self {
        Self::build_with(package, source, opt_level, "")
    }

    /// Only for a package with no dependencies, since cargo builds those without their bitcode.
    pub fn build_with_lto(package: &Package, source: &str, opt_level: &str) -> Self {
        Self::build_with(package, source, opt_level, " -Clto -Cembed-bitcode -Ccodegen-units=1")
    }

    fn build_with(package: &Package, source: &str, opt_level: &str, flags: &str) -> Self {
        package.write("src/lib.rs", format!("{PRELUDE}{source}"));
        let path = package.path.join(format!("{opt_level}.a"));
        let flags = format!("-Copt-level={opt_level}{flags}");
        let arguments = format!(
            "rustc --release --target {THUMB} --crate-type staticlib -- -Coverflow-checks {flags}"
        );
        let mut build = scratch::cargo(&package.path, &arguments);
        succeed(build.arg(format!("--emit=link={}", path.display())));
        let libraries = succeed(Command::new("rustc").args(["--print", "target-libdir"]));
        let linker = Path::new(libraries.trim()).with_file_name("bin").join("rust-lld");
        Self { path, linker, flags }
    }

    /// An image of what `entry` reaches, or the linker's complaint.
    pub fn link(&self, entry: &str) -> Result<PathBuf, String> {
        let image = self.path.with_extension(format!("{entry}.elf"));
        // `--unique` gives each table a section of its own, so padding is in no section's size.
        let output = Command::new(&self.linker)
            .args(["-flavor", "gnu", "--gc-sections", "--unique", "--fatal-warnings"])
            .args(["--entry", entry, "-o"])
            .args([&image, &self.path])
            .output()
            .unwrap();
        if output.status.success() { Ok(image) } else { Err(text(&output.stderr)) }
    }
}

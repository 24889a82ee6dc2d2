//! Throwaway packages that use hoptable as an outside program would.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

pub const ROOT: &str = env!("CARGO_MANIFEST_DIR");
const SCRATCH: &str = env!("CARGO_TARGET_TMPDIR");

/// A file of the outside data, which the ignored tests read.
pub fn data(path: &str) -> PathBuf {
    let folder = std::env::var_os("HOPTABLE_DATA").expect("HOPTABLE_DATA names the data folder");
    Path::new(&folder).join(path)
}

/// An empty directory of this name.
pub fn directory(name: &str) -> PathBuf {
    let path = Path::new(SCRATCH).join(name);
    let _ = fs::remove_dir_all(&path);
    fs::create_dir_all(&path).unwrap();
    path
}

/// A cargo command whose builds share one target directory.
pub fn cargo(package: &Path, arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO"));
    command.current_dir(package).args(["--offline", "--color=never"]).args(arguments.split(' '));
    command.env("CARGO_TARGET_DIR", target());
    command
}

pub fn target() -> PathBuf {
    Path::new(SCRATCH).join("target")
}

pub fn text(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).into_owned()
}

/// How often a table occurs in a linked program.
pub fn copies(program: &[u8], table: &[[u8; 64]; 64]) -> usize {
    program.windows(4096).filter(|window| *window == table.as_flattened()).count()
}

/// The standard output of a command that must succeed.
#[track_caller]
pub fn succeed(command: &mut Command) -> String {
    let output = command.output().unwrap();
    assert!(output.status.success(), "{command:?}\n{}", text(&output.stderr));
    text(&output.stdout)
}

pub struct Package {
    pub path: PathBuf,
}

impl Package {
    /// A package of edition 2024 that depends on hoptable.
    pub fn new(name: &str) -> Self {
        Self::with(name, "2024", &format!("[dependencies]\nhoptable = {{ path = {ROOT:?} }}"))
    }

    pub fn with(name: &str, edition: &str, dependencies: &str) -> Self {
        let package = Self { path: directory(name) };
        package.write(
            "Cargo.toml",
            format!(
                "[package]\nname = {name:?}\nedition = {edition:?}\n[workspace]\n{dependencies}\n"
            ),
        );
        // Pins the versions that are already downloaded.
        package.write("Cargo.lock", fs::read(Path::new(ROOT).join("Cargo.lock")).unwrap());
        package
    }

    pub fn write(&self, file: &str, contents: impl AsRef<[u8]>) -> &Self {
        let path = self.path.join(file);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, contents).unwrap();
        self
    }

    pub fn output(&self, arguments: &str) -> Output {
        cargo(&self.path, arguments).output().unwrap()
    }

    #[track_caller]
    pub fn succeed(&self, arguments: &str) -> String {
        succeed(&mut cargo(&self.path, arguments))
    }
}

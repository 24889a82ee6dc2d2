//! Generated Cargo packages, kept under `target/scratch`.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::checkout::{Checkout, benchmark_root};
use crate::figures::{self, Figures};
use crate::measure::{Cost, time};

pub const MAIN: &str = "src/main.rs";
pub const MAP: &str = "map.txt";
const ERROR_LINES_SHOWN: usize = 12;

pub fn scratch(name: &str) -> PathBuf {
    let path = benchmark_root().join("target/scratch").join(name);
    fs::create_dir_all(&path).unwrap();
    path
}

pub fn cargo_build(package: &Path, target: &Path) -> Command {
    let mut command = Command::new(env!("CARGO"));
    command.current_dir(package).args(["build", "-q", "--color=never", "--target-dir"]).arg(target);
    command
}

pub struct Package {
    name: String,
    directory: PathBuf,
    target: PathBuf,
    is_release: bool,
    /// The target to compile for, unless it is this machine.
    triple: Option<&'static str>,
}

impl Package {
    /// `sections` is the manifest's dependencies and profiles. Packages share a target directory,
    /// so that hoptable is built once for each profile.
    pub fn new(checkout: &Checkout, name: &str, sections: &str) -> Self {
        let name = format!("case-{}", checkout.name(name).replace(' ', "-"));
        // An earlier package of this name may have left a build script.
        fs::remove_dir_all(scratch(&name)).unwrap();
        let directory = scratch(&name);
        let package =
            Self { name, directory, target: scratch("target"), is_release: false, triple: None };
        let header = format!("[package]\nname = {:?}\nedition = \"2024\"\n", package.name);
        package.write("Cargo.toml", format!("{header}[workspace]\n{sections}\n"));
        // Cargo keeps the versions that hoptable is tested with, and adds what else it needs.
        fs::copy(checkout.root.join("Cargo.lock"), package.directory.join("Cargo.lock")).unwrap();
        package
    }

    pub fn in_release(self) -> Self {
        Self { is_release: true, ..self }
    }

    pub fn for_target(self, triple: &'static str) -> Self {
        Self { triple: Some(triple), ..self }
    }

    /// Moves to an empty target directory, with downloads out of the way.
    pub fn make_cold(&mut self) {
        time(Command::new(env!("CARGO")).current_dir(&self.directory).args(["fetch", "-q"]));
        fs::remove_dir_all(scratch("cold")).unwrap();
        self.target = scratch("cold");
    }

    pub fn path(&self, file: &str) -> PathBuf {
        self.directory.join(file)
    }

    pub fn write(&self, file: &str, contents: impl AsRef<[u8]>) {
        let path = self.path(file);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, contents).unwrap();
    }

    /// What a build cost, and the compiler's output if it failed.
    pub fn try_build(&self) -> (Cost, Option<String>) {
        let log = self.directory.join("build.log");
        let mut command = cargo_build(&self.directory, &self.target);
        command.args(self.triple.map(|triple| format!("--target={triple}")));
        command.args(self.is_release.then_some("--release")).stderr(File::create(&log).unwrap());
        let (cost, has_succeeded) = time(&mut command);
        (cost, (!has_succeeded).then(|| fs::read_to_string(log).unwrap()))
    }

    pub fn build(&self) -> Result<Cost, String> {
        match self.try_build() {
            (cost, None) => Ok(cost),
            (_, Some(log)) => {
                let errors = log.lines().skip_while(|line| !line.starts_with("error"));
                Err(errors.take(ERROR_LINES_SHOWN).collect::<Vec<_>>().join("\n"))
            }
        }
    }

    /// The program last built.
    pub fn program(&self) -> PathBuf {
        let profile = if self.is_release { "release" } else { "debug" };
        self.target.join(self.triple.unwrap_or("")).join(profile).join(&self.name)
    }

    /// The program's standard output.
    pub fn run(&self) -> Result<String, String> {
        output(Command::new(self.program()).current_dir(&self.directory))
    }

    /// Runs a program that prints figures.
    pub fn figures(&self) -> Result<Figures, String> {
        figures::parse(&self.run()?)
    }
}

/// What a command prints, if it succeeds.
pub fn output(command: &mut Command) -> Result<String, String> {
    let output = command.output().map_err(|error| format!("{command:?}: {error}"))?;
    let text = |bytes| String::from_utf8_lossy(bytes).trim().to_owned();
    if output.status.success() {
        Ok(text(&output.stdout))
    } else {
        Err(format!("{}: {}", output.status, text(&output.stderr)))
    }
}

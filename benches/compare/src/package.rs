//! Generated Cargo packages, kept under `target/scratch`.

use std::collections::HashMap;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::measure::{Cost, time};

pub const MAIN: &str = "src/main.rs";
pub const MAP: &str = "map.txt";
const ERROR_LINES_SHOWN: usize = 12;

pub type Figures = HashMap<String, f64>;

pub fn benchmark_root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

pub fn hoptable_root() -> &'static Path {
    benchmark_root().ancestors().nth(2).unwrap()
}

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
}

impl Package {
    /// `sections` is the manifest's dependencies and profiles. Packages share a target directory,
    /// so that hoptable is built once for each profile.
    pub fn new(name: &str, sections: &str) -> Self {
        let name = format!("case-{}", name.replace(' ', "-"));
        let directory = scratch(&name);
        let package = Self { name, directory, target: scratch("target"), is_release: false };
        let header = format!("[package]\nname = {:?}\nedition = \"2024\"\n", package.name);
        package.write("Cargo.toml", &format!("{header}[workspace]\n{sections}\n"));
        // Cargo keeps the versions that hoptable is tested with, and adds what else it needs.
        fs::copy(hoptable_root().join("Cargo.lock"), package.directory.join("Cargo.lock")).unwrap();
        package
    }

    pub fn in_release(self) -> Self {
        Self { is_release: true, ..self }
    }

    /// Moves to an empty target directory, with downloads out of the way.
    pub fn make_cold(&mut self) {
        time(Command::new(env!("CARGO")).current_dir(&self.directory).args(["fetch", "-q"]));
        fs::remove_dir_all(scratch("cold")).unwrap();
        self.target = scratch("cold");
    }

    pub fn write(&self, file: &str, text: &str) {
        let path = self.directory.join(file);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }

    /// What a build cost, and the compiler's output if it failed.
    pub fn try_build(&self) -> (Cost, Option<String>) {
        let log = self.directory.join("build.log");
        let mut command = cargo_build(&self.directory, &self.target);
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

    /// The standard output of the program last built.
    pub fn run(&self) -> Result<String, String> {
        let profile = if self.is_release { "release" } else { "debug" };
        let output = Command::new(self.target.join(profile).join(&self.name)).output().unwrap();
        let text = |bytes| String::from_utf8_lossy(bytes).trim().to_owned();
        if output.status.success() {
            Ok(text(&output.stdout))
        } else {
            Err(format!("{}: {}", output.status, text(&output.stderr)))
        }
    }

    /// Builds and runs a program that prints a name, a tab and a figure on each line.
    pub fn figures(&self, main: &str, map: &str) -> Result<Figures, String> {
        self.write(MAIN, main);
        self.write(MAP, map);
        self.build()?;
        let figure = |line: &str| {
            let (name, figure) = line.split_once('\t')?;
            Some((name.to_owned(), figure.parse().ok()?))
        };
        self.run()?.lines().map(|line| figure(line).ok_or(format!("printed {line:?}"))).collect()
    }
}

//! Wall time and peak memory of `cargo build`, under the default profile.

use std::fs;
use std::path::PathBuf;
use std::process::{Command, Stdio};

use crate::contenders::{Contender, Form, Source, hoptable_dependency};
use crate::measure::{self, Cost, cargo, heading, median, row, time};
use crate::shapes::{Description, Shape};

const BARE: Form = Form { routes: false, compact: false };
const ROUTES: Form = Form { routes: true, compact: false };
const COMPACT: Form = Form { routes: true, compact: true };
/// Quick builds are repeated for this long.
const SECONDS_PER_CASE: f64 = 2.5;

struct Package(PathBuf);

impl Package {
    fn of(contender: Contender) -> Self {
        Self(measure::scratch(match contender {
            Contender::Empty | Contender::Macro(_) => "macro",
            Contender::Builder(_) => "builder",
            Contender::Petgraph => "petgraph",
            Contender::ConstFn => "const-fn",
        }))
    }

    /// Touches only the files that differ, as an editor would.
    fn edit(&self, source: Source) {
        let manifest = format!("[package]\nname = \"case\"\nedition = \"2024\"\n[workspace]\n{}\n", source.dependencies);
        fs::create_dir_all(self.0.join("src")).unwrap();
        for (file, text) in [("Cargo.toml", Some(manifest)), ("build.rs", source.build_script), ("src/main.rs", Some(source.main))] {
            let path = self.0.join(file);
            if let Some(text) = text.filter(|text| fs::read_to_string(&path).ok().as_ref() != Some(text)) {
                fs::write(path, text).unwrap();
            }
        }
    }

    fn build(&self) -> Cost {
        time(&mut cargo(&self.0, "build -q --offline"), true)
    }

    fn checksum(&self) -> Vec<u8> {
        let output = Command::new(self.0.join("target/debug/case")).output().unwrap();
        assert!(output.status.success());
        output.stdout
    }
}

/// The cost of editing the draft into the description, and the checksum of the result.
fn time_rebuild(contender: Contender, description: Description) -> (Cost, Vec<u8>) {
    let package = Package::of(contender);
    let cost = median(SECONDS_PER_CASE, || {
        package.edit(contender.source(Description { is_draft: true, ..description }));
        package.build();
        package.edit(contender.source(description));
        package.build()
    });
    (cost, package.checksum())
}

fn knight(side: usize, is_weighted: bool) -> Description {
    Description { shape: Shape::Knight, side, is_weighted, is_draft: false }
}

fn cases() -> Vec<Description> {
    let mut cases = Vec::new();
    for shape in [Shape::Knight, Shape::Maze, Shape::Terrain, Shape::Queen, Shape::Directed] {
        // A queen on 4,096 squares is past the limit on places x edges.
        let sides = [8, 16, 32, 64].into_iter().filter(|&side| (side > 8 || shape == Shape::Knight) && (side < 64 || shape != Shape::Queen));
        cases.extend(sides.flat_map(|side| [false, true].map(|is_weighted| Description { shape, ..knight(side, is_weighted) })));
    }
    cases
}

/// Beyond this, `const fn` takes minutes.
fn suits_const_fn(description: Description) -> bool {
    description.shape == Shape::Knight && description.places() <= if description.is_weighted { 256 } else { 1024 }
}

pub fn rebuild(only: &str) {
    let (floor, _) = time_rebuild(Contender::Empty, knight(8, false));
    println!("Seconds, and in brackets how many times as fast as petgraph. With no table: {:.3}.\n", floor.seconds);
    heading(&["Case", "petgraph", "`const fn`", "macro, no routes", "macro", "macro, compact", "build script", "Peak MB: petgraph / macro / script"]);
    for description in cases().into_iter().filter(|description| description.label().contains(only)) {
        let (peer, expected) = time_rebuild(Contender::Petgraph, description);
        let run = |contender| {
            let (cost, checksum) = time_rebuild(contender, description);
            assert_eq!(checksum, expected, "the contenders disagree on {}", description.label());
            cost
        };
        let const_fn = suits_const_fn(description).then(|| format!("{:.2}", run(Contender::ConstFn).seconds));
        let ours = [Contender::Macro(BARE), Contender::Macro(ROUTES), Contender::Macro(COMPACT), Contender::Builder(ROUTES)].map(run);
        let mut cells = vec![description.label(), format!("{:.2}", peer.seconds), const_fn.unwrap_or_default()];
        cells.extend(ours.map(|cost| format!("{:.3} ({:.1})", cost.seconds, peer.seconds / cost.seconds)));
        cells.push(format!("{} / {} / {}", peer.megabytes, ours[1].megabytes, ours[3].megabytes));
        row(&cells);
    }
}

pub fn cold() {
    println!("Seconds from an empty target directory, and peak MB.\n");
    heading(&["Case", "petgraph", "`const fn`", "macro", "build script"]);
    for description in [8, 16, 32, 64].map(|side| knight(side, false)) {
        let mut checksums = Vec::new();
        let cells = [Contender::Petgraph, Contender::ConstFn, Contender::Macro(ROUTES), Contender::Builder(ROUTES)].map(|contender| {
            if contender == Contender::ConstFn && !suits_const_fn(description) {
                return String::new();
            }
            let package = Package::of(contender);
            package.edit(contender.source(description));
            let cost = median(2.0 * SECONDS_PER_CASE, || {
                time(&mut cargo(&package.0, "clean -q"), true);
                package.build()
            });
            checksums.push(package.checksum());
            format!("{:.2} ({})", cost.seconds, cost.megabytes)
        });
        assert!(checksums.iter().all(|checksum| *checksum == checksums[0]), "the contenders disagree");
        row(&[&[description.label()], &cells[..]].concat());
    }
}

/// How quickly each limit refuses, at the worst input known for it.
pub fn limits() {
    let package = Package::of(Contender::Empty);
    let full = 16 << 20;
    let files = [
        ("over.txt", ".".repeat(full + 1)),
        ("tall.txt", ".\n".repeat(full / 2)),
        ("blank.txt", " \n".repeat(full / 2)),
        ("area.csv", ("1,".repeat(2047) + "\n").repeat(4096)),
        ("places.txt", (".#".repeat(512) + "\n").repeat(1024)),
        ("places.csv", ("\"1234567\", -1,".repeat(512) + "\n").repeat(1024)),
    ];
    let mut cases = vec![
        "size = (1024, 1024), moves = [king]".to_owned(),
        "size = (1024, 1024), moves = [king], reachable_from = (0, 0)".into(),
        "size = (64, 64), moves = [queen]".into(),
        "size = (4096, 2), moves = [rook], wrap = both".into(),
    ];
    for (name, text) in files {
        fs::write(package.0.join(name), text).unwrap();
        cases.push(format!("map_file = {name:?}, moves = [king]{}", if name.ends_with("csv") { ", tiles = { _: 1 }" } else { "" }));
    }
    package.edit(Contender::Empty.source(knight(8, false)));
    package.build();
    heading(&["Refused", "Seconds", "Peak MB"]);
    for options in cases {
        let main = format!("#[hoptable::grid({options})] struct T; fn main() {{}}");
        package.edit(Source { dependencies: hoptable_dependency(), build_script: None, main });
        let cost = median(1.0, || time(cargo(&package.0, "build -q --offline").stderr(Stdio::null()), false));
        row(&[format!("`{options}`"), format!("{:.2}", cost.seconds), cost.megabytes.to_string()]);
    }
}

//! Wall time and peak memory of `cargo build`, under the default profile.

use std::fs;
use std::path::PathBuf;
use std::process::{Command, Stdio};

use crate::contenders::{Contender, Form, Source, hoptable_dependency};
use crate::measure::{self, Cost, cargo, heading, medians, row, time};
use crate::shapes::{Description, Shape};

const BARE: Form = Form { routes: false, compact: false };
const ROUTES: Form = Form { routes: true, compact: false };
const COMPACT: Form = Form { routes: true, compact: true };
/// A contender's build is repeated until its times add up to this.
const SECONDS_EACH: f64 = 2.0;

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
        let manifest = format!(
            "[package]\nname = \"case\"\nedition = \"2024\"\n[workspace]\n{}\n",
            source.dependencies
        );
        fs::create_dir_all(self.0.join("src")).unwrap();
        for (file, text) in [
            ("Cargo.toml", Some(manifest)),
            ("build.rs", source.build_script),
            ("src/main.rs", Some(source.main)),
        ] {
            let path = self.0.join(file);
            if let Some(text) =
                text.filter(|text| fs::read_to_string(&path).ok().as_ref() != Some(text))
            {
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

/// The median cost to each contender of editing the draft into the description.
fn time_rebuilds(contenders: &[Contender], description: Description) -> Vec<Cost> {
    let mut checksums = Vec::new();
    let mut is_checked = vec![false; contenders.len()];
    let costs = medians(contenders.len(), SECONDS_EACH, |turn| {
        let (contender, package) = (contenders[turn], Package::of(contenders[turn]));
        package.edit(contender.source(Description { is_draft: true, ..description }));
        package.build();
        package.edit(contender.source(description));
        let cost = package.build();
        if contender != Contender::Empty && !std::mem::replace(&mut is_checked[turn], true) {
            checksums.push(package.checksum());
        }
        cost
    });
    assert_agree(&checksums, description);
    costs
}

fn assert_agree(checksums: &[Vec<u8>], description: Description) {
    assert!(
        checksums.iter().all(|checksum| *checksum == checksums[0]),
        "the contenders disagree on {}",
        description.label()
    );
}

fn knight(side: usize, is_weighted: bool) -> Description {
    Description { shape: Shape::Knight, side, is_weighted, is_draft: false }
}

fn cases() -> Vec<Description> {
    let mut cases = Vec::new();
    for shape in [Shape::Knight, Shape::Maze, Shape::Terrain, Shape::Queen, Shape::Directed] {
        // A queen on 4,096 squares is past the limit on places x edges.
        let sides = [8, 16, 32, 64].into_iter().filter(|&side| {
            (side > 8 || shape == Shape::Knight) && (side < 64 || shape != Shape::Queen)
        });
        cases.extend(sides.flat_map(|side| {
            [false, true].map(|is_weighted| Description { shape, ..knight(side, is_weighted) })
        }));
    }
    cases
}

/// On more places, `const fn` is too slow to be worth repeating.
fn suits_const_fn(description: Description) -> bool {
    description.shape == Shape::Knight && description.places() <= 256
}

pub fn rebuild(only: &str) {
    use Contender::{Builder, ConstFn, Empty, Macro, Petgraph};
    println!("Seconds, and in brackets how many times as fast as petgraph.\n");
    heading(&[
        "Case",
        "no table",
        "petgraph",
        "macro, no routes",
        "macro",
        "macro, compact",
        "build script",
        "`const fn`",
        "Peak MB: petgraph / macro / script",
    ]);
    for description in cases().into_iter().filter(|description| description.label().contains(only))
    {
        let mut contenders =
            vec![Empty, Petgraph, Macro(BARE), Macro(ROUTES), Macro(COMPACT), Builder(ROUTES)];
        contenders.extend(suits_const_fn(description).then_some(ConstFn));
        let costs = time_rebuilds(&contenders, description);
        let (floor, peer) = (costs[0], costs[1]);
        let mut cells = vec![
            description.label(),
            format!("{:.3}", floor.seconds),
            format!("{:.2}", peer.seconds),
        ];
        cells.extend(
            costs[2..6]
                .iter()
                .map(|cost| format!("{:.3} ({:.1})", cost.seconds, peer.seconds / cost.seconds)),
        );
        cells.push(costs.get(6).map_or(String::new(), |cost| format!("{:.2}", cost.seconds)));
        cells.push(format!("{} / {} / {}", peer.megabytes, costs[3].megabytes, costs[5].megabytes));
        row(&cells);
    }
}

pub fn cold() {
    use Contender::{Builder, ConstFn, Macro, Petgraph};
    println!("Seconds from an empty target directory, and in brackets peak MB.\n");
    heading(&["Case", "petgraph", "macro", "build script", "`const fn`"]);
    for description in [8, 16, 32, 64].map(|side| knight(side, false)) {
        let mut contenders = vec![Petgraph, Macro(ROUTES), Builder(ROUTES)];
        contenders.extend(suits_const_fn(description).then_some(ConstFn));
        let mut checksums = Vec::new();
        let costs = medians(contenders.len(), 2.0 * SECONDS_EACH, |turn| {
            let package = Package::of(contenders[turn]);
            package.edit(contenders[turn].source(description));
            time(&mut cargo(&package.0, "clean -q"), true);
            let cost = package.build();
            checksums.push(package.checksum());
            cost
        });
        assert_agree(&checksums, description);
        let mut cells = vec![description.label()];
        cells.extend(costs.iter().map(|cost| format!("{:.2} ({})", cost.seconds, cost.megabytes)));
        cells.resize(5, String::new());
        row(&cells);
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
        cases.push(format!(
            "map_file = {name:?}, moves = [king]{}",
            if name.ends_with("csv") { ", tiles = { _: 1 }" } else { "" }
        ));
    }
    package.edit(Contender::Empty.source(knight(8, false)));
    package.build();
    heading(&["Refused", "Seconds", "Peak MB"]);
    for options in cases {
        let main = format!("#[hoptable::grid({options})] struct T; fn main() {{}}");
        package.edit(Source { dependencies: hoptable_dependency(), build_script: None, main });
        let cost = medians(1, 1.0, |_| {
            time(cargo(&package.0, "build -q --offline").stderr(Stdio::null()), false)
        })[0];
        row(&[format!("`{options}`"), format!("{:.2}", cost.seconds), cost.megabytes.to_string()]);
    }
}

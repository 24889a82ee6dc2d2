//! A package that reads one level by macro and one by builder, as its files change.

use super::{Encoding, ORTHOGONAL, TILES, layer, map, objects};
use crate::scratch::{Package, ROOT, text};

const MAIN: &str = r#"
#[hoptable::grid(
    map_file = "macro/level.tmx", moves = [orthogonal],
    tiles = { "Walls" | "collides": wall, "mud": 3, _: 1 },
    marks = { START: "hero" }, goals = { Exit: "exit" },
)]
struct ByMacro;

include!(concat!(env!("OUT_DIR"), "/level.rs"));

fn main() {
    let by_macro = ByMacro::START.distance_to(ByMacroGoal::Exit);
    print!("{by_macro} {}", ByBuilder::START.distance_to(ByBuilderGoal::Exit));
}"#;

const BUILD: &str = r#"
use hoptable_codegen::{Error, Grid, Key, Move};

fn main() -> Result<(), Error> {
    let level = Grid::from_file("builder/level.tmx").moves([Move::ORTHOGONAL]);
    let level = level.wall("Walls").wall("collides").tile("mud", 3).tile(Key::Other, 1);
    level.mark("START", "hero").goal("Exit", "exit").solve("ByBuilder")?.write_to_out_dir("level.rs")
}"#;

fn level(ground: [u32; 6]) -> String {
    let things = r#"<object name="hero" x="8" y="8"/><object template="exit.tx" x="64" y="0"/>"#;
    let body = [
        r#"<tileset firstgid="1" source="terrain.tsx"/>"#.to_owned(),
        layer("Ground", 6, &ground, Encoding::Zlib),
        layer("Walls", 6, &[0; 6], Encoding::Csv),
        objects("Things", things),
    ];
    map(ORTHOGONAL, (6, 1), &body.concat())
}

fn exit(width: u32) -> String {
    format!(r#"<template><object type="exit" width="{width}" height="2"/></template>"#)
}

#[test]
fn an_edit_to_a_map_a_tileset_or_a_template_rebuilds_and_no_other_does() {
    let dependencies = format!(
        "[dependencies]\nhoptable = {{ path = {ROOT:?}, features = [\"tiled\"] }}\n\
         [build-dependencies]\nhoptable-codegen = {{ path = {:?}, features = [\"tiled\"] }}",
        format!("{ROOT}/macros/codegen")
    );
    let package = Package::with("tiled-rebuilds", "2024", &dependencies);
    package.write("src/main.rs", MAIN).write("build.rs", BUILD);
    let tileset = format!("<tileset {TILES}");
    for folder in ["macro", "builder"] {
        package.write(&format!("{folder}/level.tmx"), level([1; 6]));
        package.write(&format!("{folder}/terrain.tsx"), &tileset);
        package.write(&format!("{folder}/exit.tx"), exit(2));
    }
    let mut distance = 4;
    assert_eq!(package.succeed("run -q"), "4 4");

    let edits = [
        ("level.tmx", level([1, 2, 1, 1, 1, 1]), 6),
        ("terrain.tsx", tileset.replace(r#"id="1" type"#, r#"id="0" type"#), 10),
        ("exit.tx", exit(40), 13),
    ];
    for (file, contents, edited) in edits {
        package.write(&format!("macro/{file}"), &contents);
        assert_eq!(package.succeed("run -q"), format!("{edited} {distance}"), "{file}");
        package.write(&format!("builder/{file}"), &contents);
        assert_eq!(package.succeed("run -q"), format!("{edited} {edited}"), "{file}");
        distance = edited;
    }

    package.write("macro/absent.png", "").write("builder/absent.png", "");
    let log = text(&package.output("build -v").stderr);
    assert!(log.contains("Fresh tiled-rebuilds"), "{log}");
}

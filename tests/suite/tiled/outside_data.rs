//! The examples of the Tiled editor, against a plain reading of their XML.

use std::collections::BTreeSet;
use std::fs;

use hoptable_codegen::{Grid, Key, KeyOrName};

use super::{assert_refused, solve};
use crate::scratch::{Package, data};

/// Prints the cells of a layer in base64 with zlib.
const INFLATE: &str = r#"
use std::io::Read;
use base64::Engine;

fn main() {
    let packed = base64::prelude::BASE64_STANDARD.decode(std::env::args().nth(1).unwrap()).unwrap();
    let mut bytes = Vec::new();
    flate2::read::ZlibDecoder::new(&packed[..]).read_to_end(&mut bytes).unwrap();
    for cell in bytes.chunks(4) {
        println!("{}", u32::from_le_bytes(cell.try_into().unwrap()));
    }
}"#;

type Squares = BTreeSet<(i32, i32)>;

fn between<'a>(text: &'a str, start: &str, end: &str) -> Option<&'a str> {
    Some(text.split_once(start)?.1.split_once(end)?.0)
}

fn attribute<'a>(tag: &'a str, name: &str) -> Option<&'a str> {
    between(tag.split_once('>')?.0, &format!(" {name}=\""), "\"")
}

fn open(file: &str) -> Grid<'static> {
    Grid::from_file(data(&format!("tiled/{file}.tmx"))).tile(Key::Other, 1)
}

/// The squares where the table has a goal of this key.
fn squares(file: &str, key: impl Into<KeyOrName>) -> Squares {
    let table = solve(open(file).goal("Goal", key.into())).unwrap();
    let places = (0..table.count()).filter(|&place| table.distance(place, 0) == Some(0));
    places.map(|place| table.point(place).unwrap()).collect()
}

#[test]
#[ignore = "needs HOPTABLE_DATA"]
fn each_layer_and_id_is_on_the_squares_that_the_xml_gives() {
    let inflater =
        Package::with("inflate", "2024", "[dependencies]\nbase64 = \"0.22\"\nflate2 = \"1\"");
    inflater.write("src/main.rs", INFLATE);
    for (file, layers) in
        [("island", 3), ("isometric_grass_and_water", 1), ("orthogonal-outside", 2)]
    {
        let xml = fs::read_to_string(data(&format!("tiled/{file}.tmx"))).unwrap();
        let width: i32 =
            attribute(xml.split_once("<map").unwrap().1, "width").unwrap().parse().unwrap();
        let mut squares_of_id = vec![Squares::new(); 1000];
        assert_eq!(xml.matches("<layer").count(), layers);
        for layer in xml.split("<layer").skip(1) {
            let packed = between(layer, "compression=\"zlib\">", "</data>").unwrap().trim();
            let mut filled = Squares::new();
            for (position, gid) in (0..).zip(inflater.succeed(&format!("run -q {packed}")).lines())
            {
                if let Some(id) = (gid.parse::<usize>().unwrap() % (1 << 28)).checked_sub(1) {
                    filled.insert((position % width, position / width));
                    squares_of_id[id].insert((position % width, position / width));
                }
            }
            assert_eq!(squares(file, attribute(layer, "name").unwrap()), filled, "{file}");
        }
        for object in xml.split("<object ").skip(1) {
            let Some(gid) = attribute(object, "gid") else { continue };
            let number = |name| attribute(object, name).unwrap().parse::<f64>().unwrap();
            // Each is the size of a square, so it covers one centre, or none if it is off the map.
            assert_eq!([number("width"), number("height")], [16.0; 2]);
            let first_centre =
                |edge: f64| (-1..).find(|&at| f64::from(16 * at + 8) >= edge).unwrap();
            let square = (first_centre(number("x")), first_centre(number("y") - 16.0));
            squares_of_id[gid.parse::<usize>().unwrap() % (1 << 28) - 1].insert(square);
        }
        for (id, expected) in squares_of_id.iter().enumerate() {
            if !expected.is_empty() {
                assert_eq!(squares(file, id), *expected, "{id} in {file}");
            }
        }
    }
}

#[test]
#[ignore = "needs HOPTABLE_DATA"]
fn objects_are_where_the_designers_put_them() {
    let block = |columns: std::ops::RangeInclusive<i32>, rows: std::ops::RangeInclusive<i32>| {
        Squares::from_iter(columns.flat_map(|x| rows.clone().map(move |y| (x, y))))
    };
    assert_eq!(squares("island", "start"), block(49..=49, 29..=29));
    assert_eq!(squares("island", "exit"), block(21..=23, 13..=15));
    assert_eq!(squares("orthogonal-outside", "maggots"), block(27..=36, 5..=10));
    assert_refused(open("orthogonal-outside").wall("Fixture"), &["a polygon"]);
}

#[test]
#[ignore = "needs HOPTABLE_DATA"]
fn the_staggered_map_and_the_very_old_one_are_refused() {
    assert_refused(open("isometric_staggered_grass_and_water"), &["is \"staggered\""]);
    assert_refused(
        open("hexagonal-mini"),
        &["hexagonal-mini.tmx:3", "`tilecount`", "save it again"],
    );
}

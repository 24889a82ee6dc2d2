//! Files that cannot be read, and what their errors say.

use std::path::Path;
use std::process::Command;

use hoptable_codegen::{Grid, Key};

use super::{DEFAULT, IDS, SPACES, Setup, assert_refused, drawn, read, solve};
use crate::scratch;

const ONES: Setup = |grid| grid.wall('1').tile(Key::Other, 1);

#[test]
fn a_bad_file_is_refused_with_its_place_and_cause() {
    let octile = |rest: &str| format!("type octile\n{rest}").into_bytes();
    let cases: &[(&str, Vec<u8>, Setup, &str)] = &[
        (
            "b.txt",
            "..\n.é".into(),
            DEFAULT,
            "b.txt:2:2: the tile 'é' is not in `tiles`; write `.wall('#').tile('.', 1).tile('é', 1)`",
        ),
        (
            "b.txt",
            "...\n..\n...".into(),
            DEFAULT,
            "b.txt:2: this row has 2 tiles where most have 3",
        ),
        (
            "b.txt",
            "..\n..\n.. \n..".into(),
            SPACES,
            "b.txt:3:3: a move from (1, 2) enters this stray space",
        ),
        ("b.txt", "..\n\n..".into(), DEFAULT, "b.txt:2: this row has 0 tiles"),
        ("b.txt", "..\r..\r".into(), SPACES, "b.txt:1: a carriage return with no line feed"),
        ("b.csv", "-1\r\n-1\r-1".into(), IDS, "b.csv:2: a carriage return with no line feed"),
        ("b.map", "type octile\rheight 1".into(), DEFAULT, "b.map:1: a carriage return"),
        ("b.txt", "\t.\n..".into(), SPACES, "b.txt:1:1: the invisible character '\\t'"),
        ("b.txt", ".\0.\0".into(), SPACES, "b.txt:1:2: a NUL character, as in UTF-16"),
        ("b.txt", b"..\n.\xe9".into(), SPACES, "b.txt:2: this is not UTF-8"),
        ("b.txt", b"\xff\xfe.\0".into(), SPACES, "b.txt:1: this is not UTF-8"),
        ("b.txt", "\u{feff}\r\n\n".into(), DEFAULT, "b.txt:1: the map is empty"),
        ("b.txt", ".\n".repeat(4097).into(), DEFAULT, "4097 tiles high, and the limit is 4096"),
        ("b.txt", ".".repeat(4097).into(), DEFAULT, "4097 tiles wide, and the limit is 4096"),
        ("b.csv", "1,".repeat(4097).into(), IDS, "4097 tiles wide, and the limit is 4096"),
        ("b.csv", "-1,,-1".into(), IDS, "b.csv:1:2: this cell is empty"),
        ("b.csv", "-1,-1,,".into(), IDS, "b.csv:1:3: this cell is empty"),
        ("b.csv", "-1\n\n-1".into(), IDS, "b.csv:2: this line is blank"),
        ("b.csv", "-1;1,5".into(), IDS, "b.csv:1:2: \"1,5\" is not an integer"),
        ("b.csv", "x,y\n1,2".into(), IDS, "b.csv:1:1: \"x\" is not an integer"),
        ("b.csv", "1,2".into(), |grid| grid.tile(1, 1), "b.csv:1:2: the tile 2 is not in `tiles`"),
        (
            "b.map",
            octile("height 2\nwidth 1\nmap\n."),
            DEFAULT,
            "b.map:2: the header says height 2, but the map has 1 rows",
        ),
        (
            "b.map",
            octile("height 1\nwidth 2\nmap\n."),
            DEFAULT,
            "b.map:5: the header says width 2, but this row has 1 tiles",
        ),
        (
            "b.map",
            octile("height 1\nwidth two\nmap\n."),
            DEFAULT,
            "b.map:3: a Moving AI header needs `width`",
        ),
        (
            "b.map",
            octile("height 1\nwidth 1\n."),
            DEFAULT,
            "b.map:4: a Moving AI header needs the word `map`",
        ),
        (
            "b.map",
            octile("height 1\nwidth 2\nmap\n.X"),
            DEFAULT,
            "b.map:5:2: the tile 'X' is not in `tiles`",
        ),
        ("b.txt", "\n##\n#.".into(), SPACES, "b.txt:1: this line is blank"),
        ("b.txt", "..\n..\n...\n..".into(), SPACES, "b.txt:3: this row has 3 tiles where most"),
        ("b.txt", ".\n".repeat(9000).into(), DEFAULT, "9000 tiles high"),
        ("b.txt", "..\u{a0}\n..".into(), SPACES, "b.txt:1:3: the invisible character"),
        ("b.txt", ".\u{200b}#\n..#".into(), SPACES, "b.txt:1:2: the invisible character"),
        ("b.txt", "e\u{301}#\n..#".into(), SPACES, "b.txt:1:2: the invisible character"),
        ("b.txt", "1,1,1\n1,0,1".into(), ONES, "b.txt:1: this looks like CSV"),
        ("b.txt", "a;b\n1;0\n;\n;".into(), ONES, "b.txt:2: this looks like CSV"),
        ("b.txt", "\n1\t1\n1\t0".into(), DEFAULT, "b.txt:2: this looks like CSV"),
        ("b.txt", "111\t\n101".into(), IDS, "write a character in single quotes"),
        ("b.tsv", "1\t0".into(), ONES, "a CSV map has integer ids"),
        ("b.csv", "\n0,0,0\n0,-1\n0,0,0".into(), IDS, "b.csv:3: this row has 2 cells where"),
        ("b.csv", "0,0,0,0\n0,-1,0\n0,0,0".into(), IDS, "b.csv:1: this row has 4 cells where"),
        ("b.csv", "0,0,0\n0,-1,\n0,0,0".into(), IDS, "b.csv:2: this row has 2 cells where"),
        ("b.csv", ",\n-1,-1".into(), IDS, "b.csv:1:1: this cell is empty"),
        ("b.txt", "".into(), IDS, "b.txt:1: the map is empty"),
        ("b.csv", "\n,,\n".into(), IDS, "b.csv:1: the map is empty"),
        ("b.csv", "-1,5.5".into(), IDS, "b.csv:1:2: \"5.5\" is not an integer"),
        ("b.csv", "-1,1.000".into(), IDS, "b.csv:1:2: \"1.000\" is not an integer"),
        ("b.csv", "2 1\n-1,-1".into(), IDS, "b.csv:1:1: \"2 1\" is not an integer"),
        ("b.txt", "3 2\n0 0 0\n0 0 0".into(), IDS, "remove it if it is a title or a size"),
        ("b.txt", "Level 1\n0 0\n0 0".into(), IDS, "remove any title"),
        (
            "b.map",
            "type octile-corner\nheight 1\nwidth 2\nmap\n0 0\n..".into(),
            DEFAULT,
            "b.map:1: `type octile-corner` is not supported",
        ),
        ("b.csv", "-1,\"1,234\"".into(), IDS, "its quotes hold a separator"),
        ("b.csv", "-1,9223372036854775808".into(), IDS, "an id must fit an `i64`"),
        ("b.csv", "-\x001\0".into(), IDS, "as in UTF-16"),
        ("b.map", "type hex\nheight 1".into(), SPACES, "b.map:1: a Moving AI header needs `type"),
        ("b.map", "Arena\ntype octile".into(), SPACES, "b.map:2: a Moving AI header must start"),
        ("b.map", octile("height 1\nwidth 1\nmap\n.\t"), DEFAULT, "b.map:5:2: the invisible"),
    ];
    for (name, contents, setup, expected) in cases {
        assert_refused(read(name, contents, setup), expected);
    }
}

#[test]
#[cfg(not(feature = "tiled"))]
fn a_tiled_map_asks_for_the_feature() {
    let expected = "add `features = [\"tiled\"]` to `hoptable-codegen`";
    assert_refused(read("level.TMX", "<map/>", |grid| grid.wall("Walls")), expected);
}

#[test]
fn an_image_is_called_one() {
    let files: [(&str, &[u8]); 5] = [
        ("floor.PNG", b"\x89PNG\r\n\x1a\n"),
        ("floor.pgm", b"P2\n2 1\n255\n0 255\n"),
        ("floor.img", b"\x89PNG\r\n\x1a\n"),
        ("floor.map", b"P5\n2 1\n255\n\xfe\xcd"),
        ("floor", b"P5 2 1 100 \0d"),
    ];
    for (name, bytes) in files {
        for words in [&format!("{name} is an image"), "Grid::from_fn"] {
            assert_refused(read(name, bytes, SPACES), words);
        }
    }
    assert!(read("floor", "P5\n#.", SPACES) == drawn(&["..", "#."]));
}

#[test]
fn a_relative_path_needs_cargos_variable() {
    const TEST: &str = "map_files::refused::a_relative_path_needs_cargos_variable";
    if std::env::var_os("CARGO_MANIFEST_DIR").is_some() {
        // Other tests share this process's environment, so run again in one of its own.
        let mut alone = Command::new(std::env::current_exe().unwrap());
        alone.args(["--exact", TEST]).env_remove("CARGO_MANIFEST_DIR");
        assert!(scratch::succeed(&mut alone).contains("1 passed"));
        return;
    }
    let path = "tests/consumer/maps/floor.txt";
    assert_refused(solve(SPACES(Grid::from_file(path))), "CARGO_MANIFEST_DIR is not set");
    solve(SPACES(Grid::from_file(Path::new(scratch::ROOT).join(path)))).unwrap();
}

#[test]
fn a_string_is_no_key_outside_tiled() {
    let named_wall: Setup = |grid| grid.wall("#").tile(Key::Other, 1);
    let refusals = [
        read("named.txt", "#.", named_wall),
        read("named.csv", "1,2", named_wall),
        read("named.map", "type octile\nheight 1\nwidth 1\nmap\n.", named_wall),
        solve(named_wall(Grid::from_rows(["#."]))),
        solve(Grid::from_rows(["#."]).goal("Exit", "#")),
        solve(Grid::new(2, 2).mark("START", String::from("#"))),
    ];
    for refusal in refusals {
        assert_refused(refusal, "the key \"#\" is a string, and only a Tiled `.tmx` map has names");
    }
}

#[test]
fn an_inline_map_is_not_csv() {
    assert_refused(solve(ONES(Grid::from_rows(["1,0"]))), "map row 1: this looks like CSV");
}

#[test]
fn an_editors_own_file_is_named_with_the_ways_to_use_it() {
    let files = [
        ("level.tsx", "a Tiled tileset"),
        ("level.TMJ", "a Tiled map in JSON"),
        ("level.json", "a JSON file"),
        ("level.ldtk", "an LDtk project"),
        ("level.xlsx", "a spreadsheet"),
    ];
    for (name, what) in files {
        for setup in [DEFAULT, IDS, SPACES] {
            for words in [&format!("{name} is {what}"), "`.tmx`", "Grid::from_fn"] {
                assert_refused(read(name, "{}", setup), words);
            }
        }
    }
}

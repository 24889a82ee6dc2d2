//! Map files as people save them, read through the builder, which the macro also calls.

use std::path::PathBuf;
use std::sync::LazyLock;

use hoptable_codegen::{Grid, Key, Move};

use crate::scratch;

type Setup = fn(Grid<'static>) -> Grid<'static>;
const DEFAULT: Setup = |grid| grid;
const IDS: Setup = |grid| grid.tile(-1, 1).wall(Key::Other);
const SPACES: Setup = |grid| grid.wall('#').tile(Key::Other, 1);

/// The table's source, or the error without the file's directory.
fn read(name: &str, contents: impl AsRef<[u8]>, setup: Setup) -> Result<String, String> {
    static DIRECTORY: LazyLock<PathBuf> = LazyLock::new(|| scratch::directory("maps"));
    let path = DIRECTORY.join(name);
    std::fs::write(&path, contents).unwrap();
    let table = setup(Grid::from_file(&path)).moves([Move::ORTHOGONAL]).partial().solve("T");
    let directory = format!("{}{}", DIRECTORY.display(), std::path::MAIN_SEPARATOR);
    table.map(|table| table.to_source()).map_err(|error| error.to_string().replace(&directory, ""))
}

#[test]
fn every_way_of_saving_gives_the_clean_table() {
    let clean = Grid::from_rows(["..#", "#.."])
        .moves([Move::ORTHOGONAL])
        .partial()
        .solve("T")
        .unwrap()
        .to_source();
    let files = [
        ("a.txt", "..#\n#..", DEFAULT),
        ("a", "..#  \n#.. \n  ", DEFAULT),
        ("a.txt", "é #\n#😀 ", SPACES),
        ("a.map", "type octile\nheight 2\nwidth 3\nmap\n.G@\nTS.", DEFAULT),
        ("a.map", "type octile \nwidth 3\nheight  2 \nmap \n..O \n@..", DEFAULT),
        ("a.csv", "-1,-1,7\n0,-1,-1", IDS),
        ("a.CSV", "-1;-1;2147483655;\n0;-1;-1;", IDS),
        ("a.Csv", "-1\t-1\t7\t\n0\t-1\t-1", IDS),
        ("a.csv", " -1 , \"-1\",\t\" 7 \", \n\"0\",-1,-01", IDS),
    ];
    for (name, text, setup) in files {
        for mark in ["", "\u{feff}"] {
            for line_end in ["\n", "\r\n"] {
                for final_newlines in [0, 1, 3] {
                    let saved = format!("{mark}{text}{}", "\n".repeat(final_newlines))
                        .replace('\n', line_end);
                    assert!(read(name, &saved, setup).unwrap() == clean, "{saved:?}");
                }
            }
        }
    }
}

#[test]
fn rows_may_differ_where_no_kept_tile_moves_into_the_gap() {
    let ragged = "####\n#@.#  \n##\n";
    assert!(read("ragged.txt", ragged, |grid| SPACES(grid).reachable_from_tile('@')).is_err());
    let walled = "####\n#@.#  \n#####\n";
    assert!(
        read("ragged.txt", walled, |grid| SPACES(grid).reachable_from_tile('@'))
            .unwrap()
            .contains("WIDTH: i32 = 6")
    );
    assert!(read("ragged.txt", walled, SPACES).unwrap_err().contains("enters the gap"));
}

#[test]
fn a_bad_file_is_refused_with_its_place_and_cause() {
    let octile = |rest: &str| format!("type octile\n{rest}").into_bytes();
    let cases: [(&str, Vec<u8>, Setup, &str); 26] = [
        (
            "b.txt",
            "..\n.é".into(),
            DEFAULT,
            "b.txt:2:2: the tile 'é' is not in `tiles`; write `tiles = { '#': wall, '.': 1, 'é': 1 }`",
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
            "b.txt:3: this row has 3 tiles where most have 2",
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
        ("b.csv", "-1\n\n-1".into(), IDS, "b.csv:2:1: this cell is empty"),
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
            octile("height 1\nwidth 2\nmap\n.W"),
            DEFAULT,
            "b.map:5:2: the tile 'W' is not in `tiles`",
        ),
    ];
    for (name, contents, setup, expected) in cases {
        let error = read(name, contents, setup).err().unwrap_or_default();
        assert!(error.contains(expected), "{error:?} lacks {expected:?}");
    }
}

#[test]
fn mutated_files_give_a_table_or_an_error() {
    let seeds = [
        ("c.txt", "\u{feff}#..é\r\n. .#\r\n", SPACES),
        ("c.csv", "-1,\"7\",-1,\n-1; 3;-1\n", IDS),
        ("c.map", "type octile\nheight 2\nwidth 3\nmap\n..@\nT..\n", DEFAULT),
    ];
    let mut random = fastrand::Rng::with_seed(16);
    for (name, text, setup) in seeds {
        let mut accepted = 0;
        for _ in 0..600 {
            let mut bytes = text.as_bytes().to_vec();
            for _ in 0..random.usize(1..4) {
                let at = random.usize(..bytes.len());
                let byte = if random.bool() {
                    random.u8(..)
                } else {
                    random.choice(*b"\n\r ,;\t\"-09.#").unwrap()
                };
                bytes.splice(
                    at..at + random.usize(..2),
                    vec![byte; [0, 1, 1, 1, 30][random.usize(..5)]],
                );
            }
            match read(name, &bytes, setup) {
                Ok(_) => accepted += 1,
                Err(error) => assert!(error.starts_with(name) || error.contains("wall"), "{error}"),
            }
        }
        assert!((10..590).contains(&accepted), "{name}: {accepted}");
    }
}

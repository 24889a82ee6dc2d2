//! Spaces, titles and short rows, which could pass for other tiles than were meant.

use hoptable_codegen::{Grid, Key, Move, Spot, Wrap};

use super::{DEFAULT, SPACES, Setup, TUNNELS, assert_refused, drawn, read, solve};
use crate::scratch;

#[test]
fn spaces_separate_ids() {
    let path = scratch::directory("spaced-ids").join("map.txt");
    std::fs::write(&path, "0 1 0\n0 1 0\n0 0 0\n").unwrap();
    let grid = Grid::from_file(path).wall(1).tile(Key::Other, 1).moves([Move::ORTHOGONAL]);
    let table = grid.solve("T").unwrap();
    assert_eq!(table.count(), 7);
    assert_eq!(table.distance(0, table.index_at(2, 0).unwrap()), Some(6));
}

#[test]
fn spaced_characters_are_refused_until_the_space_is_named() {
    for (text, place) in [("# . #\n. . .", ":1:2:"), (" # . #\n . . . ", ":1:3:")] {
        for setup in [DEFAULT, SPACES, TUNNELS] {
            let expected = format!("spaced.txt{place} every second column is a space");
            assert_refused(read("spaced.txt", text, setup), &expected);
        }
    }
    let quoted = read("spaced.txt", "0 1 0\n0 0 0", |grid| grid.wall('1').tile(Key::Other, 1));
    assert_refused(quoted, "integer keys without quotes");
    assert_refused(solve(SPACES(Grid::from_rows(["# . #"]))), "map row 1, column 2: every second");

    let named = read("spaced.txt", "# . #\n. . .", |grid| SPACES(grid).tile(' ', 1));
    assert!(named == drawn(&["#...#", "....."]));
    assert!(read("spaced.txt", "# . #\n. .#.", SPACES) == drawn(&["#...#", "...#."]));
}

#[test]
fn a_title_or_a_footer_is_refused() {
    let inside: Setup = |grid| SPACES(grid).reachable_from_tile('.');
    let walled: Setup = |grid| DEFAULT(grid).tile('.', 1).wall(' ').wall(Key::Other);
    let rows = "####\n#..#\n####";
    for line in ["Level 1", "; 1", "4 3", "1", "# é", "1   "] {
        for setup in [DEFAULT, TUNNELS, inside, walled] {
            for gap in ["\n", "\n\n"] {
                let titled = read("title.txt", format!("{line}{gap}{rows}"), setup);
                assert_refused(titled, "title.txt:1: this line looks like a title");
                let footed = read("title.txt", format!("{rows}{gap}{line}\n"), setup);
                let place = format!("title.txt:{}: this line looks like a title", 3 + gap.len());
                assert_refused(footed, &place);
            }
        }
    }
}

#[test]
fn a_short_first_row_is_no_title_if_its_characters_are_known() {
    let text = "#E#\n#..#\n####";
    let rows = ["#.##", "#..#", "####"];
    assert_refused(read("row.txt", text, SPACES), "no other line has 'E'");
    assert!(read("row.txt", text, |grid| SPACES(grid).tile('A'..='Z', 1)) == drawn(&rows));
    assert!(read("row.txt", "#E#\n#E.#\n####", SPACES) == drawn(&rows));
    assert!(read("row.txt", "#E##\n#..#\n####", SPACES) == drawn(&rows));
    let spots: [Setup; 6] = [
        |grid| grid.reachable_from_tile('E'),
        |grid| grid.goal("Exit", 'E'),
        |grid| grid.mark("EXIT", 'E'),
        |grid| grid.arrow('E', (0, 1)),
        |grid| grid.goal("Porch", Spot::touching('E')),
        |grid| grid.link((2, 1), 'E', 1),
    ];
    for spot in spots {
        let clean = solve(spot(SPACES(Grid::from_rows(["#E##", "#..#", "####"])))).unwrap();
        assert!(read("row.txt", text, |grid| spot(SPACES(grid))) == Ok(clean));
    }
}

#[test]
fn a_short_row_ends_in_wall_if_spaces_are_walls() {
    let stripped = [" ..", "....", "", "."];
    let clean = solve(Grid::from_rows(["#..#", "....", "####", ".###"]).wrap(Wrap::X)).unwrap();
    let setup: Setup = |grid| grid.tile('.', 1).wall(' ').wrap(Wrap::X);
    assert!(read("short.txt", stripped.join("\n"), setup).unwrap() == clean);
    assert!(solve(setup(Grid::from_rows(stripped))).unwrap() == clean);
    assert_refused(read("short.txt", stripped.join("\n"), TUNNELS), "say so with `.wall(' ')`");
}

//! Files that hold the same map in different ways.

use hoptable_codegen::{Grid, Wrap};

use super::{DEFAULT, IDS, SPACES, TUNNELS, assert_refused, drawn, read, solve};

#[test]
fn every_way_of_saving_gives_the_clean_table() {
    let clean = drawn(&["..#", "#.."]);
    let files = [
        ("a.txt", "..#\n#..", DEFAULT),
        ("a", "..#  \n#.. \n  ", DEFAULT),
        ("a.txt", "é #\n#é ", SPACES),
        ("a.txt", "é.#\n#😀.", SPACES),
        ("a.map", "type octile\nheight 2\nwidth 3\nmap\n.G@\nTS.", DEFAULT),
        ("a.map", "type octile \nwidth 3\nheight  2 \nmap \n..O \n@..", DEFAULT),
        ("a.csv", "-1,-1,7\n0,-1,-1", IDS),
        ("a.CSV", "-1;-1;2147483655;\n0;-1;-1;", IDS),
        ("a.Csv", "-1\t-1\t7\t\n0\t-1\t-1", IDS),
        ("a.csv", " -1 , \"-1\",\t\" 7 \", \n\"0\",-1,-01", IDS),
        ("a.txt", "-1,-1,7\n0,-1,-1", IDS),
        ("a.tsv", "-1\t-1\t7\n0\t-1\t-1", IDS),
        ("a", "-1;-1;7\n0;-1;-1", IDS),
        ("a.csv", "\n \n-1,-1,7,\n0,-1,-1\n  ", IDS),
        ("a.csv", "-1,-1,7\n0,-1,-1\n,,\n\n\"\",\"\",\"\"", IDS),
        ("a.tsv", "-1\t-1\t7\n0\t-1\t-1\n\t\t", IDS),
        ("a.csv", "-1.0,-1.00,+7.0\n0.0,\"-1.0\",-1.000000", IDS),
        ("a.txt", "-1 -1 7\n0 -1 -1", IDS),
        ("a.csv", " -1  -1 120 \n  0  -1  -1\t", IDS),
        ("a.map", "\ntype\toctile\nheight\t2\nwidth 3\nmap\n..#\n#..", SPACES),
    ];
    for (name, text, setup) in files {
        for mark in ["", "\u{feff}"] {
            for line_end in ["\n", "\r\n"] {
                for final_newlines in [0, 1, 3] {
                    let saved = format!("{mark}{text}{}", "\n".repeat(final_newlines))
                        .replace('\n', line_end);
                    assert!(read(name, &saved, setup) == clean, "{saved:?}");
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
            .contains("WIDTH: i32 = 5")
    );
    assert!(read("ragged.txt", walled, SPACES).unwrap_err().contains("enters the gap"));
}

#[test]
fn a_stray_space_does_not_close_a_tunnel() {
    let clean = solve(Grid::from_rows(["##.##", ".....", "##.##"]).wrap(Wrap::Both)).unwrap();
    for text in ["##.##\n..... \n##.##", "##.##\n.....\n##.##\n     \n"] {
        assert!(read("tunnel.txt", text, TUNNELS).unwrap() == clean, "{text:?}");
    }
}

#[test]
fn stray_spaces_add_no_floor() {
    let rows = ["####", "#..#", "####"];
    let text = "#### \n#  #  \n####\n    \n";
    assert!(read("stray.txt", text, SPACES) == drawn(&rows));
    for text in [text, "  \n\n####\n#  #\n####"] {
        let flipped = read("stray.txt", text, |grid| SPACES(grid).algebraic()).unwrap();
        assert!(flipped == solve(Grid::from_rows(rows).algebraic()).unwrap(), "{text:?}");
    }
}

#[test]
fn a_move_into_a_stray_space_is_refused_with_both_ways_out() {
    for (text, place) in [("##\n.. \n##", ":2:3:"), ("##\n#.\n  ", ":3:2:")] {
        for is_algebraic in [false, true] {
            let setup = |grid| if is_algebraic { SPACES(grid).algebraic() } else { SPACES(grid) };
            for words in [place, "remove the space, or name `' '` in `tiles`"] {
                assert_refused(read("enter.txt", text, setup), words);
            }
        }
    }
    let above = read("enter.txt", "  \n.#\n##", |grid| SPACES(grid).algebraic());
    assert_refused(above, "enter.txt:1:1: a move from (0, 1) enters this stray space");
}

#[test]
fn inner_named_and_inline_spaces_are_tiles() {
    assert!(read("kept.txt", "   \n#  \n  #", SPACES) == drawn(&["...", "#..", "..#"]));
    let wide = drawn(&["#.", "..", ".."]);
    assert!(read("kept.txt", "# \n. \n  ", |grid| SPACES(grid).tile(' ', 1)) == wide);
    assert!(read("kept.txt", "# \n. \n  ", |grid| SPACES(grid).tile(' '..='!', 1)) == wide);
    assert!(solve(SPACES(Grid::from_rows(["# ", ". ", "  "]))) == wide);
}

#[test]
fn commas_are_tiles_where_they_are_named_or_plainly_scenery() {
    let named = read("commas.txt", "1,1\n1,0", |grid| SPACES(grid).wall(','));
    assert!(named == drawn(&[".#.", ".#."]));
    assert!(read("commas.txt", "#,#\n1,2\n,,#", SPACES) == drawn(&["#.#", "...", "..#"]));
}

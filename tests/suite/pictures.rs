//! Pictures, and the one in the README.

use hoptable::{CostlyKnight, grid, picture};

#[grid(map = ["..#.", ".~#."], tiles = { '.': 1, '~': 12, '#': wall }, moves = [orthogonal], partial)]
struct Split;

#[test]
fn walls_and_unreachable_tiles_differ_and_columns_line_up() {
    let [start, .., marsh, island] = *Split::ALL;
    assert_eq!(picture::distances(start).to_string(), " 0  1  #  -\n 1 13  #  -");
    assert_eq!(picture::route(start, marsh).to_string(), "0 . # -\n1 2 # -");
    assert_eq!(picture::route(start, island).to_string(), "0 . # -\n. . # x");
    assert_eq!(picture::route(start, start).to_string(), "0 . # -\n. . # -");
}

#[test]
fn a_tall_algebraic_board_has_rank_one_at_the_bottom() {
    #[grid(size = (2, 101), moves = [orthogonal], algebraic)]
    struct Tall;
    let route = picture::route(Tall::A1, Tall::A101).to_string();
    let expected: String =
        (1..=101).rev().map(|rank| format!("{rank:3} {:3}   .\n", rank - 1)).collect();
    assert_eq!(route, expected + "      a   b");
}

#[test]
fn the_readme_shows_real_output() {
    let picture = picture::distances(CostlyKnight::C6).to_string();
    assert!(
        include_str!("../../README.md")
            .replace('\r', "")
            .contains(&format!("```text\n{picture}\n```")),
        "{picture}"
    );
}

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
fn the_manual_shows_real_output() {
    let picture = picture::distances(CostlyKnight::C6).to_string();
    assert!(
        include_str!("../../docs/tables.md")
            .replace('\r', "")
            .contains(&format!("```text\n{picture}\n```")),
        "{picture}"
    );
}

#[test]
fn a_goal_table_draws_its_field_and_its_routes() {
    #[grid(map = ["E..#.", "...#.", "..E#."], tiles = { '#': wall, _: 1 }, moves = [orthogonal],
           goals = { Exit: 'E' }, partial)]
    struct Depot;
    let route = |x, y| picture::route(Depot::at(x, y).unwrap(), DepotGoal::Exit).to_string();
    let field = picture::distances_to(DepotGoal::Exit).to_string();
    assert_eq!(field, "0 1 2 # -\n1 2 1 # -\n2 1 0 # -");
    assert_eq!(route(2, 0), "2 1 0 # -\n. . . # -\n. . . # -");
    assert_eq!(route(4, 0), "x . . # 0\n. . . # -\n. . x # -");
}

#[test]
fn with_headings_a_tile_shows_its_best_and_a_route_counts_no_turns() {
    #[grid(map = ["..#.", "..#."], moves = [orthogonal], turn = 3, partial)]
    struct Cart;
    let start = Cart::at(0, 0).unwrap();
    let facing_west = |x, y| Cart::at(x, y).unwrap().facing((-1, 0)).unwrap();
    assert_eq!(picture::distances(start).to_string(), "0 1 # -\n4 5 # -");
    assert_eq!(picture::distances_to(facing_west(0, 0)).to_string(), "0 1 # -\n4 5 # -");
    assert_eq!(picture::route(start, facing_west(1, 1)).to_string(), "0 1 # -\n. 2 # -");
    assert_eq!(picture::route(start, facing_west(3, 1)).to_string(), "0 . # -\n. . # x");

    #[grid(size = (3, 2), moves = [orthogonal], turn = 9, goals = { Dock: (0, 1) }, compact)]
    struct Robot;
    assert_eq!(picture::distances_to(RobotGoal::Dock).to_string(), " 1 11 12\n 0  1  2");
    let route = picture::route(Robot::at(2, 0).unwrap(), RobotGoal::Dock);
    assert_eq!(route.to_string(), ". . 0\n3 2 1");
}

/// The lines of the picture of the distances from (x, y).
macro_rules! hexes {
    ($x:literal, $y:literal, $($options:tt)*) => {{
        #[grid($($options)*)]
        struct Hexes;
        let picture = picture::distances(Hexes::at($x, $y).unwrap()).to_string();
        picture.split('\n').map(str::to_owned).collect::<Vec<_>>()
    }};
}

#[test]
#[rustfmt::skip]
fn staggered_rows_put_six_tiles_round_each() {
    assert_eq!(hexes!(1, 1, size = (3, 3), moves = [hex(odd_r)]), [
        "2 1 1",
        " 1 0 1",
        "2 1 1",
    ]);
    assert_eq!(hexes!(1, 1, size = (3, 3), moves = [hex(even_r): 10]), [
        "   10  10  20",
        " 10   0  10",
        "   10  10  20",
    ]);
    assert_eq!(hexes!(1, 1, size = (3, 3), moves = [hex(odd_r)], algebraic), [
        "3 2 1 1",
        "2  1 0 1",
        "1 2 1 1",
        "  a b c",
    ]);
}

#[test]
#[rustfmt::skip]
fn staggered_columns_put_six_tiles_round_each() {
    assert_eq!(hexes!(1, 1, size = (3, 3), moves = [hex(odd_q)]), [
        "2   2",
        "  1",
        "1   1",
        "  0",
        "1   1",
        "  1",
    ]);
    assert_eq!(hexes!(1, 1, map = ["...", "...", "..#"], moves = [hex(even_q)]), [
        "  1",
        "1   1",
        "  0",
        "1   1",
        "  1",
        "2   #",
    ]);
    assert_eq!(hexes!(1, 0, size = (3, 2), moves = [hex(odd_q)], algebraic), [
        "2   1",
        "2 1   1",
        "1   0",
        "1 1   1",
        "  a b c",
    ]);
}

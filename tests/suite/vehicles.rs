//! Headings, footprints, arrows and `touching`, case by case. `random_tables` covers the
//! combinations, and `bad_levels` the macro's errors.

use hoptable::grid;
use hoptable_codegen::{Grid, Key, Move, Spot, Table, Wrap};

use crate::scratch;

fn walker(rows: &[&str]) -> Grid<'static> {
    Grid::from_rows(rows).wall('#').tile('~', 5).tile(Key::Other, 1).moves([Move::ORTHOGONAL])
}

fn points(table: &Table) -> Vec<(i32, i32)> {
    (0..table.count()).map(|index| table.point(index).unwrap()).collect()
}

fn distance(table: &Table, from: (i32, i32), to: (i32, i32)) -> Option<u32> {
    table.distance(table.index_at(from.0, from.1)?, table.index_at(to.0, to.1)?)
}

fn refusal(grid: Grid<'_>) -> String {
    grid.solve("T").unwrap_err().to_string()
}

#[test]
fn a_goal_s_heading_counts_in_all_pairs_and_ties_go_forward_then_left() {
    #[grid(size = (2, 2), moves = [orthogonal: 10], turn = 3)]
    struct Cart;
    use CartMove::{Forward, Left, Right};
    let pose = |x, y, heading| Cart::at(x, y).unwrap().facing(heading).unwrap();
    let start = Cart::at(0, 0).unwrap();
    assert_eq!((Cart::COUNT, start.heading()), (16, (1, 0)));
    assert_eq!(pose(1, 0, (0, -1)).index(), 4 + 3);
    assert_eq!(start.facing((1, 1)), None);
    assert!(start.moves_to(pose(0, 0, (-1, 0))).eq([Left, Left]));
    assert!(start.moves_to(pose(1, 1, (1, 0))).eq([Forward, Right, Forward, Left]));
    assert_eq!(start.distance_to(pose(1, 1, (0, 1))), 10 + 3 + 10);
    assert!(Forward < Left && Left < Right);
}

#[test]
fn nothing_drops_a_heading() {
    #[grid(size = (2, 2), moves = [king], turn = 0, goals = { Gate: (1, 1) }, compact)]
    struct Cart;
    const POSE: Cart = Cart::at(1, 0).unwrap().facing((-1, 1)).unwrap();
    assert_eq!(<((i32, i32), (i32, i32))>::from(POSE), ((1, 0), (-1, 1)));
    assert!(Cart::try_from(((1, 0), (2, 0))).is_err());
    assert!(format!("{POSE:?}").contains("(-1, 1)"), "{POSE:?}");

    let message = refusal(walker(&[".#."]).turn(1));
    assert!(message.contains("(0, 0) facing (1, 0)"), "{message}");
}

#[test]
fn the_largest_board_with_headings_solves_with_any_footprint() {
    for side in [1, 90] {
        let hall = Grid::new(512, 512).moves([Move::ORTHOGONAL.weight(10)]).turn(25);
        let hall = hall.footprint(side, side).goal("Dock", (0, 0)).solve("Hall").unwrap();
        let corners = 513 - side as u32;
        assert_eq!(hall.count() as u32, corners * corners * 4);
        // From the far corner, facing away: one turn to set out, and one on the way.
        assert_eq!(hall.max_distance(), 2 * (corners - 1) * 10 + 2 * 25);
    }
}

#[test]
fn a_block_needs_room_and_costs_its_dearest_tile() {
    let lorry = walker(&["...~#", "....."]).footprint(2, 2).solve("Lorry").unwrap();
    assert_eq!(points(&lorry), [(0, 0), (1, 0), (2, 0)]);
    assert_eq!(distance(&lorry, (0, 0), (2, 0)), Some(1 + 5));
    assert_eq!(distance(&lorry, (2, 0), (0, 0)), Some(1 + 1));
}

#[test]
fn a_block_lies_across_the_join() {
    let ring = walker(&["~.#."]).footprint(2, 1).wrap(Wrap::X).solve("Ring").unwrap();
    assert_eq!(points(&ring), [(0, 0), (3, 0)]);
    assert_eq!(distance(&ring, (0, 0), (3, 0)), Some(5));
}

#[test]
fn rules_see_corners() {
    let lorry = Grid::new(4, 2)
        .moves([Move::ORTHOGONAL])
        .footprint(2, 2)
        .cost(|_, to| 10 + to.x)
        .allow(|from, to| (from.x, to.x) != (2, 1));
    let lorry = lorry.partial().solve("Lorry").unwrap();
    assert_eq!(distance(&lorry, (0, 0), (2, 0)), Some(11 + 12));
    assert_eq!(distance(&lorry, (2, 0), (1, 0)), None);
}

#[test]
fn a_block_that_only_a_short_row_stops_is_an_error() {
    let message = refusal(walker(&["....", "...", "...."]).footprint(2, 2));
    assert!(message.contains("a move from (1, 0) enters the gap at (3, 1)"), "{message}");
    let walled = walker(&["...#", "...", "...#"]).footprint(2, 2).solve("Walled").unwrap();
    assert_eq!(walled.count(), 4);
}

#[test]
fn an_aisle_can_be_crossed_but_not_driven_up() {
    #[grid(map = ["...", ".>.", "..."], tiles = { _: 1 }, moves = [rook], arrows = { '>': (1, 0) })]
    struct Aisle;
    let at = |x, y| Aisle::at(x, y).unwrap();
    assert_eq!(at(0, 1).distance_to(at(2, 1)), 1);
    assert_eq!(at(1, 2).distance_to(at(1, 0)), 1);
    assert_eq!(at(2, 1).distance_to(at(0, 1)), 3);
    assert_eq!(at(2, 1).distance_to(at(1, 1)), 3);
    assert_eq!(at(1, 1).distance_to(at(0, 1)), 3);
}

#[test]
fn a_leap_clears_an_arrow_and_a_link_ignores_it() {
    let lane = || Grid::new(3, 1).arrow((1, 0), (1, 0)).partial();
    let leaper = lane().moves([Move::leaper(0, 2)]).solve("Leaper").unwrap();
    assert_eq!(leaper.distance(2, 0), Some(1));
    let linked = lane().moves([Move::ORTHOGONAL]).link((2, 0), (1, 0), 7).solve("Linked").unwrap();
    assert_eq!((linked.distance(2, 1), linked.distance(1, 0)), (Some(7), None));
}

#[test]
fn an_arrow_counts_under_any_tile_of_a_block() {
    let lorry = walker(&["....", "...."]).footprint(2, 2).arrow((3, 1), (1, 0));
    let lorry = lorry.partial().solve("Lorry").unwrap();
    assert_eq!([lorry.distance(0, 2), lorry.distance(1, 0)], [Some(2), Some(1)]);
    assert_eq!(lorry.distance(2, 1), None);
}

#[test]
fn the_longest_arrows_and_leaps_do_not_overflow() {
    let far = Move::offset(i32::MIN, i32::MIN);
    let torus = |arrow| {
        let grid = Grid::new(3, 1).wrap(Wrap::Both).moves([far]).arrow((0, 0), arrow);
        grid.partial().solve("Torus").unwrap().distance(0, 1)
    };
    assert_eq!(torus((i32::MIN, i32::MIN)), Some(1));
    assert_eq!(torus((i32::MAX, i32::MAX)), None);
}

#[test]
fn an_arrow_must_name_a_flipped_tile_by_its_own_id() {
    let path = scratch::directory("flipped-arrows").join("lane.csv");
    std::fs::write(&path, "0,5,0,2147483653,0\n").unwrap();
    let lane = || Grid::from_file(&path).tile(Key::Other, 1).moves([Move::ORTHOGONAL]).partial();
    let message = refusal(lane().arrow(5, (1, 0)));
    assert!(message.contains("the tile 5, which is flipped or rotated at (3, 0)"), "{message}");

    let lane = lane().arrow(2_147_483_653_u32, (-1, 0)).arrow(5, (1, 0)).solve("Lane").unwrap();
    assert_eq!([lane.distance(0, 2), lane.distance(4, 2)], [Some(2), Some(2)]);
    assert_eq!([lane.distance(2, 0), lane.distance(2, 4)], [None, None]);
}

#[test]
fn touching_names_the_places_beside_a_wall_but_not_at_its_corners() {
    #[grid(
        map = [".....", ".....", "..C..", "....."], tiles = { 'C': wall, _: 1 },
        moves = [king], marks = { NEAR: [touching('C')], EDGE: [touching((0, 0))] }, wrap = x,
    )]
    struct Walker;
    assert_eq!(Walker::NEAR.map(<(i32, i32)>::from), [(2, 1), (1, 2), (3, 2), (2, 3)]);
    assert_eq!(Walker::EDGE.map(<(i32, i32)>::from), [(0, 0), (1, 0), (4, 0), (0, 1)]);

    #[grid(
        map = [".....", ".....", "..C..", "....."], tiles = { 'C': wall, _: 1 },
        moves = [king], marks = { NEAR: [touching('C')] }, footprint = (2, 2),
    )]
    struct Lorry;
    let corners = [(1, 0), (2, 0), (0, 1), (3, 1), (0, 2), (3, 2)];
    assert_eq!(Lorry::NEAR.map(<(i32, i32)>::from), corners);
}

#[test]
fn a_builder_s_errors_advise_in_its_own_syntax() {
    let yard = || Grid::new(4, 4).moves([Move::ORTHOGONAL]);
    let cases = [
        (yard().moves([Move::KNIGHT]).turn(1), "use `Move::ORTHOGONAL`, `Move::KING`"),
        (Grid::new(4, 4).moves([Move::DIAGONAL]).turn(1), "add `Move::ORTHOGONAL`"),
        (yard().footprint(2, 2).goal("Far", (3, 3)), "or use `Spot::touching`"),
        (yard().footprint(2, 2).cut((0, 0), (1, 0)), "`footprint` does not go with `cuts`"),
        (yard().turn(1).link((0, 0), (3, 3), 1), "`turn` does not go with `links`"),
        (yard().cut((0, 0), (2, 0)), "the cut from (0, 0) to (2, 0) forbids nothing"),
        (yard().arrow(Spot::touching((0, 0)), (1, 0)), "`touching` cannot go inside"),
        (yard().goal("None", Spot::touching(Vec::<Spot>::new())), "touch an empty list"),
        (yard().footprint(i32::MIN, i32::MAX), "make each side at least 1"),
        (Grid::new(46, 46).moves([Move::ORTHOGONAL]).turn(1), "with `.goal(..)`"),
    ];
    for (grid, words) in cases {
        let message = refusal(grid);
        assert!(message.contains(words), "{message}");
    }
}

#[test]
fn a_rule_that_changes_its_mind_is_an_error() {
    let mut has_been_asked = false;
    let fickle = move |_, _| std::mem::replace(&mut has_been_asked, true);
    let lane = Grid::new(2, 1).moves([Move::offset(1, 0)]).allow(fickle).reachable_from(0, 0);
    let message = refusal(lane);
    assert!(message.contains("first forbade the move from (0, 0) to (1, 0)"), "{message}");
}

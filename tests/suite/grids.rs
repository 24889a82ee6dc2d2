//! What grids mean, case by case. `random_tables` covers the combinations.

use hoptable::grid;
use hoptable_codegen::{Grid, Move};

#[test]
fn tiles_are_paid_on_landing_so_terrain_is_not_symmetric() {
    #[grid(map = [".~"], tiles = { '.': 1, '~': 3 }, moves = [orthogonal])]
    struct Shore;
    assert_eq!(Shore::DISTANCES, &[[0, 3], [1, 0]]);
    assert_eq!(format!("{:?}", Shore::ALL), "[Shore(0, 0), Shore(1, 0)]");
}

#[test]
fn a_one_way_ring_is_from_then_goal_and_reports_unwrapped_moves() {
    #[grid(size = (4, 1), moves = [offset(1, 0)], wrap = x)]
    struct Ring;
    assert_eq!((Ring::DISTANCES[0][1], Ring::DISTANCES[1][0]), (1, 3));
    assert_eq!(Ring::ALL[3].first_move_to(Ring::ALL[0]), Some((1, 0)));
    assert_eq!(Ring::at(4, 0), None);
}

#[test]
fn no_route_is_none_and_differs_from_the_empty_route() {
    #[grid(size = (8, 8), moves = [bishop], algebraic, partial)]
    struct Bishop;
    assert_eq!(Bishop::A1.distance_to(Bishop::A2), None);
    assert_eq!((Bishop::DISTANCES[0][8], Bishop::MAX_DISTANCE), (u8::MAX, 2));
    assert_eq!(
        (Bishop::A1.step_to(Bishop::A2), Bishop::A1.first_move_to(Bishop::A2)),
        (None, None)
    );
    assert!(Bishop::A1.route_to(Bishop::A2).is_none() && Bishop::A1.moves_to(Bishop::A2).is_none());
    assert_eq!(Bishop::A1.route_to(Bishop::A1).map(Iterator::count), Some(0));
    assert_eq!(Bishop::A1.first_move_to(Bishop::H8), Some((7, 7)));
}

#[test]
fn cells_widen_exactly_where_they_must() {
    macro_rules! check {
        ($($cost:literal: $total:ty, $partial:ty;)*) => {$({
            #[grid(size = (2, 1), moves = [orthogonal: $cost])]
            struct Total;
            #[grid(size = (2, 1), moves = [offset(1, 0): $cost], partial)]
            struct Partial;
            #[grid(size = (2, 1), moves = [offset(1, 0): $cost], partial, compact)]
            struct Compact;
            let _: (&[[$total; 2]; 2], &[[$partial; 2]; 2]) = (Total::DISTANCES, Partial::DISTANCES);
            assert_eq!(Total::ALL[0].distance_to(Total::ALL[1]), $cost);
            assert_eq!(Partial::ALL.map(|from| Partial::ALL.map(|goal| from.distance_to(goal))), [[Some(0), Some($cost)], [None, Some(0)]]);
            assert_eq!(Compact::ALL.map(|from| Compact::ALL.map(|goal| from.distance_to(goal))), [[Some(0), Some($cost)], [None, Some(0)]]);
        })*};
    }
    check! {
        0: u8, u8;
        15: u8, u8;
        254: u8, u8;
        255: u8, [u8; 2];
        256: [u8; 2], [u8; 2];
        65_535: [u8; 2], [u8; 4];
        65_536: [u8; 4], [u8; 4];
        8_388_606: [u8; 4], [u8; 4];
        16_777_215: [u8; 4], [u8; 4];
        4_294_967_294: [u8; 4], [u8; 4];
    }
}

#[test]
fn every_byte_value_survives_its_literal() {
    #[grid(size = (256, 1), moves = [orthogonal])]
    struct Ruler;
    assert!(Ruler::DISTANCES[0].into_iter().eq(0..=u8::MAX));
}

#[test]
fn a_huge_cost_that_no_route_pays_is_harmless() {
    #[grid(size = (3, 1), moves = [leaper(0, 2): 9_000_000_000_000, orthogonal])]
    struct Lane;
    assert_eq!(Lane::MAX_DISTANCE, 2);
}

#[test]
fn free_moves_give_the_fewest_moves() {
    #[grid(size = (5, 5), moves = [king: 0])]
    struct Free;
    assert_eq!(Free::MAX_DISTANCE, 0);
    for (from, goal) in Free::ALL.iter().flat_map(|&from| Free::ALL.map(|goal| (from, goal))) {
        let fewest = from.x().abs_diff(goal.x()).max(from.y().abs_diff(goal.y()));
        assert_eq!(from.route_to(goal).take(25).count(), fewest as usize);
    }
}

#[test]
fn diagonal_needs_both_sides_and_king_does_not() {
    #[grid(map = [".#", ".."], moves = [orthogonal, diagonal])]
    struct Careful;
    #[grid(map = [".#", ".."], moves = [king])]
    struct Bold;
    assert_eq!((Careful::MAX_DISTANCE, Bold::MAX_DISTANCE), (2, 1));
}

#[test]
fn an_algebraic_map_is_a_chess_diagram() {
    #[grid(map = ["#.", "..", ".K"], tiles = { '.' | 'K': 1, _: wall }, moves = [rook], algebraic, reachable_from = 'K')]
    struct Corner;
    assert_eq!(Corner::ALL, &[Corner::A1, Corner::B1, Corner::A2, Corner::B2, Corner::B3]);
    assert!("a3".parse::<Corner>().is_err());

    #[grid(size = (1, 1000), moves = [orthogonal], algebraic, routes = false)]
    struct Tower;
    assert_eq!((Tower::A1000.to_string(), "A1000".parse()), ("a1000".into(), Ok(Tower::A1000)));
}

#[test]
fn a_large_table_is_read_in_place_on_a_small_stack() {
    #[deny(warnings)]
    #[grid(size = (32, 32), moves = [knight])]
    struct Large;
    const _: () = assert!(Large::DISTANCE_BYTES == 1 << 20 && size_of::<Option<Large>>() == 2);
    let read = || {
        let from = std::hint::black_box(Large::ALL[0]);
        let goal = std::hint::black_box(Large::ALL[1023]);
        (
            from.distance_to(goal),
            Large::DISTANCES[from.index()][goal.index()],
            from.route_to(goal).count(),
        )
    };
    assert_eq!(
        std::thread::Builder::new().stack_size(64 << 10).spawn(read).unwrap().join().unwrap(),
        (22, 22, 22)
    );
}

#[test]
fn the_largest_table_builds() {
    #[grid(size = (4096, 2), moves = [offset(1, 0): 0, offset(0, 1): 0], wrap = both, compact, routes = false)]
    struct Largest;
    assert_eq!((Largest::COUNT, Largest::ROUTE_BYTES), (8192, 0));
    for (index, &place) in Largest::ALL.iter().enumerate() {
        assert_eq!(
            (place.y() * 4096 + place.x(), place.distance_to(Largest::ALL[0])),
            (index as i32, 0)
        );
    }
}

#[test]
fn compact_knight_tables_are_small() {
    #[grid(size = (8, 8), moves = [knight], compact)]
    struct Small;
    const _: () = assert!(Small::TOTAL_BYTES <= 1000);
    assert_eq!(Small::ALL[0].distance_to(Small::ALL[63]), 6);
}

#[test]
fn knight_diameters_match_oeis_a232007() {
    let diameters =
        [5, 4, 4, 5, 6, 6, 7, 8, 8, 9, 10, 10, 11, 12, 12, 13, 14, 14, 15, 16, 16, 17, 18];
    for (side, diameter) in (4..).zip(diameters) {
        assert_eq!(
            Grid::new(side, side).moves([Move::KNIGHT]).solve("Board").unwrap().max_distance(),
            diameter
        );
    }
}

#[test]
fn knight_distance_sums_match_oeis_a292054() {
    macro_rules! sums {
        ($($side:literal)*) => {[$({
            #[grid(size = ($side, $side), moves = [knight], routes = false)]
            struct Board;
            Board::DISTANCES.as_flattened().iter().map(|&cell| u32::from(cell)).sum::<u32>() / 2
        }),*]};
    }
    let published =
        [288, 708, 1580, 3144, 5804, 9996, 16388, 25660, 38808, 56808, 81048, 112856, 154080];
    assert_eq!(sums!(4 5 6 7 8 9 10 11 12 13 14 15 16), published);
}

#[test]
fn places_convert_to_and_from_coordinates() {
    #[grid(map = [".#", ".."], moves = [orthogonal], wrap = both)]
    struct Nook;
    assert_eq!(Nook::ALL.map(<(i32, i32)>::from), [(0, 0), (0, 1), (1, 1)]);
    assert_eq!(Nook::try_from((1, 1)).ok(), Some(Nook::ALL[2]));
    for point in [(1, 0), (2, 0), (-1, 0), (i32::MIN, i32::MAX)] {
        let error: Box<dyn core::error::Error> = Nook::try_from(point).unwrap_err().into();
        assert!(error.to_string().contains("wall"), "{error}");
    }
}

#[test]
fn a_thin_wall_stops_steps_and_corners_but_not_jumps_or_links() {
    macro_rules! moves_from_the_corner {
        ($($options:tt)*) => {{
            #[grid(size = (3, 2), partial, neighbors, $($options)*)]
            struct Room;
            Room::ALL[0].neighbors().map(|(next, _)| next.into()).collect::<Vec<(i32, i32)>>()
        }};
    }
    macro_rules! beside_one_wall {
        ($($options:tt)*) => {
            moves_from_the_corner!(cuts = [two_way([(0, 0)], [(1, 0), (1, 0)])], $($options)*)
        };
    }
    assert_eq!(beside_one_wall!(moves = [rook, diagonal]), [(0, 1)]);
    assert_eq!(beside_one_wall!(moves = [king]), [(0, 1), (1, 1)]);
    assert_eq!(beside_one_wall!(moves = [knight, offset(2, 0)]), [(2, 1), (2, 0)]);
    assert_eq!(
        beside_one_wall!(moves = [rook], links = [one_way((0, 0), (1, 0))]),
        [(0, 1), (1, 0)]
    );
    let walled_off = moves_from_the_corner!(
        moves = [queen],
        cuts = [two_way((0, 0), (1, 0)), two_way((0, 1), (1, 1))]
    );
    assert_eq!(walled_off, [(0, 1)]);
}

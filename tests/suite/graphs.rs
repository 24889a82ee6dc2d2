//! What graphs mean, case by case. `random_tables` covers the combinations.

use hoptable::Graph;

#[path = "../../examples/jtag.rs"]
#[allow(dead_code)]
mod jtag;
use jtag::Tap;

/// The next state for TMS 0 and 1 (IEEE 1149.1), and the next-hop mask of ben0109/XSVF-Player.
const PUBLISHED: [(usize, usize, u16); 16] = [
    (1, 0, 0x0000),
    (1, 2, 0xfffd),
    (3, 9, 0xfe03),
    (4, 5, 0xffe7),
    (4, 5, 0xffef),
    (6, 8, 0xff0f),
    (6, 7, 0xffbf),
    (4, 8, 0xff0f),
    (1, 2, 0xfefd),
    (10, 0, 0x01ff),
    (11, 12, 0xf3ff),
    (11, 12, 0xf7ff),
    (13, 15, 0x87ff),
    (13, 14, 0xdfff),
    (11, 15, 0x87ff),
    (1, 2, 0x7ffd),
];

#[test]
fn jtag_matches_the_published_table_and_its_moves_reach_the_goal() {
    for (from, goal) in Tap::ALL.iter().flat_map(|&from| Tap::ALL.map(|goal| (from, goal))) {
        let published =
            (from != goal).then_some(PUBLISHED[from.index()].2 >> goal.index() & 1 == 1);
        assert_eq!(from.first_move_to(goal), published, "{from:?} to {goal:?}");
        let clock = |state: usize, tms| if tms { PUBLISHED[state].1 } else { PUBLISHED[state].0 };
        assert_eq!(from.moves_to(goal).fold(from.index(), clock), goal.index());
    }
    assert_eq!(Tap::Idle.route_to(Tap::Idle).count(), 0);
}

#[test]
fn the_cheapest_parallel_edge_wins_in_either_order() {
    #[derive(Clone, Copy, Graph)]
    #[graph(via = char)]
    enum Pair {
        #[edge(to = B, cost = 15, via = 'c')]
        #[edge(to = B, cost = 25, via = 'd')]
        A,
        #[edge(to = Self::A, cost = 25, via = 'd')]
        #[edge(to = Pair::A, cost = 15, via = 'c')]
        B,
    }
    assert_eq!(Pair::DISTANCES, &[[0, 15], [15, 0]]);
    assert_eq!([Pair::A.first_move_to(Pair::B), Pair::B.first_move_to(Pair::A)], [Some('c'); 2]);
}

#[test]
fn undirected_is_symmetric_and_discriminants_do_not_matter() {
    #[derive(Clone, Copy, Debug, PartialEq, Graph)]
    #[graph(undirected, via = i8)]
    #[repr(i32)]
    enum Line {
        #[edge(to = Middle, cost = 2, via = 1, back = -1)]
        West = 1 << 20,
        #[edge(to = r#East, cost = 0, via = 2, back = -2)]
        Middle = if true { -5 } else { 0 },
        East,
    }
    assert_eq!(Line::DISTANCES, &[[0, 2, 2], [2, 0, 0], [2, 0, 0]]);
    assert_eq!((Line::East.index(), Line::from_index(1)), (2, Some(Line::Middle)));
    assert!(Line::East.moves_to(Line::West).eq([-2, -1]));
    const _: () = assert!(Line::TOTAL_BYTES == 9 + 9 + 3 + 4 + 3 * 4 + 4);
}

#[test]
fn via_is_any_constant_expression_of_any_copy_type() {
    const fn read(port: usize) -> *mut u32 {
        std::ptr::without_provenance_mut(port)
    }
    #[derive(Clone, Copy, Graph)]
    #[graph(via = Result<(*mut u32, Self), [u8; 2]>)]
    enum Odd {
        #[edge(via = Result::<_, [u8; 2]>::Ok((read(if 1 < 2 { 4 << 1 } else { 0 }), Self::B)), to = B)]
        A,
        #[edge(to = A, via = Err([1, 2]),)]
        B,
    }
    assert!(matches!(Odd::A.first_move_to(Odd::B), Some(Ok((port, Odd::B))) if port.addr() == 8));
    assert!(matches!(Odd::B.first_move_to(Odd::A), Some(Err([1, 2]))));
}

//! What graphs mean, case by case. `random_tables` covers the combinations.

use hoptable::Graph;

use crate::scratch::Package;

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
    const _: () = assert!(Line::TOTAL_BYTES == 9 + 9 + 3 * 4 + 4);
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

#[test]
fn a_comma_inside_a_move_does_not_end_it() {
    type Sum = fn(u8, u8) -> u8;
    const NOTHING: *const u8 = std::ptr::null();
    #[derive(Clone, Copy, Graph)]
    #[graph(via = Sum, undirected)]
    enum Closures {
        #[edge(via = |a, b| a + b, back = move |a: u8, b: u8| a | b << 2, to = B)]
        A,
        #[edge(via = |a, b| -> <u8 as std::ops::Add<u8,>>::Output { a * b }, back = |_, b| b, to = C)]
        B,
        C,
    }
    let results = |from: Closures, goal| from.moves_to(goal).map(|sum| sum(2, 3));
    assert!(results(Closures::A, Closures::C).eq([5, 6]));
    assert!(results(Closures::C, Closures::A).eq([3, 14]));

    #[derive(Clone, Copy, Graph)]
    #[graph(via = bool, undirected)]
    enum Operators {
        #[edge(via = 1_u16 as u8 * 2 < 3 || NOTHING.is_null(), back = 3_u16 as u8 <= 1 | 1, to = B)]
        A,
        #[edge(via = if let Operators::A = Operators::B { true } else { 1 > 2 }, back = !<Result<u8, u8>>::is_ok(&Err(1)), to = C)]
        B,
        C,
    }
    assert!(Operators::A.moves_to(Operators::C).eq([true, false]));
    assert!(Operators::C.moves_to(Operators::A).eq([true, false]));

    #[derive(Clone, Copy, Graph)]
    #[graph(via = *const Result<u8, u8>, partial)]
    enum Cast {
        #[edge(via = NOTHING as *const Result<u8, u8>, to = B)]
        A,
        B,
    }
    assert_eq!(Cast::A.first_move_to(Cast::B), Some(std::ptr::null()));
}

#[test]
fn an_edge_on_the_enum_leaves_every_other_variant_one_way_and_loses_ties() {
    #[derive(Clone, Copy, Debug, PartialEq, Graph)]
    #[graph(via = char, undirected, neighbors, partial)]
    #[edge(to = Fault, via = '!', cost = 3)]
    #[edge(to = Self::Idle, via = 'r', cost = 5)]
    enum Pump {
        Idle,
        Running,
        #[edge(to = Running, via = 's', back = 'f', cost = 3)]
        Fault,
        Sealed,
    }
    use Pump::{Fault, Idle, Running, Sealed};
    let moves = |goal| Pump::ALL.map(|from| from.first_move_to(goal));
    assert_eq!(moves(Fault), [Some('!'), Some('f'), None, Some('!')]);
    assert_eq!(moves(Idle), [None, Some('r'), Some('r'), Some('r')]);
    assert_eq!(moves(Sealed), [None; 4]);
    assert_eq!(Idle.distance_to(Running), Some(6));
    assert!(Idle.neighbors().eq([(Fault, 3)]));
    assert!(Fault.neighbors().eq([(Running, 3), (Idle, 5)]));
    assert!(Sealed.neighbors().eq([(Fault, 3), (Idle, 5)]));
}

#[test]
fn equal_moves_are_stored_once() {
    #[derive(Clone, Copy, Graph)]
    #[graph(via = [u8; 1000], compact, goals = { Home: A })]
    enum Ring {
        #[edge(to = B, via = [7; 1000])]
        A,
        #[edge(to = C, via = [7; 1000])]
        B,
        #[edge(to = A, via = [7; 1000])]
        C,
    }
    const _: () = assert!(Ring::TOTAL_BYTES < 2000);
    assert!(Ring::B.moves_to(RingGoal::Home).eq([[7; 1000]; 2]));
}

#[test]
fn moves_that_are_only_spelt_alike_keep_their_own_values() {
    let library = "
        pub const PIN: u32 = 10;
        #[macro_export]
        macro_rules! ring { ($($edge:tt)*) => {
            #[derive(Clone, Copy, hoptable::Graph)]
            #[graph(via = u32, compact)]
            enum Ring { #[edge(to = B, via = $crate::PIN)] A, #[edge(to = A, $($edge)*)] B }
        }}";
    let program = r#"#[derive(Clone, Copy, hoptable::Graph)] #[graph(via = u32)] enum Lines {
            #[edge(to = B, via = 1 + line!())] A,
            #[edge(to = A, via = 1 + line!())] B,
        }
        const PIN: u32 = 20;
        macro_rules! mine { () => { spelt_alike::ring!(via = $crate::PIN); } }
        mine!();
        fn main() {
            print!("{:?}", [Ring::A.first_move_to(Ring::B), Ring::B.first_move_to(Ring::A)]);
            print!("{:?}", [Lines::A.first_move_to(Lines::B), Lines::B.first_move_to(Lines::A)]);
        }"#;
    let package = Package::new("spelt_alike");
    package.write("src/lib.rs", library).write("src/main.rs", program);
    assert_eq!(package.succeed("run -q"), "[Some(10), Some(20)][Some(3), Some(4)]");
}

#[test]
fn a_node_may_be_named_like_any_method() {
    macro_rules! check {
        ($($option:ident)?) => {{
            #[allow(non_camel_case_types)]
            #[derive(Clone, Copy, Debug, PartialEq, Graph)]
            #[graph(via = u8, neighbors, partial, $($option)?)]
            #[edge(to = index, via = 7)]
            enum Word {
                index, neighbors, distance_to, step_to, steps_to, route_to, first_move_to, moves_to,
            }
            let from = Word::steps_to;
            assert_eq!((from.index(), from.distance_to(Word::index)), (4, Some(1)));
            assert!(from.neighbors().eq([(Word::index, 1)]));
            assert!(from.steps_to(Word::index).eq([Word::index]));
            assert!(from.route_to(Word::index).unwrap().eq([Word::index]));
            assert!(from.moves_to(Word::index).unwrap().eq([7]));
            assert_eq!(hoptable::Routed::step_to(from, Word::index), Some(Word::index));
        }};
    }
    check!();
    check!(compact);
}

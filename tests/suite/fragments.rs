//! Descriptions written by `macro_rules!`, whose fragments must keep their meaning.

use hoptable::{Graph, grid};

/// The moves there and back of an edge.
macro_rules! moves {
    ($type:ty, $($edge:tt)*) => {{
        #[derive(Clone, Copy, Graph)]
        #[graph(via = $type, undirected)]
        enum Pair {
            #[edge(to = B, $($edge)*)]
            A,
            B,
        }
        (Pair::A.first_move_to(Pair::B).unwrap(), Pair::B.first_move_to(Pair::A).unwrap())
    }};
}

#[test]
fn a_move_keeps_a_fragments_grouping() {
    macro_rules! check {
        ($mask:expr, $sum:expr, $negative:literal, $cast:expr) => {
            assert_eq!(moves!(u8, via = !$mask, back = !$mask), (247, 247));
            assert_eq!(moves!(u8, via = $mask, back = $sum * 2), (8, 6));
            assert_eq!(
                moves!([u8; 2], via = [!$mask; 2], back = [0, 9 - $sum]),
                ([247; 2], [0, 6])
            );
            assert_eq!(moves!(i8, via = $negative.pow(2), back = $cast.pow(2)), (9, 4));
            assert_eq!(moves!(u8, via = { 2 * $sum }, back = u8::pow($sum * $sum, 2)), (6, 81));
        };
    }
    check!(1 << 3, 1 + 2, -3_i8, 2_u8 as i8);
}

#[test]
fn a_type_keeps_a_fragments_grouping() {
    #[derive(Clone, Copy, Debug, PartialEq)]
    struct Shift<const BY: i8>;
    macro_rules! check {
        ($sum:expr, $object:ty, $integer:ty, $wrap:path, $by:literal, $pattern:pat) => {
            let (there, _) = moves!([u8; $sum * 2], via = [1; $sum * 2], back = [0; 6]);
            assert_eq!(there, [1; 6]);
            let (there, back) = moves!(&'static $object, via = &1, back = &"two");
            assert_eq!(format!("{there} {back}"), "1 two");
            let moves = moves!(Option<$integer>, via = $wrap(<$integer>::MAX), back = None);
            assert_eq!(moves, (Some(255), None));
            assert_eq!(moves!(Shift<$by>, via = Shift::<$by>, back = Shift).0, Shift::<-1>);
            assert_eq!(moves!(Shift<{ $sum }>, via = Shift, back = Shift::<$sum>).1, Shift::<3>);
            let moves = moves!(bool, via = matches!(2, $pattern), back = matches!(3, 0 | $pattern));
            assert_eq!(moves, (true, false));
        };
    }
    check!(1 + 2, dyn std::fmt::Display + Sync, u8, Option::Some, -1, 1 | 2);
}

#[test]
fn a_reference_as_a_move_is_static() {
    assert_eq!(moves!(&str, via = "on", back = "off"), ("on", "off"));
    assert_eq!(moves!(&[&str], via = &["a", "b"], back = &[]).0, ["a", "b"]);
    assert_eq!(moves!(Option<&'_ &u8>, via = Some(&&1), back = None), (Some(&&1), None));
    let (length, _) = moves!(fn(&str) -> usize, via = str::len, back = str::len);
    assert_eq!(length(&String::from("four")), 4);
    let (pair, _) =
        moves!((fn(&str) -> usize, &str), via = (str::len, "ab"), back = (str::len, ""));
    assert_eq!(pair.0(pair.1), 2);
}

#[test]
fn a_cost_rule_keeps_a_fragments_grouping() {
    macro_rules! cost {
        ($($rule:tt)*) => {{
            #[grid(size = (2, 1), moves = [orthogonal], cost = $($rule)*)]
            struct Pair;
            Pair::ALL[0].distance_to(Pair::ALL[1])
        }};
    }
    macro_rules! check {
        ($sum:expr, $negative:literal, $name:ident, $whole:expr) => {
            assert_eq!([cost!(|_, _| $sum * 2), cost!(|_, _| 9 - $sum)], [6, 6]);
            assert_eq!([cost!(|_, _| $sum.pow(2)), cost!(|_, _| $negative.abs())], [9, 3]);
            assert_eq!([cost!(|_, $name| $name.x.max($sum) * -$negative), cost!($whole)], [9, 5]);
        };
    }
    check!(1 + 2, -3, to, |from, to| 5 * (to.x - from.x).abs());
}

#[test]
fn fragments_serve_as_a_grids_options() {
    macro_rules! level {
        ($rows:expr, $keys:pat, $wall:literal, $cost:expr, $piece:expr, $layout:ident, $wrap:expr,
         $goal:ident, $spot:expr, $list:expr, $way:expr, $flag:expr, $option:meta, $root:path) => {
            #[grid(
                map = $rows, tiles = { $keys: $cost, $wall: wall, _: 1 }, wrap = $wrap,
                moves = [$piece: $cost, hex($layout)], goals = { $goal: $spot }, routes = $flag,
                marks = { ONE: $spot, MANY: $list }, links = [$way: $cost], cuts = [$way],
                reachable_from = $spot, $option, crate = $root,
            )]
            struct Level;
        };
    }
    level!(
        ["a.b#c"],
        'a'..='b' | 'c',
        '#',
        2,
        offset(-1, 0),
        odd_r,
        x,
        Home,
        (0, 0),
        ['b', (4, 0)],
        one_way('b', 'a'),
        true,
        neighbors,
        ::hoptable
    );
    assert_eq!(Level::ALL.map(|place| place.distance_to(LevelGoal::Home)), [0, 2, 2, 2]);
    assert_eq!((Level::ONE.x(), Level::MANY.map(Level::x)), (0, [2, 4]));
    assert_eq!(Level::ONE.after((-1, 0)), Level::at(4, 0));

    macro_rules! board {
        ($width:expr, $dx:expr, $moves:expr) => {
            #[grid(size = ($width, 1), moves = [offset($dx, 0)], wrap = x)]
            struct Ring;
            #[grid(size = ($width, $width), moves = $moves)]
            struct Board;
        };
    }
    board!(4, -1, [knight]);
    assert_eq!((Ring::DISTANCES[0][1], Board::MAX_DISTANCE), (3, 5));
}

#[test]
fn a_grid_may_derive_what_it_already_has_in_any_spelling() {
    macro_rules! board {
        ($path:path, $derive:meta) => {
            #[grid(size = (2, 1), moves = [king])]
            #[derive(std::cmp::Eq, ::core::marker::Copy, core::prelude::v1::Clone, $path)]
            #[cfg_attr(all(), derive(Debug, Default), cfg_attr(all(), $derive))]
            struct Board;
        };
    }
    board!(std::hash::Hash, derive(PartialEq, Ord));
    assert_eq!(Board::at(0, 0), Some(Board::default()));
}

#[test]
fn fragments_serve_as_a_graphs_options() {
    macro_rules! machine {
        ($target:path, $cost:expr, $goal:ident, $nodes:expr, $option:meta, $edge:meta) => {
            #[derive(Clone, Copy, Graph)]
            #[graph(goals = { $goal: $nodes, Last: $target }, $option)]
            enum Machine {
                #[edge(to = $target, cost = $cost)]
                A,
                #[$edge]
                B,
                C,
            }
        };
    }
    machine!(Self::C, 4, Busy, [A, B], partial, edge(to = A));
    assert_eq!(Machine::DISTANCES, &[[0, 4], [0, 5], [u8::MAX, 0]]);
}

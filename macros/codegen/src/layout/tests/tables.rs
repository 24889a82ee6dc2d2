//! Whole layouts, read back against the world and the solution that they were made from.

use std::collections::BTreeSet;

use fastrand::Rng;

use crate::layout::grid::GridTables;
use crate::layout::matrix::Matrix;
use crate::layout::neighbors::{Exit, Exits, ListNumbers, Neighbors};
use crate::layout::{Places, form};
use crate::rust::Blueprint;
use crate::solution::{self, Job};
use crate::world::World;
use crate::{Edge, Graph, Grid, Move, Table, Wrap, code};

/// The exit that a route starts with, as the solver has it.
fn first_exits(world: &World) -> Vec<Vec<Option<usize>>> {
    let network = &world.network;
    let goals: Option<Vec<_>> =
        world.goals.as_ref().map(|all| all.iter().map(|goal| &goal.places[..]).collect());
    let job = Job {
        network,
        goals: goals.as_deref(),
        routes: true,
        partial: true,
        longest: u32::MAX,
        threads: 1,
    };
    let solution = solution::solve(job).unwrap();
    let mut choices = vec![0; world.count()];
    let mut all = Vec::new();
    for goal in 0..world.goal_count() {
        solution.read_choices(goal, u32::MAX, &mut choices);
        if goals.is_none() {
            choices[goal] = u32::MAX;
        }
        let exit = |from: usize| {
            let nth =
                network.exits_of(from).iter().position(|exit| exit.choice == choices[from])?;
            Some(network.starts[from] as usize + nth)
        };
        all.push((0..world.count()).map(exit).collect());
    }
    all
}

fn assert_steps_hold(table: &Table) {
    let Blueprint { world, layout, .. } = &table.0;
    for (goal, exits) in first_exits(world).into_iter().enumerate() {
        for (from, exit) in exits.into_iter().enumerate() {
            assert_eq!(
                table.step(from, goal),
                exit.map(|exit| world.network.exits[exit].to as usize)
            );
            if let (Places::Graph(graph), crate::world::Places::Graph(nodes)) =
                (&layout.places, &world.places)
                && let (Some(vias), Some(exit)) = (&graph.vias, exit)
            {
                assert_eq!(
                    vias.get(from as u32, goal as u32),
                    Some(nodes.via_numbers.as_ref().unwrap()[exit])
                );
            }
        }
    }
}

/// The keys and costs that a grid's neighbour tables give for one key.
fn neighbors(grid: &GridTables, from: u32) -> Vec<(u32, u32)> {
    let board = &grid.board;
    let landings = grid.landings.as_ref().unwrap();
    let read = |exits: Exits, exit: &dyn Fn(Exits, u32) -> Option<Exit>| {
        let all = (0..exits.count).filter_map(|nth| exit(exits, nth));
        all.filter(|exit| exit.2 != u32::MAX).map(|(_, to, cost)| (to, cost)).collect()
    };
    let (pattern, list) = match grid.neighbors.as_ref().unwrap() {
        Neighbors::Turns(turns) => {
            let exit = |choice| Some((turns.cost(from, choice)?, grid.step(from, choice)?));
            return (0..3).filter_map(exit).map(|(cost, to)| (to, cost)).collect();
        }
        Neighbors::Pattern(pattern) => (Some(&**pattern), None),
        Neighbors::Lists(lists) => (None, Some((&**lists, from))),
        Neighbors::Both(both) => {
            let list = match &both.1 {
                ListNumbers::Ranked(set) => set.rank(from),
                ListNumbers::Folded(matrix) => {
                    Some(matrix.get(from, 0)).filter(|&list| list != u32::MAX)
                }
            };
            (Some(&both.0), list.map(|list| (&both.2, list)))
        }
    };
    match (list, pattern) {
        (Some((lists, list)), _) => {
            read(lists.exits(from, list), &|exits, nth| lists.exit(board, landings, exits, nth))
        }
        (None, pattern) => {
            let pattern = pattern.unwrap();
            read(pattern.exits(from), &|exits, nth| pattern.exit(board, landings, exits, nth))
        }
    }
}

fn assert_places_hold(table: &Table) {
    let Blueprint { world, layout, .. } = &table.0;
    let geometry = world.geometry().unwrap();
    let key = |index| form::key(layout, world, index);
    for from in 0..world.count() {
        let mut expected = Vec::<(u32, u32)>::new();
        for exit in world.network.exits_of(from) {
            match expected.iter_mut().find(|known| known.0 == key(exit.to)) {
                Some(known) => known.1 = known.1.min(exit.cost as u32),
                None => expected.push((key(exit.to), exit.cost as u32)),
            }
        }
        assert_eq!(neighbors(layout.grid().unwrap(), key(from as u32)), expected);
        let (x, y) = geometry.point(from / geometry.headings());
        assert_eq!(table.point(from), Some((x as i32, y as i32)));
    }
    for (position, &tile) in geometry.place_at.iter().enumerate() {
        let expected =
            Some(tile as usize * geometry.headings()).filter(|&index| index < world.count());
        let (x, y) = (position as u32 % geometry.width, position as u32 / geometry.width);
        assert_eq!(table.index_at(x as i32, y as i32), expected);
    }
}

fn encodings(table: &Table) -> [String; 2] {
    let layout = &table.0.layout;
    let routes = match (&layout.steps, layout.choices.as_ref().map(|choices| &choices.matrix)) {
        (Some(steps), _) if steps.is_relative => "relative steps",
        (Some(_), _) => "absolute steps",
        (None, Some(Matrix::Plane(_))) => "plane",
        (None, _) => "choices",
    };
    let neighbors = match layout.grid().unwrap().neighbors.as_ref().unwrap() {
        Neighbors::Pattern(_) => "pattern",
        Neighbors::Lists(_) => "lists",
        Neighbors::Both(_) => "both",
        Neighbors::Turns(_) => "turns",
    };
    [
        routes.to_owned(),
        format!("{neighbors}{}", if routes == "plane" { " in the plane" } else { "" }),
    ]
}

#[test]
fn every_layout_of_a_grid_round_trips() {
    let mut random = Rng::with_seed(5);
    let mut seen = BTreeSet::new();
    for round in 0..108 {
        let (width, height) = [(5, 4), (23, 19), (70, 3)][round / 36];
        let mut tiles = random.fork();
        let walls = random.u8(..3) * 9;
        let tile = move |x, y| match tiles.u8(..100) {
            roll if roll < walls && y > 0 => None,
            roll => Some(1 + i64::from(roll > 90 && x > 2)),
        };
        let grid = Grid::from_fn(width, height, tile).partial().neighbors();
        let grid = match round % 9 {
            0 => grid.moves([Move::ORTHOGONAL]),
            1 => grid.moves([Move::ORTHOGONAL.weight(70), Move::DIAGONAL.weight(99)]),
            2 => grid.moves([Move::QUEEN]),
            3 => grid.moves([Move::KING]).wrap(Wrap::Both),
            4 => grid.moves([Move::KNIGHT]).link((0, 0), (4, 0), 3),
            5 => grid.moves([Move::KING]).cost(|from, to| from.x + to.y),
            6 => grid.moves([Move::offset(1, 0), Move::offset(0, 1)]),
            7 => grid.moves([Move::KING]).turn(2).goal("Start", (1, 0)),
            _ => grid.moves([Move::ORTHOGONAL]).turn(0).wrap(Wrap::X).goal("Start", (1, 0)),
        };
        let grid = if round / 9 % 2 == 0 { grid } else { grid.compact() };
        let has_goals = round / 18 % 2 == 1 || round / 36 > 0 && round % 9 > 1;
        let grid = if has_goals { grid.goal("Home", (0, 0)).goal("Far", (3, 0)) } else { grid };
        let table = grid.solve("T").unwrap();
        assert_steps_hold(&table);
        assert_places_hold(&table);
        seen.extend(encodings(&table));
    }
    assert_eq!(seen.len(), 4 + 4 + 3, "{seen:?}");
}

#[test]
fn every_layout_of_a_compact_graph_round_trips() {
    let mut random = Rng::with_seed(6);
    let mut seen = BTreeSet::new();
    for round in 0..24 {
        let count = [7, 90, 400][round % 3];
        let is_regular = round / 3 % 2 == 0;
        let graph = Graph::numbered(count).via(code("usize").unwrap()).partial().compact();
        let graph = graph.successors(|from| {
            let hops =
                [1, count - 1, 5].map(|hop| if is_regular { hop } else { random.usize(..count) });
            let degree = if round / 6 % 2 == 0 { 3 } else { from % 4 };
            Vec::from_iter(
                (0..degree).map(|nth| Edge::to((from + hops[nth]) % count).via(hops[nth] % 4)),
            )
        });
        let table = if round < 12 { graph.goal("Home", 1) } else { graph }.solve("T").unwrap();
        assert_steps_hold(&table);
        let Places::Graph(graph) = &table.0.layout.places else { unreachable!() };
        seen.insert((graph.hops.as_ref().map(|hops| hops.palette.is_some()), graph.vias.is_some()));
    }
    for layout in [(None, false), (Some(false), true), (Some(true), true)] {
        assert!(seen.contains(&layout), "{seen:?}");
    }
}

#[test]
fn moves_that_are_the_choices_themselves_need_no_edges() {
    let mut random = Rng::with_seed(7);
    let graph = Graph::numbered(96).via(code("bool").unwrap()).compact();
    let graph = graph.successors(|from| {
        [Edge::to((from + 1) % 96).via(false), Edge::to(random.usize(..96)).via(true)]
    });
    let table = graph.solve("T").unwrap();
    assert_steps_hold(&table);
    assert!(
        matches!(&table.0.layout.places, Places::Graph(graph) if graph.vias.is_some() && graph.hops.is_none())
    );
}

use fastrand::Rng;

use super::*;
use crate::solution::{self, Job};
use crate::world::{Exit, Network};

/// A walled map, whose tables fold well. Leaving out some moves makes it one-way and disconnected.
fn rooms(random: &mut Rng, side: u32, missing_percent: u32) -> Network {
    let (mut exits, mut starts) = (Vec::new(), vec![0]);
    for from in 0..side * side {
        let (x, y) = (from % side, from / side);
        let around = [(x.wrapping_sub(1), y), (x, y.wrapping_sub(1)), (x, y + 1), (x + 1, y)];
        for ((to_x, to_y), choice) in around.into_iter().zip(0..) {
            let is_walled = x.min(to_x) % 7 == 6 && to_x != x && y % 9 != 2;
            if to_x < side && to_y < side && !is_walled && random.u32(..100) >= missing_percent {
                exits.push(Exit {
                    to: to_y * side + to_x,
                    choice,
                    cost: if to_x == x { 5 } else { 7 },
                });
            }
        }
        starts.push(exits.len() as u32);
    }
    Network { exits, starts }
}

fn assert_holds(matrix: &Matrix, solution: &Solution, field: Field) {
    for (goal, column) in solution.columns().into_iter().enumerate() {
        for from in 0..solution.places {
            let choice = solution.format.get(column, from) % (1 << solution.format.choice_bits);
            let expected = match (field, solution.distance(from, goal)) {
                (Field::Distances, distance) => distance.unwrap_or(matrix.no_route()),
                (Field::Choices, Some(_)) => choice as u32,
                (Field::Choices, None) => continue,
            };
            assert_eq!(matrix.get(from as u32, goal as u32), expected, "from {from} to {goal}");
        }
    }
}

#[test]
fn every_matrix_encoding_round_trips() {
    let mut random = Rng::with_seed(3);
    let mut networks =
        vec![rooms(&mut random, 20, 0), rooms(&mut random, 19, 30), rooms(&mut random, 5, 0)];
    for (count, degree, costs) in
        [(1, 1, 1..2), (9, 2, 0..3), (37, 900, 1..200), (70, 3, 0..3000), (21, 2, 0..100_000_000)]
    {
        networks.push(Network::random(&mut random, count, degree, costs));
    }
    let mut folds = 0;
    for network in &networks {
        let places = Vec::from_iter(0..network.count() as u32);
        let sets = Vec::from_iter(places.chunks(3).step_by(5));
        for goals in [None, Some(&sets[..]), Some(&sets[..1])] {
            let job =
                Job { network, goals, routes: true, partial: true, longest: u32::MAX, threads: 1 };
            let solution = &solution::solve(job).unwrap();
            let orders = fold::orders(network, solution.goals);
            for (field, largest) in [
                (Field::Distances, solution.max_distance + 1),
                (Field::Choices, solution.largest_choice),
            ] {
                let is_triangle =
                    field == Field::Distances && goals.is_none() && network.is_symmetric();
                let packed =
                    Matrix::packed(solution, field, cells::packed_bits(largest), is_triangle);
                let compact = Matrix::compact(solution, field, largest, is_triangle, &orders);
                assert!(bytes(compact.tables()) <= bytes(packed.tables()));
                folds += usize::from(matches!(compact, Matrix::Folded(_)));
                let each_order = orders
                    .chunks(1)
                    .filter_map(|one| fold::smallest(solution, field, is_triangle, one));
                let plain = Matrix::plain(solution, field, largest);
                for matrix in
                    [plain, packed, compact].into_iter().chain(each_order.map(Matrix::Folded))
                {
                    assert_holds(&matrix, solution, field);
                }
            }
        }
    }
    assert!((8..40).contains(&folds), "{folds} of 48 tables folded");
}

#[test]
fn coordinates_round_trip() {
    let mut random = Rng::with_seed(4);
    for (width, height, open_percent) in [
        (1, 1, 100),
        (7, 5, 100),
        (4095, 2, 100),
        (3, 4096, 100),
        (1023, 1025, 100),
        (9, 9, 70),
        (300, 40, 5),
    ] {
        let tiles = 0..width * height;
        let positions: Vec<_> =
            tiles.clone().filter(|_| random.u32(..100) < open_percent).collect();
        let mut place_at = vec![positions.len() as u32; tiles.len()];
        positions
            .iter()
            .zip(0..)
            .for_each(|(&position, place)| place_at[position as usize] = place);
        let geometry = crate::world::Geometry {
            width,
            height,
            wraps: [true, false],
            algebraic: false,
            hex: None,
            turn: None,
            positions,
            place_at,
            offsets: vec![(-1, 1)],
            move_choices: 1,
            tile_costs: Vec::new(),
        };
        let at = |x: u32, y: u32| {
            geometry.positions.binary_search(&(y * width + x)).ok().map(|at| at as u32)
        };
        for tables in [false, true].map(|is_small| GridTables::encode(&geometry, true, is_small)) {
            // The last tiles of a large board are the likeliest to round wrongly.
            for (x, y) in tiles.clone().rev().take(20_000).map(|tile| (tile % width, tile / width))
            {
                assert_eq!(tables.place_at([x, y]), at(x, y));
                let Some(place) = at(x, y) else { continue };
                assert_eq!(tables.point(place), [x, y]);
                assert_eq!(tables.landing(place, 0), at((x + width - 1) % width, y + 1));
            }
            assert_eq!((tables.place_at([width, 0]), tables.place_at([0, height])), (None, None));
        }
    }
}

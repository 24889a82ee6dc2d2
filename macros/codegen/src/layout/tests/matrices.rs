use fastrand::Rng;

use crate::layout::fold;
use crate::layout::matrix::Folded;
use crate::layout::matrix::{Matrix, Rectangle};
use crate::layout::sizes::bytes;
use crate::layout::values::GAP;
use crate::layout::values::{Kind, Values};
use crate::solution::{self, Job};
use crate::world::{Exit, Network};

/// A walled map, whose tables fold well. Leaving out some moves makes it one-way and disconnected.
fn rooms(random: &mut Rng, side: u32, missing_percent: u32) -> Network {
    let mut exits = Vec::new();
    let mut starts = vec![0];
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

fn assert_holds(matrix: &Matrix, values: Values<'_>) {
    let mut row = vec![0; values.places];
    for goal in 0..values.goals {
        (values.read)(goal, &mut row);
        for (from, &value) in row.iter().enumerate() {
            let expected = if value == GAP { matrix.gap() } else { value };
            assert_eq!(matrix.get(from as u32, goal as u32), expected, "from {from} to {goal}");
        }
    }
}

/// Gives whether `compact` folded them.
fn assert_every_encoding_holds(values: Values<'_>, orders: &[fold::Order]) -> bool {
    let packed = Matrix::packed(values);
    let compact = Matrix::compact(values, orders, usize::MAX).unwrap();
    let size = bytes(&compact.tables());
    assert!(size <= bytes(&packed.tables()).max(4));
    assert!(size <= 4 || Matrix::compact(values, orders, size - 1).is_none());
    let is_folded = matches!(compact, Matrix::Folded(_));
    let mut matrices = vec![packed, compact];
    matrices
        .extend([Rectangle::by_goal(values), Rectangle::by_place(values)].map(Matrix::Rectangle));
    for order in orders {
        matrices.push(Matrix::Folded(Box::new(Folded::encode(values, order, usize::MAX).unwrap())));
    }
    for matrix in &matrices {
        assert_holds(matrix, values);
    }
    is_folded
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
            let distances = Values {
                name: "",
                places: solution.places,
                goals: solution.goals,
                is_all_pairs: goals.is_none(),
                is_symmetric: goals.is_none() && network.is_symmetric(),
                kind: Kind::Amounts { has_gaps: !solution.is_complete },
                tells_walls: false,
                largest: solution.max_distance,
                read: &|goal, row| solution.read_distances(goal, row),
            };
            let choices = Values {
                is_symmetric: false,
                kind: Kind::Labels,
                largest: solution.largest_choice,
                read: &|goal, row| solution.read_choices(goal, 0, row),
                ..distances
            };
            let orders = fold::orders(network, solution.goals);
            for values in [distances, choices] {
                folds += usize::from(assert_every_encoding_holds(values, &orders));
            }
        }
    }
    assert!((8..40).contains(&folds), "{folds} of 48 tables folded");
}

#[test]
fn a_fold_gives_up_early_on_noise() {
    let rows_read = std::sync::atomic::AtomicUsize::new(0);
    let read = |goal: usize, row: &mut [u32]| {
        rows_read.fetch_add(1, std::sync::atomic::Ordering::Relaxed);
        let mut random = Rng::with_seed(goal as u64);
        row.fill_with(|| random.u32(..256));
    };
    let values = Values { goals: 1024, ..Values::of_places("", 2048, Kind::Labels, 255, &read) };
    let network = Network { exits: Vec::new(), starts: vec![0; 2049] };
    assert!(Folded::encode(values, &fold::orders(&network, 1)[0], usize::MAX).is_none());
    assert_eq!(rows_read.into_inner(), 1024 / 16);
}

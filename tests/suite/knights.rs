//! The built-in tables.

use hoptable::{CostlyKnight, GridPlace, Knight, Routed};

use crate::oracle::{Edge, Oracle};

const _: () = {
    const fn cchess(a: i32, b: i32, c: i32, d: i32) -> u32 {
        CostlyKnight::at(a, b).unwrap().distance_to(CostlyKnight::at(c, d).unwrap())
    }

    // The samples of SPOJ CCHESS and CCC 2010 J5.
    assert!(cchess(2, 5, 5, 2) == 42 && cchess(4, 7, 3, 2) == 78 && cchess(1, 2, 3, 4) == 18);
    assert!(Knight::B1.distance_to(Knight::C3) == 1 && Knight::D2.distance_to(Knight::G5) == 2);
    // The same offset, in the corner and in the middle.
    assert!(Knight::A1.distance_to(Knight::B2) == 4 && Knight::D4.distance_to(Knight::E5) == 2);

    assert!(Knight::MAX_DISTANCE == 6 && Knight::A1.distance_to(Knight::H8) == 6);
    assert!(CostlyKnight::MAX_DISTANCE == 211);
    assert!(
        Knight::COUNT == 64
            && Knight::WIDTH == 8
            && Knight::HEIGHT == 8
            && size_of::<Knight>() == 1
    );
    let _: [&[[u8; 64]; 64]; 2] = [Knight::DISTANCES, CostlyKnight::DISTANCES];
    assert!(Knight::DISTANCE_BYTES == 4096 && CostlyKnight::DISTANCE_BYTES == 4096);
    assert!(Knight::ROUTE_BYTES == 4096 && CostlyKnight::TOTAL_BYTES == 8256);
};

fn assert_matches_oracle<P: GridPlace + Routed>(
    table: &[[u8; 64]; 64],
    cost: fn(i32, i32, i32, i32) -> i32,
) {
    let mut edges = Vec::new();
    for (from, to) in (0..64).flat_map(|from| (0..64).map(move |to| (from, to))) {
        let [(a, b), (c, d)] = [from, to].map(|square| (square % 8, square / 8));
        if (a - c) * (a - c) + (b - d) * (b - d) == 5 {
            edges.push(Edge {
                from: from as usize,
                to: to as usize,
                cost: cost(a, b, c, d) as u64,
                via: (c - a, d - b),
            });
        }
    }
    edges.sort_by_key(|edge| edge.via);
    let oracle = Oracle::new(64, edges);
    for (from, goal) in P::ALL.iter().flat_map(|&from| P::ALL.iter().map(move |&goal| (from, goal)))
    {
        let (distance, moves) = oracle.best[from.index()][goal.index()].unwrap();
        assert_eq!(from.try_distance_to(goal), Some(distance as u32));
        assert_eq!(u64::from(table[from.index()][goal.index()]), distance);

        let route: Vec<_> = from.try_route_to(goal).unwrap().take(64).collect();
        let legs = std::iter::once(&from).chain(&route).zip(&route);
        let paid: i32 = legs.map(|(here, next)| cost(here.x(), here.y(), next.x(), next.y())).sum();
        assert_eq!((paid as u64, route.len()), (distance, moves));
        let legal = oracle.route(from.index(), goal.index()).unwrap();
        assert!(
            route.iter().map(|square| square.index()).eq(legal.iter().map(|edge| edge.to)),
            "{from:?} {goal:?}"
        );
    }
}

#[test]
fn every_pair_matches_the_oracle() {
    assert_matches_oracle::<Knight>(Knight::DISTANCES, |_, _, _, _| 1);
    assert_matches_oracle::<CostlyKnight>(CostlyKnight::DISTANCES, |a, b, c, d| a * c + b * d);
}

#[test]
fn the_sample_of_uva_439() {
    for case in
        ["e2 e4 2", "a1 b2 4", "b2 c3 2", "a1 h8 6", "a1 h7 5", "h8 a1 6", "b1 c3 1", "f6 f6 0"]
    {
        let from: Knight = case[..2].parse().unwrap();
        let goal: Knight = case[3..5].parse().unwrap();
        assert_eq!(format!("{from} {goal} {}", from.distance_to(goal)), case);
    }
}

#[test]
fn squares_have_chess_names_and_indexes() {
    assert_eq!([Knight::A1, Knight::B1, Knight::A2, Knight::H8].map(Knight::index), [0, 1, 8, 63]);
    assert_eq!(format!("{:>3}|{:?}", Knight::C7, Knight::C7), " c7|c7");
    for &square in Knight::ALL {
        assert_eq!(square.to_string().to_uppercase().parse(), Ok(square));
        assert_eq!(CostlyKnight::from(square).to_string(), square.to_string());
        assert_eq!(Knight::from(CostlyKnight::from(square)), square);
    }
    for wrong in [
        "",
        "a",
        "1",
        "a0",
        "a9",
        "i1",
        "a01",
        "a+1",
        "a1 ",
        " a1",
        "é1",
        "aé",
        "a99999999999",
        "`1",
    ] {
        let error: Box<dyn std::error::Error> = wrong.parse::<Knight>().unwrap_err().into();
        assert_eq!(error.to_string(), "expected the name of an open square from a1 to h8");
    }
    assert!(matches!(Knight::at(7, 7), Some(Knight::H8)) && Knight::ALL.is_sorted());
    for (x, y) in [(-1, 1), (8, 0), (0, 8), (1, -1), (i32::MAX, i32::MAX), (i32::MIN, 0)] {
        assert_eq!(Knight::at(x, y), None);
    }
    assert_eq!((Knight::from_index(64), Knight::from_index(usize::MAX)), (None, None));
}

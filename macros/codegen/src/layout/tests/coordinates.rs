use fastrand::Rng;

use crate::layout::grid::{Board, Landings, Tiles};
use crate::world::Geometry;

/// A board whose one move goes left and down, across the join of its left and right edges.
fn geometry(random: &mut Rng, width: u32, height: u32, open_percent: u32) -> Geometry {
    let positions: Vec<_> =
        (0..width * height).filter(|_| random.u32(..100) < open_percent).collect();
    let mut place_at = vec![positions.len() as u32; (width * height) as usize];
    for (place, &position) in positions.iter().enumerate() {
        place_at[position as usize] = place as u32;
    }
    Geometry {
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
    }
}

#[test]
fn coordinates_round_trip() {
    let mut random = Rng::with_seed(4);
    for (width, height, open_percent) in [
        (1, 1, 100),
        (7, 5, 100),
        (64, 3, 100),
        (4095, 2, 100),
        (3, 4096, 100),
        (1023, 1025, 100),
        (9, 9, 70),
        (300, 40, 5),
    ] {
        let geometry = geometry(&mut random, width, height, open_percent);
        let at = |x: u32, y: u32| {
            geometry.positions.binary_search(&(y * width + x)).ok().map(|at| at as u32)
        };
        for is_small in [false, true] {
            let board =
                Board { width, height, heading_bits: 0, tiles: Tiles::encode(&geometry, is_small) };
            let landings = Landings::encode(&geometry, &board);
            // The last tiles of a large board are the likeliest to round wrongly.
            for tile in (0..width * height).rev().take(20_000) {
                let (x, y) = (tile % width, tile / width);
                assert_eq!(board.at(x, y), at(x, y));
                let Some(place) = at(x, y) else { continue };
                assert_eq!(board.point(place), (x, y));
                assert_eq!(
                    landings.get(&board, place, 0, false),
                    at((x + width - 1) % width, y + 1)
                );
            }
            assert_eq!([board.at(width, 0), board.at(0, height)], [None; 2]);
        }
    }
}

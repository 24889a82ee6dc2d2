//! Which tiles a key matches: ranges, and the ids of flipped tiles.

use hoptable_codegen::{Grid, Key};

use super::{FIVES, assert_refused, drawn, read, solve};

#[test]
fn a_flipped_id_matches_the_key_of_its_unflipped_self() {
    let ring = drawn(&["...", ".#.", "..."]);
    for flags in 0..16_u32 {
        let id = flags << 28 | 5;
        for written in [i64::from(id), i64::from(id as i32)] {
            let text = format!("1,1,1\n1,{written},1\n1,1,1");
            assert!(read("flipped.csv", &text, FIVES) == ring, "{written}");
            assert!(read("flipped.csv", &text, |grid| grid.wall(4..=6).tile(1, 1)) == ring);
        }
    }
    let unlisted = read("flipped.csv", "1,-2147483643", |grid| grid.tile(1, 1));
    assert_refused(
        unlisted,
        "the tile 5, flipped as -2147483643, is not in `tiles`; add `.tile(5, 1)`",
    );
}

#[test]
fn a_key_for_the_whole_number_wins() {
    let setup = |grid| FIVES(grid).tile(-2147483643, 1);
    assert!(read("whole.csv", "5,-2147483643,1073741829", setup) == drawn(&["#.#"]));
}

#[test]
fn small_negative_and_huge_ids_stay_themselves() {
    let setup = |grid: Grid<'static>| grid.wall(0..1 << 28).tile(Key::Other, 1);
    assert!(read("plain.csv", "-1,-65536,4294967301,-65537", setup) == drawn(&["...#"]));
}

#[test]
fn a_start_tile_may_be_flipped_or_in_a_range() {
    for key in [Key::from(7), Key::from(-2147483641), Key::from(6..=8)] {
        let table =
            read("start.csv", "-2147483641,1,5,1", |grid| FIVES(grid).reachable_from_tile(key));
        assert!(table == drawn(&["..##"]), "{key}");
    }
    let letters = |key: Key| {
        solve(Grid::from_rows(["a#b#c"]).tile('a'..='c', 1).wall('#').reachable_from_tile(key))
    };
    assert!(letters(('b'..='z').into()) == drawn(&["##.#."]));
    assert!(letters(97.into()).is_err() && letters(Key::Other).is_err());
}

#[test]
fn a_range_holds_its_ends_as_rust_spells_them() {
    let keys = [Key::from(11..=17), (11..18).into(), (11_u8..18).into(), (11_usize..=17).into()];
    for key in keys {
        assert_eq!(key.to_string(), "11..=17");
        let table = read("range.csv", "10,11,17,18", |grid| grid.wall(key).tile(Key::Other, 1));
        assert!(table == drawn(&[".##."]));
    }
    for key in [Key::from('b'..='e'), ('b'..'f').into()] {
        assert_eq!(key.to_string(), "'b'..='e'");
        assert!(solve(Grid::from_rows(["abef"]).wall(key).tile(Key::Other, 1)) == drawn(&[".##."]));
    }
}

#[test]
fn empty_and_overlapping_ranges_are_refused() {
    let ids = |a: Key, b: Key| read("overlap.csv", "1,2", |grid| grid.wall(a).tile(b, 1));
    for empty in [Key::Ids(17, 11), (0_u32..0).into(), (i64::MIN..i64::MIN).into()] {
        assert_refused(ids(empty, Key::Other), "is empty");
    }
    assert_refused(solve(Grid::from_rows(["a"]).tile('\0'..'\0', 1)), "is empty");
    assert_refused(ids(5.into(), (1..=5).into()), "the tile 5 is given twice, by 1..=5 and by 5");
    assert_refused(ids((1..=9).into(), (3..=4).into()), "the tile 3 is given twice");
    assert_refused(ids(Key::Other, Key::Other), "the tile _ is given twice");
}

#[test]
fn thousands_of_different_ids_keep_their_own_costs() {
    let id = |x: i32, y: i32| (y * 100 + x) * 7 % 3000;
    let row = |y| (0..100).map(|x| format!("{},", id(x, y))).collect::<String>() + "\n";
    let text: String = (0..60).map(row).collect();
    let table = read("many.csv", text, |grid| grid.tile(0..40, 1).wall(Key::Other));
    let computed = solve(Grid::from_fn(100, 60, |x, y| (id(x, y) < 40).then_some(1)));
    assert!(table.unwrap() == computed.unwrap());
}

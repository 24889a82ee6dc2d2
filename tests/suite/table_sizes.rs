//! What options add to a table's bytes, and the size of a value.

use fastrand::Rng;

use crate::scratch::Package;

/// `[COUNT, TOTAL_BYTES]` of one connected cave under each list of options.
fn sizes(name: &str, lists: &[String]) -> Vec<[usize; 2]> {
    let mut random = Rng::with_seed(14);
    // Walls stand apart from one another, so every open tile is reached.
    let mut tile = |x: usize, y: usize| match random.u8(..8) {
        0..5 if x % 2 == 1 && !y.is_multiple_of(3) => '#',
        5 => random.char('1'..='4'),
        _ => '.',
    };
    let rows: Vec<String> = (0..19).map(|y| (0..21).map(|x| tile(x, y)).collect()).collect();
    let block = |options| {
        format!(
            "{{ #[hoptable::grid(map = {rows:?}, {options})] struct T;
                println!(\"{{}} {{}}\", T::COUNT, T::TOTAL_BYTES); }}"
        )
    };
    let program = format!("fn main() {{ {} }}", lists.iter().map(block).collect::<String>());
    let output = Package::new(name).write("src/main.rs", program).succeed("run -q");
    let numbers: Vec<_> = output.split_whitespace().map(|word| word.parse().unwrap()).collect();
    assert_eq!(numbers.len(), 2 * lists.len());
    numbers.as_chunks().0.to_vec()
}

/// Checks that `option` adds at most `most(places, bytes)` to each kind of map with each `base`.
fn assert_adds_at_most(option: &str, bases: &[&str], most: fn(usize, usize) -> usize) {
    let mut lists = Vec::new();
    for moves in ["orthogonal", "orthogonal: 70, diagonal: 99"] {
        for terrain in ["", "'1': 2, '2': 3, '3': 5, '4': 40,"] {
            for base in bases {
                let list =
                    format!("moves = [{moves}], tiles = {{ {terrain} '#': wall, _: 1 }}{base}");
                lists.extend([list.clone(), format!("{list}, {option}")]);
            }
        }
    }
    let sizes = sizes(&format!("size-of-{option}"), &lists);
    for (&[[places, without], [_, with]], list) in sizes.as_chunks().0.iter().zip(lists.chunks(2)) {
        assert!(with <= without + most(places, without), "{without} to {with}: {}", list[1]);
    }
}

#[test]
fn neighbors_adds_at_most_two_bytes_a_place() {
    let bases = ["", ", compact", ", goals = { Home: (0, 0) }, wrap = both"];
    assert_adds_at_most("neighbors", &bases, |places, _| 2 * places);
}

#[test]
fn partial_adds_next_to_nothing_to_a_connected_compact_map() {
    let bases = [", compact", ", compact, goals = { Home: (0, 0) }"];
    assert_adds_at_most("partial", &bases, |_, bytes| bytes / 100);
}

#[test]
fn a_value_in_the_plane_is_as_small_as_its_position_and_keeps_a_niche_if_there_is_room() {
    // A board, its options, and the bytes of a value and of an `Option` of one.
    let cases = [
        ((16, 15), "", [1, 1]),
        ((15, 16), "", [1, 1]),
        ((16, 16), "", [1, 2]),
        ((17, 15), "", [2, 2]),
        ((255, 256), "", [2, 2]),
        ((256, 255), "", [2, 2]),
        ((256, 256), "", [2, 4]),
        ((257, 129), "", [4, 4]),
        ((8, 7), "turn = 1", [1, 1]),
        ((129, 65), "turn = 1", [4, 4]),
    ];
    let block = |(size, options, _): &((i32, i32), &str, [usize; 2])| {
        format!(
            "{{ #[hoptable::grid(size = {size:?}, moves = [orthogonal], goals = {{ Home: (0, 0) }}, compact, {options})]
                struct T;
                let last = T::at(T::WIDTH - 1, T::HEIGHT - 1).unwrap();
                assert_eq!((last.x() + 1, last.y() + 1), {size:?});
                println!(\"{{:?}}\", [size_of::<T>(), size_of::<Option<T>>()]); }}"
        )
    };
    let program = format!("fn main() {{ {} }}", cases.iter().map(block).collect::<String>());
    let output = Package::new("size-of-values").write("src/main.rs", program).succeed("run -q");
    let expected = cases.map(|(_, _, bytes)| format!("{bytes:?}"));
    assert_eq!(Vec::from_iter(output.lines()), expected);
}

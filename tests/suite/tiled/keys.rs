//! The keys that tile layers give a square, and how `tiles` and spots use them.

use hoptable_codegen::{Hex, Key, Move, Spot};

use super::{
    ENCODINGS, Encoding, Folder, ORTHOGONAL, assert_costs, assert_refused, layer, map, objects,
    solve, tileset,
};

const ROW: (i32, i32) = (6, 1);

/// Plain ground, mud, a tile that collides, one that does not, nothing, and mud under a wall that
/// is hidden in a group.
fn keep(encoding: Encoding) -> String {
    let walls = layer("Walls", 6, &[0, 0, 0, 0, 0, 6], encoding);
    let body = [
        tileset(1),
        layer("Ground", 6, &[1, 2, 3, 4, 0, 2], encoding),
        format!(r#"<group name="Built" visible="0" offsetx="16">{walls}</group>"#),
        r#"<imagelayer name="Sky"/>"#.into(),
    ];
    map(ORTHOGONAL, (6, 1), &body.concat())
}

#[test]
fn a_square_has_the_keys_of_its_layers_and_tiles() {
    let folder = Folder::new("keys");
    for encoding in ENCODINGS {
        folder.level(keep(encoding));
        assert_eq!(folder.squares("Ground", ROW), [(0, 0), (1, 0), (2, 0), (3, 0), (5, 0)]);
        assert_eq!(folder.squares("Walls", ROW), [(5, 0)]);
        assert_eq!(folder.squares("Built", ROW), [(5, 0)]);
        assert_eq!(folder.squares("mud", ROW), [(1, 0), (5, 0)]);
        assert_eq!(folder.squares("collides", ROW), [(2, 0)]);
        assert_eq!(folder.squares("lava", ROW), []);
        assert_eq!(folder.squares(0, ROW), [(0, 0)]);
        assert_eq!(folder.squares(3..=5, ROW), [(3, 0), (5, 0)]);
        assert_eq!(folder.squares(-1, ROW), [(4, 0)]);
        assert_eq!(folder.squares(-1..=0, ROW), [(0, 0), (4, 0)]);
    }
}

#[test]
fn the_first_entry_that_matches_decides_and_the_rest_comes_last() {
    let folder = Folder::new("order");
    for encoding in ENCODINGS {
        folder.level(keep(encoding));
        let grid = || folder.grid().tile(Key::Other, 1);
        let costs = [1, 3, 1, 1, 1, 3].map(Some);
        assert_costs(grid().tile("mud", 3).wall("Walls"), &costs);
        assert_costs(grid().wall("Walls").tile("mud", 3), &[&costs[..5], &[None]].concat());
        assert_costs(grid().tile(1, 7).tile(0..=2, 5).tile(-1, 9), &[5, 7, 5, 1, 9, 7].map(Some));
    }
}

#[test]
fn a_spot_names_every_open_square_with_its_key() {
    let folder = Folder::new("spots");
    folder.level(keep(Encoding::Csv));
    let open = folder.grid().tile("Ground", 1).tile(-1, 1);
    let table = solve(open.goal("Mud", "mud").goal("Hole", -1)).unwrap();
    let distances = |goal| (0..6).map(|from| table.distance(from, goal).unwrap()).collect();
    let distances: [Vec<_>; 2] = [distances(0), distances(1)];
    assert_eq!(distances, [[1, 0, 1, 2, 1, 0], [4, 3, 2, 1, 0, 1]]);
    assert_refused(folder.walled("Walls").goal("G", "Built"), &["\"Built\", which is a wall"]);
    assert_refused(folder.walled("Walls").goal("G", "lava"), &["does not occur"]);
}

#[test]
fn mistakes_in_keys_are_refused() {
    let folder = Folder::new("mistakes");
    folder.level(keep(Encoding::Csv));
    let names = r#""Built", "Ground", "Sky", "Walls", "collides", "lava", "mud""#;
    for unknown in ["walls", "sound", "outline", "terrain", ""] {
        assert_refused(folder.walled(unknown), &[&format!("{unknown:?}"), names]);
        assert_refused(folder.walled("Walls").goal("G", unknown), &[names]);
    }
    assert_refused(folder.grid(), &["has no default tiles", names, ".wall("]);
    assert_refused(folder.grid().tile("Ground", 1), &["(4, 0), which has no tile"]);
    assert_refused(folder.grid().tile(0, 1), &[r#"(1, 0), which has the id 1 in "Ground""#]);
    assert_refused(folder.walled('#'), &["'#' is a character"]);
    assert_refused(folder.walled(Key::Ids(3, 1)), &["is empty"]);
    assert_refused(folder.walled(Key::Other), &["given twice"]);
    assert_refused(folder.walled("Walls").tile("mud", -3), &["negative cost"]);
    assert_refused(folder.walled("Walls").algebraic(), &["`algebraic`", "Tiled map"]);
}

#[test]
fn flips_and_rotations_change_no_key() {
    let folder = Folder::new("flips");
    for encoding in ENCODINGS {
        for flags in 0..16 {
            let ground = layer("Ground", 3, &[flags << 28 | 2, flags << 28 | 1, 1], encoding);
            // The second tileset is unused, so ids still have one meaning.
            folder.level(map(ORTHOGONAL, (3, 1), &[tileset(1), tileset(9), ground].concat()));
            assert_eq!(folder.squares("mud", (3, 1)), [(0, 0)], "{flags}");
            assert_eq!(folder.squares(1, (3, 1)), [(0, 0)], "{flags}");
        }
    }
}

#[test]
fn an_arrow_may_not_take_its_direction_from_a_flipped_tile() {
    let folder = Folder::new("arrows");
    for flags in [0, 1, 2, 4, 8] {
        let aisle = layer("Aisle", 2, &[1, flags << 28 | 2], Encoding::Csv);
        folder.level(map(ORTHOGONAL, (2, 1), &(tileset(1) + &aisle)));
        let with_arrow = |spot: Spot| folder.walled("lava").arrow(spot, (1, 0));
        let is_one_way = |grid| {
            let table = solve(grid).unwrap();
            (table.distance(0, 1), table.distance(1, 0)) == (Some(1), None)
        };
        // A layer's name says nothing of how its tiles are drawn.
        assert!(is_one_way(with_arrow("Aisle".into())));
        for key in [Spot::from("mud"), Spot::from(1)] {
            match flags {
                0 => assert!(is_one_way(with_arrow(key))),
                _ => assert_refused(with_arrow(key), &["flipped or rotated at (1, 0)"]),
            }
        }
    }
}

#[test]
fn an_id_counts_within_the_one_tileset_that_the_layers_use() {
    let folder = Folder::new("ids");
    for encoding in ENCODINGS {
        let level = |gids: &[u32]| {
            let key = objects("Items", r#"<object gid="1" x="32" y="16"/>"#);
            let body = [tileset(1), tileset(9), layer("Ground", 3, gids, encoding), key];
            folder.level(map(ORTHOGONAL, (3, 1), &body.concat()));
        };
        // The last id is past the tileset's `tilecount`.
        level(&[9, 10, 49]);
        assert_eq!(folder.squares(0, (3, 1)), [(0, 0)]);
        assert_eq!(folder.squares(40, (3, 1)), [(2, 0)]);
        assert_eq!(folder.squares(-1, (3, 1)), []);

        level(&[2, 10, 0]);
        assert_refused(folder.walled(1), &["several tilesets"]);
        assert_eq!(folder.squares("mud", (3, 1)), [(0, 0), (1, 0)]);
        assert_eq!(folder.squares(-1, (3, 1)), [(2, 0)]);
    }
}

#[test]
fn an_isometric_map_is_squares_and_a_hexagonal_one_needs_its_layout() {
    let folder = Folder::new("orientations");
    let layouts = [
        ("y", "odd", Hex::OddR),
        ("y", "even", Hex::EvenR),
        ("x", "odd", Hex::OddQ),
        ("x", "even", Hex::EvenQ),
    ];
    for encoding in ENCODINGS {
        let body = tileset(1) + &layer("Ground", 2, &[1, 2, 1, 1], encoding);
        folder.level(map(r#"orientation="isometric""#, (2, 2), &body));
        assert_eq!(folder.squares("mud", (2, 2)), [(1, 0)]);

        for (axis, index, layout) in layouts {
            let attributes =
                format!(r#"orientation="hexagonal" staggeraxis="{axis}" staggerindex="{index}""#);
            folder.level(map(&attributes, (2, 2), &body));
            let advice = format!("Move::hex(Hex::{layout:?})");
            assert_refused(folder.walled("mud"), &[&advice]);
            for (_, _, given) in layouts {
                match folder.walled("mud").moves([Move::hex(given).weight(2)]).solve("T") {
                    Ok(table) => assert!(given == layout && table.count() == 3),
                    Err(error) => assert!(given != layout && error.to_string().contains(&advice)),
                }
            }
        }
    }
}

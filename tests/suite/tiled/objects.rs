//! Which squares an object is on, and which keys it gives them.

use super::{Folder, ORTHOGONAL, TILES, assert_refused, map, objects, tileset};

const SIZE: (i32, i32) = (4, 4);

fn level(body: &str) -> String {
    map(ORTHOGONAL, (4, 4), body)
}

#[test]
fn points_and_rectangles_are_on_the_squares_that_they_cover() {
    let folder = Folder::new("shapes");
    let cases: &[(&str, &[(i32, i32)])] = &[
        (r#"x="16" y="31.9"><point/>"#, &[(1, 1)]),
        (r#"x="-0.5" y="8"><point/>"#, &[]),
        (r#"x="64" y="8"><point/>"#, &[]),
        (r#"x="16" y="16" width="32" height="16">"#, &[(1, 1), (2, 1)]),
        // The left and top edges hold a centre, and the others do not.
        (r#"x="8" y="8" width="32" height="16">"#, &[(0, 0), (1, 0)]),
        (r#"x="0.1" y="0" width="23.9" height="16">"#, &[(0, 0)]),
        // Without a centre, the square that holds its own.
        (r#"x="10" y="25" width="13" height="3">"#, &[(1, 1)]),
        (r#"x="0" y="0" width="64" height="2">"#, &[(2, 0)]),
        (r#"x="33" y="17">"#, &[(2, 1)]),
        (r#"x="-40" y="50" width="60" height="1e9">"#, &[(0, 3)]),
        (r#"x="0" y="0" width="16" height="16" rotation="360" visible="0">"#, &[(0, 0)]),
    ];
    for (rest, squares) in cases {
        let object = format!(r#"<object name="Door" type="exit" {rest}</object>"#);
        folder.level(level(&objects("Things", &object)));
        for key in ["Door", "exit", "Things"] {
            assert_eq!(folder.squares(key, SIZE), *squares, "{rest}");
        }
    }
}

#[test]
fn the_offsets_of_a_layer_and_its_groups_add_up() {
    let body = r#"<group offsetx="16"><group name="Inner" offsetx="9" offsety="40">
        <objectgroup offsetx="7" offsety="-8"><object x="1" y="1"><point/></object></objectgroup>
        </group></group>"#;
    assert_eq!(Folder::new("offsets").level(level(body)).squares("Inner", SIZE), [(2, 2)]);
}

#[test]
fn a_tile_object_hangs_from_its_tilesets_alignment_and_has_its_tiles_keys() {
    let folder = Folder::new("alignment");
    let corners = [
        ("unspecified", (2, 0)),
        ("topleft", (2, 2)),
        ("top", (1, 2)),
        ("topright", (0, 2)),
        ("left", (2, 1)),
        ("center", (1, 1)),
        ("right", (0, 1)),
        ("bottomleft", (2, 0)),
        ("bottom", (1, 0)),
        ("bottomright", (0, 0)),
    ];
    for (alignment, (x, y)) in corners {
        let tileset = format!(r#"<tileset firstgid="1" objectalignment="{alignment}" {TILES}"#);
        let object =
            r#"<object gid="2147483650" type="pit" x="32" y="32" width="32" height="32"/>"#;
        folder.level(level(&(tileset + &objects("Things", object))));
        let block = [(x, y), (x + 1, y), (x, y + 1), (x + 1, y + 1)];
        assert_eq!(folder.squares("mud", SIZE), block, "{alignment}");
        assert_eq!(folder.squares("pit", SIZE), block, "{alignment}");
        assert_eq!(folder.squares(1, SIZE), block, "{alignment}");
    }
}

#[test]
fn a_tile_object_with_no_size_has_its_tiles() {
    let collection = r#"<tileset firstgid="9" tilewidth="48" tileheight="48" tilecount="1" columns="0">
        <tile id="5" type="tree"><image source="tree.png" width="16" height="32"/></tile></tileset>"#;
    let things =
        objects("Things", r#"<object gid="3" x="0" y="16"/><object gid="14" x="32" y="64"/>"#);
    let folder = Folder::new("sizeless");
    folder.level(level(&(tileset(1) + collection + &things)));
    assert_eq!(folder.squares("collides", SIZE), [(0, 0)]);
    assert_eq!(folder.squares("tree", SIZE), [(2, 2), (2, 3)]);
}

#[test]
fn an_object_takes_what_it_lacks_from_its_template() {
    let template = r#"<template><tileset firstgid="1" source="../terrain.tsx"/>
        <object name="Bog" type="trap" gid="2" width="32" height="16"/></template>"#;
    let things = r#"<object template="templates/bog.tx" x="0" y="16"/>
        <object template="templates/bog.tx" type="safe" width="16" x="0" y="64"/>
        <object gid="1" x="48" y="64"/>"#;
    let body =
        r#"<tileset firstgid="1" source="terrain.tsx"/>"#.to_owned() + &objects("Things", things);
    let folder = Folder::new("templates");
    folder.write("terrain.tsx", format!("<tileset {TILES}")).write("templates/bog.tx", template);
    folder.level(level(&body));
    assert_eq!(folder.squares("trap", SIZE), [(0, 0), (1, 0)]);
    assert_eq!(folder.squares("safe", SIZE), [(0, 3)]);
    let bogs = [(0, 0), (1, 0), (0, 3)];
    assert_eq!(folder.squares("Bog", SIZE), bogs);
    assert_eq!(folder.squares("mud", SIZE), bogs);
    assert_eq!(folder.squares(1, SIZE), bogs);
}

#[test]
fn an_object_without_squares_is_refused_only_where_it_is_named() {
    let folder = Folder::new("unplaced");
    let cases = [
        ("><ellipse/>", "an ellipse"),
        (r#"><polygon points="0,0 9,9 0,9"/>"#, "a polygon"),
        (r#"><polyline points="0,0 9,9"/>"#, "a polyline"),
        ("><text>Hello</text>", "a text"),
        (r#"width="9" height="9" rotation="90">"#, "rotated"),
        (r#"width="NaN">"#, "of an impossible size"),
        (r#"width="-9">"#, "of an impossible size"),
    ];
    for (rest, what) in cases {
        let things = format!(r#"<object name="Plain"/><object id="7" name="Odd" {rest}</object>"#);
        folder.level(level(&objects("Things", &things)));
        assert_eq!(folder.squares("Plain", SIZE), [(0, 0)]);
        let words = format!("the object with id 7, which is {what}");
        assert_refused(folder.walled("Odd"), &["level.tmx", &words]);
        assert_refused(folder.walled("Plain").goal("G", "Things"), &[&words]);
    }
    let things = objects("Things", r#"<object name="Start"><point/></object>"#);
    folder.level(map(r#"orientation="isometric""#, (4, 4), &things));
    assert_refused(folder.walled("Start"), &["not orthogonal"]);
}

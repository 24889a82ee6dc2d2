//! Damaged and unsupported files, and what their errors say.

use super::{
    ENCODINGS, Encoding, Folder, ORTHOGONAL, TILES, assert_refused, layer, map, objects, tileset,
};

const SAVE_AGAIN: &str = "save it again in a current Tiled";

fn level(encoding: Encoding) -> String {
    map(ORTHOGONAL, (2, 2), &(tileset(1) + &layer("Walls", 2, &[0, 1, 0, 0], encoding)))
}

#[test]
fn a_layer_must_have_a_cell_for_each_square_and_a_tileset_for_each_tile() {
    let folder = Folder::new("cells");
    for encoding in ENCODINGS {
        let whole = encoding.data(&[0, 1, 0, 0]);
        for (gids, cause) in [(&[0, 1, 0][..], "only 3 cells"), (&[0; 5], "more cells")] {
            folder.level(level(encoding).replace(&whole, &encoding.data(gids)));
            assert_refused(folder.walled("Walls"), &["level.tmx:17: the map has 4 squares", cause]);
        }
        folder.level(level(encoding).replace(&tileset(1), ""));
        assert_refused(folder.walled("Walls"), &["level.tmx:4:", "the map has no tileset"]);
        folder.level(map(ORTHOGONAL, (2, 2), &layer("Walls", 2, &[0; 4], encoding)));
        assert_eq!(folder.squares("Walls", (2, 2)), []);
    }
}

#[test]
fn a_bad_map_is_refused_with_its_place_and_cause() {
    let folder = Folder::new("bad");
    let data = Encoding::Csv.data(&[0, 1, 0, 0]);
    let deep = "<group>".repeat(100_000);
    let cases: &[(&str, &str, &[&str])] = &[
        ("orthogonal", "staggered", &[":2: the map's orientation is \"staggered\""]),
        ("orthogonal", "oblique", &[":2: the map's orientation is \"oblique\""]),
        ("<map ", "<map infinite=\"1\" ", &[":2: the map is infinite"]),
        ("width=\"2\"", "width=\"4000000000\"", &[":2: the grid is 4000000000 tiles wide"]),
        ("width=\"2\"", "width=\"-2\"", &[":2: `width` is \"-2\""]),
        ("width=\"2\"", "width=\"0\"", &[":2: the map's `width` is 0"]),
        ("tilewidth=\"16\"", "tilewidth=\"0\"", &[":2: the map's `tilewidth` is 0"]),
        ("s\" width=\"2\"", "s\" width=\"1\"", &["this layer is 1 x 2, and the map is 2 x 2"]),
        ("tilecount=\"8\"", "tilecount=\"4000000000\"", &[":3: this `tilecount`", "the limit"]),
        ("tilecount=\"8\"", "", &[":3:", "this tileset has no `tilecount`", SAVE_AGAIN]),
        ("columns=\"4\"", "margin=\"99\"", &[":3:", "no `columns`", SAVE_AGAIN]),
        (" width=\"64\"", "", &[":4:", "this image has no `width`", SAVE_AGAIN]),
        ("firstgid=\"1\"", "firstgid=\"9\"", &[":3: this tileset's `firstgid` is 9"]),
        (&data, "", &[": the layer \"Walls\" has no data"]),
        (&data, "<data encoding=\"base64\"/>", &["only 0 cells"]),
        (&data, "<data><tile gid=\"1\"/></data>", &["neither CSV nor base64", SAVE_AGAIN]),
        ("\"csv\">\n0,1,0,0", "\"base64\" compression=\"zstd\">AAAA", &["\"zstd\"", SAVE_AGAIN]),
        ("\"csv\">\n0,1,0,0", "\"base64\" compression=\"zlib\">AAAA", &[SAVE_AGAIN]),
        ("0,1,0,0", "0,x,0,0", &[SAVE_AGAIN]),
        ("</map>", "", &["the file ends too soon"]),
        ("</map>", &deep, &["nested past the limit"]),
        ("</map>", "<objectgroup><object template=\"a.tx\" class=\"b\"/>", &[SAVE_AGAIN]),
    ];
    for (old, new, expected) in cases {
        folder.level(level(Encoding::Csv).replace(old, new));
        assert_refused(folder.walled("Walls"), &[&["level.tmx"], *expected].concat());
    }
    assert_refused(folder.level("##\n#.").walled("Walls"), &["level.tmx", SAVE_AGAIN]);
}

#[test]
fn the_deepest_groups_that_are_allowed_load() {
    let walls = layer("Walls", 2, &[0, 1], Encoding::Csv);
    let body = [tileset(1), "<group>".repeat(61), walls, "</group>".repeat(61)].concat();
    let folder = Folder::new("deep");
    assert_eq!(folder.level(map(ORTHOGONAL, (2, 1), &body)).squares("Walls", (2, 1)), [(1, 0)]);
}

#[test]
fn too_many_layers_are_refused_before_any_is_decoded() {
    let layer = r#"<layer width="1024" height="1024"><data encoding="base64">?</data></layer>"#;
    let folder = Folder::new("many");
    folder.level(map(ORTHOGONAL, (1024, 1024), &layer.repeat(33)));
    assert_refused(folder.walled(-1), &["level.tmx has 33 tile layers", "the limit is 2^25"]);
}

#[test]
fn a_bad_tileset_or_template_is_named() {
    let folder = Folder::new("others");
    let body = r#"<tileset firstgid="1" source="sets/terrain.tsx"/>"#.to_owned()
        + &objects("Things", r#"<object template="a.tx"/>"#);
    let refused = |expected: &[&str]| assert_refused(folder.walled("Things"), expected);
    folder.level(map(ORTHOGONAL, (2, 2), &body));
    refused(&["cannot read", "terrain.tsx", "level.tmx needs it"]);
    folder.write("sets/terrain.tsx", "{ \"name\": \"terrain\" }");
    refused(&["terrain.tsx: cannot read this", SAVE_AGAIN]);
    folder.write("sets/terrain.tsx", format!("<tileset {TILES}").replace("\"8\"", "\"999999999\""));
    refused(&["terrain.tsx:1: this `tilecount`"]);

    folder.write("sets/terrain.tsx", format!("<tileset {TILES}"));
    refused(&["cannot read", "a.tx"]);
    folder.write("a.tx", "<template/>");
    refused(&["a.tx: cannot read this"]);
    for path in ["a.tx", "sets/../a.tx"] {
        folder.write("a.tx", format!("<template><object template=\"{path}\"/></template>"));
        refused(&["a.tx names itself"]);
    }

    // A fault in the map itself, after its other files have loaded.
    folder.write("a.tx", "<template><object/></template>");
    folder.level(map(ORTHOGONAL, (2, 2), &(body + &objects("More", "<object x=\"left\"/>"))));
    refused(&["level.tmx: cannot read this", "'x'"]);
}

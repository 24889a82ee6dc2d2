//! A large level as Tiled would save it, and the same level as text.

use fastrand::Rng;

use crate::board::{FLOOR, MARSH, WALL};
use crate::shapes::{self, Rows};

pub const SIDE: usize = 512;
pub const CRATES: usize = 5000;
const TILE_PIXELS: usize = 16;
/// Open, and far from the edge, in [`shapes::rooms`].
pub const EXIT: (usize, usize) = (254, 254);

pub struct Level {
    /// Its tile layers are `Ground`, `Mud` and `Walls`, and its objects `crate`s and an `exit`.
    pub tmx: String,
    pub text: String,
}

pub fn level() -> Level {
    let mut random = Rng::with_seed(6);
    let walls = shapes::rooms(SIDE);
    let mud = shapes::cave(SIDE);
    let mut layers = layer("Ground", &shapes::open(SIDE), FLOOR, 1);
    layers += &layer("Mud", &mud, MARSH, 2);
    layers += &layer("Walls", &walls, WALL, 3);

    let mut rows = walls;
    for (tile, &ground) in rows.iter_mut().flatten().zip(mud.iter().flatten()) {
        if *tile == FLOOR && ground == MARSH {
            *tile = MARSH;
        }
    }
    let mut objects = object(1, "exit", EXIT);
    for id in 2..2 + CRATES {
        // A crate is in another column than the exit, so it never covers that.
        let x = random.usize(..SIDE) | 1;
        let y = random.usize(..SIDE);
        rows[y][x] = WALL;
        objects += &object(id, "crate", (x, y));
    }

    let tmx = format!(
        r#"<?xml version="1.0" encoding="UTF-8"?>
<map version="1.10" orientation="orthogonal" renderorder="right-down" width="{SIDE}" height="{SIDE}"
     tilewidth="{TILE_PIXELS}" tileheight="{TILE_PIXELS}" infinite="0">
<tileset firstgid="1" name="tiles" tilewidth="{TILE_PIXELS}" tileheight="{TILE_PIXELS}" tilecount="4" columns="4">
<image source="tiles.png" width="64" height="16"/>
</tileset>
{layers}<objectgroup name="Things">
{objects}</objectgroup>
</map>
"#
    );
    Level { tmx, text: rows.iter().map(|row| format!("{}\n", row.escape_ascii())).collect() }
}

/// A layer that has the tile `id` wherever `rows` have `tile`.
fn layer(name: &str, rows: &Rows, tile: u8, id: u32) -> String {
    let ids = rows.iter().flatten().map(|&found| if found == tile { id } else { 0 });
    let cells: Vec<_> = ids.map(|id| id.to_string()).collect();
    format!(
        "<layer name=\"{name}\" width=\"{SIDE}\" height=\"{SIDE}\">\n\
         <data encoding=\"csv\">{}</data>\n</layer>\n",
        cells.join(",")
    )
}

fn object(id: usize, class: &str, (x, y): (usize, usize)) -> String {
    format!(
        "<object id=\"{id}\" type=\"{class}\" x=\"{}\" y=\"{}\" width=\"{TILE_PIXELS}\" \
         height=\"{TILE_PIXELS}\"/>\n",
        x * TILE_PIXELS,
        y * TILE_PIXELS
    )
}

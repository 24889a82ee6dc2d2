//! Seeded random levels, against a plain reading of the rules.

use fastrand::Rng;
use hoptable_codegen::{Grid, Key, KeyOrName};

use super::{ENCODINGS, Folder, ORTHOGONAL, layer, map, objects, solve, source, tileset};

const LAYERS: [&str; 3] = ["Ground", "Walls", "Roof"];
const CLASSES: [&str; 2] = ["exit", "trap"];

struct Rectangle {
    class: &'static str,
    left: i32,
    top: i32,
    width: i32,
    height: i32,
}

impl Rectangle {
    fn random(class: &'static str, random: &mut Rng) -> Self {
        let [left, top] = [(); 2].map(|()| 2 * random.i32(-10..40));
        let [width, height] = [(); 2].map(|()| 2 * random.i32(0..25));
        Self { class, left, top, width, height }
    }

    fn is_on(&self, square: (i32, i32)) -> bool {
        let covers = |(x, y): (i32, i32)| {
            (self.left..self.left + self.width).contains(&(16 * x + 8))
                && (self.top..self.top + self.height).contains(&(16 * y + 8))
        };
        if (-2..10).any(|x| (-2..10).any(|y| covers((x, y)))) {
            return covers(square);
        }
        let centre = [self.left + self.width / 2, self.top + self.height / 2];
        square == centre.map(|pixel| pixel.div_euclid(16)).into()
    }

    fn xml(&self) -> String {
        let Self { class, left, top, width, height } = self;
        format!(
            r#"<object type="{class}" x="{left}" y="{top}" width="{width}" height="{height}"/>"#
        )
    }
}

/// The keys that a square has from the cell of each layer.
fn keys_of_cells(gids: [u32; 3]) -> Vec<KeyOrName> {
    let mut keys = Vec::new();
    for (name, gid) in LAYERS.into_iter().zip(gids) {
        let Some(id) = (gid % (1 << 28)).checked_sub(1) else { continue };
        keys.extend([name.into(), id.into()]);
        match id {
            1 => keys.push("mud".into()),
            2 => keys.push("collides".into()),
            _ => {}
        }
    }
    if keys.is_empty() { vec![(-1).into()] } else { keys }
}

#[test]
fn a_random_level_has_the_costs_that_its_keys_give() {
    let folder = Folder::new("random");
    let mut random = Rng::with_seed(23);
    let names = LAYERS.into_iter().chain(CLASSES).chain(["mud", "collides"]).map(KeyOrName::from);
    let all_keys: Vec<_> = names.chain((-1..4).map(KeyOrName::from)).collect();
    for _ in 0..200 {
        let width = random.usize(2..6);
        let height = random.usize(2..6);
        let mut gid = |_| random.bool() as u32 * (random.u32(..16) << 28 | random.u32(1..6));
        let cells = LAYERS.map(|_| Vec::from_iter((0..width * height).map(&mut gid)));
        let rectangles = [0, 1, 0, 1].map(|class| Rectangle::random(CLASSES[class], &mut random));
        let mut body = tileset(1);
        for (name, gids) in LAYERS.iter().zip(&cells) {
            body += &layer(name, width, gids, random.choice(ENCODINGS).unwrap());
        }
        body += &objects("Things", &rectangles.each_ref().map(Rectangle::xml).concat());
        folder.level(map(ORTHOGONAL, (width, height), &body));

        let entries = [2, 3, 5, 7].map(|cost| (random.choice(&all_keys).unwrap(), cost));
        let mut grid = folder.grid().tile(Key::Other, 1);
        for (key, cost) in entries {
            grid = grid.tile(key.clone(), cost);
        }
        let expected = Grid::from_fn(width as i32, height as i32, |x, y| {
            let position = y as usize * width + x as usize;
            let mut keys = keys_of_cells(cells.each_ref().map(|gids| gids[position]));
            let here = rectangles.iter().filter(|rectangle| rectangle.is_on((x, y)));
            keys.extend(here.map(|rectangle| rectangle.class.into()));
            Some(entries.iter().find(|(key, _)| keys.contains(key)).map_or(1, |&(_, cost)| cost))
        });
        assert!(source(grid) == source(expected), "{entries:?} in {body}");
    }
}

#[test]
fn a_mutated_level_gives_a_table_or_an_error_that_names_it() {
    let folder = Folder::new("mutated");
    let mut random = Rng::with_seed(24);
    let pieces = ["", "0", "9", "99999999", "-", ",", "\"", "<", ">", "/", "=", "é", "\n", "<!--"];
    let mut accepted = 0;
    for round in 0..1200 {
        let walls = layer("Walls", 2, &[0, 2, 0, 3], ENCODINGS[round % 4]);
        let things = objects("Things", r#"<object gid="2" x="0" y="16" width="16" height="16"/>"#);
        let mut text = map(ORTHOGONAL, (2, 2), &[tileset(1), walls, things].concat());
        let at = random.usize(..text.len() - 1);
        text.replace_range(at..at + random.usize(..3), random.choice(pieces).unwrap());
        match solve(folder.level(&text).walled("mud")) {
            Ok(_) => accepted += 1,
            Err(error) => assert!(error.contains("level.tmx"), "{error} for {text}"),
        }
    }
    assert!((100..1100).contains(&accepted), "{accepted}");
}

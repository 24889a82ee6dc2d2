//! Seeded random maps, saved in random ways or damaged.

use fastrand::Rng;
use hoptable_codegen::{Grid, Key, Wrap};

use super::{DEFAULT, FIVES, IDS, SPACES, Setup, TUNNELS, read, solve};

/// For each tile, whether it is open.
type Map = Vec<Vec<bool>>;

fn random_map(least_height: usize, random: &mut Rng) -> Map {
    let width = random.usize(2..6);
    let height = random.usize(least_height..5);
    let mut map: Map = (0..height).map(|_| (0..width).map(|_| random.bool()).collect()).collect();
    map[random.usize(..height)][random.usize(..width)] = true;
    map
}

fn text(map: &Map, open: &str, walls: &str, random: &mut Rng) -> Vec<String> {
    let mut tile = |&is_open: &bool| {
        let choices: Vec<_> = if is_open { open } else { walls }.chars().collect();
        random.choice(choices).unwrap()
    };
    map.iter().map(|row| row.iter().map(&mut tile).collect()).collect()
}

fn moving_ai(map: &Map, random: &mut Rng) -> Vec<String> {
    let header = format!("type octile\nheight {}\nwidth {}\nmap", map.len(), map[0].len());
    header.lines().map(String::from).chain(text(map, ".GS", "@OTW", random)).collect()
}

/// Walls are 5. Any id may be flipped, and a row may lose a cell.
fn csv(map: &Map, separators: &[&str], random: &mut Rng) -> Vec<String> {
    let separator = *random.choice(separators).unwrap();
    let end = random.choice(["", separator]).unwrap();
    let mut cell = |&is_open: &bool| {
        let id = random.u32(..16) << 28 | if is_open { 1 } else { 5 };
        let id = if random.bool() { i64::from(id) } else { i64::from(id as i32) };
        random.choice([format!("{id}"), format!("{id}.0"), format!("\"{id}\"")]).unwrap()
    };
    let mut rows: Vec<Vec<_>> = map.iter().map(|row| row.iter().map(&mut cell).collect()).collect();
    if rows.len() > 1 && random.u8(..8) == 0 {
        rows[random.usize(..map.len())].remove(0);
    }
    rows.resize(map.len() + random.usize(..3), vec![String::new(); map[0].len()]);
    rows.iter().map(|row| row.join(separator) + end).collect()
}

fn save(mut lines: Vec<String>, random: &mut Rng) -> String {
    for line in &mut lines {
        match random.u8(..60) {
            0..10 => *line += &" ".repeat(random.usize(1..4)),
            10 => line.push(random.choice(['\t', '\u{a0}', '\u{200b}']).unwrap()),
            _ => {}
        }
    }
    if random.u8(..8) == 0 {
        lines.insert(0, String::new());
    }
    for _ in 0..random.usize(..3) {
        lines.push(" ".repeat(random.usize(..2) * random.usize(..9)));
    }
    let line_end = if random.u8(..20) == 0 { "\r" } else { random.choice(["\n", "\r\n"]).unwrap() };
    random.choice(["", "\u{feff}"]).unwrap().to_owned() + &lines.join(line_end)
}

#[test]
fn a_saved_map_gives_its_clean_table_or_an_error() {
    const QUOTED_FIVES: Setup = |grid| grid.wall('5').tile(Key::Other, 1);
    const SEPARATORS: [&str; 6] = [",", ", ", ";", "\t", " ", "   "];
    const ROUNDS: usize = 150;
    let mut random = Rng::with_seed(10);
    let mut accepted = [0; 7];
    for _ in 0..ROUNDS {
        let map = random_map(1, &mut random);
        let is_algebraic = random.bool();
        let turn = |grid: Grid<'static>| if is_algebraic { grid.algebraic() } else { grid };
        let rows = text(&map, ".", "#", &mut random);
        let flat = solve(turn(Grid::from_rows(&rows))).unwrap();
        let wrapped = solve(turn(Grid::from_rows(&rows).wrap(Wrap::Both))).unwrap();
        let ways = [
            ("r.txt", rows.clone(), DEFAULT, &flat),
            ("r.txt", text(&map, ".é", "#", &mut random), SPACES, &flat),
            ("r.txt", text(&map, ".", "#█", &mut random), TUNNELS, &wrapped),
            ("r.map", moving_ai(&map, &mut random), DEFAULT, &flat),
            ("r.csv", csv(&map, &SEPARATORS, &mut random), FIVES, &flat),
            ("r.txt", csv(&map, &SEPARATORS, &mut random), FIVES, &flat),
            ("r.txt", csv(&map, &SEPARATORS[..4], &mut random), QUOTED_FIVES, &flat),
        ];
        for ((name, lines, setup, clean), accepted) in ways.into_iter().zip(&mut accepted) {
            let saved = save(lines, &mut random);
            if let Ok(table) = read(name, &saved, |grid| turn(setup(grid))) {
                assert!(table == *clean, "{name}: {saved:?}");
                *accepted += 1;
            }
        }
    }
    // Refusing everything must not pass. The last way is always a mistake.
    assert!(accepted[..6].iter().all(|&count| count > ROUNDS / 4), "{accepted:?}");
}

/// Each row's tiles, with a space between each two.
fn spaced(rows: &[String]) -> Vec<String> {
    let spaced = |row: &String| Vec::from_iter(row.chars().map(String::from)).join(" ");
    rows.iter().map(spaced).collect()
}

/// The rows, below a title or above a footer that is not as long as they are.
fn titled(rows: &[String], random: &mut Rng) -> Vec<String> {
    let lines = ["Level 1", "; 1", "7 4 2 9 8 7", "// by A. N.", "# cave", "Étage"];
    let lines = Vec::from_iter(lines.iter().filter(|line| line.chars().count() != rows[0].len()));
    let mut title = vec![random.choice(lines).unwrap().to_string()];
    title.resize(random.usize(1..3), String::new());
    if random.bool() {
        [&title, rows].concat()
    } else {
        title.reverse();
        [rows, &title].concat()
    }
}

#[test]
fn spaces_and_titles_give_the_clean_table_or_an_error_that_names_them() {
    let characters: [Setup; 3] = [DEFAULT, SPACES, |grid| grid.tile('.', 1).wall(Key::Other)];
    let quoted_ids: [Setup; 3] = [
        DEFAULT,
        |grid| grid.wall('5').tile(Key::Other, 1),
        |grid| grid.tile('0', 1).wall(Key::Other),
    ];
    let ids: [Setup; 2] = [FIVES, |grid| grid.tile(0, 1).wall(Key::Other)];
    let mut random = Rng::with_seed(18);
    for _ in 0..100 {
        let map = random_map(3, &mut random);
        let rows = text(&map, ".", "#", &mut random);
        let spaced_ids = spaced(&text(&map, "0", "5", &mut random));
        let clean = solve(Grid::from_rows(&rows)).unwrap();
        let ways = [
            (spaced_ids.clone(), &ids[..], None),
            (spaced_ids.clone(), &quoted_ids, Some("every second column is a space")),
            (spaced(&rows), &characters, Some("every second column is a space")),
            (titled(&rows, &mut random), &characters, Some("looks like a title")),
            (titled(&spaced(&rows), &mut random), &characters, Some("looks like a title")),
            (titled(&spaced_ids, &mut random), &ids, Some("title")),
        ];
        for (lines, setups, cause) in ways {
            let line_end = random.choice(["\n", "\r\n", " \n"]).unwrap();
            let saved = lines.join(line_end) + line_end;
            for &setup in setups {
                match (read("s.txt", &saved, setup), cause) {
                    (Ok(table), None) => assert!(table == clean, "{saved:?}"),
                    (Err(error), Some(cause)) => {
                        assert!(error.contains(cause), "{saved:?}: {error}")
                    }
                    (result, _) => panic!("{saved:?}: {:?}", result.err()),
                }
            }
        }
    }
}

#[test]
fn mutated_files_give_a_table_or_an_error() {
    let seeds = [
        ("c.txt", "\u{feff}#..é\r\n. .#\r\n", SPACES),
        ("c.csv", "-1,\"7\",-1,\n-1; 3;-1\n", IDS),
        ("c.map", "type octile\nheight 2\nwidth 3\nmap\n..@\nT..\n", DEFAULT),
    ];
    let mut random = fastrand::Rng::with_seed(16);
    for (name, text, setup) in seeds {
        let mut accepted = 0;
        for _ in 0..600 {
            let mut bytes = text.as_bytes().to_vec();
            for _ in 0..random.usize(1..4) {
                let at = random.usize(..bytes.len());
                let byte = if random.bool() {
                    random.u8(..)
                } else {
                    random.choice(*b"\n\r ,;\t\"-09.#").unwrap()
                };
                bytes.splice(
                    at..at + random.usize(..2),
                    vec![byte; [0, 1, 1, 1, 30][random.usize(..5)]],
                );
            }
            match read(name, &bytes, setup) {
                Ok(_) => accepted += 1,
                Err(error) => assert!(error.starts_with(name) || error.contains("wall"), "{error}"),
            }
        }
        assert!((10..590).contains(&accepted), "{name}: {accepted}");
    }
}

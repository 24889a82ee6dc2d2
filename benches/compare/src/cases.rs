//! The maps that the sections choose from.

use std::cell::OnceCell;
use std::path::Path;

use crate::board::Moves::{Knight, Octile, Orthogonal};
use crate::board::{Board, Moves, Point};
use crate::map_files;
use crate::shapes::{self, Rows};

#[derive(Clone, Copy)]
enum Map {
    Generated { name: &'static str, draw: fn(usize) -> Rows, side: usize },
    File(&'static str),
}

#[derive(Clone, Copy)]
pub struct Case {
    map: Map,
    moves: Moves,
    /// None means all pairs.
    goals: Option<usize>,
}

pub const KNIGHT_8: Case = knight(8);
pub const KNIGHT_32: Case = knight(32);
pub const KNIGHT_64: Case = knight(64);
pub const CAVE: Case = generated("cave", shapes::cave, 80, Octile);
pub const MAZE: Case = generated("maze", shapes::maze, 89, Orthogonal);
pub const ROOMS: Case = generated("rooms", shapes::rooms, 36, Orthogonal);
pub const OPEN_316: Case = generated("open", shapes::open, 316, Orthogonal).to_goals(1);
pub const OPEN_1024: Case = generated("open", shapes::open, 1024, Orthogonal).to_goals(1);
pub const DEN009D: Case = file("movingai/den009d.map", Octile);
pub const ORZ000D: Case = file("movingai/orz000d.map", Octile);
pub const ORZ000D_ORTHOGONAL: Case = Case { moves: Orthogonal, ..ORZ000D };
pub const LAK303D: Case = file("large/lak303d.map", Octile).to_goals(1);
pub const ORZ900D: Case = file("large/orz900d.map", Octile).to_goals(1);

/// The maps that the comparisons with SRC are averaged over.
pub const WALLED: [Case; 6] = [
    file("levels/originalClassic.lay", Orthogonal),
    file("movingai/maze-32-32-2.map", Orthogonal),
    file("movingai/random-32-32-10.map", Orthogonal),
    DEN009D,
    file("movingai/arena.map", Octile),
    ORZ000D,
];

/// The rest of the real maps that are small enough for all pairs.
pub const OTHER_FILES: [Case; 7] = [
    file("movingai/lak110d.map", Octile),
    file("movingai/orz106d.map", Octile),
    file("movingai/den201d.map", Octile),
    file("levels/screen.1", Orthogonal),
    file("levels/mediumMaze.lay", Orthogonal),
    file("levels/japan2007ef_classic.txt", Orthogonal),
    file("levels/zelda_FloorBlocks.csv", Orthogonal),
];

const fn generated(name: &'static str, draw: fn(usize) -> Rows, side: usize, moves: Moves) -> Case {
    Case { map: Map::Generated { name, draw, side }, moves, goals: None }
}

const fn knight(side: usize) -> Case {
    generated("knight", shapes::open, side, Knight)
}

const fn file(path: &'static str, moves: Moves) -> Case {
    Case { map: Map::File(path), moves, goals: None }
}

/// A case with its map in hand.
pub struct Problem {
    pub label: String,
    pub board: Board,
    /// Empty for all pairs.
    pub goals: Vec<Point>,
    cell_bytes: OnceCell<usize>,
}

impl Problem {
    /// The width of the narrowest integer that holds every distance.
    pub fn cell_bytes(&self) -> usize {
        *self.cell_bytes.get_or_init(|| {
            // Routes from a goal stand in for those to it: without marsh, they cost the same.
            let is_goal = |point| self.goals.is_empty() || self.goals.contains(point);
            let goals = self.board.places.iter().enumerate().filter(|(_, point)| is_goal(point));
            let ways = goals.flat_map(|(goal, _)| self.board.ways_from(goal));
            let longest = ways.map(|way| way.distance).max().unwrap();
            [1, 2].into_iter().find(|bytes| longest >> (8 * bytes) == 0).unwrap_or(4)
        })
    }
}

impl Case {
    pub const fn to_goals(self, count: usize) -> Self {
        Self { goals: Some(count), ..self }
    }

    pub fn label(self) -> String {
        let map = match self.map {
            Map::Generated { name, side, .. } => format!("{name} {side}x{side}"),
            Map::File(path) => Path::new(path).file_stem().unwrap().display().to_string(),
        };
        let moves = match self.moves {
            Orthogonal => " orthogonal",
            Octile => " octile",
            Knight => "",
        };
        match self.goals {
            None => format!("{map}{moves}"),
            Some(1) => format!("{map}{moves}, 1 goal"),
            Some(count) => format!("{map}{moves}, {count} goals"),
        }
    }

    /// The map's largest region, with goals spread evenly over places that survive an edit.
    pub fn load(self) -> Result<Problem, String> {
        let rows = match self.map {
            Map::Generated { draw, side, .. } => draw(side),
            Map::File(path) => map_files::read(path)?,
        };
        let board = Board::new(&rows, self.moves).largest_region();
        let goals = self.goals.map_or(Vec::new(), |count| {
            let places = board.edited().places;
            (0..count).map(|goal| places[(2 * goal + 1) * places.len() / (2 * count)]).collect()
        });
        Ok(Problem { label: self.label(), board, goals, cell_bytes: OnceCell::new() })
    }
}

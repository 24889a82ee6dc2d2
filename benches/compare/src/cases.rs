//! The maps that the sections choose from.

use std::cell::OnceCell;
use std::path::Path;

use crate::board::Moves::{CostlyKnight, Knight, Octile, Orthogonal};
use crate::board::{Board, Moves, Point};
use crate::map_files;
use crate::shapes::{self, Rows};

#[derive(Clone, Copy)]
enum Map {
    Generated {
        name: &'static str,
        draw: fn(usize) -> Rows,
        side: usize,
    },
    File(&'static str),
    /// The open 8 x 8 board of a type that hoptable exports.
    BuiltIn(&'static str),
}

#[derive(Clone, Copy)]
pub struct Case {
    map: Map,
    moves: Moves,
    /// None means all pairs.
    goals: Option<usize>,
}

pub const BUILT_IN: [Case; 2] =
    [built_in("Knight", Knight), built_in("CostlyKnight", CostlyKnight)];
pub const KNIGHT_32: Case = knight(32);
pub const CAVE: Case = generated("cave", shapes::cave, 80, Octile);
pub const MAZE: Case = generated("maze", shapes::maze, 89, Orthogonal);
pub const ROOMS: Case = generated("rooms", shapes::rooms, 36, Orthogonal);
pub const OPEN_512: Case = generated("open", shapes::open, 512, Orthogonal);
pub const OPEN_1024: Case = generated("open", shapes::open, 1024, Orthogonal);
pub const SPARSE: Case = generated("sparse", shapes::sparse, 1000, Orthogonal).to_goals(300);
pub const PAC_MAN: Case = file("levels/originalClassic.lay", Orthogonal);
pub const WAREHOUSE: Case = file("levels/warehouse-10-20-10-2-2.map", Orthogonal);
pub const DEN009D: Case = file("movingai/den009d.map", Octile);
pub const ORZ000D: Case = file("movingai/orz000d.map", Octile);
pub const LAK303D: Case = file("large/lak303d.map", Orthogonal);
pub const ORZ900D: Case = file("large/orz900d.map", Octile);
pub const ORZ900D_ORTHOGONAL: Case = ORZ900D.by(Orthogonal);

/// About 4,000 places each, with moves that all cost the same.
pub const LARGE_UNIFORM: [Case; 3] = [knight(64), ORZ000D.by(Orthogonal), MAZE];
/// About 4,000 places each, with moves of several costs.
pub const LARGE_WEIGHTED: [Case; 2] = [ORZ000D, CAVE];

/// The maps that the comparisons with SRC are averaged over.
pub const WALLED: [Case; 6] = [
    PAC_MAN,
    file("movingai/maze-32-32-2.map", Orthogonal),
    file("movingai/random-32-32-10.map", Orthogonal),
    DEN009D,
    file("movingai/arena.map", Octile),
    ORZ000D,
];

/// More maps for all pairs, from under 256 places to over 120 tiles wide.
pub const OTHER_MAPS: [Case; 4] = [
    file("movingai/lak110d.map", Octile),
    file("levels/zelda_FloorBlocks.csv", Orthogonal),
    ROOMS,
    generated("roads", shapes::sparse, 160, Orthogonal),
];

pub const GAME_MAPS_TO_GOALS: [Case; 5] = [
    DEN009D.by(Orthogonal).to_goals(2),
    LAK303D.to_goals(1),
    LAK303D.to_goals(300),
    ORZ900D.to_goals(1),
    ORZ900D.to_goals(8),
];

pub const SHAPES_TO_GOALS: [Case; 4] = [
    generated("rooms", shapes::rooms, 200, Orthogonal).to_goals(4),
    generated("maze", shapes::maze, 199, Orthogonal).to_goals(4),
    generated("scattered", shapes::scattered, 200, Orthogonal).to_goals(4),
    generated("cave", shapes::cave, 200, Octile).to_goals(4),
];

const fn generated(name: &'static str, draw: fn(usize) -> Rows, side: usize, moves: Moves) -> Case {
    Case { map: Map::Generated { name, draw, side }, moves, goals: None }
}

const fn knight(side: usize) -> Case {
    generated("knight", shapes::open, side, Knight)
}

const fn built_in(name: &'static str, moves: Moves) -> Case {
    Case { map: Map::BuiltIn(name), moves, goals: None }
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
    /// The name of hoptable's own table for this problem, if it has one.
    pub built_in: Option<&'static str>,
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

    const fn by(self, moves: Moves) -> Self {
        Self { moves, ..self }
    }

    pub fn label(self) -> String {
        let map = match self.map {
            Map::Generated { name, side, .. } => format!("{name} {side}x{side}"),
            Map::File(path) => Path::new(path).file_stem().unwrap().display().to_string(),
            Map::BuiltIn(name) => format!("built-in {name}"),
        };
        let moves = match self.moves {
            Orthogonal => " orthogonal",
            Octile => " octile",
            Knight | CostlyKnight => "",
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
            Map::BuiltIn(_) => shapes::open(8),
        };
        let board = Board::new(&rows, self.moves).largest_region();
        let goals = self.goals.map_or(Vec::new(), |count| {
            let places = board.edited().places;
            (0..count).map(|goal| places[(2 * goal + 1) * places.len() / (2 * count)]).collect()
        });
        let built_in = if let Map::BuiltIn(name) = self.map { Some(name) } else { None };
        Ok(Problem { label: self.label(), board, goals, built_in, cell_bytes: OnceCell::new() })
    }
}

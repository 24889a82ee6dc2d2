//! Random maps, moves, weights, wraps and rules. The edges are worked out here from the manual.

use fastrand::Rng;
use hoptable_codegen::{Grid, Move, Point, Wrap};

use super::{Case, answers, check};
use crate::oracle::{Edge, Oracle};

type Square = (i64, i64);
type Rule = fn(Point, Point) -> i64;

const RULES: [(&str, Rule); 4] = [
    ("|from, to| from.x * to.x + from.y * to.y", |from, to| from.x * to.x + from.y * to.y),
    ("|a, b| (a.x - b.x).abs() + (a.y + 2 * b.y) % 3", |a, b| {
        (a.x - b.x).abs() + (a.y + 2 * b.y) % 3
    }),
    ("|_, to| (to.y - to.x).max(0).pow(2) / 2", |_, to| (to.y - to.x).max(0).pow(2) / 2),
    ("|_, _| 7", |_, _| 7),
];

struct Piece {
    spelling: String,
    built: Move,
    weight: i64,
    directions: Vec<Square>,
}

fn random_piece(random: &mut Rng, weight: i64) -> Piece {
    let (m, n) = (random.i32(-3..=3), random.i32(1..=3));
    let mirrored = |m: i32, n: i32| -> Vec<Square> {
        let sizes = [m.abs().min(n), m.abs().max(n)].map(i64::from);
        let all = (-3..=3_i64).flat_map(|dx| (-3..=3_i64).map(move |dy| (dx, dy)));
        all.filter(|(dx, dy)| [dx.abs().min(dy.abs()), dx.abs().max(dy.abs())] == sizes).collect()
    };
    let royal = [mirrored(0, 1), mirrored(1, 1)].concat();
    let (spelling, built, directions) = match random.u8(..12) {
        0 => (format!("offset({n}, {m})"), Move::offset(n, m), vec![(n.into(), m.into())]),
        1 => (format!("leaper({m}, {n})"), Move::leaper(m, n), mirrored(m, n)),
        2 => (format!("rider({m}, {n})"), Move::rider(m, n), mirrored(m, n)),
        3 => ("knight".into(), Move::KNIGHT, mirrored(1, 2)),
        4 => ("king".into(), Move::KING, royal),
        5 => ("queen".into(), Move::QUEEN, royal),
        6 => ("rook".into(), Move::ROOK, mirrored(0, 1)),
        7 => ("bishop".into(), Move::BISHOP, mirrored(1, 1)),
        8 | 9 => ("diagonal".into(), Move::DIAGONAL, mirrored(1, 1)),
        _ => ("orthogonal".into(), Move::ORTHOGONAL, mirrored(0, 1)),
    };
    Piece { spelling, built, weight, directions }
}

struct World {
    /// `[y][x]`
    tiles: Vec<Vec<char>>,
    marsh_cost: i64,
    wraps: (bool, bool),
    pieces: Vec<Piece>,
    rule: Rule,
}

impl World {
    /// Where a square is after wrapping, and its cost, unless it is a wall or off the board.
    fn open(&self, (x, y): Square) -> Option<(Square, i64)> {
        let x = if self.wraps.0 { x.rem_euclid(self.tiles[0].len() as i64) } else { x };
        let y = if self.wraps.1 { y.rem_euclid(self.tiles.len() as i64) } else { y };
        match self.tiles.get(usize::try_from(y).ok()?)?.get(usize::try_from(x).ok()?)? {
            '#' => None,
            '~' => Some(((x, y), self.marsh_cost)),
            _ => Some(((x, y), 1)),
        }
    }

    fn oracle(&self, squares: &[Square]) -> Oracle<Square> {
        let mut edges = Vec::new();
        for (from, &(x, y)) in squares.iter().enumerate() {
            for piece in &self.pieces {
                let slides = ["rider", "rook", "bishop", "queen"]
                    .iter()
                    .any(|name| piece.spelling.starts_with(name));
                for &(dx, dy) in &piece.directions {
                    if piece.spelling == "diagonal"
                        && self.open((x + dx, y)).and(self.open((x, y + dy))).is_none()
                    {
                        continue;
                    }
                    for times in 1..if slides { 1000 } else { 2 } {
                        let via = (dx * times, dy * times);
                        let Some((end, tile)) =
                            self.open((x + via.0, y + via.1)).filter(|(end, _)| *end != (x, y))
                        else {
                            break;
                        };
                        let cost = piece.weight
                            * tile
                            * (self.rule)(Point { x, y }, Point { x: end.0, y: end.1 });
                        edges.push(Edge {
                            from,
                            to: squares.iter().position(|&square| square == end).unwrap(),
                            cost: cost as u64,
                            via,
                        });
                    }
                }
            }
        }
        Oracle::new(squares.len(), edges)
    }
}

fn random_case(random: &mut Rng) -> Case {
    let (width, height, clutter) = (random.usize(1..=7), random.usize(1..=6), random.usize(..4));
    let mut tile =
        || if random.usize(..10) < clutter { ['#', '#', '~'][random.usize(..3)] } else { '.' };
    let mut tiles: Vec<Vec<char>> =
        (0..height).map(|_| (0..width).map(|_| tile()).collect()).collect();
    let (start_x, start_y) = (random.usize(..width), random.usize(..height));
    tiles[start_y][start_x] = 'S';

    let is_algebraic = random.bool();
    let mut rows: Vec<String> = tiles.iter().map(String::from_iter).collect();
    if is_algebraic {
        rows.reverse();
    }
    let costs: &[i64] =
        [&[1][..], &[0], &[0, 1, 2], &[1, 2, 3], &[0, 1, 70, 99, 9000]][random.usize(..5)];
    let mut cost = {
        let mut random = random.fork();
        move || costs[random.usize(..costs.len())]
    };
    let pieces: Vec<_> = (0..random.usize(1..=3)).map(|_| random_piece(random, cost())).collect();
    let mut world =
        World { tiles, marsh_cost: cost(), wraps: (false, false), pieces, rule: |_, _| 1 };

    let moves: Vec<_> =
        world.pieces.iter().map(|piece| format!("{}: {}", piece.spelling, piece.weight)).collect();
    let mut options = format!(
        "map = {rows:?}, tiles = {{ '.' | 'S': 1, '~': {}, _: wall }}, moves = [{}], algebraic = {is_algebraic}",
        world.marsh_cost,
        moves.join(", ")
    );
    let mut grid =
        Grid::from_rows(rows).tile('.', 1).tile('S', 1).tile('~', world.marsh_cost).wall('#');
    grid = grid.moves(world.pieces.iter().map(|piece| piece.built.weight(piece.weight)));
    if is_algebraic {
        grid = grid.algebraic();
    }
    let wraps = [
        ("x", Wrap::X, (true, false)),
        ("y", Wrap::Y, (false, true)),
        ("both", Wrap::Both, (true, true)),
    ];
    if let Some(&(spelling, wrap, axes)) = wraps.get(random.usize(..6)) {
        (options, grid, world.wraps) = (options + ", wrap = " + spelling, grid.wrap(wrap), axes);
    }
    if let Some(&(spelling, rule)) = RULES.get(random.usize(..9)) {
        (options, grid, world.rule) = (options + ", cost = " + spelling, grid.cost(rule), rule);
    }
    if random.bool() {
        (options, grid) = (options + ", compact", grid.compact());
    }

    let board = (0..height as i64).flat_map(|y| (0..width as i64).map(move |x| (x, y)));
    let mut squares: Vec<_> =
        board.clone().filter(|&square| world.open(square).is_some()).collect();
    if random.usize(..3) == 0 {
        (options, grid) = match random.bool() {
            true => (options + ", reachable_from = 'S'", grid.reachable_from_tile('S')),
            false => (
                format!("{options}, reachable_from = ({start_x}, {start_y})"),
                grid.reachable_from(start_x as i32, start_y as i32),
            ),
        };
        let start =
            squares.iter().position(|&square| square == (start_x as i64, start_y as i64)).unwrap();
        let reached = world.oracle(&squares).best.swap_remove(start);
        squares = squares
            .into_iter()
            .zip(reached)
            .filter_map(|(square, route)| route.and(Some(square)))
            .collect();
    }
    let oracle = world.oracle(&squares);
    let is_partial = !oracle.is_connected() || random.usize(..6) == 0;
    if is_partial {
        (options, grid) = (options + ", partial", grid.partial());
    }

    let indexes: Vec<_> =
        board.map(|tile| squares.iter().position(|&square| square == tile)).collect();
    let farthest = oracle.best.iter().flatten().flatten().max().unwrap().0;
    let summary = "format!(\"{:?} {:?} {}\", T::ALL.map(|place| (place.x(), place.y())), \
        (0..T::WIDTH * T::HEIGHT).map(|tile| T::at(tile % T::WIDTH, tile / T::WIDTH).map(T::index)).collect::<Vec<_>>(), T::MAX_DISTANCE)";
    Case {
        macro_source: format!("#[hoptable::grid({options})] struct T;"),
        built: grid.solve("T").unwrap(),
        summary: (summary, format!("{squares:?} {indexes:?} {farthest}")),
        answers: answers(&oracle),
        is_partial,
    }
}

#[test]
fn random_grids_match_the_oracle() {
    let mut random = Rng::with_seed(64);
    check("random-grids", &(0..120).map(|_| random_case(&mut random)).collect::<Vec<_>>());
}

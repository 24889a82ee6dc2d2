//! Tiled's own `.tmx` maps, where a square has any number of keys.

mod area;
mod layers;
mod load;
mod screen;
mod squares;

use std::path::Path;

use tiled::{Map, Orientation, StaggerAxis, StaggerIndex};

pub(super) use self::squares::{Reach, Squares};

use self::squares::NO_MATCH;
use super::board::Board;
use super::key::{Key, KeyOrName};
use super::legend::{Tiles, landing_cost};
use super::path::Watched;
use crate::description::{GridDescription, Hex, Move};
use crate::error::{Culprit, Result, fail};

/// The map at `path`, which the user called `given`.
pub(super) fn read(
    path: &Path,
    given: &Path,
    grid: &GridDescription<'_>,
    watched: &mut Watched,
) -> Result<Board> {
    let name = given.display().to_string();
    if grid.algebraic {
        fail!(
            Culprit::Algebraic,
            "`algebraic` counts rows from the bottom, and the Tiled map {name} from the top; \
             remove `algebraic`"
        );
    }
    let (map, first_gids) = load::map(path, given, watched)?;
    check_hex_moves(&map, &grid.moves, &name)?;
    board(layers::squares(&map, &first_gids, name)?, &grid.tiles)
}

fn check_hex_moves(map: &Map, moves: &[Move], name: &str) -> Result<()> {
    if map.orientation != Orientation::Hexagonal {
        return Ok(());
    }
    let layout = match (map.stagger_axis, map.stagger_index) {
        (StaggerAxis::Y, StaggerIndex::Odd) => Hex::OddR,
        (StaggerAxis::Y, StaggerIndex::Even) => Hex::EvenR,
        (StaggerAxis::X, StaggerIndex::Odd) => Hex::OddQ,
        (StaggerAxis::X, StaggerIndex::Even) => Hex::EvenQ,
    };
    for other in [Hex::OddR, Hex::EvenR, Hex::OddQ, Hex::EvenQ] {
        let is_listed = moves.iter().any(|one| one.weight(1) == Move::hex(other));
        if is_listed != (other == layout) {
            fail!(
                Culprit::Moves,
                "{name} is a map of hexagons in the layout `{layout}`";
                "write `moves = [hex({layout})]`",
                "write `.moves([Move::hex(Hex::{layout:?})])`"
            );
        }
    }
    Ok(())
}

/// Each entry of `tiles` is a kind, and a square is of the first that matches it.
fn board(squares: Squares, tiles: &Tiles) -> Result<Board> {
    let name = &squares.map_name;
    if tiles.is_empty() {
        fail!(
            Culprit::Board,
            "the Tiled map {name} has no default tiles, and {}", squares.known_names();
            "say what they mean, as in `tiles = {{ \"Walls\": wall, _: 1 }}`",
            "say what they mean, as in `.wall(\"Walls\").tile(Key::Other, 1)`"
        );
    }
    let mut board = Board::new(squares.width, squares.height)?;
    let mut keys = Vec::new();
    let mut other = None;
    for (listed, (key, cost)) in tiles.iter().enumerate() {
        let culprit = Culprit::Tile(listed);
        board.costs.push(landing_cost(key, *cost, culprit)?);
        keys.push((key, culprit));
        if *key == KeyOrName::Key(Key::Other) && other.replace(listed as u32).is_some() {
            fail!(culprit, "the tile _ is given twice; remove one");
        }
    }

    board.kinds = squares.first_matches(&keys, Reach::Everything)?;
    for (position, kind) in board.kinds.iter_mut().enumerate() {
        if *kind != NO_MATCH {
            continue;
        }
        let Some(other) = other else {
            fail!(
                Culprit::Tiles,
                "{name}: no entry of `tiles` matches the square {}", squares.describe(position);
                "add one, or `_: 1` or `_: wall` for all such squares",
                "add one, or `.tile(Key::Other, 1)` or `.wall(Key::Other)` for all such squares"
            );
        };
        *kind = other;
    }
    board.squares = Some(squares);
    Ok(board)
}

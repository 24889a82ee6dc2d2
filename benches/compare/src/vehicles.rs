//! Grids whose places have headings.

use crate::board::Board;
use crate::declarations::goals_option;
use crate::package::MAP;

/// The declaration of a square robot that turns, with a dock in each corner of the map.
pub fn robot(name: &str, board: &Board, side: i32, options: &str) -> String {
    let (left, top) = board.places[0];
    let (last_x, last_y) = board.places[board.places.len() - 1];
    let right = last_x + 1 - side;
    let bottom = last_y + 1 - side;
    let docks =
        goals_option([(left, top), (right, top), (left, bottom), (right, bottom)].into_iter());
    format!(
        "#[hoptable::grid(map_file = {MAP:?}, moves = [orthogonal: 10], turn = 25, \
         footprint = ({side}, {side}), {docks}, {options})]\npub struct {name};\n"
    )
}

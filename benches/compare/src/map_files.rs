//! Real maps. Their licences keep them out of the project, so they come from `HOPTABLE_DATA`.

use std::path::Path;
use std::{env, fs};

use crate::board::{FLOOR, WALL};
use crate::shapes::Rows;

const MOVING_AI_HEADER_LINES: usize = 4;

/// Reads a file of the data folder as floor and walls, or says why it cannot.
pub fn read(file: &str) -> Result<Rows, String> {
    let folder = env::var_os("HOPTABLE_DATA").ok_or("HOPTABLE_DATA is not set")?;
    let path = Path::new(&folder).join(file);
    let text = fs::read_to_string(&path).map_err(|error| format!("{}: {error}", path.display()))?;
    let tile = |is_wall| if is_wall { WALL } else { FLOOR };
    let drawn = |header_lines, walls: &str| {
        let row = |line: &str| line.trim_end().chars().map(|c| tile(walls.contains(c))).collect();
        text.lines().skip(header_lines).map(row).collect()
    };
    let csv_row = |line: &str| line.split(',').map(|id| tile(id.trim() != "-1")).collect();
    Ok(match path.extension().and_then(|extension| extension.to_str()) {
        Some("map") => drawn(MOVING_AI_HEADER_LINES, "@OTW"),
        Some("csv") => text.lines().map(csv_row).collect(),
        Some("lay") => drawn(0, "%"),
        Some("txt") => drawn(0, "o-|"),
        _ => drawn(0, "#"),
    })
}

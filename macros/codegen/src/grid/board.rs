//! A rectangle of tiles, and its geometry.

use std::fmt;

use super::map::{Map, Origin};
use super::tiles::{Key, Tile};
use crate::error::{Culprit, Error, Result, fail};
use crate::limits;

/// A tile's coordinates, as a [cost closure](crate::Grid::cost) sees them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Point {
    /// The column, from 0.
    pub x: i64,
    /// The row, from 0.
    pub y: i64,
}

impl fmt::Display for Point {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "({}, {})", self.x, self.y)
    }
}

/// Which edges of a grid join, for [`Grid::wrap`](crate::Grid::wrap).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wrap {
    /// The left and right edges.
    X,
    /// The top and bottom edges.
    Y,
    /// Both pairs.
    Both,
}

pub(super) struct Board {
    pub width: i64,
    pub height: i64,
    /// Row by row from y = 0. A position is an index into this.
    pub tiles: Vec<Tile>,
    pub wrap: Option<Wrap>,
    /// The map that it was read from, and whether its last row is y = 0.
    map: Option<(Map, bool)>,
}

impl Board {
    pub fn from_fn(
        width: i32,
        height: i32,
        tile: &mut dyn FnMut(i32, i32) -> Option<i64>,
    ) -> Result<Self> {
        if width < 1 || height < 1 {
            fail!(
                Culprit::Board,
                "the size is {width} x {height}, which has no tiles; make both at least 1"
            );
        }
        limits::check_area(width as usize, height as usize)?;
        let mut tiles = Vec::with_capacity(width as usize * height as usize);
        for y in 0..height {
            for x in 0..width {
                tiles.push(match tile(x, y) {
                    Some(cost @ ..0) => {
                        fail!(
                            Culprit::Board,
                            "the tile at ({x}, {y}) has a negative cost, {cost}; use 0 or more"
                        )
                    }
                    Some(cost) => Tile::Open(cost),
                    None => Tile::Wall,
                });
            }
        }
        Ok(Self { width: width.into(), height: height.into(), tiles, wrap: None, map: None })
    }

    pub fn from_map(map: Map, is_flipped: bool) -> Result<Self> {
        let (width, height) = (map.rows.iter().map(Vec::len).max().unwrap_or(0), map.rows.len());
        if width == 0 {
            return Err(match map.origin {
                Origin::Inline => {
                    Error::new(Culprit::Board, "the map is empty; give it a row of tiles".into())
                }
                Origin::File { .. } => {
                    map.origin.error(0, None, "the map is empty; give it a row of tiles")
                }
            });
        }
        let mut tiles = vec![Tile::Gap; width * height];
        for (row, keys) in map.rows.iter().enumerate() {
            let y = if is_flipped { height - 1 - row } else { row };
            for (x, (tile, &key)) in tiles[y * width..].iter_mut().zip(keys).enumerate() {
                *tile = map
                    .legend
                    .get(key)
                    .map_err(|message| map.origin.error(row, Some(x), &message))?;
            }
        }
        Ok(Self {
            width: width as i64,
            height: height as i64,
            tiles,
            wrap: None,
            map: Some((map, is_flipped)),
        })
    }

    pub fn point(&self, position: usize) -> Point {
        Point { x: position as i64 % self.width, y: position as i64 / self.width }
    }

    pub fn position(&self, x: i64, y: i64) -> Option<usize> {
        let is_inside = 0 <= x && x < self.width && 0 <= y && y < self.height;
        if is_inside { Some((y * self.width + x) as usize) } else { None }
    }

    /// As `position`, across any edges that join.
    pub fn wrapped_position(&self, x: i64, y: i64) -> Option<usize> {
        match self.wrap {
            None => self.position(x, y),
            Some(Wrap::X) => self.position(x.rem_euclid(self.width), y),
            Some(Wrap::Y) => self.position(x, y.rem_euclid(self.height)),
            Some(Wrap::Both) => self.position(x.rem_euclid(self.width), y.rem_euclid(self.height)),
        }
    }

    /// The positions of the open tiles, of one key if that is given.
    pub fn open_positions(&self, key: Option<Key>) -> Vec<usize> {
        let mut positions = Vec::new();
        for (position, tile) in self.tiles.iter().enumerate() {
            if matches!(tile, Tile::Open(_)) && (key.is_none() || self.key_at(position) == key) {
                positions.push(position);
            }
        }
        positions
    }

    fn key_at(&self, position: usize) -> Option<Key> {
        let (map, _) = self.map.as_ref()?;
        map.rows[self.map_row(position)].get(self.point(position).x as usize).copied()
    }

    fn map_row(&self, position: usize) -> usize {
        let y = self.point(position).y;
        (if matches!(self.map, Some((_, true))) { self.height - 1 - y } else { y }) as usize
    }

    /// The error for a move from the tile at `from` into the gap at `gap`.
    pub fn ragged(&self, from: usize, gap: usize) -> Error {
        let Some((map, _)) = &self.map else { unreachable!("only a map has gaps") };
        let mut rows_of_length = vec![0; self.width as usize + 1];
        for row in &map.rows {
            rows_of_length[row.len()] += 1;
        }
        let usual =
            (1..rows_of_length.len()).max_by_key(|&length| rows_of_length[length]).unwrap_or(0);
        // Of several odd rows, one that the move touches is the likeliest mistake.
        let suspects = [self.map_row(gap), self.map_row(from)];
        let row = (suspects.into_iter().chain(0..map.rows.len()))
            .find(|&row| map.rows[row].len() != usual)
            .unwrap_or(suspects[0]);
        let message = format!(
            "this row has {} tiles where most have {usual}, and a move from {} enters the gap at \
             {}; make the rows the same length",
            map.rows[row].len(),
            self.point(from),
            self.point(gap)
        );
        map.origin.error(row, None, &message)
    }
}

//! What is on the squares of a Tiled map, and which of them a key matches.

use std::collections::HashMap;

use super::area::Area;
use crate::description::map::key::{Key, KeyOrName};
use crate::error::{Culprit, Result, fail};

/// In place of a tile's number: the layer has no tile here.
pub(super) const EMPTY: u32 = u32::MAX;
/// In place of a key's number, and after all of them.
pub(super) const NO_MATCH: u32 = u32::MAX;
/// An error lists no more names than this.
const NAMES_LISTED: usize = 100;

/// Names are held as numbers, so that a search compares no text.
pub(in crate::description::map) struct Squares {
    pub(super) map_name: String,
    pub(super) width: usize,
    pub(super) height: usize,
    name_numbers: HashMap<String, usize>,
    pub(super) tiles: Vec<PlacedTile>,
    pub(super) layers: Vec<TileCells>,
    pub(super) objects: Vec<PlacedObject>,
}

/// A tile that some cell or object shows. Its flipped self is another.
pub(super) struct PlacedTile {
    pub tileset: usize,
    pub id: u32,
    pub is_flipped: bool,
    /// Its class, and its true properties.
    pub names: Vec<usize>,
    pub is_in_layer: bool,
}

pub(super) struct TileCells {
    /// The layer's and its groups'.
    pub names: Vec<usize>,
    /// For each position, an index into `tiles`, or `EMPTY`.
    pub cells: Vec<u32>,
}

pub(super) struct PlacedObject {
    pub id: u32,
    /// Its name and class, and the names of its layer and groups.
    pub names: Vec<usize>,
    pub tile: Option<u32>,
    /// Its squares, or else what it is that has none.
    pub area: std::result::Result<Area, &'static str>,
}

/// Which of a square's keys count.
#[derive(Clone, Copy, PartialEq)]
pub(in crate::description::map) enum Reach {
    Everything,
    /// Only the id, class and properties of a flipped or rotated tile.
    FlippedTiles,
}

/// For each thing that can be on a square, the number of the first key that names it.
struct Matches {
    names: Vec<u32>,
    tiles: Vec<u32>,
    /// For a square where no layer has a tile.
    empty: u32,
}

type Keys<'a> = [(&'a KeyOrName, Culprit)];

impl Squares {
    pub(super) fn new(map_name: String, width: usize, height: usize) -> Self {
        Self {
            map_name,
            width,
            height,
            name_numbers: HashMap::new(),
            tiles: Vec::new(),
            layers: Vec::new(),
            objects: Vec::new(),
        }
    }

    /// `None` for what the designer left unnamed.
    pub(super) fn name_number(&mut self, name: &str) -> Option<usize> {
        let next = self.name_numbers.len();
        (!name.is_empty()).then(|| *self.name_numbers.entry(name.to_owned()).or_insert(next))
    }

    /// The squares that one of a spot's keys matches, in ascending order.
    pub fn positions(
        &self,
        keys: &[KeyOrName],
        culprit: Culprit,
        reach: Reach,
    ) -> Result<Vec<usize>> {
        let keys: Vec<_> = keys.iter().map(|key| (key, culprit)).collect();
        let firsts = self.first_matches(&keys, reach)?;
        let mut positions = Vec::new();
        for (position, &first) in firsts.iter().enumerate() {
            if first != NO_MATCH {
                positions.push(position);
            }
        }
        Ok(positions)
    }

    /// For each position, the number of the first key that its square has. `_` matches nothing.
    pub(super) fn first_matches(&self, keys: &Keys<'_>, reach: Reach) -> Result<Vec<u32>> {
        let matches = self.matches(keys, reach)?;
        let mut firsts = self.first_matches_of_objects(keys, &matches)?;
        for layer in &self.layers {
            let of_layer = first_of(&layer.names, &matches.names);
            let of_tiles: Vec<_> = matches.tiles.iter().map(|&first| first.min(of_layer)).collect();
            if of_tiles.iter().any(|&first| first != NO_MATCH) {
                lower(&mut firsts, &layer.cells, &of_tiles);
            }
        }
        if matches.empty != NO_MATCH {
            for (position, first) in firsts.iter_mut().enumerate() {
                if matches.empty < *first && self.is_empty(position) {
                    *first = matches.empty;
                }
            }
        }
        Ok(firsts)
    }

    fn is_empty(&self, position: usize) -> bool {
        self.layers.iter().all(|layer| layer.cells[position] == EMPTY)
    }

    fn matches(&self, keys: &Keys<'_>, reach: Reach) -> Result<Matches> {
        let mut names = vec![NO_MATCH; self.name_numbers.len()];
        let mut tiles = vec![NO_MATCH; self.tiles.len()];
        let mut empty = NO_MATCH;
        for (number, &(key, culprit)) in (0..).zip(keys) {
            match *key {
                KeyOrName::Name(ref name) => {
                    let first = &mut names[self.find_name(name, culprit)?];
                    *first = number.min(*first);
                }
                KeyOrName::Key(Key::Other) => {}
                KeyOrName::Key(Key::Char(_) | Key::Chars(..)) => fail!(
                    culprit,
                    "the key {key} is a character, but the Tiled map {} has names and ids; write a \
                     name in double quotes, or an integer",
                    self.map_name
                ),
                KeyOrName::Key(ids) => {
                    if ids.holds(Key::Id(-1)) {
                        empty = number.min(empty);
                    }
                    let tileset = self.tileset_of_ids(ids, culprit)?;
                    for (first, tile) in tiles.iter_mut().zip(&self.tiles) {
                        if Some(tile.tileset) == tileset && ids.holds(Key::Id(tile.id.into())) {
                            *first = number.min(*first);
                        }
                    }
                }
            }
        }
        for (first, tile) in tiles.iter_mut().zip(&self.tiles) {
            let counts = reach == Reach::Everything || tile.is_flipped;
            *first = if counts { first_of(&tile.names, &names).min(*first) } else { NO_MATCH };
        }
        if reach == Reach::FlippedTiles {
            names.fill(NO_MATCH);
            empty = NO_MATCH;
        }
        Ok(Matches { names, tiles, empty })
    }

    fn find_name(&self, name: &str, culprit: Culprit) -> Result<usize> {
        match self.name_numbers.get(name) {
            Some(&number) => Ok(number),
            None => fail!(
                culprit,
                "no layer, object, class or `bool` property of a tile is called {name:?} in {} or \
                 its tilesets; {}",
                self.map_name,
                self.known_names()
            ),
        }
    }

    /// The tileset that the tile layers use, or if they are all empty, that the objects use.
    fn tileset_of_ids(&self, ids: Key, culprit: Culprit) -> Result<Option<usize>> {
        ids.check_range(culprit)?;
        if ids.bounds().is_some_and(|(_, last)| last < 0) {
            return Ok(None);
        }
        let has_layer_tiles = self.tiles.iter().any(|tile| tile.is_in_layer);
        let mut only = None;
        for tile in &self.tiles {
            if tile.is_in_layer == has_layer_tiles
                && *only.get_or_insert(tile.tileset) != tile.tileset
            {
                fail!(
                    culprit,
                    "the key {ids} is an id, but {} uses several tilesets, which each count from \
                     0; name a layer, or give the tiles a class in Tiled and name that",
                    self.map_name
                );
            }
        }
        Ok(only)
    }

    fn first_matches_of_objects(&self, keys: &Keys<'_>, matches: &Matches) -> Result<Vec<u32>> {
        let mut areas_by_key = vec![Vec::new(); keys.len()];
        for object in &self.objects {
            let of_tile = object.tile.map_or(NO_MATCH, |tile| matches.tiles[tile as usize]);
            let first = first_of(&object.names, &matches.names).min(of_tile);
            let Some(&(key, culprit)) = keys.get(first as usize) else { continue };
            match &object.area {
                Ok(area) => areas_by_key[first as usize].push(area),
                Err(what) => fail!(
                    culprit,
                    "{}: the key {key} names the object with id {}, which is {what}; only points, \
                     rectangles and tile objects that are not rotated, on an orthogonal map, are \
                     on squares, so redraw it or use a key that it does not have",
                    self.map_name,
                    object.id
                ),
            }
        }
        // Earlier keys paint over later ones, so that each row of an object is one copy.
        let mut firsts = [NO_MATCH].repeat(self.width * self.height);
        for (number, areas) in areas_by_key.iter().enumerate().rev() {
            let paint = [number as u32].repeat(self.width);
            for Area { columns, rows } in areas {
                for y in rows.clone() {
                    firsts[y * self.width..][columns.clone()]
                        .copy_from_slice(&paint[columns.clone()]);
                }
            }
        }
        Ok(firsts)
    }

    /// A clause that lists the names that a key may have.
    pub(super) fn known_names(&self) -> String {
        let mut names: Vec<_> = self.name_numbers.keys().map(|name| format!("{name:?}")).collect();
        if names.is_empty() {
            return "it has no names".into();
        }
        names.sort();
        if names.len() > NAMES_LISTED {
            let others = format!("and {} more", names.len() - NAMES_LISTED);
            names.truncate(NAMES_LISTED);
            names.push(others);
        }
        format!("its names are {}", names.join(", "))
    }

    /// A square's coordinates, and what its tile layers have.
    pub(super) fn describe(&self, position: usize) -> String {
        let mut contents = Vec::new();
        for layer in &self.layers {
            let Some(tile) = self.tiles.get(layer.cells[position] as usize) else { continue };
            let mut names = self.name_numbers.iter();
            contents.push(match names.find(|(_, number)| layer.names.last() == Some(number)) {
                Some((name, _)) => format!("the id {} in {name:?}", tile.id),
                None => format!("the id {}", tile.id),
            });
        }
        if contents.is_empty() {
            contents.push("no tile, and so the key -1".into());
        }
        let point = (position % self.width, position / self.width);
        format!("{point:?}, which has {}", contents.join(" and "))
    }
}

fn first_of(names: &[usize], first_of_name: &[u32]) -> u32 {
    let mut first = NO_MATCH;
    for &name in names {
        first = first.min(first_of_name[name]);
    }
    first
}

/// Lowers each square's first key to its cell's. This runs for each layer and each spot, where
/// iterators would take several times as long at opt-level 0.
fn lower(firsts: &mut [u32], cells: &[u32], first_of_tile: &[u32]) {
    let mut position = 0;
    while position < cells.len() {
        let tile = cells[position];
        if tile != EMPTY && first_of_tile[tile as usize] < firsts[position] {
            firsts[position] = first_of_tile[tile as usize];
        }
        position += 1;
    }
}

//! Gathers a loaded map's layers, tiles and objects as plain [`Squares`].

use std::collections::HashMap;
use std::fs;

use tiled::{
    FiniteTileLayer, Layer, LayerType, Map, Object, PropertyValue, TileData, TileLayer, Tileset,
    TilesetLocation,
};

use super::area;
use super::squares::{EMPTY, PlacedObject, PlacedTile, Squares, TileCells};
use crate::error::{Culprit, Result, fail};

/// Marks a hexagon that is turned by 120 degrees. The crate takes it for part of the id.
const HEXAGON_ROTATION: u32 = 1 << 28;

pub(super) fn squares(map: &Map, first_gids: &[u32], map_name: String) -> Result<Squares> {
    let mut gatherer = Gatherer {
        map,
        first_gids,
        squares: Squares::new(map_name, map.width as usize, map.height as usize),
        tile_numbers: HashMap::new(),
        template_tilesets: Vec::new(),
    };
    for tileset in map.tilesets() {
        gatherer.learn_names(tileset);
    }
    for layer in map.layers() {
        gatherer.add_layer(layer, &[], [0.0; 2])?;
    }
    Ok(gatherer.squares)
}

/// A tile as a cell or an object shows it.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Shown {
    /// Counts the map's tilesets, then those that only templates have.
    tileset: usize,
    id: u32,
    is_flipped: bool,
}

struct Gatherer<'a> {
    map: &'a Map,
    first_gids: &'a [u32],
    squares: Squares,
    /// Indexes into `squares.tiles`.
    tile_numbers: HashMap<Shown, u32>,
    /// Each with its number for [`Shown`].
    template_tilesets: Vec<(&'a Tileset, usize)>,
}

impl<'a> Gatherer<'a> {
    /// A name is no mistake just because no tile that has it is placed yet.
    fn learn_names(&mut self, tileset: &Tileset) {
        for (_, tile) in tileset.tiles() {
            for (name, _) in names_of(&tile) {
                self.squares.name_number(name);
            }
        }
    }

    /// `group_names` and `offset` are those of the groups round the layer.
    fn add_layer(
        &mut self,
        layer: Layer<'a>,
        group_names: &[usize],
        offset: [f64; 2],
    ) -> Result<()> {
        let mut names = group_names.to_vec();
        names.extend(self.squares.name_number(&layer.name));
        let offset =
            [offset[0] + area::exact(layer.offset_x), offset[1] + area::exact(layer.offset_y)];
        match layer.layer_type() {
            LayerType::Tiles(TileLayer::Finite(tiles)) if tiles.width() > 0 => {
                let cells = self.cells(&tiles);
                self.squares.layers.push(TileCells { names, cells });
            }
            LayerType::Tiles(_) => fail!(
                Culprit::Board,
                "{}: the layer {:?} has no data; restore or remove it",
                self.squares.map_name,
                layer.name
            ),
            LayerType::Objects(objects) => {
                for object in objects.objects() {
                    self.add_object(&object, &names, offset);
                }
            }
            LayerType::Group(group) => {
                for inner in group.layers() {
                    self.add_layer(inner, &names, offset)?;
                }
            }
            LayerType::Image(_) => {}
        }
        Ok(())
    }

    fn cells(&mut self, layer: &FiniteTileLayer<'_>) -> Vec<u32> {
        let width = self.squares.width;
        let mut cells = vec![EMPTY; width * self.squares.height];
        // A hash is slow at opt-level 0, and a layer may have a million cells of a few tiles.
        let mut recent = [None; 256];
        for (position, cell) in cells.iter_mut().enumerate() {
            let x = (position % width) as i32;
            let y = (position / width) as i32;
            let Some(&data) = layer.get_tile_data(x, y) else { continue };
            let slot = &mut recent[data.id() as usize % 256];
            *cell = match *slot {
                Some((known, number)) if known == data => number,
                _ => {
                    let is_flipped = data.flip_h || data.flip_v || data.flip_d;
                    let shown = self.shown(data.tileset_index(), data.id(), is_flipped);
                    let number = self.tile_number(shown, &self.map.tilesets()[shown.tileset]);
                    self.squares.tiles[number as usize].is_in_layer = true;
                    *slot = Some((data, number));
                    number
                }
            };
        }
        cells
    }

    fn add_object(&mut self, object: &Object<'a>, layer_names: &[usize], offset: [f64; 2]) {
        let mut names = layer_names.to_vec();
        names.extend(self.squares.name_number(&object.name));
        names.extend(self.squares.name_number(&object.user_type));
        let tile = object.get_tile().map(|tile| {
            let is_flipped = tile.flip_h || tile.flip_v || tile.flip_d;
            match *tile.tileset_location() {
                TilesetLocation::Map(tileset) => {
                    let shown = self.shown(tileset, tile.id(), is_flipped);
                    self.tile_number(shown, &self.map.tilesets()[shown.tileset])
                }
                TilesetLocation::Template(_) => {
                    let tileset = self.template_tileset(tile.get_tileset());
                    let shown = Shown { tileset, id: tile.id(), is_flipped };
                    self.tile_number(shown, tile.get_tileset())
                }
            }
        });
        let area = area::of(object, offset);
        self.squares.objects.push(PlacedObject { id: object.id(), names, tile, area });
    }

    /// With the hexagon's flag in the id, the crate has also chosen the wrong tileset.
    fn shown(&self, tileset: usize, id: u32, is_flipped: bool) -> Shown {
        let gid = self.first_gids[tileset] + id;
        let plain = gid & !HEXAGON_ROTATION;
        match self.first_gids.iter().rposition(|&first| first <= plain) {
            Some(tileset) => Shown {
                tileset,
                id: plain - self.first_gids[tileset],
                is_flipped: is_flipped || plain != gid,
            },
            None => Shown { tileset, id, is_flipped },
        }
    }

    /// A template reaches its tileset by a path of its own, which may lead to one of the map's.
    fn template_tileset(&mut self, tileset: &'a Tileset) -> usize {
        let mut known = self.template_tilesets.iter();
        if let Some(&(_, number)) = known.find(|(known, _)| std::ptr::eq(*known, tileset)) {
            return number;
        }
        let file_of = |tileset: &Tileset| fs::canonicalize(&tileset.source).ok();
        let of_map = self.map.tilesets().iter().map(|tileset| &**tileset).zip(0..);
        let mut all = of_map.chain(self.template_tilesets.iter().copied());
        let number = match all.find(|(other, _)| file_of(other) == file_of(tileset)) {
            Some((_, number)) => number,
            None => self.map.tilesets().len() + self.template_tilesets.len(),
        };
        self.learn_names(tileset);
        self.template_tilesets.push((tileset, number));
        number
    }

    fn tile_number(&mut self, shown: Shown, tileset: &Tileset) -> u32 {
        if let Some(&number) = self.tile_numbers.get(&shown) {
            return number;
        }
        let mut names = Vec::new();
        // An id past a stale `tilecount` is a tile all the same, with no class or properties.
        if let Some(tile) = tileset.get_tile(shown.id) {
            for (name, applies) in names_of(&tile) {
                names.extend(self.squares.name_number(name).filter(|_| applies));
            }
        }
        let Shown { tileset, id, is_flipped } = shown;
        let number = self.squares.tiles.len() as u32;
        self.squares.tiles.push(PlacedTile { tileset, id, is_flipped, names, is_in_layer: false });
        self.tile_numbers.insert(shown, number);
        number
    }
}

/// A tile's class and the names of its `bool` properties, each with whether it applies.
fn names_of(tile: &TileData) -> Vec<(&str, bool)> {
    let mut names = vec![(tile.user_type.as_str(), true)];
    for (name, value) in &tile.properties {
        if let PropertyValue::BoolValue(is_true) = value {
            names.push((name, *is_true));
        }
    }
    names
}

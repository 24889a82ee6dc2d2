//! Refuses a file that the `tiled` crate would misread, or would panic, abort or stall on.
//!
//! The crate trusts each size that a file states, and does not show how many cells a layer really
//! has. So this looks first, with the same libraries that the crate uses.

use std::fmt::Display;
use std::io::{self, Read};

use base64::Engine;
use flate2::bufread::{GzDecoder, ZlibDecoder};
use quick_xml::Reader;
use quick_xml::events::{BytesStart, Event};

use crate::description::map::lines;
use crate::error::{Culprit, Error, Result, fail};
use crate::limits;

/// The crate recurses into groups and properties.
const DEPTH: usize = 64;
/// In all tilesets together. The crate allocates for each, used or not.
const TILESET_TILES: u64 = 1 << 20;
/// In all tile layers together. Compressed, a small file can hold any number.
const LAYER_CELLS: usize = 1 << 25;

pub(super) fn unreadable(place: &str, cause: &dyn Display) -> Error {
    let message = format!(
        "{place}: cannot read this as a Tiled file: {cause}; save it again in a current Tiled, as \
         XML with tile layers in CSV, or in base64 with zlib or gzip"
    );
    Error::new(Culprit::Board, message)
}

/// What the files of one map have stated so far.
#[derive(Default)]
pub(super) struct Screen {
    /// Of the map's tilesets, which the crate keeps to itself.
    pub first_gids: Vec<u32>,
    width: usize,
    height: usize,
    tileset_tiles: u64,
}

/// A start tag, and where it is.
struct Element<'a> {
    tag: BytesStart<'a>,
    file_name: &'a str,
    /// The file up to the tag's end.
    before: &'a [u8],
}

/// A tile layer's `<data>`.
struct Data<'a> {
    element: Element<'a>,
    text: String,
    follows_tileset: bool,
}

impl Screen {
    pub fn check(&mut self, text: &str, file_name: &str) -> Result<()> {
        let mut reader = Reader::from_str(text);
        reader.expand_empty_elements(true);
        let mut open = Vec::<Element<'_>>::new();
        let mut layers = Vec::<Data<'_>>::new();
        let mut is_data_next = false;
        loop {
            let event = reader.read_event();
            let before = &text.as_bytes()[..reader.buffer_position().min(text.len())];
            let malformed = |cause| unreadable(&place(file_name, before), &cause);
            let data = layers.last_mut().filter(|_| std::mem::take(&mut is_data_next));
            match (event.map_err(malformed)?, data) {
                (Event::Start(tag), _) => {
                    let element = Element { tag, file_name, before };
                    self.check_element(&element, &open)?;
                    if element.is("data") && open.last().is_some_and(|parent| parent.is("layer")) {
                        layers.push(Data {
                            element: Element { tag: element.tag.clone(), ..element },
                            text: String::new(),
                            follows_tileset: !self.first_gids.is_empty(),
                        });
                        is_data_next = true;
                    }
                    open.push(element);
                }
                (Event::Text(cells), Some(data)) => {
                    data.text = cells.unescape().map_err(malformed)?.into_owned();
                }
                (Event::CData(cells), Some(data)) => {
                    data.text = String::from_utf8_lossy(&cells).into_owned();
                }
                (Event::End(_), _) => drop(open.pop()),
                (Event::Eof, _) if open.is_empty() => return self.check_layers(&layers, file_name),
                (Event::Eof, _) => {
                    return Err(unreadable(&place(file_name, before), &"the file ends too soon"));
                }
                _ => {}
            }
        }
    }

    fn check_element(&mut self, element: &Element<'_>, parents: &[Element<'_>]) -> Result<()> {
        if parents.len() >= DEPTH {
            return Err(element.error(&format!(
                "groups or properties are nested past the limit of {DEPTH} elements; flatten them"
            )));
        }
        let is_in_map = parents.first().is_some_and(|root| root.is("map"));
        match element.tag.local_name().as_ref() {
            b"map" if parents.is_empty() => self.check_map(element),
            b"tileset" => self.check_tileset(element, is_in_map && parents.len() == 1),
            // For a tileset within a map, the crate would blame another attribute.
            b"image" if parents.iter().any(|parent| parent.is("tileset")) => {
                element.number("width").and(element.number("height")).map(drop)
            }
            b"layer" => self.check_layer_size(element),
            b"object" if is_in_map && self.first_gids.is_empty() && element.has("gid") => {
                Err(element.error(&"this object is a tile, and the map has no tileset; restore it"))
            }
            // The crate would keep the template's class. Only Tiled 1.9 calls it `class`.
            b"object" if element.has("template") && element.has("class") => {
                Err(element
                    .unreadable(&"this object changes its template's class as Tiled 1.9 did"))
            }
            _ => Ok(()),
        }
    }

    fn check_map(&mut self, map: &Element<'_>) -> Result<()> {
        let orientation = map.text("orientation").unwrap_or_default();
        if !matches!(orientation.as_str(), "" | "orthogonal" | "isometric" | "hexagonal") {
            return Err(map.error(&format!(
                "the map's orientation is {orientation:?}, and only orthogonal, isometric and \
                 hexagonal maps are read; draw it as one of those"
            )));
        }
        if map.text("infinite").as_deref() == Some("1") {
            return Err(map.error(
                &"the map is infinite, so it has no fixed size or origin; turn off Infinite in its \
                 properties in Tiled",
            ));
        }
        for size in ["width", "height", "tilewidth", "tileheight"] {
            if map.number(size)? == 0 {
                return Err(map.error(&format!("the map's `{size}` is 0; make it at least 1")));
            }
        }
        self.width = map.number("width")? as usize;
        self.height = map.number("height")? as usize;
        limits::check_area(self.width, self.height).map_err(|error| map.error(&error))
    }

    fn check_tileset(&mut self, tileset: &Element<'_>, is_of_map: bool) -> Result<()> {
        if is_of_map {
            let first_gid = tileset.number("firstgid")?;
            // Otherwise some tiles would pass for empty cells, or for another tileset's.
            if self.first_gids.last().map_or(first_gid != 1, |&last| first_gid < last) {
                return Err(tileset.error(&format!(
                    "this tileset's `firstgid` is {first_gid}, but a map's start at 1 and ascend; \
                     restore the tileset that is missing or out of order"
                )));
            }
            self.first_gids.push(first_gid);
        }
        if tileset.has("source") && !tileset.has("tilecount") {
            return Ok(());
        }
        self.tileset_tiles += u64::from(tileset.number("tilecount")?);
        if self.tileset_tiles > TILESET_TILES {
            return Err(tileset.error(&format!(
                "this `tilecount` brings the map's tilesets to {} tiles, and the limit is 2^20 \
                 ({TILESET_TILES}); correct it, or remove unused tilesets",
                self.tileset_tiles
            )));
        }
        // The crate would work out the columns, with arithmetic that these can overflow.
        if tileset.has("margin") || tileset.has("spacing") {
            tileset.number("columns")?;
        }
        Ok(())
    }

    fn check_layer_size(&self, layer: &Element<'_>) -> Result<()> {
        let width = layer.number("width")? as usize;
        let height = layer.number("height")? as usize;
        if width != self.width || height != self.height {
            return Err(layer.error(&format!(
                "this layer is {width} x {height}, and the map is {} x {}; make them agree",
                self.width, self.height
            )));
        }
        Ok(())
    }

    fn check_layers(&self, layers: &[Data<'_>], file_name: &str) -> Result<()> {
        let squares = self.width * self.height;
        if layers.len().saturating_mul(squares) > LAYER_CELLS {
            fail!(
                Culprit::Board,
                "{file_name} has {} tile layers of {squares} squares, and the limit is 2^25 \
                 ({LAYER_CELLS}) cells in all; merge or remove some layers",
                layers.len()
            );
        }
        layers.iter().try_for_each(|data| data.check(squares))
    }
}

impl Data<'_> {
    fn check(&self, squares: usize) -> Result<()> {
        let Self { element, text, follows_tileset } = self;
        let (cells, has_orphans) = match element.text("encoding").as_deref() {
            Some("csv") => {
                let is_tile = |digit| matches!(digit, '1'..='9');
                (
                    lines::count(text.as_bytes(), b',') + 1,
                    !follows_tileset && text.contains(is_tile),
                )
            }
            Some("base64") => {
                let bytes = self.decode(4 * (squares + 1))?;
                (bytes.len() / 4, !follows_tileset && bytes.iter().any(|&byte| byte != 0))
            }
            _ => return Err(element.unreadable(&"this layer is neither CSV nor base64")),
        };
        if cells != squares {
            let amount = if cells < squares { format!("only {cells}") } else { "more".into() };
            return Err(element.error(&format!(
                "the map has {squares} squares, and this layer has {amount} cells; restore the \
                 layer, or correct the map's size"
            )));
        }
        if has_orphans {
            return Err(
                element.error(&"this layer has tiles, and the map has no tileset; restore it")
            );
        }
        Ok(())
    }

    /// The bytes of base64 data, inflated no further than `limit`.
    fn decode(&self, limit: usize) -> Result<Vec<u8>> {
        let packed = base64::engine::general_purpose::STANDARD.decode(self.text.trim());
        let packed = packed.map_err(|cause| self.element.unreadable(&cause))?;
        let inflate = |decoder: &mut dyn Read| -> io::Result<Vec<u8>> {
            let mut bytes = Vec::new();
            decoder.take(limit as u64).read_to_end(&mut bytes)?;
            Ok(bytes)
        };
        let bytes = match self.element.text("compression").as_deref() {
            None => return Ok(packed),
            Some("zlib") => inflate(&mut ZlibDecoder::new(&packed[..])),
            Some("gzip") => inflate(&mut GzDecoder::new(&packed[..])),
            Some(other) => Err(io::Error::other(format!("this layer's compression is {other:?}"))),
        };
        bytes.map_err(|cause| self.element.unreadable(&cause))
    }
}

impl Element<'_> {
    fn is(&self, name: &str) -> bool {
        self.tag.local_name().as_ref() == name.as_bytes()
    }

    /// An attribute, found as the crate finds it. The crate reports those that are malformed.
    fn text(&self, name: &str) -> Option<String> {
        let mut text = None;
        for attribute in self.tag.attributes().with_checks(false) {
            let attribute = attribute.ok()?;
            if attribute.key.local_name().as_ref() == name.as_bytes() {
                text = Some(attribute.unescape_value().ok()?.into_owned());
            }
        }
        text
    }

    fn has(&self, name: &str) -> bool {
        self.text(name).is_some()
    }

    fn number(&self, name: &str) -> Result<u32> {
        let Some(text) = self.text(name) else {
            let tag = String::from_utf8_lossy(self.tag.name().into_inner());
            return Err(self.unreadable(&format!("this {tag} has no `{name}`")));
        };
        let cause =
            || format!("`{name}` is {text:?}, which is no whole number of 32 bits; correct it");
        text.parse().map_err(|_| self.error(&cause()))
    }

    fn error(&self, message: &dyn Display) -> Error {
        Error::new(Culprit::Board, format!("{}: {message}", place(self.file_name, self.before)))
    }

    fn unreadable(&self, cause: &dyn Display) -> Error {
        unreadable(&place(self.file_name, self.before), cause)
    }
}

fn place(file_name: &str, before: &[u8]) -> String {
    format!("{file_name}:{}", lines::count(before, b'\n') + 1)
}

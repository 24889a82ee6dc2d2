//! Which squares an object is on.

use std::ops::Range;

use tiled::{Object, ObjectAlignment, ObjectShape, ObjectTile, Orientation};

/// A rectangle of squares on the map, perhaps an empty one.
pub(super) struct Area {
    pub columns: Range<usize>,
    pub rows: Range<usize>,
}

/// A length in millionths of a pixel. These are whole numbers, so sums are exact, and an edge that
/// the file puts on a square's centre stays there.
pub(super) fn exact(pixels: f32) -> f64 {
    // Through text, which gives the decimal that the file had and not the nearest `f32` to it.
    let pixels: f64 = pixels.to_string().parse().unwrap_or(f64::NAN);
    (pixels * 1e6).round()
}

/// The area of an object whose layer has this [`exact`] offset, or else what the object is.
pub(super) fn of(object: &Object<'_>, offset: [f64; 2]) -> Result<Area, &'static str> {
    let map = object.map();
    if map.orientation != Orientation::Orthogonal {
        return Err("on a map that is not orthogonal");
    }
    let mut size = match object.shape {
        ObjectShape::Point(..) => [0.0; 2],
        ObjectShape::Rect { width, height } => [exact(width), exact(height)],
        ObjectShape::Ellipse { .. } => return Err("an ellipse"),
        ObjectShape::Capsule { .. } => return Err("a capsule"),
        ObjectShape::Polyline { .. } => return Err("a polyline"),
        ObjectShape::Polygon { .. } => return Err("a polygon"),
        ObjectShape::Text { .. } => return Err("a text"),
    };
    if object.rotation % 360.0 != 0.0 {
        return Err("rotated");
    }
    let mut anchor = [0.0; 2];
    if let Some(tile) = object.get_tile() {
        anchor = anchor_of(tile.get_tileset().object_alignment);
        for (side, of_tile) in size.iter_mut().zip(size_of(&tile)) {
            if *side == 0.0 {
                *side = exact(of_tile);
            }
        }
    }
    let left = offset[0] + exact(object.x) - anchor[0] * size[0];
    let top = offset[1] + exact(object.y) - anchor[1] * size[1];
    if !(left + top + size[0] + size[1]).is_finite() || size[0] < 0.0 || size[1] < 0.0 {
        return Err("of an impossible size or position");
    }

    let square_width = exact(map.tile_width as f32);
    let square_height = exact(map.tile_height as f32);
    let mut columns = centres_within(left, size[0], square_width);
    let mut rows = centres_within(top, size[1], square_height);
    if columns.is_empty() || rows.is_empty() {
        columns = holding(left + size[0] / 2.0, square_width);
        rows = holding(top + size[1] / 2.0, square_height);
    }
    Ok(Area { columns: clipped(columns, map.width), rows: clipped(rows, map.height) })
}

/// Where a tile object's position lies within it, as fractions of its width and height.
fn anchor_of(alignment: ObjectAlignment) -> [f64; 2] {
    match alignment {
        ObjectAlignment::TopLeft => [0.0, 0.0],
        ObjectAlignment::Top => [0.5, 0.0],
        ObjectAlignment::TopRight => [1.0, 0.0],
        ObjectAlignment::Left => [0.0, 0.5],
        ObjectAlignment::Center => [0.5, 0.5],
        ObjectAlignment::Right => [1.0, 0.5],
        ObjectAlignment::BottomLeft | ObjectAlignment::Unspecified => [0.0, 1.0],
        ObjectAlignment::Bottom => [0.5, 1.0],
        ObjectAlignment::BottomRight => [1.0, 1.0],
    }
}

/// In pixels. In a collection of images, each tile has its own size.
fn size_of(tile: &ObjectTile<'_>) -> [f32; 2] {
    let tileset = tile.get_tileset();
    match tile.get_tile().and_then(|tile| tile.image_rect) {
        Some(image) => [image.width as f32, image.height as f32],
        None => [tileset.tile_width as f32, tileset.tile_height as f32],
    }
}

/// Along one axis, the squares whose centres lie from `start` up to but not at `start + length`.
fn centres_within(start: f64, length: f64, square: f64) -> Range<f64> {
    let first_from = |edge: f64| ((edge - square / 2.0) / square).ceil();
    first_from(start)..first_from(start + length)
}

fn holding(point: f64, square: f64) -> Range<f64> {
    let only = (point / square).floor();
    only..only + 1.0
}

fn clipped(squares: Range<f64>, count: u32) -> Range<usize> {
    let clip = |square: f64| square.clamp(0.0, count.into()) as usize;
    clip(squares.start)..clip(squares.end)
}

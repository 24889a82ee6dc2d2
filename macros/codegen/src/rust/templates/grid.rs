//in constants
/// The number of columns, walls included.
$pub const WIDTH: i32 = $width;
/// The number of rows, walls included.
$pub const HEIGHT: i32 = $height;
//in methods
//binds x y
/// The place at (x, y), counted from 0; `None` on a wall or off the board.
//if has_turn
/// It faces east, which is (1, 0).
//end
#[inline] #[must_use]
$pub const fn at(x: i32, y: i32) -> Option<Self> {
    //if coordinates_are_rows
    if x < 0 || x >= Self::WIDTH || y < 0 || y >= Self::HEIGHT { return None; }
    Self::from_index(tables::PLACE_AT[y as usize][x as usize] as usize)
    //else
    place_of(tables::at(x.cast_unsigned(), y.cast_unsigned()))
    //end
}

/// This place's column.
#[inline] #[must_use]
//if coordinates_are_rows
$pub const fn x(self) -> i32 { tables::COLUMNS[self.index()] as i32 }
//else
$pub const fn x(self) -> i32 { tables::point(key_of(self)).0.cast_signed() }
//end

/// This place's row.
#[inline] #[must_use]
//if coordinates_are_rows
$pub const fn y(self) -> i32 { tables::ROWS[self.index()] as i32 }
//else
$pub const fn y(self) -> i32 { tables::point(key_of(self)).1.cast_signed() }
//end

//in items
//if !has_turn
//if !algebraic
//binds f
impl fmt::Debug for Place {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        ::core::write!(f, "$name({}, {})", Self::x(*self), Self::y(*self))
    }
}
//end
impl From<Place> for (i32, i32) {
    #[inline]
    fn from(place: Place) -> Self { (place.x(), place.y()) }
}
impl TryFrom<(i32, i32)> for Place {
    type Error = $PointError;
    #[inline]
    fn try_from((x, y): (i32, i32)) -> Result<Self, $PointError> {
        Self::at(x, y).ok_or($PointError)
    }
}
//end
//in lookups
//if coordinates_are_rows
$section
pub(super) static COLUMNS: [u8; $count] = $columns;
$section
pub(super) static ROWS: [u8; $count] = $rows;

/// `[y][x]`: the index of the place there; $count for a wall.
$section
pub(super) static PLACE_AT: [[u8; $width]; $height] = [
    $place_rows
];
//else
type Tiles = $Tiles;

const BOARD: Board = $board;

#[inline(always)]
pub(super) const fn point(place: u32) -> (u32, u32) { BOARD.point(place) }

#[inline(always)]
//if is_plane
pub(super) const fn at(x: u32, y: u32) -> Option<u32> {
    match BOARD.at(x, y) {
        Some(place) if !is_wall(place) => Some(place),
        _ => None,
    }
}
//else
pub(super) const fn at(x: u32, y: u32) -> Option<u32> { BOARD.at(x, y) }
//end
//end


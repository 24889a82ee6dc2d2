//in declarations
/// A move of `$name`.
$generated
$allow_on_moves
#[derive(::core::clone::Clone, ::core::marker::Copy, ::core::fmt::Debug, ::core::hash::Hash)]
#[derive(::core::cmp::PartialEq, ::core::cmp::Eq, ::core::cmp::PartialOrd, ::core::cmp::Ord)]
$visibility enum $Move {
    /// One step along the heading.
    Forward,
    /// A turn on the spot to the next heading, anticlockwise as the map is written.
    Left,
    /// The same, clockwise.
    Right,
}

//in methods
//binds heading place x y
/// The (dx, dy) that this place faces.
#[inline] #[must_use]
$pub const fn heading(self) -> (i32, i32) { tables::heading(key_of(self)) }

/// The place on the same tile that faces this (dx, dy), if that is a heading.
#[inline] #[must_use]
$pub const fn facing(self, heading: (i32, i32)) -> Option<Self> {
    place_of(tables::facing(key_of(self), heading))
}

//in items
//binds f
impl fmt::Debug for Place {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (x, y) = Self::heading(*self);
        ::core::write!(f, "$name({}, {}) ", Self::x(*self), Self::y(*self))?;
        ::core::write!(f, "facing ({x}, {y})")
    }
}
impl From<Place> for ((i32, i32), (i32, i32)) {
    #[inline]
    fn from(place: Place) -> Self { ((place.x(), place.y()), place.heading()) }
}
impl TryFrom<((i32, i32), (i32, i32))> for Place {
    type Error = $PointError;
    #[inline]
    fn try_from(
        ((x, y), heading): ((i32, i32), (i32, i32)),
    ) -> Result<Self, $PointError> {
        Self::at(x, y).and_then(|place| place.facing(heading)).ok_or($PointError)
    }
}

//in other_members
$Move::Forward $Move::Left $Move::Right

//in lookups
const HEADINGS: Headings = Headings { bits: $heading_bits };

#[inline(always)]
pub(super) const fn heading(place: u32) -> (i32, i32) { offset(HEADINGS.of(place)) }

#[inline(always)]
pub(super) const fn facing(place: u32, heading: (i32, i32)) -> Option<u32> {
    HEADINGS.facing(place, heading)
}


//! The names of tiles, and which tiles each one matches.

use std::fmt;
use std::ops::{Range, RangeInclusive};

/// Names one or more kinds of tile. A `char`, an integer or a range of either converts into it.
///
/// ```
/// use hoptable_codegen::{Grid, Key, Move};
///
/// let pond = Grid::from_rows(["T.a", "b~?"])
///     .tile('.', 1)
///     .tile('a'..='f', 2)
///     .tile('~', 3)
///     .wall(Key::Other)
///     .moves([Move::ORTHOGONAL])
///     .solve("Pond")?;
/// assert_eq!(pond.count(), 4);
/// # Ok::<(), hoptable_codegen::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Key {
    /// A character of a text map.
    Char(char),
    /// A tile id of a CSV map. It also matches the id as Tiled writes it for a flipped tile.
    Id(i64),
    /// The characters from the first to the last, both included.
    Chars(char, char),
    /// The ids from the first to the last, both included.
    Ids(i64, i64),
    /// Every tile that no other key names: the macro's `_`.
    Other,
}

impl Key {
    pub(super) fn is_character(self) -> bool {
        matches!(self, Self::Char(_) | Self::Chars(..))
    }

    pub(super) fn is_integer(self) -> bool {
        matches!(self, Self::Id(_) | Self::Ids(..))
    }

    /// The first and last id or code point that it names.
    pub(super) fn bounds(self) -> Option<(i64, i64)> {
        match self {
            Self::Char(only) => Some((only as i64, only as i64)),
            Self::Id(only) => Some((only, only)),
            Self::Chars(first, last) => Some((first as i64, last as i64)),
            Self::Ids(first, last) => Some((first, last)),
            Self::Other => None,
        }
    }

    /// Whether it names `tile`, a single character or id, as written or unflipped.
    pub(super) fn matches(self, tile: Self) -> bool {
        let Some((first, last)) = self.bounds() else { return false };
        let holds = |code: i64| first <= code && code <= last;
        match tile {
            Self::Char(character) => self.is_character() && holds(character as i64),
            Self::Id(id) => self.is_integer() && (holds(id) || holds(unflipped(id))),
            _ => false,
        }
    }
}

/// The id without the four flags that Tiled keeps in the top of 32 bits, signed or unsigned.
/// Small negative ids are not flipped tiles: -1 is Tiled's empty cell.
pub(super) fn unflipped(id: i64) -> i64 {
    match id {
        -0x8000_0000..-0x1_0000 | 0x1000_0000..=0xffff_ffff => id & 0x0fff_ffff,
        _ => id,
    }
}

impl From<char> for Key {
    fn from(character: char) -> Self {
        Self::Char(character)
    }
}

impl From<RangeInclusive<char>> for Key {
    fn from(range: RangeInclusive<char>) -> Self {
        Self::Chars(*range.start(), *range.end())
    }
}

impl From<Range<char>> for Key {
    fn from(range: Range<char>) -> Self {
        match ('\0'..range.end).next_back() {
            Some(last) => Self::Chars(range.start, last),
            None => Self::Chars(range.start.max('\u{1}'), '\0'),
        }
    }
}

/// No map holds an id beyond `i64`, so a range that goes further can stop there.
fn clamped(id: i128) -> i64 {
    id.clamp(i64::MIN.into(), i64::MAX.into()) as i64
}

macro_rules! from_integers {
    ($($integer:ty)*) => {$(
        impl From<$integer> for Key {
            fn from(id: $integer) -> Self {
                Self::Id(clamped(id as i128))
            }
        }

        impl From<RangeInclusive<$integer>> for Key {
            fn from(range: RangeInclusive<$integer>) -> Self {
                Self::Ids(clamped(*range.start() as i128), clamped(*range.end() as i128))
            }
        }

        impl From<Range<$integer>> for Key {
            fn from(range: Range<$integer>) -> Self {
                let first = clamped(range.start as i128);
                match clamped(range.end as i128).checked_sub(1) {
                    Some(last) => Self::Ids(first, last),
                    None => Self::Ids(first.max(i64::MIN + 1), i64::MIN),
                }
            }
        }
    )*};
}

from_integers!(i8 i16 i32 i64 isize u8 u16 u32 u64 usize);

/// The key as the `grid` macro spells it.
impl fmt::Display for Key {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Char(character) => write!(formatter, "{character:?}"),
            Self::Id(id) => write!(formatter, "{id}"),
            Self::Chars(first, last) => write!(formatter, "{first:?}..={last:?}"),
            Self::Ids(first, last) => write!(formatter, "{first}..={last}"),
            Self::Other => formatter.write_str("_"),
        }
    }
}

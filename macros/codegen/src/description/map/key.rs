//! The names of tiles, and which tiles each one matches.

use std::fmt;
use std::ops::{Range, RangeInclusive};

use crate::error::{Culprit, Result, fail};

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

/// A [`Key`], or a name from a Tiled map: a layer's, a class's, a property's or an object's.
///
/// There is no need to write this type. A string converts into it, and so does anything that
/// converts into a `Key`.
///
/// ```no_run
/// use hoptable_codegen::{Grid, Key};
///
/// let keep = Grid::from_file("maps/keep.tmx").wall("Walls").tile(7, 3).tile(Key::Other, 1);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum KeyOrName {
    /// Characters, ids or `_`.
    Key(Key),
    /// A name, exactly as it is written in Tiled.
    Name(String),
}

impl KeyOrName {
    /// As [`Key::holds`].
    pub(super) fn holds(&self, tile: Key) -> bool {
        matches!(self, Self::Key(key) if key.holds(tile))
    }

    pub(super) fn is_integer(&self) -> bool {
        matches!(self, Self::Key(key) if key.is_integer())
    }

    /// The key, for a map in a format that has no names.
    pub(super) fn unnamed(&self, culprit: Culprit) -> Result<Key> {
        match self {
            Self::Key(key) => Ok(*key),
            Self::Name(name) => fail!(
                culprit,
                "the key {name:?} is a string, and only a Tiled `.tmx` map has names; write a \
                 character in single quotes, or an integer id for a map of ids"
            ),
        }
    }
}

impl<K: Into<Key>> From<K> for KeyOrName {
    fn from(key: K) -> Self {
        Self::Key(key.into())
    }
}

impl From<&str> for KeyOrName {
    fn from(name: &str) -> Self {
        Self::Name(name.to_owned())
    }
}

impl From<&String> for KeyOrName {
    fn from(name: &String) -> Self {
        Self::Name(name.clone())
    }
}

impl From<String> for KeyOrName {
    fn from(name: String) -> Self {
        Self::Name(name)
    }
}

/// The key as the `grid` macro spells it.
impl fmt::Display for KeyOrName {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Key(key) => key.fmt(formatter),
            Self::Name(name) => write!(formatter, "{name:?}"),
        }
    }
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

    pub(super) fn check_range(self, culprit: Culprit) -> Result<()> {
        if self.bounds().is_some_and(|(first, last)| first > last) {
            fail!(culprit, "the range {self} is empty; write it from lowest to highest");
        }
        Ok(())
    }

    /// Whether it names `tile`, a single character or id, as written.
    pub(super) fn holds(self, tile: Self) -> bool {
        let Some((first, last)) = self.bounds() else { return false };
        let Some((code, _)) = tile.bounds() else { return false };
        self.is_integer() == tile.is_integer() && first <= code && code <= last
    }

    /// Whether it names `tile` as written or unflipped.
    pub(super) fn matches(self, tile: Self) -> bool {
        self.holds(tile) || matches!(tile, Self::Id(id) if self.holds(Self::Id(unflipped(id))))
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

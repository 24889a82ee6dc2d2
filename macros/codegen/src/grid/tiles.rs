//! What each character or id of a map stands for.

use std::collections::BTreeMap;
use std::fmt;

use crate::error::{Culprit, Result, fail};

/// Names a kind of tile. A `char` or an integer converts into it.
///
/// ```
/// use hoptable_codegen::{Grid, Key, Move};
///
/// let pond = Grid::from_rows(["T..", ".~?"])
///     .tile('.', 1)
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
    /// A tile id of a CSV map.
    Id(i64),
    /// Every tile that no other key names: the macro's `_`.
    Other,
}

impl From<char> for Key {
    fn from(character: char) -> Self {
        Self::Char(character)
    }
}

impl From<i32> for Key {
    fn from(id: i32) -> Self {
        Self::Id(id.into())
    }
}

impl From<u32> for Key {
    fn from(id: u32) -> Self {
        Self::Id(id.into())
    }
}

impl From<i64> for Key {
    fn from(id: i64) -> Self {
        Self::Id(id)
    }
}

/// The key as the `grid` macro spells it.
impl fmt::Display for Key {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Char(character) => write!(formatter, "{character:?}"),
            Self::Id(id) => write!(formatter, "{id}"),
            Self::Other => formatter.write_str("_"),
        }
    }
}

#[derive(Clone, Copy)]
pub(super) enum Tile {
    /// With the cost of landing on it.
    Open(i64),
    Wall,
    /// Past the end of a short row.
    Gap,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Format {
    Text,
    Csv,
    MovingAi,
}

pub(super) struct Legend {
    tiles: BTreeMap<Key, Tile>,
    is_default: bool,
}

impl Legend {
    /// The listed tiles, or the format's default if there are none.
    pub fn new(listed: &[(Key, Tile)], format: Format) -> Result<Self> {
        let mut tiles = BTreeMap::new();
        for (position, &(key, tile)) in listed.iter().enumerate() {
            let culprit = Culprit::Tile(position);
            match (key, tile) {
                (Key::Char(_), _) if format == Format::Csv => {
                    fail!(
                        culprit,
                        "the key {key} is a character, but a CSV map has integer ids; write it \
                         without quotes"
                    )
                }
                (Key::Id(_), _) if format != Format::Csv => fail!(
                    culprit,
                    "the key {key} is an integer, but only a `.csv` map file has integer ids; \
                     write a character in single quotes"
                ),
                (_, Tile::Open(cost)) if cost < 0 => {
                    fail!(
                        culprit,
                        "the tile {key} has a negative cost, {cost}; use 0 or more, or `wall`"
                    )
                }
                _ => {}
            }
            if tiles.insert(key, tile).is_some() {
                fail!(culprit, "the tile {key} is given twice; remove one");
            }
        }
        if listed.is_empty() {
            let (open, walls) = match format {
                Format::Text => (".", "#"),
                Format::MovingAi => (".GS", "@OT"),
                Format::Csv => fail!(
                    Culprit::Board,
                    "a CSV map has no default tiles; say what its ids mean, as in `tiles = {{ -1: \
                     1, _: wall }}`"
                ),
            };
            for (characters, tile) in [(open, Tile::Open(1)), (walls, Tile::Wall)] {
                for character in characters.chars() {
                    tiles.insert(Key::Char(character), tile);
                }
            }
        }
        Ok(Self { tiles, is_default: listed.is_empty() })
    }

    /// The tile, or why there is none.
    pub fn get(&self, key: Key) -> std::result::Result<Tile, String> {
        if let Some(&tile) = self.tiles.get(&key) {
            return Ok(tile);
        }
        // `_` leaves these out: they come from how a file was saved, and would shift its tiles.
        match key {
            Key::Char('\0') => Err("a NUL character, as in UTF-16; save the map as UTF-8".into()),
            Key::Char(invisible) if invisible.is_control() || invisible == '\u{feff}' => {
                Err(format!("the invisible character {key} is not in `tiles`; remove or list it"))
            }
            _ => self.tiles.get(&Key::Other).copied().ok_or_else(|| self.missing(key)),
        }
    }

    fn missing(&self, key: Key) -> String {
        let spell = |(key, tile): (&Key, &Tile)| match tile {
            Tile::Open(cost) => format!("{key}: {cost}"),
            _ => format!("{key}: wall"),
        };
        let known = self.tiles.iter().map(spell).collect::<Vec<_>>().join(", ");
        // Giving `tiles` replaces the default, so the fix must repeat it.
        let fix = match self.is_default {
            true => format!("write `tiles = {{ {known}, {key}: 1 }}`, or make it a `wall` there"),
            false => format!("add `{key}: 1` or `{key}: wall` to `{{ {known} }}`"),
        };
        format!("the tile {key} is not in `tiles`; {fix}")
    }
}

//! What each character or id of a map costs.

use std::fmt::Display;

use super::WALL;
use super::key::{Key, KeyOrName, unflipped};
use crate::error::{Culprit, Error, Result, fail};

/// The user's `tiles`, in listed order. A wall has no cost.
pub(super) type Tiles = [(KeyOrName, Option<i64>)];

/// Makes an error of a cause, at the place of the tile in question.
type Locate<'a> = &'a dyn Fn(&str) -> Error;

pub(super) struct Legend {
    /// Ascending, with no overlap.
    entries: Vec<Entry>,
    /// The cost of `_`.
    pub other: Option<i64>,
    is_default: bool,
}

struct Entry {
    key: Key,
    first: i64,
    last: i64,
    cost: i64,
    listed: usize,
}

impl Legend {
    /// For a map of characters. With no `tiles`, those in `open` cost 1 and `walls` are walls.
    pub fn of_characters(tiles: &Tiles, open: &str, walls: &str) -> Result<Self> {
        let tiles = &unnamed(tiles)?;
        if let Some(listed) = tiles.iter().position(|(key, _)| key.is_integer()) {
            fail!(
                Culprit::Tile(listed),
                "the key {} is an integer, but only a `.csv` map file has integer ids, or another \
                 file with commas, semicolons, tabs or spaces between them; write a character in \
                 single quotes",
                tiles[listed].0
            );
        }
        if !tiles.is_empty() {
            return Self::new(tiles);
        }
        let open = open.chars().map(|character| (Key::Char(character), Some(1)));
        let walls = walls.chars().map(|character| (Key::Char(character), None));
        Ok(Self { is_default: true, ..Self::new(&open.chain(walls).collect::<Vec<_>>())? })
    }

    pub fn of_ids(tiles: &Tiles) -> Result<Self> {
        let tiles = &unnamed(tiles)?;
        if let Some(listed) = tiles.iter().position(|(key, _)| key.is_character()) {
            fail!(
                Culprit::Tile(listed),
                "the key {} is a character, but a CSV map has integer ids; write it without quotes",
                tiles[listed].0
            );
        }
        if tiles.is_empty() {
            fail!(
                Culprit::Board,
                "a CSV map has no default tiles";
                "say what its ids mean, as in `tiles = {{ -1: 1, _: wall }}`",
                "say what its ids mean, as in `.tile(-1, 1).wall(Key::Other)`"
            );
        }
        Self::new(tiles)
    }

    fn new(tiles: &[(Key, Option<i64>)]) -> Result<Self> {
        let mut entries = Vec::new();
        let mut other = None;
        for (listed, &(key, cost)) in tiles.iter().enumerate() {
            let culprit = Culprit::Tile(listed);
            let cost = landing_cost(&key, cost, culprit)?;
            key.check_range(culprit)?;
            match key.bounds() {
                Some((first, last)) => entries.push(Entry { key, first, last, cost, listed }),
                None if other.is_some() => fail!(culprit, "the tile _ is given twice; remove one"),
                None => other = Some(cost),
            }
        }
        entries.sort_by_key(|entry| entry.first);
        for pair in entries.windows(2) {
            let low = &pair[0];
            let high = &pair[1];
            if high.first > low.last {
                continue;
            }
            let culprit = Culprit::Tile(low.listed.max(high.listed));
            if low.key == high.key {
                fail!(culprit, "the tile {} is given twice; remove one", high.key);
            }
            let shared = match high.key {
                Key::Chars(first, _) => Key::Char(first),
                Key::Ids(first, _) => Key::Id(first),
                single => single,
            };
            fail!(
                culprit,
                "the tile {shared} is given twice, by {} and by {}; leave it out of one",
                low.key,
                high.key
            );
        }
        Ok(Self { entries, other, is_default: false })
    }

    /// Whether a key other than `_` covers the character.
    pub fn names(&self, character: char) -> bool {
        self.named(character as i64).is_some()
    }

    /// Whether a key other than `_` makes spaces walls.
    pub fn has_wall_spaces(&self) -> bool {
        self.named(' ' as i64) == Some(WALL)
    }

    fn named(&self, code: i64) -> Option<i64> {
        let entry = self.entries.get(self.entries.partition_point(|entry| entry.last < code))?;
        (entry.first <= code).then_some(entry.cost)
    }

    /// The cost of a character.
    pub fn character(&self, character: char, locate: Locate<'_>) -> Result<i64> {
        let key = Key::Char(character);
        match self.named(character as i64) {
            Some(cost) => Ok(cost),
            None if character == '\0' => {
                Err(locate("a NUL character, as in UTF-16; save the map as UTF-8"))
            }
            None if is_invisible(character) => Err(locate(&format!(
                "the invisible character {key} is not in `tiles`; remove or list it"
            ))),
            None => self.other.ok_or_else(|| self.missing(key, "", locate)),
        }
    }

    /// The cost of an id.
    pub fn id(&self, id: i64, locate: Locate<'_>) -> Result<i64> {
        let plain = unflipped(id);
        self.named(id).or_else(|| self.named(plain)).or(self.other).ok_or_else(|| {
            let aside = if plain == id { String::new() } else { format!(", flipped as {id},") };
            self.missing(Key::Id(plain), &aside, locate)
        })
    }

    fn missing(&self, key: Key, aside: &str, locate: Locate<'_>) -> Error {
        let mut entries = Vec::new();
        let mut calls = String::new();
        for Entry { key, cost, .. } in &self.entries {
            if *cost == WALL {
                entries.push(format!("{key}: wall"));
                calls += &format!(".wall({key})");
            } else {
                entries.push(format!("{key}: {cost}"));
                calls += &format!(".tile({key}, {cost})");
            }
        }
        let entries = entries.join(", ");
        let error = locate(&format!("the tile {key}{aside} is not in `tiles`"));
        if self.is_default {
            // Giving `tiles` replaces the default, so the fix must repeat it.
            error.advising(
                &format!("write `tiles = {{ {entries}, {key}: 1 }}`, or make it a `wall` there"),
                &format!("write `{calls}.tile({key}, 1)`, or end that with `.wall({key})`"),
            )
        } else {
            error.advising(
                &format!("add `{key}: 1` or `{key}: wall` to `{{ {entries} }}`"),
                &format!("add `.tile({key}, 1)` or `.wall({key})`"),
            )
        }
    }
}

/// The cost that an entry of `tiles` gives, or `WALL`.
pub(super) fn landing_cost(key: &dyn Display, cost: Option<i64>, culprit: Culprit) -> Result<i64> {
    if let Some(cost @ ..0) = cost {
        fail!(culprit, "the tile {key} has a negative cost, {cost}; use 0 or more, or `wall`");
    }
    Ok(cost.unwrap_or(WALL))
}

fn unnamed(tiles: &Tiles) -> Result<Vec<(Key, Option<i64>)>> {
    let mut unnamed = Vec::new();
    for (listed, (key, cost)) in tiles.iter().enumerate() {
        unnamed.push((key.unnamed(Culprit::Tile(listed))?, *cost));
    }
    Ok(unnamed)
}

/// `_` leaves these out: they come from how a file was saved, and would shift a row unseen.
pub(super) fn is_invisible(character: char) -> bool {
    match character {
        ' ' => false,
        // Combining accents and emoji selectors join the character before them.
        '\u{300}'..='\u{36f}' | '\u{fe00}'..='\u{fe0f}' => true,
        // Soft hyphens, joiners, direction marks and byte-order marks have no width.
        '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' => true,
        '\u{2060}'..='\u{2069}' | '\u{feff}' => true,
        _ => character.is_control() || character.is_whitespace(),
    }
}

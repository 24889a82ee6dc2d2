//! Random spots, each spelt for the macro, the builder and the oracle together.

use std::collections::BTreeSet;

use hoptable_codegen::Spot;

use super::draft::Draft;
use super::terrain::Square;

/// A spot in both spellings, and the squares that it names, in the order written.
pub struct Named {
    pub spelling: String,
    pub built: Spot,
    pub squares: Vec<Square>,
}

impl Named {
    pub fn at((x, y): Square) -> Self {
        let built = (x as i32, y as i32).into();
        Self { spelling: format!("({x}, {y})"), built, squares: vec![(x, y)] }
    }

    pub fn list(members: &[Self]) -> Self {
        let spellings: Vec<_> = members.iter().map(|member| member.spelling.as_str()).collect();
        let mut squares: Vec<_> = members.iter().flat_map(|one| one.squares.clone()).collect();
        let mut seen = BTreeSet::new();
        squares.retain(|&square| seen.insert(square));
        let built: Vec<_> = members.iter().map(|member| member.built.clone()).collect();
        Self { spelling: format!("[{}]", spellings.join(", ")), built: built.into(), squares }
    }
}

impl Draft {
    pub fn square(&mut self) -> Square {
        self.squares[self.random.usize(..self.squares.len())]
    }

    /// A spot that is not a list, and names one of the places so far.
    pub fn member(&mut self) -> Named {
        if self.plan.has("touching")
            && self.random.bool()
            && let Some(touching) = self.touching()
        {
            return touching;
        }
        let lettered = self.squares.iter().filter(|&&square| self.terrain.tile(square) != '.');
        let key = self.random.choice(lettered.collect::<Vec<_>>()).map(|&at| self.terrain.tile(at));
        let (spelling, built, keys) = match (key, self.random.u8(..4)) {
            (Some(key), 0) => (format!("{key:?}"), key.into(), key..=key),
            (Some(key), 1) => (format!("'z' | {key:?}"), key.into(), key..=key),
            (Some(key @ 'a'..='c'), 2) => (format!("{key:?}..='f'"), (key..='f').into(), key..='f'),
            _ => return Named::at(self.square()),
        };
        let squares = self.squares.iter().filter(|&&at| keys.contains(&self.terrain.tile(at)));
        Named { spelling, built, squares: squares.copied().collect() }
    }

    pub fn list(&mut self) -> Named {
        Named::list(&(0..self.random.usize(1..=3)).map(|_| self.member()).collect::<Vec<_>>())
    }

    pub fn spot(&mut self) -> Named {
        if self.random.usize(..4) == 0 { self.list() } else { self.member() }
    }

    /// A spot of so few places that each can be joined to each of another's.
    pub fn small_spot(&mut self) -> Named {
        Some(self.spot())
            .filter(|spot| spot.squares.len() <= 50)
            .unwrap_or_else(|| Named::at(self.square()))
    }

    /// A spot for some of `tiles`, whether they are places or not.
    pub fn among(&mut self, tiles: &[Square]) -> Named {
        let tile = tiles[self.random.usize(..tiles.len())];
        let key = self.terrain.tile(tile);
        match self.random.u8(..5) {
            0 => Named::list(&[self.among(tiles), Named::at(tile)]),
            1 | 2 => Named::at(tile),
            _ => {
                let squares = tiles.iter().copied().filter(|&at| self.terrain.tile(at) == key);
                let spelling = format!("{key:?}");
                Named { spelling, built: key.into(), squares: squares.collect() }
            }
        }
    }

    /// `None` if no place touches the tiles that were drawn.
    fn touching(&mut self) -> Option<Named> {
        let inner = self.among(&self.terrain.every_tile());
        let squares = self.terrain.touching(&inner.squares, &self.squares);
        if squares.is_empty() {
            return None;
        }
        self.features.insert("touching");
        let spelling = format!("touching({})", inner.spelling);
        Some(Named { spelling, built: Spot::touching(inner.built), squares })
    }
}

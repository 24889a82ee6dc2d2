//! Names for some of a grid's places.

use std::fmt;

use super::KeyOrName;
use crate::error::Culprit;

/// Names places of a grid. These convert into it:
///
/// | Value | Names |
/// | --- | --- |
/// | `(4, 0)` | that tile |
/// | `'E'`, `7`, `11..=17`, `'a'..='f'` | every open tile with such a key |
/// | `"exit"` | every open square of a Tiled map with that name; see [`KeyOrName`] |
/// | an array or a `Vec` of spots | all that they name; each must name a place |
///
/// ```
/// use hoptable_codegen::{Grid, Key, Move, Spot};
///
/// let depot = Grid::from_rows(["E...", "...b"])
///     .tile(Key::Other, 1)
///     .moves([Move::ORTHOGONAL])
///     .goal("Shelf", 'a'..='f')
///     .goal("Way", [Spot::from('E'), Spot::from((3, 0))])
///     .solve("Depot")?;
/// assert_eq!(depot.distance(2, 1), Some(1));
/// # Ok::<(), hoptable_codegen::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Spot {
    /// Each with what to blame if it names no place.
    pub(crate) parts: Vec<(SpotPart, Culprit)>,
}

impl Spot {
    /// Names each place that covers a tile of `spot` or shares a side with one. Those tiles may
    /// be walls, so a route can end at a shelf or a charger. It cannot go inside another
    /// `touching`, or in [`Grid::arrow`](crate::Grid::arrow).
    ///
    /// ```
    /// use hoptable_codegen::{Grid, Move, Spot};
    ///
    /// let hall = Grid::from_rows(["....#"]).moves([Move::ORTHOGONAL]);
    /// let hall = hall.goal("Shelf", Spot::touching('#')).solve("Hall")?;
    /// assert_eq!(hall.distance(0, 0), Some(3));
    /// # Ok::<(), hoptable_codegen::Error>(())
    /// ```
    pub fn touching(spot: impl Into<Spot>) -> Self {
        Self { parts: vec![(SpotPart::Touching(spot.into()), Culprit::Table)] }
    }

    /// Every key that it mentions.
    pub(crate) fn keys(&self) -> Vec<&KeyOrName> {
        let mut all = Vec::new();
        for (part, _) in &self.parts {
            match part {
                SpotPart::At(..) => {}
                SpotPart::Keys(keys) => all.extend(keys),
                SpotPart::Touching(inner) => all.append(&mut inner.keys()),
            }
        }
        all
    }
}

/// A member of a spot's list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SpotPart {
    /// One tile.
    At(i32, i32),
    /// The tiles with any of these keys.
    Keys(Vec<KeyOrName>),
    /// The places on or beside a spot's tiles.
    Touching(Spot),
}

/// The part as the `grid` macro spells it.
impl fmt::Display for SpotPart {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::At(x, y) => write!(formatter, "({x}, {y})"),
            Self::Keys(keys) => {
                for (number, key) in keys.iter().enumerate() {
                    write!(formatter, "{}{key}", if number == 0 { "" } else { " | " })?;
                }
                Ok(())
            }
            Self::Touching(inner) => match &inner.parts[..] {
                [(only, _)] => write!(formatter, "touching({only})"),
                [(first, _), ..] => write!(formatter, "touching([{first}, ...])"),
                [] => formatter.write_str("touching([])"),
            },
        }
    }
}

impl From<(i32, i32)> for Spot {
    fn from((x, y): (i32, i32)) -> Self {
        Self { parts: vec![(SpotPart::At(x, y), Culprit::Table)] }
    }
}

impl<K: Into<KeyOrName>> From<K> for Spot {
    fn from(key: K) -> Self {
        Self { parts: vec![(SpotPart::Keys(vec![key.into()]), Culprit::Table)] }
    }
}

impl<S: Into<Spot>> From<Vec<S>> for Spot {
    fn from(spots: Vec<S>) -> Self {
        let mut parts = Vec::new();
        for spot in spots {
            parts.append(&mut spot.into().parts);
        }
        Self { parts }
    }
}

impl<S: Into<Spot>, const N: usize> From<[S; N]> for Spot {
    fn from(spots: [S; N]) -> Self {
        Vec::from(spots).into()
    }
}

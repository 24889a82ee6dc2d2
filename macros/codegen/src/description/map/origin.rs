//! Where a map's rows were written, for errors.

use crate::error::{Culprit, Error};

#[derive(Clone)]
pub(super) enum Origin {
    Inline,
    File { name: String, lines_above: usize },
}

impl Origin {
    /// The same map, with its row 0 this many lines further down.
    pub fn below(&self, lines: usize) -> Self {
        match self {
            Self::Inline => Self::Inline,
            Self::File { name, lines_above } => {
                Self::File { name: name.clone(), lines_above: lines_above + lines }
            }
        }
    }

    /// An error at a row and perhaps a column, both counted from 0.
    pub fn error(&self, row: usize, column: Option<usize>, message: &str) -> Error {
        let (culprit, mut place, separator) = match self {
            Self::Inline => (Culprit::Row(row), format!("map row {}", row + 1), ", column "),
            Self::File { name, lines_above } => {
                (Culprit::Board, format!("{name}:{}", lines_above + row + 1), ":")
            }
        };
        if let Some(column) = column {
            place = format!("{place}{separator}{}", column + 1);
        }
        Error::new(culprit, format!("{place}: {message}"))
    }

    pub fn empty(&self) -> Error {
        let message = "the map is empty; give it a row of tiles";
        match self {
            Self::Inline => Error::new(Culprit::Board, message.into()),
            Self::File { name, .. } => Error::new(Culprit::Board, format!("{name}:1: {message}")),
        }
    }
}

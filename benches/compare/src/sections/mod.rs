//! The parts of the report, and the settings that they share.

mod cold;
mod judge;
mod limits;
mod queries;
mod rebuilds;
mod sizes;

use std::num::NonZeroUsize;
use std::path::PathBuf;

use crate::cases::{Case, Problem};
use crate::measure;

type Section = fn(&Settings);

pub const SECTIONS: [(&str, Section); 6] = [
    ("rebuilds", rebuilds::run),
    ("cold", cold::run),
    ("limits", limits::run),
    ("sizes", sizes::run),
    ("queries", queries::run),
    ("judge", judge::run),
];

#[derive(Default)]
pub struct Settings {
    pub only: Vec<String>,
    pub rounds: Option<NonZeroUsize>,
    pub judge_peers: Vec<PathBuf>,
}

impl Settings {
    fn selects(&self, label: &str) -> bool {
        self.only.is_empty() || self.only.iter().any(|text| label.contains(text))
    }

    /// Loads the selected cases one at a time, and says which are skipped.
    fn problems<'a>(&'a self, cases: &'a [Case]) -> impl Iterator<Item = Problem> {
        cases.iter().filter(|case| self.selects(&case.label())).filter_map(|case| {
            case.load().inspect_err(|why| println!("Skipped {}: {why}.\n", case.label())).ok()
        })
    }

    /// [`measure::rounds`], unless a number was asked for.
    fn rounds(&self, least: usize, seconds: f64) -> impl Iterator<Item = usize> {
        let (least, seconds) = self.rounds.map_or((least, seconds), |rounds| (rounds.get(), 0.0));
        measure::rounds(least, seconds)
    }
}

//! The parts of the report, and the settings that they share.

mod cold;
mod extremes;
mod firmware;
mod goals;
mod graphs;
mod instructions;
mod judge;
mod limits;
mod pairs;
mod races;
mod rebuilds;
mod sizes;
mod vehicles;

use std::num::NonZeroUsize;
use std::path::PathBuf;

use crate::cases::{Case, Problem};
use crate::checkout::Checkout;
use crate::contenders::Contender;
use crate::measure;

pub struct Section {
    pub name: &'static str,
    pub summary: &'static str,
    pub run: fn(&Settings),
}

#[rustfmt::skip]
pub const SECTIONS: [Section; 12] = [
    Section { name: "sizes", run: sizes::run, summary: "the bytes of tables" },
    Section { name: "pairs", run: pairs::run, summary: "query times for all pairs" },
    Section { name: "goals", run: goals::run, summary: "query times for goals" },
    Section { name: "vehicles", run: vehicles::run, summary: "query times with headings" },
    Section { name: "graphs", run: graphs::run, summary: "query times for graphs" },
    Section { name: "instructions", run: instructions::run, summary: "queries on a Cortex-M0" },
    Section { name: "firmware", run: firmware::run, summary: "whole programs on a Cortex-M0" },
    Section { name: "rebuilds", run: rebuilds::run, summary: "builds after an edit" },
    Section { name: "cold", run: cold::run, summary: "builds from nothing" },
    Section { name: "extremes", run: extremes::run, summary: "builds of the hardest inputs" },
    Section { name: "limits", run: limits::run, summary: "builds that are refused" },
    Section { name: "judge", run: judge::run, summary: "the judge beside other programs" },
];

#[derive(Default)]
pub struct Settings {
    pub baseline: Option<Checkout>,
    pub only: Vec<String>,
    pub rounds: Option<NonZeroUsize>,
    pub judge_peers: Vec<PathBuf>,
}

impl Settings {
    /// This checkout, and then the baseline if there is one.
    fn checkouts(&self) -> Vec<Checkout> {
        [Checkout::current()].into_iter().chain(self.baseline.clone()).collect()
    }

    /// Who takes part from this checkout, and who from the baseline if there is one.
    fn entrants(
        &self,
        current: &[Contender],
        baseline: &[Contender],
    ) -> Vec<(Contender, Checkout)> {
        let mut entrants = Vec::new();
        for checkout in self.checkouts() {
            let contenders = if checkout.is_baseline { baseline } else { current };
            entrants.extend(contenders.iter().map(|&contender| (contender, checkout.clone())));
        }
        entrants
    }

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
        match self.rounds {
            Some(rounds) => measure::rounds(rounds.get(), 0.0),
            None => measure::rounds(least, seconds),
        }
    }
}

//! Whole Cortex-M0 programs: their sizes against budgets, and their answers against the oracle's.
//!
//! `.ci/run` installs the tools and runs these. With `--nocapture` they print their figures.

mod checksum;
mod chip;
mod graphs;
mod real_maps;

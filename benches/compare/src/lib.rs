//! Measures hoptable beside its peers, and prints Markdown.
//!
//! Each table is built in a generated package, from `templates`. The packages that time queries
//! depend on this library for their peers and their stopwatch.

pub mod board;
mod cases;
pub mod checkout;
mod chip;
mod contenders;
mod declarations;
mod figures;
mod map_files;
mod measure;
mod package;
pub mod peers;
pub mod report;
pub mod sections;
mod shapes;
pub mod stopwatch;
mod tiled_map;
mod vehicles;

//! Checks on linked images and machine code. `.ci/embedded` installs the targets and runs these.

pub mod archive;
mod figures;
mod firmware;
pub mod flow;
pub mod image;
mod one_load;
mod probes;
mod tables;
mod targets;

pub const THUMB: &str = "thumbv6m-none-eabi";
const OPT_LEVELS: [&str; 3] = ["3", "s", "z"];

//! Each encoding gives back what it was given, with no need for rustc.

mod coordinates;
mod matrices;
mod tables;

//! Runs the code of `docs/recipes.md`, which needs crates that the main workspace does without.

#[cfg(doctest)]
#[doc = include_str!("../../../docs/recipes.md")]
mod page {}

//! Other ways to answer a query at run time.

pub(crate) mod by_hand;
pub mod run_length;
pub mod search;

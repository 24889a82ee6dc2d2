//! Other ways to answer a query at run time.

pub mod run_length;
pub mod search;

//! Whole Cortex-M0 programs, against their budgets.

//! Headings, footprints, arrows and `touching`.

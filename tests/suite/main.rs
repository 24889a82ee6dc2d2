//! Behaviour through public names. One binary, so that the helpers are built and linked once.

#![cfg(feature = "macros")]

mod bad_levels;
mod build_scripts;
mod compile_errors;
mod editor;
mod embedded;
mod firmware_data;
mod fragments;
mod generated_code;
mod goals;
mod graphs;
mod grids;
mod judge;
mod knights;
mod large_types;
mod map_files;
mod oracle;
mod outside_data;
mod pictures;
mod random_tables;
mod resources;
mod scratch;
mod snapshots;
mod table_sizes;
mod tiled;
mod vehicles;

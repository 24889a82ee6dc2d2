//! Tables from a build script, in a crate with no dependencies.

#![no_std]
#![forbid(unsafe_code)]
#![deny(warnings, missing_docs)]

/// How the lamp's button is pressed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Press {
    /// A tap.
    Short,
    /// A hold.
    Long,
}

include!(concat!(env!("OUT_DIR"), "/fare.rs"));
include!(concat!(env!("OUT_DIR"), "/floor.rs"));
include!(concat!(env!("OUT_DIR"), "/lamp.rs"));
include!(concat!(env!("OUT_DIR"), "/ring.rs"));

#[test]
fn a_cost_closure() {
    assert_eq!(Fare::at(2, 5).unwrap().distance_to(Fare::at(5, 2).unwrap()), 42);
}

#[test]
fn a_map_file() {
    assert_eq!(Floor::at(1, 0).unwrap().distance_to(Floor::at(3, 0).unwrap()), 8);
}

#[test]
fn a_named_graph() {
    assert_eq!(Lamp::On.first_move_to(Lamp::Off), Some(Press::Long));
}

#[test]
fn a_numbered_graph() {
    assert_eq!(Ring::DISTANCES[1][0], 299_u16.to_le_bytes());
    assert_eq!(Ring::ALL[1].route_to(Ring::ALL[0]).count(), 299);
}

// In a module of their own, the tables are not written out again after an edit to the code below.
mod tables {
    pub static COSTS: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/costs"));
    pub static MOVES: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/moves"));
}
use tables::{COSTS, MOVES};

fn counts() -> (usize, usize) {
    let goals = if GOAL_COUNT == 0 { MOVES.len().isqrt() } else { GOAL_COUNT };
    (MOVES.len() / goals, goals)
}

fn look_up(from: usize, goal: usize) -> (u32, usize) {
    let cell = goal * counts().0 + from;
    let mut bytes = [0; 4];
    bytes[..CELL].copy_from_slice(&COSTS[cell * CELL..][..CELL]);
    (u32::from_le_bytes(bytes), MOVES[cell].into())
}

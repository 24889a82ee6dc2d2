//! Numbers the kinds of tile on a board, so that `tiles` is not searched for every position.

use super::key::Key;

/// A prime, so that an id and its flipped forms get different slots.
const SLOTS: usize = 1021;
pub(super) const UNSEEN: u32 = u32::MAX;

/// A cache, not a map: a tile that has lost its slot gets a second number, which is harmless.
pub(super) struct Kinds {
    pub costs: Vec<i64>,
    /// `Key::Other` where a kind has no character or id.
    pub keys: Vec<Key>,
    slots: [(i64, u32); SLOTS],
}

impl Kinds {
    pub fn new() -> Self {
        Self { costs: Vec::new(), keys: Vec::new(), slots: [(0, UNSEEN); SLOTS] }
    }

    /// The kind that was added under `code`, or `UNSEEN`.
    pub fn find(&self, code: i64) -> u32 {
        let (held, kind) = self.slots[code as usize % SLOTS];
        if held == code { kind } else { UNSEEN }
    }

    pub fn add(&mut self, code: i64, key: Key, cost: i64) -> u32 {
        let kind = self.costs.len() as u32;
        self.costs.push(cost);
        self.keys.push(key);
        self.slots[code as usize % SLOTS] = (code, kind);
        kind
    }
}

//! The bucket queue of Dijkstra's search. At opt-level 0, a heap would take most of the time.
//!
//! A bucket holds a range of keys. If every move from a place adds at least a bucket's width,
//! nothing in its own bucket can improve it, and it may leave in any order. Only the other places,
//! and those beyond the last bucket, pass through a heap. So the width affects speed alone. Where
//! all moves cost the same, a bucket is one level of a breadth-first search.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// The buckets form a ring, with a bit of `Queue::filled` for each.
const BUCKETS: u64 = 64;
/// Ends a bucket's list; slot 0 is never used.
const END: u32 = 0;

pub(super) struct Queue {
    /// A key shifted by this is the number of its bucket.
    shift: u32,
    current: u64,
    /// Bit `n` says whether bucket `current + n` has entries.
    filled: u64,
    first_slots: [u32; BUCKETS as usize],
    /// A key, its place, and the next slot of its bucket.
    slots: Box<[(u64, u32, u32)]>,
    used_slots: u32,
    heap: BinaryHeap<Reverse<(u64, u32)>>,
    /// The bucket of the heap's least key, or `u64::MAX`.
    heap_bucket: u64,
}

impl Queue {
    /// The shift for moves whose keys are at least `least`, and typically `median`.
    pub fn shift_for(least: u64, median: u64) -> u32 {
        // A typical move then reaches at most a quarter of the way round the ring.
        least.max(median / (BUCKETS / 8)).max(1).ilog2()
    }

    /// A queue for at most `entries` pushes between restarts.
    pub fn new(shift: u32, entries: usize) -> Self {
        Self {
            shift,
            current: 0,
            filled: 0,
            first_slots: [END; BUCKETS as usize],
            slots: vec![(0, 0, END); entries + 1].into(),
            used_slots: 0,
            heap: BinaryHeap::new(),
            heap_bucket: u64::MAX,
        }
    }

    pub fn restart(&mut self) {
        (self.current, self.filled, self.used_slots) = (0, 0, 0);
        self.first_slots = [END; BUCKETS as usize];
        self.heap.clear();
        self.heap_bucket = u64::MAX;
    }

    /// `has_short_move` says whether a move from the place adds less than a bucket's width.
    #[inline(always)]
    pub fn push(&mut self, key: u64, place: u32, has_short_move: bool) {
        let bucket = key >> self.shift;
        let ahead = bucket.wrapping_sub(self.current);
        if has_short_move || ahead >= BUCKETS {
            self.heap.push(Reverse((key, place)));
            self.heap_bucket = self.heap_bucket.min(bucket);
            return;
        }
        let first = &mut self.first_slots[(bucket & (BUCKETS - 1)) as usize];
        let slot = self.used_slots.wrapping_add(1);
        self.slots[slot as usize] = (key, place, *first);
        (*first, self.used_slots) = (slot, slot);
        self.filled |= 1 << ahead;
    }

    /// An entry that no other in the queue can improve.
    #[inline(always)]
    pub fn pop(&mut self) -> Option<(u64, u32)> {
        loop {
            let first = &mut self.first_slots[(self.current & (BUCKETS - 1)) as usize];
            if *first != END {
                let (key, place, next) = self.slots[*first as usize];
                *first = next;
                return Some((key, place));
            }
            if self.heap_bucket == self.current {
                return self.pop_heap();
            }
            if !self.advance() {
                return None;
            }
        }
    }

    fn pop_heap(&mut self) -> Option<(u64, u32)> {
        let Reverse(least) = self.heap.pop()?;
        self.heap_bucket = self.heap.peek().map_or(u64::MAX, |next| next.0.0 >> self.shift);
        Some(least)
    }

    /// Leaves the spent bucket for the next that has an entry, if there is one.
    fn advance(&mut self) -> bool {
        let filled = self.filled & !1;
        if filled == 0 {
            (self.current, self.filled) = (self.heap_bucket, 0);
            return self.heap_bucket != u64::MAX;
        }
        let ahead = (self.heap_bucket - self.current).min(filled.trailing_zeros() as u64);
        (self.current, self.filled) = (self.current + ahead, filled >> ahead);
        true
    }
}

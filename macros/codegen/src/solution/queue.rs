//! The queue of Dijkstra's search, in which a push takes constant time whatever the costs.
//!
//! A key without its low bits is a *tick*. Every move adds at least one tick, so the places of one
//! tick cannot improve each other, and may leave in any order. Where all moves cost the same, a
//! tick is one level of a breadth-first search.
//!
//! A place waits on the *wheel* of the highest base-64 digit in which its tick differs from the
//! present one, in the bucket for that digit's value. So a bucket of wheel 0 holds one tick. When
//! that wheel runs out, the next bucket of a higher one is spread over those below it. A place only
//! ever moves down, so it is spread at most `WHEELS` times.

const DIGIT_BITS: u32 = 6;
const DIGITS: u64 = 1 << DIGIT_BITS;
const WHEELS: usize = u64::BITS.div_ceil(DIGIT_BITS) as usize;
const BUCKETS: usize = WHEELS * DIGITS as usize;
/// No place, or no bucket.
const NONE: u32 = u32::MAX;

#[cfg(test)]
thread_local! {
    /// How often this thread has put a place in a bucket.
    pub(super) static FILINGS: std::cell::Cell<usize> = const { std::cell::Cell::new(0) };
}

/// A place's link in the list of its bucket.
#[derive(Clone, Copy)]
struct Entry {
    key: u64,
    bucket: u32,
    next: u32,
    /// Meaningless for the first of a list.
    previous: u32,
}

pub(super) struct Queue {
    /// A key shifted by this is its tick.
    shift: u32,
    /// No waiting place has an earlier tick.
    now: u64,
    /// For each wheel, a bit for each bucket that may hold a place.
    used: [u64; WHEELS],
    /// The first place of each bucket, wheel by wheel.
    firsts: [u32; BUCKETS],
    entries: Box<[Entry]>,
}

impl Queue {
    /// A queue for a network in which each move adds at least `least_key`.
    pub fn new(places: usize, least_key: u64) -> Self {
        let absent = Entry { key: 0, bucket: NONE, next: NONE, previous: NONE };
        Self {
            shift: least_key.max(1).ilog2(),
            now: 0,
            used: [0; WHEELS],
            firsts: [NONE; BUCKETS],
            entries: [absent].repeat(places).into(),
        }
    }

    pub fn restart(&mut self) {
        while self.pop().is_some() {}
        self.now = 0;
    }

    /// Adds a place, or lowers its key if it is waiting already.
    #[inline(always)]
    pub fn push(&mut self, key: u64, place: u32) {
        #[cfg(test)]
        FILINGS.set(FILINGS.get() + 1);
        let tick = key >> self.shift;
        let mut wheel = 0;
        let mut digit = tick;
        if tick ^ self.now >= DIGITS {
            wheel = (u64::BITS - 1 - (tick ^ self.now).leading_zeros()) / DIGIT_BITS;
            digit = tick >> (wheel * DIGIT_BITS);
        }
        digit &= DIGITS - 1;
        let bucket = wheel << DIGIT_BITS | digit as u32;

        let mut entry = &mut self.entries[place as usize];
        if entry.bucket == bucket {
            entry.key = key;
            return;
        }
        if entry.bucket != NONE {
            self.unlink(place);
            entry = &mut self.entries[place as usize];
        }
        let first = &mut self.firsts[bucket as usize];
        let next = *first;
        *first = place;
        *entry = Entry { key, bucket, next, previous: NONE };
        if next == NONE {
            self.used[wheel as usize] |= 1 << digit;
        } else {
            self.entries[next as usize].previous = place;
        }
    }

    /// A place that no other in the queue can improve, after its key.
    #[inline(always)]
    pub fn pop(&mut self) -> Option<(u64, u32)> {
        loop {
            let first = &mut self.firsts[(self.now & (DIGITS - 1)) as usize];
            let place = *first;
            if place != NONE {
                let entry = &mut self.entries[place as usize];
                entry.bucket = NONE;
                *first = entry.next;
                return Some((entry.key, place));
            }
            if !self.advance() {
                return None;
            }
        }
    }

    fn unlink(&mut self, place: u32) {
        let Entry { bucket, next, previous, .. } = self.entries[place as usize];
        let first = &mut self.firsts[bucket as usize];
        if *first == place {
            *first = next;
        } else {
            self.entries[previous as usize].next = next;
        }
        if next != NONE {
            self.entries[next as usize].previous = previous;
        }
    }

    /// Goes on to the next bucket that may hold a place, if there is one.
    fn advance(&mut self) -> bool {
        let mut wheel = 0;
        while self.used[wheel] == 0 {
            wheel += 1;
            if wheel == WHEELS {
                return false;
            }
        }
        let used = &mut self.used[wheel];
        let digit = used.trailing_zeros();
        *used &= *used - 1;
        if wheel == 0 {
            self.now = self.now & !(DIGITS - 1) | digit as u64;
        } else {
            self.spread(wheel << DIGIT_BITS | digit as usize);
        }
        true
    }

    /// Moves on to the earliest tick in a bucket, which sends all its places to lower wheels.
    fn spread(&mut self, bucket: usize) {
        let first = self.firsts[bucket];
        if first == NONE {
            return;
        }
        self.firsts[bucket] = NONE;

        let mut least = u64::MAX;
        let mut place = first;
        while place != NONE {
            let entry = &mut self.entries[place as usize];
            entry.bucket = NONE;
            if entry.key < least {
                least = entry.key;
            }
            place = entry.next;
        }
        self.now = least >> self.shift;

        place = first;
        while place != NONE {
            let Entry { key, next, .. } = self.entries[place as usize];
            self.push(key, place);
            place = next;
        }
    }
}

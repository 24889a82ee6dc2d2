//! A route as one number, and a column of them packed into words.
//!
//! From the top, a key is `cost | moves | tie`, so one comparison applies the whole rule for
//! choosing a route. The tie field orders a place's exits, and its low bits are the exit's choice.
//!
//! Each key has a lane of 16, 32 or 64 bits in a `u64`, so that one instruction works on several
//! even where the compiler does not vectorise. A lane's top three bits are spare: two let a sum
//! and a comparison stay inside the lane, and the third is set only in the key for no route.

const SPARE_BITS: u32 = 3;
/// A column's length is a multiple of this many words, so that loops over it can be unrolled.
const UNROLLED: usize = 8;

/// Where the fields of a key lie.
#[derive(Clone, Copy)]
pub(super) struct Format {
    pub lane_bits: u32,
    pub cost_shift: u32,
    pub tie_bits: u32,
    pub choice_bits: u32,
}

/// What `Format::survey` finds in a column.
#[derive(Clone, Copy)]
pub(super) struct Survey {
    pub largest_key: u64,
    pub is_complete: bool,
}

/// Repeats a block with a constant set to each index below `UNROLLED`, which needs no bounds check.
macro_rules! unrolled {
    ($at:ident => $body:block) => {
        unrolled!($at => $body, 0 1 2 3 4 5 6 7)
    };
    ($at:ident => $body:block, $($index:literal)*) => {$({
        const $at: usize = $index;
        $body
    })*};
}

impl Format {
    pub fn cost_bits(self) -> u32 {
        (self.lane_bits - SPARE_BITS).saturating_sub(self.cost_shift).min(u32::BITS)
    }

    /// Keys are right only for costs below this.
    pub fn cost_limit(self) -> u64 {
        (1 << self.cost_bits()) - 1
    }

    /// The key of a place with no route, which is above every other.
    pub fn no_route(self) -> u64 {
        self.lane_mask() >> (SPARE_BITS - 1)
    }

    /// The bit that only the key for no route has, in a lane of this width.
    pub const fn no_route_bit(lane_bits: u32) -> u64 {
        1 << (lane_bits - SPARE_BITS)
    }

    /// How many keys a word holds.
    pub fn lanes(self) -> usize {
        (u64::BITS / self.lane_bits) as usize
    }

    pub fn lane_mask(self) -> u64 {
        u64::MAX >> (u64::BITS - self.lane_bits)
    }

    pub fn tie_mask(self) -> u64 {
        (1 << self.tie_bits) - 1
    }

    /// What one move adds to a key, apart from its tie.
    #[inline(always)]
    pub fn of_move(self, cost: u64, cost_limit: u64) -> u64 {
        let cost = if cost < cost_limit { cost } else { cost_limit };
        cost << self.cost_shift | ((self.cost_shift > self.tie_bits) as u64) << self.tie_bits
    }

    /// A column in which no place has a route. The lanes past the last place hold 0.
    pub fn blank_column(self, places: usize) -> Vec<u64> {
        let lanes = self.lanes();
        let mut column = [u64::MAX / self.lane_mask() * self.no_route()].repeat(places / lanes);
        column.resize(places.div_ceil(lanes).next_multiple_of(UNROLLED), 0);
        for place in places / lanes * lanes..places {
            self.set(&mut column, place, self.no_route());
        }
        column
    }

    #[inline(always)]
    pub fn get(self, column: &[u64], place: usize) -> u64 {
        let bit = place * self.lane_bits as usize;
        column[bit >> 6] >> (bit & 63) & u64::MAX >> (64 - self.lane_bits)
    }

    pub fn set(self, column: &mut [u64], place: usize, key: u64) {
        let bit = place * self.lane_bits as usize;
        column[bit >> 6] ^= (self.get(column, place) ^ key) << (bit & 63);
    }

    /// Lowers each key of `column` to that of `other` plus `added`, where that is less.
    pub fn merge(self, column: &mut [u64], other: &[u64], added: u64) {
        let added = u64::MAX / self.lane_mask() * added;
        let column = column.as_chunks_mut().0;
        let other = other.as_chunks().0;
        match self.lane_bits {
            16 => Lanes::<16>::merge(column, other, added),
            32 => Lanes::<32>::merge(column, other, added),
            _ => Lanes::<64>::merge(column, other, added),
        }
    }

    /// `known` is a key to count as well; the larger it is, the quicker this runs.
    pub fn survey(self, column: &[u64], known: u64) -> Survey {
        let column = column.as_chunks().0;
        match self.lane_bits {
            16 => Lanes::<16>::survey(column, known),
            32 => Lanes::<32>::survey(column, known),
            _ => Lanes::<64>::survey(column, known),
        }
    }
}

/// The loops over whole columns. Wrapping arithmetic and constant shifts have no overflow checks.
struct Lanes<const BITS: u32>;

impl<const BITS: u32> Lanes<BITS> {
    const MASK: u64 = u64::MAX >> (64 - BITS);
    const ONES: u64 = u64::MAX / Self::MASK;
    const TOP: u32 = BITS - 1;
    const TOPS: u64 = Self::ONES << Self::TOP;

    fn merge(mut column: &mut [[u64; UNROLLED]], mut other: &[[u64; UNROLLED]], added: u64) {
        while let [ours, our_rest @ ..] = column
            && let [theirs, their_rest @ ..] = other
        {
            column = our_rest;
            other = their_rest;
            unrolled!(AT => {
                let ours_now = ours[AT];
                // A lane keeps its top bit where our key is no less than theirs.
                let excess = (ours_now | Self::TOPS).wrapping_sub(theirs[AT]).wrapping_sub(added);
                let tops = excess & Self::TOPS;
                ours[AT] = ours_now.wrapping_sub(excess & tops.wrapping_sub(tops >> Self::TOP));
            });
        }
    }

    fn survey(mut column: &[[u64; UNROLLED]], known: u64) -> Survey {
        // Adding 1 carries only the key for no route into this bit.
        let carries = Self::TOPS >> 1;
        let mut bound = known + 1;
        let mut seen = 0;
        while let [words, rest @ ..] = column {
            column = rest;
            let ceiling = bound.wrapping_mul(Self::ONES) | Self::TOPS;
            let mut room = Self::TOPS;
            unrolled!(AT => {
                let raised = words[AT].wrapping_add(Self::ONES);
                seen |= raised;
                room &= ceiling.wrapping_sub(raised & !carries);
            });
            if room != Self::TOPS {
                for word in words {
                    let raised = (*word + Self::ONES) & !carries;
                    let mut shift = 0;
                    while shift < 64 {
                        let key = raised >> shift & Self::MASK;
                        if key > bound {
                            bound = key;
                        }
                        shift += BITS;
                    }
                }
            }
        }
        Survey { largest_key: bound - 1, is_complete: seen & carries == 0 }
    }
}

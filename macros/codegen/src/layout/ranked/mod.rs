//! A set of numbers as a bit for each and running counts, which gives a member's rank in the set.

mod reader;

use super::cells::{self, Cells};

pub(crate) const READER: &str = include_str!("reader.rs");

/// Cell `number >> RUN_SHIFT` of both arrays covers `number`.
pub(crate) const RUN_SHIFT: u32 = 5;

pub(crate) struct Ranked {
    pub members: Cells,
    pub earlier: Cells,
    /// What `get` gives for a number that is not a member: the count of those that are.
    pub absent: u32,
}

impl Ranked {
    /// For `members` numbers below `end`.
    pub fn size(members: usize, end: usize) -> usize {
        let runs = end.div_ceil(1 << RUN_SHIFT);
        Cells::size(runs, 32) + Cells::size(runs, cells::whole_bits(members as u32))
    }

    /// `members` ascend.
    pub fn encode(name: &str, members: &[u32], end: usize) -> Self {
        let mut bits = vec![0_u32; end.div_ceil(1 << RUN_SHIFT)];
        let runs = bits.as_mut_slice();
        for member in members {
            runs[(member >> RUN_SHIFT) as usize] |= 1 << (member & 31);
        }
        let count =
            |total: &mut u32, run: &u32| Some(std::mem::replace(total, *total + run.count_ones()));
        let earlier: Vec<_> = bits.iter().scan(0, count).collect();
        let absent = members.len() as u32;
        Self {
            members: Cells::encode(name, &bits, 32),
            earlier: Cells::encode(&format!("{name}_BEFORE"), &earlier, cells::whole_bits(absent)),
            absent,
        }
    }

    pub fn get(&self, number: u32) -> u32 {
        let run = number >> RUN_SHIFT;
        reader::rank(self.members.get(run), self.earlier.get(run), number, self.absent)
    }

    pub fn tables(&self) -> Vec<&Cells> {
        vec![&self.members, &self.earlier]
    }
}

#[test]
fn members_get_their_ranks() {
    let mut random = fastrand::Rng::with_seed(2);
    for (end, percent) in [(1, 100), (31, 50), (32, 100), (33, 0), (700, 5), (700, 95)] {
        let members: Vec<_> = (0..end).filter(|_| random.u32(..100) < percent).collect();
        let ranked = Ranked::encode("SET", &members, end as usize);
        for number in 0..end {
            let rank = members.binary_search(&number).unwrap_or(members.len());
            assert_eq!(ranked.get(number), rank as u32);
        }
        let stored: usize = ranked.tables().iter().map(|cells| cells.bytes.len()).sum();
        assert_eq!(stored, Ranked::size(members.len(), end as usize));
    }
}

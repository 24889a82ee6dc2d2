//! A set of numbers as a bit for each and running counts, which gives a member's rank in the set.

mod reader;

pub(crate) use self::reader::Ranked;
use super::cells::{self, Cells};

pub(crate) const READER: &str = include_str!("reader.rs");

impl Ranked {
    /// For `members` numbers below `end`.
    pub(super) fn size(members: usize, end: usize) -> usize {
        let runs = end.div_ceil(32);
        Cells::size(runs, 32) + Cells::size(runs, cells::whole_bits(members as u32))
    }

    pub(super) fn encode(name: &str, members: &[u32], end: usize) -> Self {
        let mut all_runs = vec![0_u32; end.div_ceil(32)];
        let runs = all_runs.as_mut_slice();
        for member in members {
            runs[*member as usize / 32] |= 1 << (member % 32);
        }
        let mut earlier = Vec::new();
        let mut total = 0;
        for run in &all_runs {
            earlier.push(total);
            total += run.count_ones();
        }
        Self {
            members: Cells::encode(name, &all_runs, 32),
            earlier: Cells::encode(&format!("{name}_BEFORE"), &earlier, cells::whole_bits(total)),
        }
    }

    pub(super) fn tables(&self) -> Vec<&Cells> {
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
            let rank = members.binary_search(&number).ok();
            assert_eq!(ranked.rank(number), rank.map(|rank| rank as u32));
        }
        assert!(super::sizes::bytes(&ranked.tables()) <= Ranked::size(members.len(), end as usize));
    }
}

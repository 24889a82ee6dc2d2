//! The weighted, directed graph that every description comes down to.

/// One way out of a place.
#[derive(Clone, Copy)]
pub(crate) struct Exit {
    pub to: u32,
    /// What the route table stores for a route that starts here: on a grid the number of an
    /// offset, and on a graph the exit's own number among its node's.
    pub choice: u32,
    /// At most `i64::MAX`.
    pub cost: u64,
}

pub(crate) struct Network {
    /// Every listed move, place by place, in the order that breaks ties.
    pub exits: Vec<Exit>,
    /// Where each place's exits start, and then where the last end.
    pub starts: Vec<u32>,
}

impl Network {
    pub fn count(&self) -> usize {
        self.starts.len() - 1
    }

    pub fn exits_of(&self, place: usize) -> &[Exit] {
        let starts = self.starts.as_slice();
        self.exits.split_at(starts[place + 1] as usize).0.split_at(starts[place] as usize).1
    }

    /// The first place that no route from place 0 reaches.
    pub fn first_unreached(&self) -> Option<usize> {
        let mut is_reached = vec![false; self.count()];
        let is_reached = is_reached.as_mut_slice();
        is_reached[0] = true;
        let mut pending = vec![0];
        while let Some(place) = pending.pop() {
            for exit in self.exits_of(place) {
                if !is_reached[exit.to as usize] {
                    is_reached[exit.to as usize] = true;
                    pending.push(exit.to as usize);
                }
            }
        }
        is_reached.iter().position(|&reached| !reached)
    }

    /// Whether each move has a way back at the same cost.
    pub fn is_symmetric(&self) -> bool {
        let (mut out, mut back) = (Vec::new(), Vec::new());
        for from in 0..self.count() as u32 {
            for exit in self.exits_of(from as usize) {
                let pair = |low: u32, high: u32| {
                    (low as u128) << 96 | (high as u128) << 64 | exit.cost as u128
                };
                if from < exit.to {
                    out.push(pair(from, exit.to));
                } else if exit.to < from {
                    back.push(pair(exit.to, from));
                }
            }
        }
        out.sort();
        back.sort();
        out == back
    }

    /// A seeded network with up to `degree` exits a place, whose choices ascend.
    #[cfg(test)]
    pub fn random(
        random: &mut fastrand::Rng,
        count: u32,
        degree: u32,
        costs: std::ops::Range<u64>,
    ) -> Self {
        let (mut exits, mut starts) = (Vec::new(), vec![0]);
        for _ in 0..count {
            for choice in 0..random.u32(1..=degree) {
                exits.push(Exit {
                    to: random.u32(..count),
                    choice,
                    cost: random.u64(costs.clone()),
                });
            }
            starts.push(exits.len() as u32);
        }
        Self { exits, starts }
    }
}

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
        &self.exits.as_slice()[starts[place] as usize..starts[place + 1] as usize]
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

    /// Whether the cheapest move between any two places costs the same both ways.
    pub fn is_symmetric(&self) -> bool {
        // For each place, the moves that land on it from earlier places, turned round.
        let mut mirrored: Vec<Vec<Exit>> = vec![Vec::new(); self.count()];
        // For each earlier place, the cheapest move to it from the place in hand, and from it.
        let mut cheapest = vec![[u64::MAX; 2]; self.count()];
        let cheapest = cheapest.as_mut_slice();
        for place in 0..self.count() as u32 {
            let inward = std::mem::take(&mut mirrored[place as usize]);
            let outward = self.exits_of(place as usize);
            for exit in outward {
                if exit.to > place {
                    mirrored[exit.to as usize].push(Exit { to: place, ..*exit });
                } else if exit.to < place {
                    let [there, _] = &mut cheapest[exit.to as usize];
                    *there = exit.cost.min(*there);
                }
            }
            for exit in &inward {
                let [_, back] = &mut cheapest[exit.to as usize];
                *back = exit.cost.min(*back);
            }
            for exits in [outward, &inward] {
                for exit in exits {
                    let [there, back] = cheapest[exit.to as usize];
                    if there != back {
                        return false;
                    }
                    cheapest[exit.to as usize] = [u64::MAX; 2];
                }
            }
        }
        true
    }

    /// A seeded network with up to `degree` exits a place, whose choices ascend.
    #[cfg(test)]
    pub fn random(
        random: &mut fastrand::Rng,
        count: u32,
        degree: u32,
        costs: std::ops::Range<u64>,
    ) -> Self {
        let mut exits = Vec::new();
        let mut starts = vec![0];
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn symmetry_is_that_of_the_cheapest_moves() {
        let mut random = fastrand::Rng::with_seed(1);
        let mut symmetric = 0;
        for round in 0..3000 {
            let count = 2 + round % 3;
            let network = Network::random(&mut random, count, 7, 1..3);
            let cheapest = |from: u32, to: u32| {
                let exits = network.exits_of(from as usize).iter();
                exits.filter(|exit| exit.to == to).map(|exit| exit.cost).min()
            };
            let expected = (0..count).all(|a| (0..a).all(|b| cheapest(a, b) == cheapest(b, a)));
            assert_eq!(network.is_symmetric(), expected, "round {round}");
            symmetric += usize::from(expected);
        }
        assert!((300..2700).contains(&symmetric), "{symmetric}");
    }
}

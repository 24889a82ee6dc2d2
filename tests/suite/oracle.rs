//! Floyd-Warshall over a plain edge list. It shares no code with the generator.

pub struct Edge<M> {
    pub from: usize,
    pub to: usize,
    pub cost: u64,
    pub via: M,
}

pub struct Oracle<M> {
    /// In listed order.
    pub edges: Vec<Edge<M>>,
    /// The least (cost, moves) of each pair.
    pub best: Vec<Vec<Option<(u64, usize)>>>,
}

impl<M> Oracle<M> {
    pub fn new(count: usize, edges: Vec<Edge<M>>) -> Self {
        let mut best = vec![vec![None; count]; count];
        let offer = |slot: &mut Option<(u64, usize)>, route| {
            *slot = Some(slot.map_or(route, |old| old.min(route)))
        };
        for (place, row) in best.iter_mut().enumerate() {
            row[place] = Some((0, 0));
        }
        for edge in &edges {
            offer(&mut best[edge.from][edge.to], (edge.cost, 1));
        }
        for middle in 0..count {
            let onward = best[middle].clone();
            for row in &mut best {
                let Some(first) = row[middle] else { continue };
                for (slot, second) in row.iter_mut().zip(&onward) {
                    if let Some(second) = second {
                        offer(slot, (first.0 + second.0, first.1 + second.1));
                    }
                }
            }
        }
        Self { edges, best }
    }

    pub fn distance(&self, from: usize, goal: usize) -> Option<u64> {
        self.best[from][goal].map(|(cost, _)| cost)
    }

    pub fn is_connected(&self) -> bool {
        self.best.iter().flatten().all(Option::is_some)
    }

    /// At each place, the first listed edge that starts a best route.
    pub fn route(&self, mut from: usize, goal: usize) -> Option<Vec<&Edge<M>>> {
        let mut route = Vec::new();
        while from != goal {
            let best = self.best[from][goal]?;
            let starts_best = |edge: &&Edge<M>| {
                self.best[edge.to][goal]
                    .is_some_and(|rest| (rest.0 + edge.cost, rest.1 + 1) == best)
            };
            let edge = self.edges.iter().filter(|edge| edge.from == from).find(starts_best)?;
            route.push(edge);
            from = edge.to;
        }
        Some(route)
    }
}

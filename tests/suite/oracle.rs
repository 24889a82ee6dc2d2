//! Bellman-Ford over a plain edge list. It shares no code with the generator.

use std::collections::VecDeque;

pub struct Edge<M> {
    pub from: usize,
    pub to: usize,
    pub cost: u64,
    pub via: M,
}

pub struct Oracle<M> {
    /// Each place's edges, in listed order.
    pub exits: Vec<Vec<Edge<M>>>,
    /// The least (cost, moves), as `[from][goal]`.
    pub best: Vec<Vec<Option<(u64, usize)>>>,
}

impl<M> Oracle<M> {
    /// For all pairs.
    pub fn new(count: usize, edges: Vec<Edge<M>>) -> Self {
        Self::with_goals(count, edges, &(0..count).map(|place| vec![place]).collect::<Vec<_>>())
    }

    pub fn with_goals(count: usize, edges: Vec<Edge<M>>, goals: &[Vec<usize>]) -> Self {
        let mut exits: Vec<_> = (0..count).map(|_| Vec::new()).collect();
        let mut entrances = vec![Vec::new(); count];
        for edge in edges {
            entrances[edge.to].push((edge.from, edge.cost));
            exits[edge.from].push(edge);
        }
        let solve = |goal: &Vec<usize>| {
            let mut best = vec![None; count];
            let mut offers: VecDeque<_> = goal.iter().map(|&place| (place, (0, 0))).collect();
            while let Some((place, (cost, moves))) = offers.pop_front() {
                if best[place].is_none_or(|old| (cost, moves) < old) {
                    best[place] = Some((cost, moves));
                    for &(from, more) in &entrances[place] {
                        offers.push_back((from, (cost + more, moves + 1)));
                    }
                }
            }
            best
        };
        let columns: Vec<_> = goals.iter().map(solve).collect();
        let row = |from: usize| columns.iter().map(|column| column[from]).collect();
        Self { exits, best: (0..count).map(row).collect() }
    }

    /// Each (from, goal).
    pub fn pairs(&self) -> impl Iterator<Item = (usize, usize)> + use<M> {
        let goals = self.goal_count();
        (0..self.exits.len()).flat_map(move |from| (0..goals).map(move |goal| (from, goal)))
    }

    pub fn goal_count(&self) -> usize {
        self.best[0].len()
    }

    pub fn distance(&self, from: usize, goal: usize) -> Option<u64> {
        self.best[from][goal].map(|(cost, _)| cost)
    }

    pub fn max_distance(&self) -> u64 {
        self.best.iter().flatten().flatten().max().unwrap().0
    }

    pub fn is_connected(&self) -> bool {
        self.best.iter().flatten().all(Option::is_some)
    }

    /// The first listed edge that starts a best route.
    pub fn step(&self, from: usize, goal: usize) -> Option<&Edge<M>> {
        let best = self.best[from][goal]?;
        self.exits[from].iter().find(|edge| {
            self.best[edge.to][goal].is_some_and(|rest| (rest.0 + edge.cost, rest.1 + 1) == best)
        })
    }

    pub fn route(&self, from: usize, goal: usize) -> Option<Vec<&Edge<M>>> {
        let edges = std::iter::successors(self.step(from, goal), |edge| self.step(edge.to, goal));
        self.best[from][goal].map(|_| edges.collect())
    }

    /// Each other place one move away, as first listed, with the cheapest cost.
    pub fn neighbors(&self, from: usize) -> Vec<(usize, u64)> {
        let mut neighbors: Vec<(usize, u64)> = Vec::new();
        for edge in self.exits[from].iter().filter(|edge| edge.to != from) {
            match neighbors.iter_mut().find(|(to, _)| *to == edge.to) {
                Some((_, cost)) => *cost = edge.cost.min(*cost),
                None => neighbors.push((edge.to, edge.cost)),
            }
        }
        neighbors
    }

    /// The neighbours that keep to the least cost, the step first.
    pub fn tied_steps(&self, from: usize, goal: usize) -> Vec<usize> {
        let Some(first) = self.step(from, goal) else { return Vec::new() };
        let others = self.neighbors(from).into_iter().filter(|&(to, cost)| {
            let through = self.distance(to, goal).map(|rest| rest + cost);
            to != first.to && through == self.distance(from, goal)
        });
        std::iter::once(first.to).chain(others.map(|(to, _)| to)).collect()
    }
}

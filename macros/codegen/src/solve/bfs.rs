//! Breadth-first search, for networks whose links all cost the same.

use super::{NO_ROUTE, Search};
use crate::network::Network;

/// What all searches of one network share.
pub(super) struct Plan<'a> {
    network: &'a Network,
    neighbours: Vec<Vec<usize>>,
    cost: u32,
}

impl<'a> Plan<'a> {
    pub fn new(network: &'a Network, cost: u32) -> Self {
        Self { network, neighbours: network.map_links(|link| link.to), cost }
    }

    pub fn search(&self) -> impl Search {
        let neighbours = self.neighbours.iter().map(Vec::as_slice).collect();
        Bfs { plan: self, neighbours, queue: vec![0; self.network.count()] }
    }
}

struct Bfs<'a> {
    plan: &'a Plan<'a>,
    neighbours: Vec<&'a [usize]>,
    queue: Vec<usize>,
}

impl Search for Bfs<'_> {
    /// Each level of the queue stays in the order of its routes' first links, so the first
    /// route to reach a place is the one that wins ties.
    fn run(&mut self, from: usize, distances: &mut [u32], choices: &mut [u32]) -> u32 {
        let (neighbours, cost) = (self.neighbours.as_slice(), self.plan.cost);
        let queue = self.queue.as_mut_slice();
        distances[from] = 0;
        queue[0] = from;
        let (mut head, mut tail, count) = (1, 1, queue.len());
        for link in &self.plan.network.exits[from] {
            distances[link.to] = cost;
            choices[link.to] = link.choice;
            queue[tail] = link.to;
            tail += 1;
        }
        while head < tail && tail < count {
            let place = queue[head];
            head += 1;
            let (distance, choice) = (distances[place] + cost, choices[place]);
            let mut unvisited = neighbours[place];
            while let [next, ref rest @ ..] = *unvisited {
                unvisited = rest;
                if distances[next] == NO_ROUTE {
                    distances[next] = distance;
                    choices[next] = choice;
                    queue[tail] = next;
                    tail += 1;
                }
            }
        }
        distances[queue[tail - 1]]
    }
}

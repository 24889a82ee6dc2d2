//! Breadth-first search, for networks whose links all cost the same.

use super::{NO_ROUTE, Search};
use crate::network::{Link, Network};

/// What all searches of one network share.
pub(super) struct Plan<'a> {
    exits: Vec<&'a [Link]>,
    cost: u32,
}

impl<'a> Plan<'a> {
    pub fn new(network: &'a Network, cost: u32) -> Self {
        Self { exits: network.exits.iter().map(Vec::as_slice).collect(), cost }
    }

    pub fn search(&self) -> impl Search {
        Bfs { plan: self, queue: vec![0; self.exits.len()] }
    }
}

struct Bfs<'a> {
    plan: &'a Plan<'a>,
    queue: Vec<usize>,
}

impl Search for Bfs<'_> {
    /// Each level of the queue stays in the order of its routes' first links, so the first
    /// route to reach a place is the one that wins ties.
    fn run(&mut self, from: usize, distances: &mut [u32], choices: &mut [u32]) -> u32 {
        let (exits, cost) = (self.plan.exits.as_slice(), self.plan.cost);
        let queue = self.queue.as_mut_slice();
        distances[from] = 0;
        queue[0] = from;
        let (mut head, mut tail, count) = (1, 1, queue.len());
        let mut links = exits[from];
        while let [link, rest @ ..] = links {
            links = rest;
            distances[link.to] = cost;
            choices[link.to] = link.choice;
            queue[tail] = link.to;
            tail += 1;
        }
        while head < tail && tail < count {
            let place = queue[head];
            head += 1;
            let (distance, choice) = (distances[place] + cost, choices[place]);
            let mut links = exits[place];
            while let [link, rest @ ..] = links {
                links = rest;
                if distances[link.to] == NO_ROUTE {
                    distances[link.to] = distance;
                    choices[link.to] = choice;
                    queue[tail] = link.to;
                    tail += 1;
                }
            }
        }
        distances[queue[tail - 1]]
    }
}

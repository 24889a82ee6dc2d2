//! The weighted, directed graph that every description comes down to.

/// One way out of a place.
#[derive(Clone, Copy)]
pub(crate) struct Link {
    pub to: usize,
    /// At most `i64::MAX`.
    pub cost: u64,
    /// What the route table stores for a route that starts with this link.
    pub choice: u32,
}

pub(crate) struct Network {
    /// Each place's links in listed order, at most one to each other place.
    pub exits: Vec<Vec<Link>>,
    /// The largest `choice` of any link.
    pub max_choice: u32,
}

impl Network {
    /// Keeps the links that a route could take: no self-loop, and of parallel links the
    /// first among the cheapest.
    pub fn new(mut exits: Vec<Vec<Link>>) -> Self {
        const TAKEN: u64 = u64::MAX;
        let mut cheapest = vec![TAKEN; exits.len()];
        let cheapest = cheapest.as_mut_slice();
        let mut max_choice = 0;
        for (from, links) in exits.iter_mut().enumerate() {
            for link in links.iter() {
                if link.to != from && link.cost < cheapest[link.to] {
                    cheapest[link.to] = link.cost;
                }
            }
            links.retain(|link| {
                let is_kept = link.cost == cheapest[link.to];
                if is_kept {
                    cheapest[link.to] = TAKEN;
                    max_choice = max_choice.max(link.choice);
                }
                is_kept
            });
        }
        Self { exits, max_choice }
    }

    pub fn count(&self) -> usize {
        self.exits.len()
    }

    pub fn link_count(&self) -> usize {
        self.exits.iter().map(Vec::len).sum()
    }

    pub fn links(&self) -> impl Iterator<Item = &Link> {
        self.exits.iter().flatten()
    }

    /// `exits`, with each link in the form that a search wants.
    pub fn map_links<T>(&self, mut convert: impl FnMut(&Link) -> T) -> Vec<Vec<T>> {
        self.exits.iter().map(|links| links.iter().map(&mut convert).collect()).collect()
    }

    /// The same places with every link turned round.
    pub fn reversed(&self) -> Self {
        let mut exits = vec![Vec::new(); self.count()];
        for (from, links) in self.exits.iter().enumerate() {
            for link in links {
                exits[link.to].push(Link { to: from, ..*link });
            }
        }
        Self { exits, ..*self }
    }

    /// The first place that no route from place 0 reaches.
    pub fn first_unreached(&self) -> Option<usize> {
        let mut is_reached = vec![false; self.count()];
        let is_reached = is_reached.as_mut_slice();
        is_reached[0] = true;
        let mut pending = vec![0];
        while let Some(place) = pending.pop() {
            for link in &self.exits[place] {
                if !is_reached[link.to] {
                    is_reached[link.to] = true;
                    pending.push(link.to);
                }
            }
        }
        is_reached.iter().position(|&reached| !reached)
    }
}

//! Dijkstra's search, ordered by (cost, moves, first link).
//!
//! A heap dominates the time at opt-level 0, so waiting places sit in buckets, each a range of
//! costs. If every link into a place costs at least a bucket's width, nothing in its own bucket
//! can improve it, and it settles in any order. Only the other places pass through a heap. The
//! width therefore affects speed alone, and the worst case is the textbook algorithm.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::{NO_ROUTE, Search};
use crate::network::Network;

// A route's key is `cost | moves | rank of its first link`, so one comparison applies the whole
// tie rule. A queue entry is a key with the place where the rank was.
const FIELD_BITS: u32 = crate::limits::PLACES.ilog2() + 1;
const LOW_FIELD: u64 = (1 << FIELD_BITS) - 1;
const ONE_MOVE: u64 = 1 << FIELD_BITS;
const COST_SHIFT: u32 = 2 * FIELD_BITS;
/// Below the key of any route that costs `NO_ROUTE`, so none is ever recorded.
const UNREACHED: u64 = (NO_ROUTE as u64) << COST_SHIFT;

#[derive(Clone, Copy)]
struct Hop {
    to: usize,
    /// What it adds to a route's key.
    key: u64,
}

/// What all searches of one network share.
pub(super) struct Plan<'a> {
    network: &'a Network,
    hops: Vec<Vec<Hop>>,
    /// The smallest key of a hop into each place.
    cheapest_entry: Vec<u64>,
    blank_keys: Vec<u64>,
}

impl<'a> Plan<'a> {
    pub fn new(network: &'a Network) -> Self {
        let blank_keys = vec![UNREACHED; network.count()];
        let mut cheapest_entry = blank_keys.clone();
        let hops = network.map_links(|link| {
            let key = link.cost.min(NO_ROUTE.into()) << COST_SHIFT | ONE_MOVE;
            cheapest_entry[link.to] = key.min(cheapest_entry[link.to]);
            Hop { to: link.to, key }
        });
        Self { network, hops, cheapest_entry, blank_keys }
    }

    pub fn search(&self) -> impl Search {
        let (count, links) = (self.network.count(), self.network.link_count());
        Dijkstra {
            plan: self,
            hops: self.hops.iter().map(Vec::as_slice).collect(),
            keys: self.blank_keys.clone(),
            buckets: vec![END; 2 * count],
            waiting: vec![(0, END); links + 1],
            bucket_shift: COST_SHIFT,
        }
    }
}

/// Ends a bucket's list; slot 0 of `waiting` is never used.
const END: usize = 0;

struct Dijkstra<'a> {
    plan: &'a Plan<'a>,
    hops: Vec<&'a [Hop]>,
    keys: Vec<u64>,
    /// Each bucket's first slot in `waiting`. The last bucket takes all larger costs.
    buckets: Vec<usize>,
    /// An entry, and the next slot of its bucket.
    waiting: Vec<(u64, usize)>,
    /// A key shifted by this is its bucket. Each search sets it for the next.
    bucket_shift: u32,
}

impl Search for Dijkstra<'_> {
    fn run(&mut self, from: usize, distances: &mut [u32], choices: &mut [u32]) -> u32 {
        let (all_hops, keys) = (self.hops.as_slice(), self.keys.as_mut_slice());
        let (buckets, waiting) = (self.buckets.as_mut_slice(), self.waiting.as_mut_slice());
        let cheapest_entry = self.plan.cheapest_entry.as_slice();
        let first_links = self.plan.network.exits[from].as_slice();
        let (shift, width, last_bucket) =
            (self.bucket_shift, 1 << self.bucket_shift, buckets.len() - 1);
        let ranked = |(hop, rank): (&Hop, u64)| Hop { key: hop.key | rank, ..*hop };
        let first_hops: Vec<Hop> = all_hops[from].iter().zip(0..).map(ranked).collect();

        keys.copy_from_slice(&self.plan.blank_keys);
        keys[from] = 0;
        distances[from] = 0;
        let (mut heap, mut heaped) = (BinaryHeap::new(), 0_usize);
        let (mut bucket, mut top_bucket, mut used_slots) = (0, 0, 0);
        let (mut hops, mut key) = (first_hops.as_slice(), 0);
        let (mut farthest, mut median, mut until_median) = (0, 0, keys.len() / 2);
        'settled: loop {
            while let [hop, rest @ ..] = hops {
                hops = rest;
                if key + hop.key >= keys[hop.to] {
                    continue;
                }
                let (old, new) = (keys[hop.to], key + hop.key);
                keys[hop.to] = new;
                if old ^ new <= LOW_FIELD {
                    continue; // Only the rank fell: the queued entry still holds.
                }
                let entry = new & !LOW_FIELD | hop.to as u64;
                let target = new >> shift;
                let target =
                    if target < last_bucket as u64 { target as usize } else { last_bucket };
                used_slots += 1;
                waiting[used_slots] = (entry, buckets[target]);
                buckets[target] = used_slots;
                if target > top_bucket {
                    top_bucket = target;
                }
            }

            let place = loop {
                let slot = buckets[bucket];
                let entry = if slot != END {
                    buckets[bucket] = waiting[slot].1;
                    waiting[slot].0
                } else if heaped > 0 {
                    heaped -= 1;
                    heap.pop().map_or(0, |Reverse(entry)| entry)
                } else if bucket < top_bucket {
                    bucket += 1;
                    continue;
                } else {
                    break 'settled;
                };
                let place = (entry & LOW_FIELD) as usize;
                key = keys[place];
                if key ^ entry > LOW_FIELD {
                    continue; // A better entry has replaced this one.
                }
                if slot == END || (cheapest_entry[place] >= width && bucket != last_bucket) {
                    break place;
                }
                heap.push(Reverse(entry));
                heaped += 1;
            };

            let distance = (key >> COST_SHIFT) as u32;
            distances[place] = distance;
            choices[place] = first_links[(key & LOW_FIELD) as usize].choice;
            hops = all_hops[place];
            if distance > farthest {
                farthest = distance;
            }
            if until_median > 0 {
                until_median -= 1;
                median = distance;
            }
        }
        // Put the median distance in the first quarter of the buckets. Unlike the largest
        // distance, it ignores a few very dear tiles.
        let width = median / (buckets.len() as u32).div_ceil(4);
        self.bucket_shift = COST_SHIFT + (u32::BITS - width.leading_zeros());
        farthest
    }
}

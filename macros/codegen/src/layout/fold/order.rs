//! Orders of the places in which near ones are adjacent. Which folds best depends on the map.

use std::cmp::Reverse;

use crate::layout::cells::{self, Cells};
use crate::world::Network;

pub(in crate::layout) struct Order {
    /// `None` for the order of the indexes, which needs no table.
    name: Option<&'static str>,
    /// Each at least once.
    pub places: Vec<u32>,
}

impl Order {
    /// Each place's number in this order.
    pub fn numbers(&self) -> Option<Cells> {
        let name = self.name?;
        let mut numbers = vec![0; cells::range(&self.places).1 as usize + 1];
        for (number, &place) in self.places.iter().enumerate() {
            numbers[place as usize] = number as u32;
        }
        Some(Cells::whole(name, &numbers))
    }
}

/// By index suits an open board, depth-first a maze, and pairs a map with rooms.
pub(in crate::layout) fn orders(network: &Network, goals: usize) -> Vec<Order> {
    let mut orders = vec![Order { name: None, places: (0..network.count() as u32).collect() }];
    // With fewer goals, a table of numbers outweighs all that it could save.
    if goals >= 16 {
        orders.push(Order { name: Some("DEPTH_FIRST"), places: depth_first(network) });
        orders.push(Order { name: Some("PAIRED"), places: paired(network) });
    }
    orders
}

fn depth_first(network: &Network) -> Vec<u32> {
    let mut order = Vec::new();
    let mut is_seen = vec![false; network.count()];
    let mut pending: Vec<_> = (0..network.count() as u32).rev().collect();
    while let Some(place) = pending.pop() {
        if !std::mem::replace(&mut is_seen[place as usize], true) {
            order.push(place);
            pending.extend(network.exits_of(place as usize).iter().rev().map(|exit| exit.to));
        }
    }
    order
}

/// For each group, the others that it touches, each with how closely.
type Contacts = Vec<Vec<(usize, u64)>>;

/// Pairs places, then pairs those pairs, and so on, so that every aligned run lies close together.
fn paired(network: &Network) -> Vec<u32> {
    let mut groups: Vec<_> = (0..network.count() as u32).map(|place| vec![place]).collect();
    let mut contacts: Contacts = vec![Vec::new(); groups.len()];
    let least = network.exits.iter().map(|exit| exit.cost).min().unwrap_or(0).min(u32::MAX.into());
    for from in 0..network.count() {
        for exit in network.exits_of(from) {
            let closeness = 1 + 1024 * (least + 1) / (exit.cost + 1);
            contacts[from].push((exit.to as usize, closeness));
            contacts[exit.to as usize].push((from, closeness));
        }
    }
    contacts = joined(&contacts, &Vec::from_iter((0..groups.len()).map(Some)), groups.len());
    let mut spares = Vec::new();
    while groups.len() > 1 {
        let mut partners = partners(&contacts);
        pair_leftovers(&mut partners, groups[0].len());
        let mut pairs = Vec::new();
        let mut pair_of = vec![None; groups.len()];
        for (group, &partner) in partners.iter().enumerate() {
            match partner {
                None => spares.push(groups[group].clone()),
                Some(partner) if group <= partner => {
                    pair_of[group] = Some(pairs.len());
                    pair_of[partner] = Some(pairs.len());
                    pairs.push([&groups[group][..], &groups[partner]].concat());
                }
                Some(_) => {}
            }
        }
        contacts = joined(&contacts, &pair_of, pairs.len());
        groups = pairs;
    }
    groups.into_iter().chain(spares.into_iter().rev()).flatten().collect()
}

/// The contacts between `count` larger groups.
fn joined(contacts: &Contacts, larger_of: &[Option<usize>], count: usize) -> Contacts {
    let mut joined: Contacts = vec![Vec::new(); count];
    let mut totals = vec![0; count];
    for (others, larger) in contacts.iter().zip(larger_of) {
        let Some(larger) = *larger else { continue };
        let others =
            others.iter().filter_map(|&(other, closeness)| Some((larger_of[other]?, closeness)));
        joined[larger].extend(others.filter(|&(other, _)| other != larger));
    }
    for others in &mut joined {
        others.iter().for_each(|&(other, closeness)| totals[other] += closeness);
        others.retain_mut(|(other, closeness)| {
            *closeness = std::mem::take(&mut totals[*other]);
            *closeness > 0
        });
    }
    joined
}

/// For each group, the closest that it touches and that is still free.
fn partners(contacts: &Contacts) -> Vec<Option<usize>> {
    let mut partners = vec![None; contacts.len()];
    let mut choices: Vec<_> = contacts.iter().map(Vec::len).collect();
    // A group with one choice left goes first, or it would end up with none.
    let mut forced: Vec<_> = (0..contacts.len()).filter(|&group| choices[group] == 1).collect();
    let mut in_turn = 0..contacts.len();
    while let Some(group) = forced.pop().or_else(|| in_turn.next()) {
        let free = contacts[group].iter().filter(|&&(other, _)| partners[other].is_none());
        let closest = free.min_by_key(|&&(other, closeness)| (Reverse(closeness), other));
        let (None, Some(&(partner, _))) = (partners[group], closest) else { continue };
        partners[group] = Some(partner);
        partners[partner] = Some(group);
        for &(other, _) in contacts[group].iter().chain(&contacts[partner]) {
            choices[other] -= 1;
            if choices[other] == 1 && partners[other].is_none() {
                forced.push(other);
            }
        }
    }
    partners
}

/// One far-flung pair would widen the offsets of a whole level, so a small leftover pairs with a
/// copy of itself, which saves 15%. Large or many leftovers just pair up in turn.
fn pair_leftovers(partners: &mut [Option<usize>], group_size: usize) {
    let leftovers: Vec<_> =
        (0..partners.len()).filter(|&group| partners[group].is_none()).collect();
    if group_size < 16 && leftovers.len() <= partners.len() / 8 {
        leftovers.into_iter().for_each(|group| partners[group] = Some(group));
    } else {
        for &[first, second] in leftovers.as_chunks().0 {
            partners[first] = Some(second);
            partners[second] = Some(first);
        }
    }
}

//! Orders of the places in which near ones are adjacent. Which folds best depends on the map.

use std::collections::VecDeque;

use crate::layout::cells::Cells;
use crate::world::Network;

pub(crate) struct Order {
    /// `None` for the order of the indexes, which needs no table.
    name: Option<&'static str>,
    pub(super) places: Vec<u32>,
}

impl Order {
    /// Each place's number in this order.
    pub(super) fn numbers(&self) -> Option<Cells> {
        let name = self.name?;
        let mut numbers = vec![0; self.places.len()];
        self.places.iter().zip(0..).for_each(|(&place, number)| numbers[place as usize] = number);
        Some(Cells::whole(name, &numbers))
    }
}

/// By index suits an open board, depth-first a maze, and pairs a map with rooms.
pub(crate) fn orders(network: &Network, goals: usize) -> Vec<Order> {
    let mut orders = vec![Order { name: None, places: (0..network.count() as u32).collect() }];
    // With fewer goals, a table of numbers outweighs all that it could save.
    if goals >= 16 {
        orders.push(Order { name: Some("DEPTH_FIRST"), places: depth_first(network) });
        orders.push(Order { name: Some("PAIRED"), places: paired(network) });
    }
    orders
}

fn depth_first(network: &Network) -> Vec<u32> {
    let (mut order, mut is_seen) = (Vec::new(), vec![false; network.count()]);
    let mut pending: Vec<_> = (0..network.count() as u32).rev().collect();
    while let Some(place) = pending.pop() {
        if !std::mem::replace(&mut is_seen[place as usize], true) {
            order.push(place);
            pending.extend(network.exits_of(place as usize).iter().rev().map(|exit| exit.to));
        }
    }
    order
}

/// For each group, the others that it touches, ascending, with how many moves join them.
type Contacts = Vec<Vec<(usize, usize)>>;

/// Pairs places, then pairs those pairs, and so on, so that every aligned run lies close together.
fn paired(network: &Network) -> Vec<u32> {
    let mut groups: Vec<_> = (0..network.count() as u32).map(|place| vec![place]).collect();
    let mut contacts: Contacts = vec![Vec::new(); groups.len()];
    for from in 0..network.count() {
        for exit in network.exits_of(from) {
            contacts[from].push((exit.to as usize, 1));
            contacts[exit.to as usize].push((from, 1));
        }
    }
    contacts = joined(&contacts, &(0..groups.len()).map(Some).collect::<Vec<_>>(), groups.len());
    let mut spares = Vec::new();
    while groups.len() > 1 {
        let partners = partners(&contacts);
        let (mut pairs, mut pair_of) = (Vec::new(), vec![None; groups.len()]);
        for (group, &partner) in partners.iter().enumerate() {
            match partner {
                None => spares.push(groups[group].clone()),
                Some(partner) if group < partner => {
                    (pair_of[group], pair_of[partner]) = (Some(pairs.len()), Some(pairs.len()));
                    pairs.push([&groups[group][..], &groups[partner]].concat());
                }
                Some(_) => {}
            }
        }
        (contacts, groups) = (joined(&contacts, &pair_of, pairs.len()), pairs);
    }
    groups.into_iter().chain(spares.into_iter().rev()).flatten().collect()
}

/// The contacts between `count` larger groups.
fn joined(contacts: &Contacts, larger_of: &[Option<usize>], count: usize) -> Contacts {
    let mut joined: Contacts = vec![Vec::new(); count];
    let mut totals = vec![0; count];
    for (others, larger) in contacts.iter().zip(larger_of) {
        let Some(larger) = *larger else { continue };
        let others = others.iter().filter_map(|&(other, moves)| Some((larger_of[other]?, moves)));
        joined[larger].extend(others.filter(|&(other, _)| other != larger));
    }
    for others in &mut joined {
        others.iter().for_each(|&(other, moves)| totals[other] += moves);
        others.retain_mut(|(other, moves)| {
            *moves = std::mem::take(&mut totals[*other]);
            *moves > 0
        });
    }
    joined
}

/// A partner for every group but at most one: one that it touches, or else the nearest left over.
fn partners(contacts: &Contacts) -> Vec<Option<usize>> {
    let mut partners = vec![None; contacts.len()];
    let mut choices: Vec<_> = contacts.iter().map(Vec::len).collect();
    // A group with one choice left goes first, or it would end up with none.
    let mut forced: Vec<_> = (0..contacts.len()).filter(|&group| choices[group] == 1).collect();
    let mut in_turn = 0..contacts.len();
    while let Some(group) = forced.pop().or_else(|| in_turn.next()) {
        let free = contacts[group].iter().filter(|&&(other, _)| partners[other].is_none());
        let closest = free.min_by_key(|&&(other, moves)| (usize::MAX - moves, other));
        let (None, Some(&(partner, _))) = (partners[group], closest) else { continue };
        (partners[group], partners[partner]) = (Some(partner), Some(group));
        for &(other, _) in contacts[group].iter().chain(&contacts[partner]) {
            choices[other] -= 1;
            if choices[other] == 1 && partners[other].is_none() {
                forced.push(other);
            }
        }
    }
    pair_leftovers(contacts, &mut partners);
    partners
}

/// Floods out from all the leftovers at once, and pairs those whose floods meet first. Each round
/// pairs only neighbours, so after a few the rest just go in turn.
fn pair_leftovers(contacts: &Contacts, partners: &mut [Option<usize>]) {
    const ROUNDS: usize = 4;
    let leftovers = |partners: &[Option<usize>]| -> Vec<_> {
        (0..partners.len()).filter(|&group| partners[group].is_none()).collect()
    };
    for _ in 0..ROUNDS {
        let (mut pending, mut nearest) =
            (VecDeque::from(leftovers(partners)), vec![None; contacts.len()]);
        if pending.len() < 3 {
            break;
        }
        pending.iter().for_each(|&group| nearest[group] = Some(group));
        while let Some(group) = pending.pop_front() {
            for &(other, _) in &contacts[group] {
                match (nearest[group], nearest[other]) {
                    (ours, None) => {
                        nearest[other] = ours;
                        pending.push_back(other);
                    }
                    (Some(a), Some(b)) if a != b && partners[a].or(partners[b]).is_none() => {
                        (partners[a], partners[b]) = (Some(b), Some(a));
                    }
                    _ => {}
                }
            }
        }
    }
    for &[a, b] in leftovers(partners).as_chunks().0 {
        (partners[a], partners[b]) = (Some(b), Some(a));
    }
}

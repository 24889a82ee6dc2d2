//in methods
//binds cost key
/// Each other place one move away, with the least cost of getting there in one move.
#[inline]
$pub fn neighbors(self) -> impl Iterator<Item = (Self, u32)> + Clone {
    Iterator::filter_map(tables::neighbors(key_of(self)), |(key, cost)| {
        Some((place_of(Some(key))?, cost))
    })
}

//if routes
//binds distance first goal is_other others own place
/// Each neighbour that a cheapest route to `goal` can go to next, `step_to`'s first.
#[inline]
$pub fn steps_to(self, goal: $Goal) -> impl Iterator<Item = Self> + Clone {
    //if partial
    let distance = move |place: Self| place.distance_to(goal).unwrap_or(u32::MAX);
    //else
    let distance = move |place: Self| place.distance_to(goal);
    //end
    let first = self.step_to(goal);
    let own = distance(self);
    let others = Iterator::filter_map(self.neighbors(), move |(place, cost)| {
        let is_other = key_of(place) != key_of(first?);
        (is_other && distance(place).saturating_add(cost) == own).then_some(place)
    });
    Iterator::chain(IntoIterator::into_iter(first), others)
}

//end

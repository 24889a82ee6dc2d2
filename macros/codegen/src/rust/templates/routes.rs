//in methods
//binds goal place
/// The next place on the route to `goal`; `None` on arrival or if there is no route.
#[inline] #[must_use]
$pub const fn step_to(self, goal: $Goal) -> Option<Self> {
    //if steps_read_distances
    let Some(_) = self.distance_to(goal) else { return None };
    //end
    $step
}

/// The places of the cheapest route to `goal`, without this one and with the last.
//if partial
/// `None` if there is no route.
#[inline] #[must_use]
$pub fn route_to(
    self, goal: $Goal,
) -> Option<impl Iterator<Item = Self> + Clone> {
    $unless_no_route
    let mut place = self;
    Some(iter::from_fn(move || { place = place.step_to(goal)?; Some(place) }))
}
//else
#[inline]
$pub fn route_to(self, goal: $Goal) -> impl Iterator<Item = Self> + Clone {
    let mut place = self;
    iter::from_fn(move || { place = place.step_to(goal)?; Some(place) })
}
//end

//if has_moves
//in constants
/// The table bytes that `first_move_to` links in.
$pub const MOVE_BYTES: usize = $move_bytes;
//in methods
/// The first move of the route to `goal`; `None` on arrival or if there is no route.
#[inline] #[must_use]
$pub const fn first_move_to(self, goal: $Goal) -> Option<$Move> {
    //if steps_read_distances
    let Some(_) = self.distance_to(goal) else { return None };
    //end
    $first_move
}

//in moves
//binds first
iter::from_fn(move || {
    let first = place.first_move_to(goal)?;
    place = place.step_to(goal)?;
    Some(first)
})
//in methods
/// The moves of the route to `goal`.
//if partial
/// `None` if there is no route.
#[inline] #[must_use]
$pub fn moves_to(
    self, goal: $Goal,
) -> Option<impl Iterator<Item = $Move> + Clone> {
    $unless_no_route
    let mut place = self;
    Some($moves)
}
//else
#[inline]
$pub fn moves_to(self, goal: $Goal) -> impl Iterator<Item = $Move> + Clone {
    let mut place = self;
    $moves
}
//end
//end


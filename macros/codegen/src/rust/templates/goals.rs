//in goal_members
//binds index
/// The number of goals.
$pub const COUNT: usize = $goal_count;
/// Every goal, in the order written.
$pub const ALL: &'static [Self; $goal_count] = &[$goals];

/// This goal's position in `ALL`.
#[inline(always)] #[must_use]
$pub const fn index(self) -> usize { self as usize }

/// The goal at `index` in `ALL`, if there is one.
#[inline] #[must_use]
$pub const fn from_index(index: usize) -> Option<Self> {
    Some(match index { $goal_arms })
}

//in items
impl $Goal {
    $goal_members
}


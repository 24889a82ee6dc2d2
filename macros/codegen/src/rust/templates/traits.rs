//in captures
use $hoptable as __hoptable;
//in items
//binds goal index
impl __hoptable::Place<$Goal> for Place {
    // Not `Self::ALL`: once named here, rustc would work that out in every build.
    const ALL: &'static [Self] = &$all;
    const COUNT: usize = $count;
    #[inline]
    fn index(self) -> usize { self.index() }
    #[inline]
    fn from_index(index: usize) -> Option<Self> { Self::from_index(index) }
    #[inline]
    //if partial
    fn try_distance_to(self, goal: $Goal) -> Option<u32> { self.distance_to(goal) }
    //else
    fn try_distance_to(self, goal: $Goal) -> Option<u32> { Some(self.distance_to(goal)) }
    //end
}
//if routes
impl __hoptable::Routed<$Goal> for Place {
    #[inline]
    fn step_to(self, goal: $Goal) -> Option<Self> { self.step_to(goal) }
}
//end
//if neighbors
impl __hoptable::Neighbors<$Goal> for Place {
    #[inline]
    fn neighbors(self) -> impl Iterator<Item = (Self, u32)> + Clone + 'static {
        self.neighbors()
    }
}
//if routes
impl __hoptable::TiedSteps<$Goal> for Place {
    #[inline]
    fn steps_to(self, goal: $Goal) -> impl Iterator<Item = Self> + Clone + 'static {
        self.steps_to(goal)
    }
}
//end
//end
//if is_grid
impl __hoptable::GridPlace<$Goal> for Place {
    const WIDTH: i32 = Self::WIDTH;
    const HEIGHT: i32 = Self::HEIGHT;
    const IS_ALGEBRAIC: bool = $is_algebraic;
    const HEX: Option<__hoptable::Hex> = $hex;
    //if has_turn
    const HEADINGS: &'static [(i32, i32)] = &[$headings];
    #[inline]
    fn facing(self, heading: (i32, i32)) -> Option<Self> { self.facing(heading) }
    //end
    #[inline]
    fn at(x: i32, y: i32) -> Option<Self> { Self::at(x, y) }
    #[inline]
    fn x(self) -> i32 { self.x() }
    #[inline]
    fn y(self) -> i32 { self.y() }
}
//if neighbors
//if !has_turn
impl __hoptable::GridMoves<$Goal> for Place {
    #[inline]
    fn after(self, step: (i32, i32)) -> Option<Self> { self.after(step) }
}
//end
//end
//end
//if has_goals
impl __hoptable::Goal for $Goal {
    type Place = Place;
    #[inline]
    fn nth_goal(index: usize) -> Option<Self> { Self::from_index(index) }
    #[inline]
    fn goal_at(_: Place) -> Option<Self> { None }
}
//end


//! What there is to store: a number for each place and goal.

/// The value of a distance with no route.
pub(super) const GAP: u32 = u32::MAX;

/// Writes every place's value for one goal.
pub(super) type Read<'a> = dyn Fn(usize, &mut [u32]) + Sync + 'a;

#[derive(Clone, Copy)]
pub(super) struct Values<'a> {
    /// The name of their static, or the start of their statics' names.
    pub name: &'a str,
    pub places: usize,
    pub goals: usize,
    /// Whether each goal is a place.
    pub is_all_pairs: bool,
    /// Whether swapping a place and a goal changes no value.
    pub is_symmetric: bool,
    pub kind: Kind,
    /// Whether `at` will ask these values where the walls are, if they are folded in the plane.
    pub tells_walls: bool,
    /// `GAP` aside.
    pub largest: u32,
    pub read: &'a Read<'a>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Kind {
    /// Such as moves, which are only ever equal or not.
    Labels,
    /// Such as distances, where a pattern may recur with a constant added.
    Amounts { has_gaps: bool },
}

impl<'a> Values<'a> {
    /// One value for each place, whatever the goal.
    pub fn of_places(
        name: &'a str,
        places: usize,
        kind: Kind,
        largest: u32,
        read: &'a Read<'a>,
    ) -> Self {
        Self {
            name,
            places,
            goals: 1,
            is_all_pairs: false,
            is_symmetric: false,
            kind,
            tells_walls: false,
            largest,
            read,
        }
    }

    pub fn has_gaps(&self) -> bool {
        self.kind == Kind::Amounts { has_gaps: true }
    }

    /// What a cell must hold, where all ones stands for `GAP`.
    pub fn largest_cell(&self) -> u32 {
        self.largest + u32::from(self.has_gaps())
    }
}

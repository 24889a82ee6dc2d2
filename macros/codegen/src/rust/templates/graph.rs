//in items
//if is_struct
//binds f
impl fmt::Debug for Place {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        ::core::write!(f, "$name({})", Self::index(*self))
    }
}

//end
//in lookups
//if has_first_edges
/// For each node, the number of its first edge.
const FIRST_EDGE: Cells = $first_edges;

//end
//if has_targets
/// For each edge, the node that it leads to.
const TARGET: Cells = $targets;

//end
//if routes
#[inline(always)]
pub(super) const fn step(from: u32, goal: u32) -> Option<u32> {
    //if has_hops
    //if has_palette
    const HOP: Cells = $palette;
    let Some(number) = hop(from, goal) else { return None };
    Some(wrapped(from, HOP.get(number), $count))
    //else
    let Some(forward) = hop(from, goal) else { return None };
    Some(wrapped(from, forward, $count))
    //end
    //else
    let Some(choice) = choice(from, goal) else { return None };
    Some(TARGET.get(edge(&FIRST_EDGE, from, choice)))
    //end
}

//in step
place_of(tables::step($from_and_goal))
//end

use super::{Board, Headings, Landings};

/// Where a legal move leads, on a grid with headings: 0 is forward, 1 left and 2 right.
#[inline(always)]
pub(crate) const fn drive(
    (board, landings, headings): (&Board, &Landings, &Headings),
    from: u32,
    choice: u32,
) -> Option<u32> {
    let heading = headings.of(from);
    let turned = match choice {
        0 => {
            let Some(to) = landings.get(board, from, heading, true) else { return None };
            return Some(to | heading);
        }
        1 => heading.wrapping_sub(1),
        _ => heading.wrapping_add(1),
    };
    Some((from ^ heading) | headings.of(turned))
}

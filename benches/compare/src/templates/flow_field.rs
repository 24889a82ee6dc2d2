// A flow field packed by hand. The benchmark puts the constants above this.

static FIELD: &[u8] = include_bytes!("../field");
const BITS: usize = STEPS.len().ilog2() as usize;

#[inline]
fn next_tile((x, y): (i32, i32), goal: usize) -> Option<(i32, i32)> {
    if *GOALS.get(goal)? == (x, y) {
        return None;
    }
    let bit = ((goal * HEIGHT + y as usize) * WIDTH + x as usize) * BITS;
    let mut window = usize::from(*FIELD.get(bit / 8)?);
    if 8 % BITS != 0 {
        window |= usize::from(*FIELD.get(bit / 8 + 1)?) << 8;
    }
    let ((dx, dy), _) = STEPS[(window >> (bit % 8)) % STEPS.len()];
    Some((x + dx, y + dy))
}

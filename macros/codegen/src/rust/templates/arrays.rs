//in readers
//if reads_cells
type Array = &'static [u8];

#[inline(always)]
const fn contents(array: &Array) -> &[u8] { array }
//end

//! Replaces values by numbers, where few of them differ.

use super::fold::Blocks;

/// Each value's number, and the different values in order of appearance.
pub(super) fn numbered(values: &[u32]) -> (Vec<u32>, Vec<u32>) {
    let mut known = Blocks::new(1);
    let mut numbers = Vec::with_capacity(values.len());
    for &value in values {
        numbers.push(known.id(&[value as u64], Blocks::hash(0, value as u64)));
    }
    let mut palette = Vec::new();
    for value in known.into_cells() {
        palette.push(value as u32);
    }
    (numbers, palette)
}

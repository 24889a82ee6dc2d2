//! Takes one field out of every key of a column.

use super::key::Format;

/// Where a field lies in a key, and what to give for a place that has no route.
#[derive(Clone, Copy)]
pub(super) struct Field {
    pub shift: u32,
    pub bits: u32,
    pub no_route: u32,
}

/// Writes the field of as many keys as there are `values`.
pub(super) fn read(format: Format, column: &[u64], field: Field, values: &mut [u32]) {
    let lanes = format.lanes();
    let whole_words = values.len() / lanes;
    let (whole, last) = values.split_at_mut(whole_words * lanes);
    match lanes {
        4 => read_fours(column, field, whole),
        2 => read_twos(column, field, whole),
        _ => read_ones(column, field, whole),
    }
    for (lane, value) in last.iter_mut().enumerate() {
        let key = format.get(column, whole.len() + lane);
        *value = if key == format.no_route() {
            field.no_route
        } else {
            (key >> field.shift & field.mask()) as u32
        };
    }
}

impl Field {
    fn mask(self) -> u64 {
        (1 << self.bits) - 1
    }
}

// Each loop shifts and masks all the lanes of a word at once.

fn read_fours(mut words: &[u64], field: Field, mut values: &mut [u32]) {
    const MISSING: u64 = Format::no_route_bit(16);
    const ONES: u64 = 0x0001_0001_0001_0001;
    let Field { shift, no_route, .. } = field;
    let mask = field.mask() * ONES;
    while let [word, ref later_words @ ..] = *words
        && let [first, second, third, fourth, later_values @ ..] = values
    {
        words = later_words;
        values = later_values;
        let fields = word >> shift & mask;
        *first = fields as u16 as u32;
        *second = fields as u32 >> 16;
        *third = (fields >> 32) as u16 as u32;
        *fourth = (fields >> 48) as u32;
        if word & const { MISSING * ONES } != 0 {
            *first = if word & MISSING == 0 { *first } else { no_route };
            *second = if word >> 16 & MISSING == 0 { *second } else { no_route };
            *third = if word >> 32 & MISSING == 0 { *third } else { no_route };
            *fourth = if word >> 48 & MISSING == 0 { *fourth } else { no_route };
        }
    }
}

fn read_twos(mut words: &[u64], field: Field, mut values: &mut [u32]) {
    const MISSING: u64 = Format::no_route_bit(32);
    let Field { shift, no_route, .. } = field;
    let mask = field.mask() << 32 | field.mask();
    while let [word, ref later_words @ ..] = *words
        && let [first, second, later_values @ ..] = values
    {
        words = later_words;
        values = later_values;
        let fields = word >> shift & mask;
        *first = if word & MISSING == 0 { fields as u32 } else { no_route };
        *second = if word >> 32 & MISSING == 0 { (fields >> 32) as u32 } else { no_route };
    }
}

fn read_ones(mut words: &[u64], field: Field, mut values: &mut [u32]) {
    const MISSING: u64 = Format::no_route_bit(64);
    let Field { shift, no_route, .. } = field;
    let mask = field.mask();
    while let [word, ref later_words @ ..] = *words
        && let [value, later_values @ ..] = values
    {
        words = later_words;
        values = later_values;
        *value = if word & MISSING == 0 { (word >> shift & mask) as u32 } else { no_route };
    }
}

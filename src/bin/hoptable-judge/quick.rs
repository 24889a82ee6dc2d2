//! Answers queries made of single digits on the board, with no branch on any one byte.
//! It finds the digits of a window at a time, and reuses one query's layout while that repeats.
//! Whatever is left at the front of the input is for the general reader.

use core::array::from_fn;

use crate::reader::is_space;
use crate::text::{AnswerLine, Text};

/// Digits are found in this many bytes at once, with a bit of a `u64` for each.
const WINDOW: usize = 64;
type Window = [u8; WINDOW];
/// Most files space every query alike, and checking a layout is far cheaper than finding digits.
/// Trying that after every window would slow down the files that do not.
const REUSE_EVERY: usize = 32;
/// Four digits, each with the byte of white space that ends it.
const SHORTEST_QUERY: usize = 8;
/// One byte more, as a plain line that ends in CRLF is.
const CRLF_QUERY: usize = 9;
/// A layout's words start this far apart. They overlap, since a digit in a word's last byte would
/// have to move down to its place in the cell, and a product only moves bits up.
const WORD_STEP: usize = 7;
const LONGEST_LAYOUT: usize = 2 * WORD_STEP + 1;
/// A table cell is gathered in the top twelve bits of a word.
const CELL_SHIFT: usize = 52;

pub struct Quick {
    pub distances: &'static [[u8; 64]; 64],
    answers: [AnswerLine; 256],
    /// The digit of the smallest coordinate.
    first_digit: u8,
}

impl Quick {
    pub fn new(distances: &'static [[u8; 64]; 64], origin: u8) -> Self {
        let answers = from_fn(|distance| AnswerLine::new(distance as u8));
        Self { distances, answers, first_digit: b'0' + origin }
    }

    /// The answer in cell `from * 64 + goal`.
    #[inline]
    pub fn answer(&self, cell: usize) -> &AnswerLine {
        &self.answers[usize::from(self.distances.as_flattened()[cell % 4096])]
    }

    /// Answers what it can from the front of `input`, which must be the start of a query, and
    /// gives the number of line feeds passed.
    pub fn answer_front<const CAPACITY: usize>(
        &self,
        input: &mut &[u8],
        output: &mut Text<CAPACITY>,
    ) -> usize {
        // Searching a window in vain before each query would slow down a file of longer numbers.
        if !matches!(**input, [_, second, ..] if is_space(second)) {
            return 0;
        }
        // An answer is at most half as long as its query, so all of these fit.
        let front = input.get(..2 * output.room()).unwrap_or(input);
        let (mut rest, mut lines, mut windows) = (front, 0, 0);
        while let Some(window) = rest.first_chunk()
            && let (last_start, end @ 1..) = self.answer_window(window, output)
        {
            lines += usize::from(line_feeds(window, end as u8));
            rest = rest.get(end..).unwrap_or_default();
            if windows % REUSE_EVERY == 0
                && let Some(last) = window.get(last_start..end)
                && let Some(layout) = Layout::of(last, self.first_digit)
            {
                let left = match layout.length {
                    SHORTEST_QUERY => {
                        self.answer_alike::<SHORTEST_QUERY, CAPACITY>(&layout, rest, output)
                    }
                    CRLF_QUERY => self.answer_alike::<CRLF_QUERY, CAPACITY>(&layout, rest, output),
                    _ => self.answer_alike::<LONGEST_LAYOUT, CAPACITY>(&layout, rest, output),
                };
                lines += (rest.len() - left.len()) / layout.length.max(1) * layout.lines;
                rest = left;
            }
            windows += 1;
        }
        *input = input.get(front.len() - rest.len()..).unwrap_or_default();
        lines
    }

    /// Answers the queries that `window` starts with, and gives where the last starts and ends.
    #[inline(never)]
    fn answer_window<const CAPACITY: usize>(
        &self,
        window: &Window,
        output: &mut Text<CAPACITY>,
    ) -> (usize, usize) {
        let cell = |[x, y, goal_x, goal_y]: [usize; 4]| ((y * 8 + x) * 8 + goal_y) * 8 + goal_x;
        let (mut digits, mut start, mut end) = (lone_digits(window, self.first_digit), 0, 0);
        output.answers(core::iter::from_fn(|| {
            let places = take_four(&mut digits)?;
            (start, end) = (end, places[3] + 2);
            let query = places.map(|place| window[place % WINDOW].into());
            Some(self.answer(cell(query) - cell([self.first_digit.into(); 4])))
        }));
        (start, end)
    }

    /// Answers queries while they fit `layout`, of at most `BYTES` bytes, and gives what is left.
    /// Inlined, it runs out of registers.
    #[inline(never)]
    fn answer_alike<'a, const BYTES: usize, const CAPACITY: usize>(
        &self,
        layout: &Layout,
        mut input: &'a [u8],
        output: &mut Text<CAPACITY>,
    ) -> &'a [u8] {
        // This is `layout.length`, in a form that spares the loop a bounds check.
        let length = if BYTES == LONGEST_LAYOUT { layout.length.min(BYTES) } else { BYTES };
        output.answers(core::iter::from_fn(|| {
            let cell = layout.cell::<BYTES>(input.first_chunk()?)?;
            input = &input[length..];
            Some(self.answer(cell))
        }));
        input
    }
}

/// A bit for each digit on the board with white space after it, up to the first byte that is
/// neither such a digit nor white space.
#[inline]
fn lone_digits(window: &Window, first_digit: u8) -> u64 {
    let is_digit = |byte: u8| byte.wrapping_sub(first_digit) < 8;
    let is_known = |byte: u8| is_digit(byte) | is_space(byte);
    let digits = bits(&flags(window, is_digit));
    // With no early exit, the common case is checked in vectors.
    let is_all_known = window.iter().fold(true, |all, &byte| all & is_known(byte));
    let known = if is_all_known { u64::MAX } else { bits(&flags(window, is_known)) };
    let sound = known & known >> 1 & !(digits & digits >> 1);
    // Adding one clears the run of ones at the bottom.
    digits & sound & !(sound + 1)
}

#[inline]
fn flags(window: &Window, test: impl Fn(u8) -> bool) -> Window {
    from_fn(|place| test(window[place]).into())
}

/// Bit `i` is byte `i`, which must be zero or one.
#[inline(never)]
fn bits(flags: &Window) -> u64 {
    // The product has all eight in its top byte, with no carries.
    let gather = |word| u64::from_le_bytes(word).wrapping_mul(0x0102_0408_1020_4080) >> 56;
    flags.as_chunks().0.iter().rfold(0, |bits, &word| bits << 8 | gather(word))
}

/// Clears the lowest four bits that are set, and gives their places.
#[inline]
fn take_four(bits: &mut u64) -> Option<[usize; 4]> {
    let left: [u64; 4] = from_fn(|_| core::mem::replace(bits, *bits & bits.wrapping_sub(1)));
    left.iter().all(|&bits| bits != 0).then(|| left.map(|bits| bits.trailing_zeros() as usize))
}

/// Counts those before `end`. Looking at the whole window lets this run in vectors. Inlined, it
/// compares places as 64-bit numbers.
#[inline(never)]
fn line_feeds(window: &Window, end: u8) -> u8 {
    window.iter().zip(0..).map(|(&byte, place)| u8::from((byte == b'\n') & (place < end))).sum()
}

/// How one query is spaced, up to the byte that ends its last digit.
#[derive(Default)]
struct Layout {
    /// The query's bytes, with each digit at its smallest.
    pattern: [u8; LONGEST_LAYOUT],
    /// The bits that must be clear once the pattern is taken away. None past the query's end.
    fixed: [u8; LONGEST_LAYOUT],
    /// For each word, the factor that moves its digits to their places in the cell. Digits are at
    /// least two bytes apart, so the product's other terms overflow or stay below the cell.
    gather: [u64; 2],
    length: usize,
    lines: usize,
}

impl Layout {
    /// `query` must be four lone digits on the board. `None` if it is too long.
    #[inline(never)]
    fn of(query: &[u8], first_digit: u8) -> Option<Self> {
        if !(SHORTEST_QUERY..=LONGEST_LAYOUT).contains(&query.len()) {
            return None;
        }
        let mut layout = Self { length: query.len(), ..Self::default() };
        // Where start x, start y, goal x and goal y lie in the cell.
        let mut shifts = [6, 9, 0, 3].iter();
        for (place, &byte) in query.iter().enumerate() {
            layout.pattern[place] = byte.min(first_digit);
            layout.fixed[place] = if byte < first_digit { !0 } else { !7 };
            layout.lines += usize::from(byte == b'\n');
            if byte >= first_digit {
                let shift = CELL_SHIFT + shifts.next()? - 8 * (place % WORD_STEP);
                *layout.gather.get_mut(place / WORD_STEP)? |= 1 << shift;
            }
        }
        Some(layout)
    }

    /// The table cell of the query that `bytes` starts with, if it fits.
    #[inline]
    fn cell<const BYTES: usize>(&self, bytes: &[u8; BYTES]) -> Option<usize> {
        let mut cell = 0_u64;
        for index in 0..BYTES / WORD_STEP {
            let word = |bytes: &[u8]| {
                Some(u64::from_le_bytes(*bytes.get(index * WORD_STEP..)?.first_chunk()?))
            };
            // The lowest byte that is out of range leaves a fixed bit set, borrow or not.
            let digits = word(bytes)?.wrapping_sub(word(&self.pattern)?);
            if digits & word(&self.fixed)? != 0 {
                return None;
            }
            cell = cell.wrapping_add(digits.wrapping_mul(self.gather[index]));
        }
        if BYTES == CRLF_QUERY {
            // Only goal y and the byte after it remain, which are cheaper than a second word.
            if bytes[8] != self.pattern[8] {
                return None;
            }
            cell = cell.wrapping_add(u64::from(bytes[7] - self.pattern[7]) << (CELL_SHIFT + 3));
        }
        Some((cell >> CELL_SHIFT) as usize)
    }
}

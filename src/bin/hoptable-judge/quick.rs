//! Answers queries made of single digits on the board, with no branch on any one byte.
//! Whatever is left at the front of the input is for the general reader.

use core::array::from_fn;

use crate::text::{AnswerLine, Text};

/// The longest query taken here, with its white space.
const WINDOW: usize = 16;
type Window = [u8; WINDOW];
/// Most files space every query alike, and checking a layout is far cheaper than finding it.
/// Trying that after every query would slow down the files that do not.
const REUSE_EVERY: usize = 16;
/// A one in each byte.
const ONES: u64 = u64::MAX / 255;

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
    pub fn answer(&self, cell: usize) -> AnswerLine {
        self.answers[usize::from(self.distances.as_flattened()[cell % 4096])]
    }

    /// Answers what it can from the front of `input`, which must be the start of a query, and
    /// gives the number of line feeds passed.
    pub fn answer_front<const CAPACITY: usize>(
        &self,
        input: &mut &[u8],
        output: &mut Text<CAPACITY>,
    ) -> usize {
        let (mut rest, mut lines, mut found) = (*input, 0, 0);
        while let Some(window) = rest.first_chunk()
            && let Some(layout) = Layout::of(window, self.first_digit)
        {
            found += 1;
            let count = if found % REUSE_EVERY == 0 {
                // Lending a copy keeps the other branch from building the whole layout.
                self.answer_alike(&Layout { ..layout }, rest, output)
            } else {
                output.answers([self.answer(layout.cell(window))])
            };
            if count == 0 {
                break;
            }
            rest = rest.get(count * layout.length..).unwrap_or_default();
            lines += count * layout.lines;
        }
        *input = rest;
        lines
    }

    /// Answers queries while they fit `layout`, and counts them. Inlined, it runs out of registers.
    #[inline(never)]
    fn answer_alike<const CAPACITY: usize>(
        &self,
        layout: &Layout,
        input: &[u8],
        output: &mut Text<CAPACITY>,
    ) -> usize {
        let mut start = 0;
        output.answers(core::iter::from_fn(|| {
            let window = input.get(start..start + WINDOW)?.first_chunk()?;
            start += layout.length;
            layout.fits(window).then(|| self.answer(layout.cell(window)))
        }))
    }
}

/// How one query is spaced, up to the byte that ends its last digit.
struct Layout {
    /// The query's bytes, with each digit at its smallest.
    pattern: [u64; 2],
    /// The bits that must be clear once the pattern is taken away. None past the query's end.
    fixed: [u64; 2],
    /// Where the digits are.
    places: [usize; 4],
    length: usize,
    lines: usize,
    first_digit: u8,
}

#[inline]
fn words(window: &Window) -> [u64; 2] {
    from_fn(|half| u64::from_le_bytes(window.as_chunks().0[half]))
}

/// A one in each byte that is from `first` to `last`, both ASCII.
#[inline]
fn within(word: u64, first: u8, last: u8) -> u64 {
    let at_least = |byte: u8| (word | ONES << 7) - ONES * u64::from(byte);
    (at_least(first) & !(at_least(last + 1) | word)) >> 7 & ONES
}

/// Bit `i` is byte `i`, which must be zero or one.
#[inline]
fn bits(flags: [u64; 2]) -> u32 {
    // The product has all eight in its top byte, with no carries.
    let gather = |half: usize| (flags[half].wrapping_mul(0x0102_0408_1020_4080) >> 56) as u32;
    gather(0) | gather(1) << 8
}

impl Layout {
    /// `None` unless `window` starts with four lone digits on the board, amid white space.
    #[inline(always)]
    fn of(window: &Window, first_digit: u8) -> Option<Self> {
        let words = words(window);
        let digits = words.map(|word| within(word, first_digit, first_digit + 7));
        let spaces = bits(words.map(|word| within(word, b'\t', b'\r') | within(word, b' ', b' ')));
        let mut later = bits(digits);
        let sound = spaces | later & spaces >> 1;
        let places: [usize; 4] = from_fn(|_| {
            let place = later.trailing_zeros() as usize;
            later &= later.wrapping_sub(1);
            place
        });
        let length = places[3] + 2;
        if length > (sound.trailing_ones() as usize).min(WINDOW) {
            return None;
        }
        // A query takes at least eight bytes.
        let inside = [u64::MAX, u64::MAX.unbounded_shr(8 * (WINDOW - length) as u32)];
        let feeds = |half: usize| within(words[half], b'\n', b'\n') & inside[half];
        let smallest = |half: usize| digits[half] * u64::from(first_digit);
        Some(Self {
            pattern: from_fn(|half| words[half] & !(digits[half] * 255) | smallest(half)),
            fixed: from_fn(|half| inside[half] & !(digits[half] * 7)),
            places,
            length,
            lines: ((feeds(0) + feeds(1)).wrapping_mul(ONES) >> 56) as usize,
            first_digit,
        })
    }

    #[inline]
    fn fits(&self, window: &Window) -> bool {
        // The lowest byte that is out of range leaves a fixed bit set, borrow or not.
        let stray =
            |half: usize| words(window)[half].wrapping_sub(self.pattern[half]) & self.fixed[half];
        stray(0) | stray(1) == 0
    }

    /// The table cell of a query that fits.
    #[inline]
    fn cell(&self, window: &Window) -> usize {
        let cell = |[x, y, goal_x, goal_y]: [usize; 4]| ((y * 8 + x) * 8 + goal_y) * 8 + goal_x;
        cell(self.places.map(|place| window[place % WINDOW].into()))
            - cell([self.first_digit.into(); 4])
    }
}

//! Answers queries made of single digits on the board, with no parsing or formatting.
//! Whatever is left at the front of the input is for the general reader.

use crate::reader::is_space;
use crate::text::{AnswerLine, Text};

/// The three bits of each digit in a regular line, once the line's pattern is taken away.
const COORDINATES: u64 = 0x0007_0007_0007_0007;
/// Multiplying by this moves those bits to the top twelve, as `[from][goal]`, with no carries.
const GATHER: u64 = 1 << 58 | 1 << 45 | 1 << 20 | 1 << 7;

pub struct Quick {
    pub distances: &'static [[u8; 64]; 64],
    answers: [AnswerLine; 256],
    /// The digit of the smallest coordinate.
    first_digit: u8,
}

impl Quick {
    pub fn new(distances: &'static [[u8; 64]; 64], origin: u8) -> Self {
        let answers = core::array::from_fn(|distance| AnswerLine::new(distance as u8));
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
        self.regular_lines::<8, CAPACITY>(input, output)
            + self.regular_lines::<9, CAPACITY>(input, output)
            + self.uneven_stretch(input, output)
    }

    /// Lines such as `2 5 5 2`, each checked as one word: 8 bytes with LF, or 9 with CRLF.
    #[inline]
    fn regular_lines<const LINE: usize, const CAPACITY: usize>(
        &self,
        input: &mut &[u8],
        output: &mut Text<CAPACITY>,
    ) -> usize {
        let (digit, end) = (self.first_digit, if LINE == 8 { b'\n' } else { b'\r' });
        let pattern = u64::from_le_bytes([digit, b' ', digit, b' ', digit, b' ', digit, end]);
        let answers = input.as_chunks::<LINE>().0.iter().map_while(|line| {
            // The lowest byte that is out of range leaves a bit outside the mask, borrow or not.
            let digits = u64::from_le_bytes(*line.first_chunk()?).wrapping_sub(pattern);
            let is_regular = digits & !COORDINATES == 0 && (LINE == 8 || line[LINE - 1] == b'\n');
            is_regular.then(|| self.answer((digits.wrapping_mul(GATHER) >> 52) as usize))
        });
        let lines = output.answers(answers);
        *input = input.get(lines * LINE..).unwrap_or_default();
        lines
    }

    /// Lone digits with any white space between. Uneven spacing defeats branch prediction, so
    /// this checks blocks of bytes at once and then squeezes the spaces out without a branch.
    fn uneven_stretch<const CAPACITY: usize>(
        &self,
        input: &mut &[u8],
        output: &mut Text<CAPACITY>,
    ) -> usize {
        const BLOCK: usize = 16;
        /// A digit takes two bytes, so a `u8` counts those of a stretch.
        const STRETCH: usize = 512 - BLOCK;
        let is_digit = |byte: u8| byte.wrapping_sub(self.first_digit) < 8;
        let is_lone = |(&byte, &next): (&u8, &u8)| is_space(byte) | is_digit(byte) & is_space(next);
        // Answers are shorter than their queries, so these all fit.
        let limit = STRETCH.min(output.room());
        let (mut digits, mut count, mut length) = ([0; 256], 0_u8, 0);
        while length + BLOCK <= limit
            && let Some(block) = input.get(length..).and_then(<[u8]>::first_chunk::<{ BLOCK + 1 }>)
            && block.iter().zip(&block[1..]).fold(true, |all, pair| all & is_lone(pair))
        {
            // Of two neighbours at most one is a digit, and it is the larger.
            for &[left, right] in block.as_chunks().0 {
                digits[usize::from(count)] = left.max(right);
                count += u8::from(left.max(right) > b' ');
            }
            length += BLOCK;
        }
        let queries = digits.as_chunks().0.iter().take(usize::from(count / 4));
        output.answers(queries.map(|&query| {
            let packed = u32::from_le_bytes(query) - u32::from_le_bytes([self.first_digit; 4]);
            let squares = (packed | packed >> 5) as usize;
            self.answer((squares & 63) << 6 | squares >> 16 & 63)
        }));

        // Give back the digits of an unfinished query.
        let (mut used, mut spare) = (input.get(..length).unwrap_or_default(), count % 4);
        while spare > 0
            && let [rest @ .., byte] = used
        {
            spare -= u8::from(*byte > b' ');
            used = rest;
        }
        *input = input.get(used.len()..).unwrap_or_default();
        used.iter().fold(0_u16, |lines, &byte| lines + u16::from(byte == b'\n')).into()
    }
}

//! Builds output in a fixed buffer.

/// Callers check [`Text::room`] first; whatever does not fit is dropped.
pub struct Text<const CAPACITY: usize> {
    bytes: [u8; CAPACITY],
    length: usize,
}

impl<const CAPACITY: usize> Text<CAPACITY> {
    pub fn new() -> Self {
        Self { bytes: [0; CAPACITY], length: 0 }
    }

    pub fn room(&self) -> usize {
        CAPACITY - self.length
    }

    /// Gives what was pushed, and starts again.
    pub fn take(&mut self) -> &[u8] {
        let length = core::mem::take(&mut self.length);
        self.bytes.get(..length).unwrap_or_default()
    }

    #[inline(never)]
    pub fn push(&mut self, bytes: &[u8]) -> &mut Self {
        if let Some(slot) = self.bytes.get_mut(self.length..self.length + bytes.len()) {
            slot.copy_from_slice(bytes);
            self.length += bytes.len();
        }
        self
    }

    #[inline(never)]
    pub fn number(&mut self, number: u64) -> &mut Self {
        if number >= 10 {
            self.number(number / 10);
        }
        self.push(&[b'0' + (number % 10) as u8])
    }

    /// Pushes answers while there is room, each in one four-byte store.
    #[inline]
    pub fn answers<'a>(&mut self, answers: impl IntoIterator<Item = &'a AnswerLine>) {
        let mut length = self.length;
        for answer in answers {
            if length > CAPACITY - 4 {
                break;
            }
            self.bytes[length..length + 4].copy_from_slice(&answer.bytes);
            length += answer.length as usize;
        }
        self.length = length;
    }
}

/// A distance in decimal and a line feed, ready to copy.
#[derive(Clone, Copy)]
pub struct AnswerLine {
    bytes: [u8; 4],
    length: u32,
}

impl AnswerLine {
    pub fn new(distance: u8) -> Self {
        let padded =
            [b'0' + distance / 100, b'0' + distance / 10 % 10, b'0' + distance % 10, b'\n'];
        let zeros = u32::from(distance < 100) + u32::from(distance < 10);
        Self { bytes: (u32::from_le_bytes(padded) >> (8 * zeros)).to_le_bytes(), length: 4 - zeros }
    }
}

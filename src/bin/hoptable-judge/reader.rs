//! The general reader: any spacing, cut at any byte, in constant memory.

const BYTE_ORDER_MARK: [u8; 3] = [0xef, 0xbb, 0xbf];
const CTRL_Z: u8 = 0x1a;
/// Stands for every negative or large number, all of which are off the board.
const FAR: u8 = 20;

#[derive(Clone, Copy)]
pub struct Query {
    /// Start x, start y, goal x, goal y.
    pub numbers: [u8; 4],
    /// The line of each.
    pub lines: [u64; 4],
}

pub struct Fault {
    pub line: u64,
    pub cause: Cause,
}

pub enum Cause {
    Unexpected(u8),
    SignAlone,
    TextAfterCtrlZ,
    /// With how many numbers the last query has.
    CutShort(usize),
}

#[derive(Clone, Copy, PartialEq)]
enum State {
    /// This many bytes into the input, all of them those of a byte-order mark.
    Start(u8),
    Between,
    Sign {
        is_negative: bool,
    },
    Digits {
        is_negative: bool,
        value: u8,
    },
    AfterCtrlZ,
}

pub struct Reader {
    pub line: u64,
    pub query: Query,
    /// How many of the query's numbers have been read.
    count: usize,
    state: State,
}

pub fn is_space(byte: u8) -> bool {
    (byte == b' ') | (b'\t'..=b'\r').contains(&byte)
}

impl Reader {
    pub fn new() -> Self {
        Self {
            line: 1,
            query: Query { numbers: [0; 4], lines: [0; 4] },
            count: 0,
            state: State::Start(0),
        }
    }

    /// Skips white space, and says whether what follows would start a query.
    #[inline]
    pub fn skip_to_query(&mut self, input: &mut &[u8]) -> bool {
        if self.count > 0 || self.state != State::Between {
            return false;
        }
        while let [byte, rest @ ..] = *input
            && is_space(*byte)
        {
            self.line += u64::from(*byte == b'\n');
            *input = rest;
        }
        true
    }

    /// Reads until `self.query` is whole (`true`) or `input` is used up (`false`).
    #[inline]
    pub fn read_query(&mut self, input: &mut &[u8]) -> Result<bool, Fault> {
        while let [byte, rest @ ..] = *input {
            *input = rest;
            self.read_byte(*byte)?;
            if self.count == 4 {
                self.count = 0;
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn read_byte(&mut self, byte: u8) -> Result<(), Fault> {
        let digits = |is_negative, value: u8| State::Digits {
            is_negative,
            value: FAR.min(value * 10 + (byte - b'0')),
        };
        let ends_word = is_space(byte) || byte == CTRL_Z;
        self.state = match (self.state, byte) {
            (State::Start(read), _) if BYTE_ORDER_MARK.get(usize::from(read)) == Some(&byte) => {
                State::Start(read + 1)
            }
            (State::Start(1 | 2), _) => return self.fault(Cause::Unexpected(BYTE_ORDER_MARK[0])),
            (State::AfterCtrlZ, _) if ends_word => State::AfterCtrlZ,
            (State::AfterCtrlZ, _) => return self.fault(Cause::TextAfterCtrlZ),
            (State::Start(_) | State::Between, b'+' | b'-') => {
                State::Sign { is_negative: byte == b'-' }
            }
            (State::Start(_) | State::Between, b'0'..=b'9') => digits(false, 0),
            (State::Sign { is_negative }, b'0'..=b'9') => digits(is_negative, 0),
            (State::Digits { is_negative, value }, b'0'..=b'9') => digits(is_negative, value),
            _ if !ends_word => return self.fault(Cause::Unexpected(byte)),
            (State::Sign { .. }, _) => return self.fault(Cause::SignAlone),
            (state, _) => {
                if let State::Digits { is_negative, value } = state {
                    self.query.numbers[self.count % 4] =
                        if is_negative && value > 0 { FAR } else { value };
                    self.query.lines[self.count % 4] = self.line;
                    self.count += 1;
                }
                if byte == CTRL_Z { State::AfterCtrlZ } else { State::Between }
            }
        };
        self.line += u64::from(byte == b'\n');
        Ok(())
    }

    fn fault(&self, cause: Cause) -> Result<(), Fault> {
        Err(Fault { line: self.line, cause })
    }

    /// Checks the end of the input, which must already have been given a final space.
    pub fn finish(&self) -> Result<(), Fault> {
        match self.count {
            0 => Ok(()),
            count => Err(Fault { line: self.query.lines[0], cause: Cause::CutShort(count) }),
        }
    }
}

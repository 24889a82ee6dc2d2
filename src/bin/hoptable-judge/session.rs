//! Reads queries to the end of the input, and writes their answers and any complaint.

use hoptable::Knight;

use crate::problem::Problem;
use crate::quick::Quick;
use crate::reader::{Cause, Fault, Reader};
use crate::text::Text;
use crate::{FAILURE, Status, Streams};

const INPUT_BYTES: usize = 64 << 10;
/// More than one answer with its route can take: a route visits fewer than 64 squares.
const LONGEST_ANSWER: usize = 64 * 32;
/// A plain answer is at most half as long as its query, so one write follows one read.
const OUTPUT_BYTES: usize = INPUT_BYTES / 2 + LONGEST_ANSWER;

/// Far larger than a message, so that the program needs only one copy of `Text`'s code.
type Message = Text<OUTPUT_BYTES>;

struct Session<'a, S> {
    streams: &'a mut S,
    problem: Problem,
    explain: bool,
    has_noted_off_board: bool,
    reader: Reader,
    quick: &'a Quick,
    output: &'a mut Text<OUTPUT_BYTES>,
}

pub fn run(problem: Problem, explain: bool, streams: &mut impl Streams) -> Result<(), Status> {
    let (quick, output) = (&Quick::new(problem.distances(), problem.origin()), &mut Text::new());
    let mut session = Session {
        streams,
        problem,
        explain,
        has_noted_off_board: false,
        reader: Reader::new(),
        quick,
        output,
    };
    let mut buffer = [0; INPUT_BYTES];
    loop {
        let length = session.streams.read(&mut buffer)?;
        // The end of the input ends a number, as a space does.
        session.answer_all(if length == 0 {
            b" "
        } else {
            buffer.get(..length).unwrap_or_default()
        })?;
        session.flush()?;
        if length == 0 {
            return session.reader.finish().or_else(|fault| session.fail(fault));
        }
    }
}

impl<S: Streams> Session<'_, S> {
    fn answer_all(&mut self, mut input: &[u8]) -> Result<(), Status> {
        loop {
            if !self.explain && self.reader.skip_to_query(&mut input) {
                self.reader.line += self.quick.answer_front(&mut input, self.output) as u64;
            }
            match self.reader.read_query(&mut input) {
                Ok(true) => self.answer()?,
                Ok(false) => return Ok(()),
                Err(fault) => return self.fail(fault),
            }
        }
    }

    fn answer(&mut self) -> Result<(), Status> {
        if self.output.room() < LONGEST_ANSWER {
            self.flush()?;
        }
        let coordinates =
            self.reader.query.numbers.map(|number| number.wrapping_sub(self.problem.origin()));
        if let Some(stray) = coordinates.iter().position(|&coordinate| coordinate >= 8) {
            return self.off_board(self.reader.query.lines[stray]);
        }
        let [from_x, from_y, goal_x, goal_y] = coordinates.map(usize::from);
        let (from, goal) = (from_y * 8 + from_x, goal_y * 8 + goal_x);
        self.output.answers([self.quick.answer(from * 64 + goal)]);
        if self.explain {
            self.show_route(Knight::ALL[from], Knight::ALL[goal]);
        }
        Ok(())
    }

    #[cold]
    fn show_route(&mut self, mut from: Knight, goal: Knight) {
        let origin = i32::from(self.problem.origin());
        let left_from = |square: Knight| self.quick.distances[square.index()][goal.index()];
        while let Some(next) = self.problem.step(from, goal) {
            for (opening, square) in [(b"  (".as_slice(), from), (b") -> (", next)] {
                let (x, y) = ((square.x() + origin) as u64, (square.y() + origin) as u64);
                self.output.push(opening).number(x).push(b", ").number(y);
            }
            self.output
                .push(b") costs ")
                .number((left_from(from) - left_from(next)).into())
                .push(b"\n");
            from = next;
        }
    }

    #[cold]
    fn off_board(&mut self, line: u64) -> Result<(), Status> {
        if self.problem == Problem::KnightHop {
            self.warn(line, b"a square is off the board; coordinates run from 1 to 8")?;
            return Err(FAILURE);
        }
        self.output.push(b"-1\n");
        if core::mem::replace(&mut self.has_noted_off_board, true) {
            return Ok(());
        }
        self.warn(
            line,
            b"a square is off the board (coordinates run from 0 to 7); each such query gets -1",
        )
    }

    #[cold]
    fn fail(&mut self, Fault { line, cause }: Fault) -> Result<(), Status> {
        let hex = |nibble: u8| b"0123456789ABCDEF"[usize::from(nibble % 16)];
        let mut message = Message::new();
        match cause {
            Cause::Unexpected(byte @ b'!'..=b'~') => {
                message.push(b"unexpected '").push(&[byte]).push(b"'; expected an integer")
            }
            Cause::Unexpected(byte) => message
                .push(b"unexpected byte 0x")
                .push(&[hex(byte / 16), hex(byte)])
                .push(match byte {
                    0 | 0xfe | 0xff => b"; this looks like UTF-16, so save it as UTF-8",
                    _ => b"; expected an integer in plain ASCII",
                }),
            Cause::SignAlone => message.push(b"a sign with no digits; expected an integer"),
            Cause::TextAfterCtrlZ => {
                message.push(b"text after a Ctrl-Z, which may only end the input")
            }
            Cause::CutShort(count) => message
                .push(b"the last query is cut short: it has ")
                .number(count as u64)
                .push(b" of 4 numbers"),
        };
        self.warn(line, message.take())?;
        Err(FAILURE)
    }

    /// Writes to standard error, after the answers so far.
    #[inline(never)]
    fn warn(&mut self, line: u64, message: &[u8]) -> Result<(), Status> {
        self.flush()?;
        self.streams.warn(
            Message::new().push(b"line ").number(line).push(b": ").push(message).push(b"\n").take(),
        );
        Ok(())
    }

    #[inline(never)]
    fn flush(&mut self) -> Result<(), Status> {
        self.streams.write(self.output.take())
    }
}

//! Whole sessions over scripted streams, against a naive reader.

use hoptable::{CostlyKnight, Knight};

use crate::{FAILURE, Status, Streams};

#[derive(Default)]
struct Script<'a> {
    reads: Vec<&'a [u8]>,
    output: String,
    errors: String,
}

impl Streams for Script<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> Result<usize, Status> {
        let bytes = self.reads.pop().unwrap_or_default();
        let (now, later) = bytes.split_at(bytes.len().min(buffer.len()));
        self.reads.extend(Some(later).filter(|later| !later.is_empty()));
        buffer[..now.len()].copy_from_slice(now);
        Ok(now.len())
    }

    fn write(&mut self, bytes: &[u8]) -> Result<(), Status> {
        self.output += str::from_utf8(bytes).unwrap();
        Ok(())
    }

    fn warn(&mut self, bytes: &[u8]) {
        self.errors += str::from_utf8(bytes).unwrap();
    }
}

/// Standard output, standard error and the exit status.
type Outcome = (String, String, u8);

fn judge_reads(arguments: &str, mut reads: Vec<&[u8]>) -> Outcome {
    reads.reverse();
    let mut script = Script { reads, ..Script::default() };
    let status = crate::run(arguments.split_whitespace().map(str::as_bytes), &mut script);
    (script.output, script.errors, status)
}

/// Also checks that input arriving a byte at a time makes no difference.
fn judge(arguments: &str, input: &[u8]) -> Outcome {
    let whole = judge_reads(arguments, vec![input]);
    assert_eq!(whole, judge_reads(arguments, input.chunks(1).collect()));
    whole
}

fn success(output: &str) -> Outcome {
    (output.into(), String::new(), 0)
}

#[test]
fn every_input_form_gives_the_clean_answers() {
    let forms: [&[u8]; 12] = [
        b"2 5 5 2\n4 7 3 2\n1 2 3 4\n",
        b"2 5 5 2 4 7 3 2 1 2 3 4",
        b"2 5 5 2\r\n4 7 3 2\r\n1 2 3 4\r\n",
        b"2 5 5 2\r4 7 3 2\r1 2 3 4\r",
        b"2\t5\t5\t2\n4\x0b7\x0c3  2\n 1 2 3 4 \n",
        b"\n\n2 5\n5 2\n\n4 7 3 2\n1 2 3 4\n\n  \n",
        b"\xef\xbb\xbf2 5 5 2\n4 7 3 2\n1 2 3 4\n",
        b"+2 05 005 +02\n4 7 3 2\n1 2 3 000000000000000000000004\n",
        b"2 5 5 2\n4 7 3 2\n1 2 3 4",
        b"2 5 5 2\n4 7 3 2\n1 2 3 4\x1a",
        b"2 5 5 2\r\n4 7 3 2\r\n1 2 3 4\r\n\x1a",
        b"2 5 5 2\r\n4 7 3 2\r\n1 2 3 4\r\n\x1a\r\n",
    ];
    for form in forms {
        assert_eq!(judge("cchess", form), success("42\n78\n18\n"), "{}", form.escape_ascii());
    }
    assert_eq!(judge("cchess", b"-0 0 0 -00"), success("0\n"));
    assert_eq!(judge("knight-hop", b"2 1\n3 3\n4 2\n7 5\n"), success("1\n2\n"));
    for empty in [&b""[..], b"\n", b"\xef\xbb\xbf", b"\x1a"] {
        assert_eq!(judge("cchess", empty), success(""));
    }
}

#[test]
fn off_the_board_is_minus_one_for_cchess_with_one_note() {
    let (output, errors, status) =
        judge("cchess", b"2 5 5 2\n\n0 0\n8 0\n-1 0 0 0\n0 0 0 18446744073709551617\n1 2 3 4\n");
    assert_eq!((output.as_str(), status), ("42\n-1\n-1\n-1\n18\n", 0));
    assert!(
        errors.starts_with("line 4: a square is off the board") && errors.lines().count() == 1,
        "{errors}"
    );
}

#[test]
fn an_error_keeps_earlier_answers_and_names_line_and_cause() {
    let cases: [(&[u8], &str); 13] = [
        (b"1 1 1 x", "line 2: unexpected 'x'"),
        (b"1 1 1 1x", "line 2: unexpected 'x'"),
        (b"\n1.5 1 1 1", "line 3: unexpected '.'"),
        (b"1,1,1,1", "line 2: unexpected ','"),
        (b"1-1 1 1", "line 2: unexpected '-'"),
        (b"1 1 1 -", "line 2: a sign with no digits"),
        (b"\xef\xbb\xbf1 1 1 1", "line 2: unexpected byte 0xEF"),
        (b"1\0 \0", "line 2: unexpected byte 0x00; this looks like UTF-16"),
        (b"\x1a\n1 1 1 1", "line 3: text after a Ctrl-Z"),
        (b"1 1\n1\n\n", "line 2: the last query is cut short: it has 3 of 4 numbers"),
        (b"1 1 1 0\n", "line 2: a square is off the board; coordinates run from 1 to 8"),
        (b"9 1 1 1\n", "line 2: a square is off the board"),
        (b"1 1\n1 257\n", "line 3: a square is off the board"),
    ];
    for (bad, message) in cases {
        let (output, errors, status) = judge("knight-hop", &[b"2 1 3 3\n", bad].concat());
        assert_eq!((output.as_str(), status), ("1\n", FAILURE), "{message}");
        assert!(errors.starts_with(message), "{errors} is not {message}");
    }
    assert!(judge("cchess", b"\xff\xfe1\0").1.contains("UTF-16"));
    assert!(judge("cchess", b"\xef\xbb").1.starts_with("line 1: unexpected byte 0xEF"));
}

#[test]
fn explain_shows_routes_in_the_problems_coordinates() {
    let cchess = "42\n  (2, 5) -> (3, 3) costs 21\n  (3, 3) -> (5, 2) costs 21\n0\n";
    assert_eq!(judge("cchess --explain", b"2 5 5 2\n1 1 1 1\n"), success(cchess));
    assert_eq!(
        judge("--explain knight-hop", b"2 1 3 3\n"),
        success("1\n  (2, 1) -> (3, 3) costs 1\n")
    );
}

#[test]
fn knight_hop_takes_the_steps_of_the_knights_table() {
    for &from in Knight::ALL {
        for &goal in Knight::ALL {
            assert_eq!(crate::problem::Problem::KnightHop.step(from, goal), from.step_to(goal));
        }
    }
}

#[test]
fn explain_loses_nothing_when_the_output_outgrows_its_buffer() {
    let one = judge("cchess --explain", b"0 7 7 7\n").0;
    assert_eq!(judge("cchess --explain", &b"0 7 7 7\n".repeat(9000)), success(&one.repeat(9000)));
}

#[test]
fn arguments_are_checked() {
    for wrong in ["", "chess", "cchess knight-hop", "cchess --fast", "--explain"] {
        let (output, errors, status) = judge(wrong, b"");
        assert!(output.is_empty() && errors.starts_with("usage: ") && status == 2, "{wrong}");
    }
    assert_eq!(judge("--help", b""), success(crate::USAGE));
    assert_eq!(
        judge("--version", b""),
        success(&format!("hoptable-judge {}\n", env!("CARGO_PKG_VERSION")))
    );
}

/// The output, the start of each line of standard error, and the status, from whole words.
fn naive(problem: &str, input: &[u8]) -> (String, Vec<String>, u8) {
    let input = input.strip_prefix(b"\xef\xbb\xbf").unwrap_or(input);
    let (mut output, mut errors, mut query) = (String::new(), Vec::new(), Vec::new());
    let mut has_ended = false;
    for (line, text) in (1..).zip(input.split(|&byte| byte == b'\n')) {
        let words = text.split(|byte| b" \t\r\x0b\x0c".contains(byte));
        for word in words.flat_map(|word| word.split_inclusive(|&byte| byte == 0x1a)) {
            let digits = word.strip_suffix(b"\x1a").unwrap_or(word);
            let is_too_late = std::mem::replace(&mut has_ended, false);
            has_ended = is_too_late || digits != word;
            if digits.is_empty() {
                continue;
            }
            let at = |line: u64| vec![format!("line {line}")];
            let (Ok(number), false) =
                (String::from_utf8_lossy(digits).parse::<i128>(), is_too_late)
            else {
                return (output, [errors, at(line)].concat(), 1);
            };
            query.push((line, number - i128::from(problem == "knight-hop")));
            let [(_, a), (_, b), (_, c), (_, d)] = query[..] else { continue };
            match query.iter().find(|(_, number)| !(0..8).contains(number)) {
                Some(&(line, _)) if problem == "knight-hop" => return (output, at(line), 1),
                Some(&(line, _)) => {
                    output += "-1\n";
                    errors = if errors.is_empty() { at(line) } else { errors };
                }
                None => {
                    let (from, goal) = (
                        Knight::at(a as i32, b as i32).unwrap(),
                        Knight::at(c as i32, d as i32).unwrap(),
                    );
                    let costly = CostlyKnight::from(from).distance_to(goal.into());
                    output += &format!(
                        "{}\n",
                        if problem == "cchess" { costly } else { from.distance_to(goal) }
                    );
                }
            }
            query.clear();
        }
    }
    errors.extend(query.first().map(|(line, _)| format!("line {line}")));
    (output, errors, u8::from(!query.is_empty()))
}

fn assert_matches_naive(problem: &str, input: &[u8], reads: Vec<&[u8]>) -> u8 {
    let (output, errors, status) = judge_reads(problem, reads);
    let places = errors.lines().map(|error| error.split(':').next().unwrap().to_owned()).collect();
    assert_eq!(
        (output, places, status),
        naive(problem, input),
        "{problem}: {}",
        input.escape_ascii()
    );
    status
}

#[test]
fn every_regular_line_matches_the_naive_reader() {
    for (problem, origin) in [("cchess", 0), ("knight-hop", 1)] {
        // Queries of 8, 9, 12, 15 and 16 bytes: the last is too long for its layout to be reused.
        for (gap, end) in
            [(" ", "\n"), (" ", "\r\n"), ("\r\n", " \n"), ("   ", "\t\n"), ("   ", " \r\n")]
        {
            let line = |query: u32| {
                [0, 3, 6, 9].map(|shift| (origin + (query >> shift) % 8).to_string()).join(gap)
                    + end
            };
            let input = (0..3 * 4096).map(line).collect::<String>() + "x";
            assert_matches_naive(problem, input.as_bytes(), vec![input.as_bytes()]);
        }
    }
}

#[test]
fn any_byte_anywhere_in_a_regular_file_matches_the_naive_reader() {
    for line in ["1 7 2 6\n", "1 7 2 6\r\n", "7  1\r\n3   4 \t\r\n"] {
        let clean = line.repeat(24) + "x";
        // The quick path's first window and the byte after it, and a query that reuses a layout.
        for place in (0..=line.len() + 64).chain((20 * line.len()..).take(line.len())) {
            for byte in 0..=255 {
                let mut input = clean.clone().into_bytes();
                input[place] = byte;
                for problem in ["cchess", "knight-hop"] {
                    assert_matches_naive(problem, &input, vec![&input]);
                }
            }
        }
    }
}

#[test]
fn every_layout_matches_the_naive_reader() {
    let mut random = fastrand::Rng::with_seed(7);
    // The last two make queries about as long as the quick path's window.
    let widths = [1, 2, 3, 4, 5, 6, 7, 8, 57, 58];
    for layout in 0..10_usize.pow(4) {
        let gaps = [1, 10, 100, 1000].map(|unit| {
            let spaces =
                (0..widths[layout / unit % 10]).map(|_| random.choice(" \t\r\n".as_bytes()));
            spaces.map(|space| char::from(*space.unwrap())).collect::<String>()
        });
        let numbers = gaps.iter().cycle().take(4 * 16).map(|gap| random.u8(..8).to_string() + gap);
        let input = numbers.collect::<String>() + "x";
        assert_matches_naive("cchess", input.as_bytes(), vec![input.as_bytes()]);
    }
}

#[test]
fn long_uneven_input_matches_the_naive_reader() {
    let mut random = fastrand::Rng::with_seed(5);
    for gaps in [&[" "][..], &[" ", "  ", "\t", "\n", " \r\n\n"]] {
        let mut number = || random.u8(1..8).to_string() + random.choice(gaps).unwrap();
        let input = (0..100_002).map(|_| number()).collect::<String>();
        for problem in ["cchess", "knight-hop"] {
            assert_matches_naive(problem, input.as_bytes(), vec![input.as_bytes()]);
        }
    }
}

#[test]
fn mixed_input_cut_anywhere_matches_the_naive_reader() {
    let odd: [&[u8]; 18] = [
        b" ",
        b"\t",
        b"\n",
        b"\r",
        b"\r\n",
        b"0",
        b"8",
        b"9",
        b"+",
        b"-",
        b"007",
        b"/",
        b":",
        b"x",
        b"\x1a",
        b"\0",
        b"\xef\xbb\xbf",
        b"99999999999 ",
    ];
    let mut random = fastrand::Rng::with_seed(2010);
    let mut statuses = [0; 2];
    for _ in 0..6000 {
        let mut input = Vec::new();
        for _ in 0..random.usize(..40) {
            let end = ["\n", "\n", "\r\n", " "][random.usize(..4)];
            input.extend(([(); 4].map(|()| random.u8(1..8).to_string()).join(" ") + end).bytes());
        }
        for _ in 0..random.usize(..3) {
            let start = random.usize(..=input.len());
            let end = input.len().min(start + random.usize(..2));
            input.splice(start..end, odd[random.usize(..odd.len())].iter().copied());
        }
        let (mut reads, mut rest) = (Vec::new(), input.as_slice());
        while !rest.is_empty() {
            let (read, later) = rest.split_at(random.usize(1..=rest.len()));
            reads.push(read);
            rest = later;
        }
        let problem = if random.bool() { "cchess" } else { "knight-hop" };
        statuses[usize::from(assert_matches_naive(problem, &input, reads))] += 1;
    }
    assert!(statuses.iter().all(|&count| count > 1000), "{statuses:?}");
}

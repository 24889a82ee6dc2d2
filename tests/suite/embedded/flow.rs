//! The paths through the Thumb code of a linked image, library routines included.

use std::collections::HashMap;
use std::path::Path;
use std::process::Command;

use crate::scratch::succeed;

const CONDITIONS: [&str; 14] =
    ["eq", "ne", "hs", "lo", "mi", "pl", "vs", "vc", "hi", "ls", "ge", "lt", "gt", "le"];

struct Instruction {
    mnemonic: String,
    operands: String,
    next: u64,
}

impl Instruction {
    /// Such a line has its bytes in place of a mnemonic, and then a directive such as `.word`.
    fn is_data(&self) -> bool {
        self.operands.trim_start().starts_with('.')
    }
}

struct Flow {
    code: HashMap<u64, Instruction>,
    /// The longest way from an address to its function's return; `None` while it is being explored.
    lengths: HashMap<u64, Option<usize>>,
}

fn hexadecimal(text: &str) -> Option<u64> {
    u64::from_str_radix(text.trim().trim_start_matches("0x"), 16).ok()
}

/// The most instructions that a call of `function` can run, or why there is no such bound.
pub fn longest_path(image: &Path, function: &str) -> Result<usize, String> {
    let listing = succeed(
        Command::new("llvm-objdump")
            .args(["--disassemble", "--no-show-raw-insn", "--triple=thumbv6m"])
            .arg(image),
    );
    let lines: Vec<_> = listing
        .lines()
        .filter_map(|line| line.split_once(':'))
        .filter_map(|(address, rest)| Some((hexadecimal(address)?, rest.trim())))
        .collect();
    let nexts = lines.iter().skip(1).map(|&(address, _)| address).chain([u64::MAX]);
    let code = lines.iter().zip(nexts).map(|(&(address, text), next)| {
        let (mnemonic, operands) = text.split_once('\t').unwrap_or((text, ""));
        (address, Instruction { mnemonic: mnemonic.into(), operands: operands.into(), next })
    });
    let label = format!(" <{function}>:");
    let start = listing.lines().find_map(|line| hexadecimal(line.strip_suffix(&label)?));
    Flow { code: code.collect(), lengths: HashMap::new() }.length(start.expect(function))
}

impl Flow {
    /// Where the jump of a `match` can lead, by the list that follows it. Empty for anything else.
    fn cases(&self, jump: u64) -> Vec<u64> {
        let Instruction { mnemonic, operands, next } = &self.code[&jump];
        let is_code = |case: &u64| self.code.get(case).is_some_and(|line| !line.is_data());
        let follows_byte = || self.code.get(&(jump - 4)).is_some_and(|it| it.mnemonic == "ldrb");
        match mnemonic.as_str() {
            // An address of Thumb code is stored with its lowest bit set.
            "mov" if operands.starts_with("pc") => {
                let list = self.data(next.next_multiple_of(4));
                let words = list.as_chunks().0.iter().map(|&word| u32::from_le_bytes(word));
                words.map(|word| u64::from(word ^ 1)).take_while(is_code).collect()
            }
            // Each byte counts halfwords on from the program counter, which runs two ahead.
            "add" if operands.starts_with("pc") && follows_byte() => {
                let cases = self.data(*next).into_iter().map(|byte| jump + 4 + 2 * u64::from(byte));
                cases.filter(is_code).collect()
            }
            _ => Vec::new(),
        }
    }

    /// The bytes from `address` to the next instruction.
    fn data(&self, mut address: u64) -> Vec<u8> {
        let mut bytes = Vec::new();
        while let Some(line) = self.code.get(&address).filter(|line| line.is_data()) {
            bytes.extend(line.mnemonic.split(' ').filter_map(hexadecimal).map(|byte| byte as u8));
            address = line.next;
        }
        bytes
    }

    fn length(&mut self, address: u64) -> Result<usize, String> {
        if let Some(known) = self.lengths.get(&address) {
            return known.ok_or(format!("a loop or recursion through {address:#x}"));
        }
        self.lengths.insert(address, None);
        let Instruction { mnemonic, operands, next } = &self.code[&address];
        let next = *next;
        let target = operands.split(' ').next().and_then(hexadecimal);
        let is_conditional =
            mnemonic.strip_prefix('b').is_some_and(|end| CONDITIONS.contains(&end));
        let cases = self.cases(address);
        let rest = match (mnemonic.as_str(), target) {
            ("bx", _) if operands == "lr" => 0,
            ("pop", _) if operands.contains("pc") => 0,
            ("b", Some(target)) => self.length(target)?,
            ("bl", Some(target)) => self.length(target)? + self.length(next)?,
            (_, Some(target)) if is_conditional => self.length(target)?.max(self.length(next)?),
            _ if !cases.is_empty() => {
                let mut longest = 0;
                for case in cases {
                    longest = longest.max(self.length(case)?);
                }
                longest
            }
            _ if is_conditional
                || ["b", "bl", "bx", "blx"].contains(&mnemonic.as_str())
                || operands.starts_with("pc") =>
            {
                return Err(format!("a jump to an unknown place: {mnemonic} {operands}"));
            }
            _ => self.length(next)?,
        };
        self.lengths.insert(address, Some(rest + 1));
        Ok(rest + 1)
    }
}

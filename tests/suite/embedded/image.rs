//! What a linked ELF image holds, as `readelf` tells it.

use std::path::Path;
use std::process::Command;

use crate::scratch::succeed;

pub struct Section {
    pub name: String,
    pub address: u64,
    pub size: u64,
    pub flags: String,
}

pub struct Symbol {
    pub name: String,
    pub address: u64,
    pub size: u64,
    pub is_data: bool,
}

impl Symbol {
    /// Whether a part of its path starts with this. Mangled, each part follows its length.
    pub fn has_part(&self, start: &str) -> bool {
        self.name.match_indices(start).any(|(at, _)| self.name[..at].ends_with(char::is_numeric))
    }
}

impl Section {
    pub fn holds(&self, symbol: &Symbol) -> bool {
        (self.address..self.address + self.size).contains(&symbol.address)
    }
}

/// The sections that take room on the chip.
pub fn sections(image: &Path) -> Vec<Section> {
    let table = succeed(Command::new("readelf").arg("-SW").arg(image));
    let section = |line: &str| {
        let [name, _, address, _, size, _, flags, ..] =
            line.split_once(']')?.1.split_whitespace().collect::<Vec<_>>()[..]
        else {
            return None;
        };
        let address = u64::from_str_radix(address, 16).ok()?;
        let size = u64::from_str_radix(size, 16).ok()?;
        flags.contains('A').then(|| Section {
            name: name.into(),
            address,
            size,
            flags: flags.into(),
        })
    };
    table.lines().filter_map(section).collect()
}

/// The bytes of the sections with this flag: `W` for RAM, `X` for code.
pub fn bytes_flagged(sections: &[Section], flag: char) -> u64 {
    sections.iter().filter(|section| section.flags.contains(flag)).map(|section| section.size).sum()
}

pub fn symbols(image: &Path) -> Vec<Symbol> {
    let symbol = |line: &str| {
        let [_, address, size, kind, .., name] = line.split_whitespace().collect::<Vec<_>>()[..]
        else {
            return None;
        };
        // `readelf` writes sizes from 100,000 up in hexadecimal.
        let size = match size.strip_prefix("0x") {
            Some(digits) => u64::from_str_radix(digits, 16).ok()?,
            None => size.parse().ok()?,
        };
        let address = u64::from_str_radix(address, 16).ok()?;
        Some(Symbol { name: name.into(), address, size, is_data: kind == "OBJECT" })
    };
    succeed(Command::new("readelf").arg("-sW").arg(image)).lines().filter_map(symbol).collect()
}

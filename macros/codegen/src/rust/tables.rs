//! Spells a layout's statics, its readers, and the values that tell the readers where to look.

use std::borrow::Cow;

use super::code::{Code, MOST_NUMBERS};
use super::lints;
use super::source::COLUMNS;
use crate::layout::cells::{self, Cells};
use crate::layout::fold::{self, Fold, Level};
use crate::layout::matrix::{self, Matrix, Rectangle};
use crate::layout::plane;
use crate::layout::ranked::{self, Ranked};
use crate::layout::steps;

/// What the private module of a table needs.
pub(super) struct Tables<'a> {
    /// Those that get a static.
    stored: Vec<&'a Cells>,
    /// Those that a reader reads, as plain bytes. Templates declare the others as rows of numbers.
    as_bytes: Vec<&'a Cells>,
    readers: Vec<&'static str>,
}

/// A value's type and its spelling.
pub(super) type Typed = (&'static str, String);

impl<'a> Tables<'a> {
    pub fn new(stored: Vec<&'a Cells>) -> Self {
        Self { stored, as_bytes: Vec::new(), readers: Vec::new() }
    }

    /// Pastes a reader's source into the module, once.
    pub fn include(&mut self, reader: &'static str) {
        if !self.readers.contains(&reader) {
            self.readers.push(reader);
        }
    }

    /// The name of the static that holds these bytes, and how to get from it to them.
    pub fn array(&mut self, cells: &Cells) -> String {
        let twin = *self.stored.iter().find(|known| known.is_twin_of(cells)).expect("it is stored");
        if !self.as_bytes.iter().any(|&known| std::ptr::eq(known, twin)) {
            self.as_bytes.push(twin);
        }
        format!("{}{}", twin.array.name, if twin.alignment_bits() > 8 { ".0" } else { "" })
    }

    pub fn cells(&mut self, code: &mut Code<'_>, cells: &Cells) -> String {
        self.include(cells::READER);
        let Cells { ref array, bits, span, bias } = *cells;
        let array = if array.is_stored { self.array(cells) } else { format!("{:?}", array.bytes) };
        let fields = [
            format!("array: &{array}"),
            format!("bits: {bits}"),
            format!("span: {span}"),
            format!("bias: {bias}"),
        ];
        format!("Cells {{ {} }}", code.list(&fields))
    }

    pub fn optional_cells(&mut self, code: &mut Code<'_>, cells: &Option<Cells>) -> String {
        optional(cells.as_ref().map(|cells| self.cells(code, cells)))
    }

    pub fn ranked(&mut self, code: &mut Code<'_>, set: &Ranked) -> String {
        self.include(ranked::READER);
        let members = self.cells(code, &set.members);
        structure("Ranked", &[("members", &members), ("earlier", &self.cells(code, &set.earlier))])
    }

    pub fn rectangle(&mut self, code: &mut Code<'_>, rectangle: &Rectangle) -> Typed {
        self.include(matrix::RECTANGLE_READER);
        let cells = self.cells(code, &rectangle.cells);
        typed("Rectangle", &[("cells", &cells), ("strides", &debug(&rectangle.strides))])
    }

    pub fn matrix(&mut self, code: &mut Code<'_>, matrix: &Matrix) -> Typed {
        match matrix {
            Matrix::Rectangle(rectangle) => self.rectangle(code, rectangle),
            Matrix::Triangle(triangle) => {
                self.include(matrix::TRIANGLE_READER);
                typed("Triangle", &[("cells", &self.cells(code, &triangle.cells))])
            }
            Matrix::Folded(folded) => {
                self.include(matrix::FOLDED_READER);
                let fields: [Field<'_>; 4] = [
                    ("order", &self.optional_cells(code, &folded.order)),
                    ("is_all_pairs", &folded.is_all_pairs),
                    ("is_symmetric", &folded.is_symmetric),
                    ("fold", &self.fold(code, &folded.fold)),
                ];
                typed("Folded", &fields)
            }
            Matrix::Plane(plane) => {
                self.include(plane::READER);
                let fields: [Field<'_>; 4] = [
                    ("x_bits", &plane.x_bits),
                    ("heading_bits", &plane.heading_bits),
                    ("wall", &debug(&plane.wall)),
                    ("fold", &self.fold(code, &plane.fold)),
                ];
                typed("Plane", &fields)
            }
        }
    }

    pub fn fold(&mut self, code: &mut Code<'_>, fold: &Fold) -> String {
        self.include(fold::READER);
        let mut levels = Vec::new();
        for level in &fold.levels {
            levels.push(optional(level.as_ref().map(|level| self.level(code, level))));
        }
        structure(
            "Fold",
            &[("has_offsets", &fold.has_offsets), ("levels", &lines("[", &levels, "]"))],
        )
    }

    fn level(&mut self, code: &mut Code<'_>, level: &Level) -> String {
        structure(
            "Level",
            &[
                ("sides", &debug(&level.sides)),
                ("spans", &debug(&level.spans)),
                ("id_bits", &level.id_bits),
                ("cells", &self.cells(code, &level.cells)),
                ("offsets", &self.optional_cells(code, &level.offsets)),
            ],
        )
    }

    /// Whether a template may declare these cells as rows of numbers, and index them directly.
    pub fn suits_rows(&self, cells: &Cells, columns: usize) -> bool {
        let bytes = &cells.array.bytes;
        // At the deepest indent, with brackets and a comma.
        let fits = || 15 + columns * (digits(bytes) + 2) - 2 <= COLUMNS;
        let is_own = self.stored.iter().any(|&known| std::ptr::eq(known, cells));
        is_own && cells.bits == 8 && cells.bias == 0 && bytes.len() <= MOST_NUMBERS && fits()
    }

    /// Adds the statics and the readers that the code has named.
    pub fn add(self, code: &mut Code<'a>) {
        for reader in &self.readers {
            code.append("readers", &pasted(reader));
        }
        code.flag("reads_cells", self.readers.contains(&cells::READER));
        lints::set_for_tables(code, self.readers.iter().any(|&reader| reader != steps::READER));
        code.fill(include_str!("templates/arrays.rs"));
        for cells in self.as_bytes {
            let bytes = code.bytes(&cells.array.name, Cow::Borrowed(&cells.array.bytes));
            code.set("static", &cells.array.name);
            code.set("length", cells.array.bytes.len());
            code.set("bytes", bytes);
            code.set("alignment", format!("u{}", cells.alignment_bits()));
            code.flag("is_aligned", cells.alignment_bits() > 8);
            code.fill(include_str!("templates/static.rs"));
        }
    }
}

/// A reader without its imports, and private to the module that it joins.
fn pasted(reader: &str) -> String {
    let mut text = String::new();
    for line in reader.lines().filter(|line| !line.starts_with("use ")) {
        text += &line.replacen("pub(crate) ", "", 1).replacen("pub ", "", 1);
        text.push('\n');
    }
    text
}

/// The bytes as rows of equal length, with their columns lined up.
pub(super) fn rows(bytes: &[u8], columns: usize) -> String {
    let width = digits(bytes);
    let mut text = String::new();
    for row in bytes.chunks(columns) {
        let numbers: Vec<_> = row.iter().map(|byte| format!("{byte:width$}")).collect();
        text += &format!("[{}],\n", numbers.join(", "));
    }
    text
}

fn digits(bytes: &[u8]) -> usize {
    bytes.iter().max().map_or(1, |largest| largest.to_string().len())
}

pub(super) type Field<'a> = (&'a str, &'a dyn std::fmt::Display);

/// A struct's value, with a line for each field.
pub(super) fn structure(name: &str, fields: &[Field<'_>]) -> String {
    let fields: Vec<_> = fields.iter().map(|(field, value)| format!("{field}: {value}")).collect();
    lines(&format!("{name} {{"), &fields, "}")
}

pub(super) fn typed(name: &'static str, fields: &[Field<'_>]) -> Typed {
    (name, structure(name, fields))
}

pub(super) fn lines(open: &str, items: &[String], close: &str) -> String {
    let mut text = format!("{open}\n");
    for item in items {
        text += &format!("    {},\n", item.replace('\n', "\n    "));
    }
    text + close
}

pub(super) fn optional(value: Option<String>) -> String {
    value.map_or("None".to_owned(), |value| format!("Some({value})"))
}

/// Numbers, and tuples, arrays and options of them, print as Rust spells them.
pub(super) fn debug(value: &dyn std::fmt::Debug) -> String {
    format!("{value:?}")
}

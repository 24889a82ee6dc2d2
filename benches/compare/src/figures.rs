//! What was measured, and tables that compare it.

use std::collections::HashMap;

use crate::checkout::Checkout;
use crate::measure::Cost;
use crate::report::{self, grouped};

/// Each figure by its name, which is a contender's and then a subject's: `compact step_to`.
pub type Figures = HashMap<String, f64>;

/// A figure whose name ends so is a checksum, and must be the same whoever gives it.
pub const ANSWERS: &str = "answers";

/// Reads a name, a tab and a figure from each line.
pub fn parse(printed: &str) -> Result<Figures, String> {
    let figure = |line: &str| {
        let (name, figure) = line.split_once('\t')?;
        Some((name.to_owned(), figure.parse().ok()?))
    };
    printed.lines().map(|line| figure(line).ok_or(format!("printed {line:?}"))).collect()
}

/// The figures of one case.
#[derive(Clone)]
pub struct Row {
    label: String,
    figures: Figures,
    has_failed: bool,
}

impl Row {
    pub fn new(label: &str) -> Self {
        eprintln!("measuring {label}");
        Self { label: label.into(), figures: Figures::new(), has_failed: false }
    }

    /// Keeps the least of the figures of one name, since noise only adds to them.
    pub fn set(&mut self, name: &str, figure: f64) {
        let least = self.figures.entry(name.into()).or_insert(figure);
        *least = least.min(figure);
    }

    /// Sets a contender's `seconds`, `CPU` and `MB`.
    pub fn set_cost(&mut self, contender: &str, cost: Cost) {
        self.set(&format!("{contender} seconds"), cost.seconds);
        self.set(&format!("{contender} CPU"), cost.cpu_seconds);
        let peak = self.figures.entry(format!("{contender} MB")).or_default();
        *peak = peak.max(cost.megabytes as f64);
    }

    /// Passes a value on, or reports the failure and marks the row.
    pub fn check<T>(&mut self, contender: &str, result: Result<T, String>) -> Option<T> {
        self.has_failed |= result.is_err();
        report::check(&format!("{}: {contender}", self.label), result)
    }

    /// Fails the row unless a checksum is the same as the others of its name.
    pub fn agree(&mut self, contender: &str, name: &str, checksum: f64) {
        let agrees = *self.figures.entry(name.into()).or_insert(checksum) == checksum;
        self.check(contender, agrees.then_some(()).ok_or(format!("its {name} differ")));
    }

    /// Takes in what one checkout's program measured.
    pub fn add(&mut self, checkout: &Checkout, figures: Result<Figures, String>) {
        let contender = checkout.name("program");
        for (name, figure) in self.check(&contender, figures).unwrap_or_default() {
            if name.ends_with(ANSWERS) {
                self.agree(&contender, &name, figure);
            } else {
                self.set(&checkout.name(&name), figure);
            }
        }
    }

    /// Each figure over that of the same name in `other`.
    pub fn over(&self, other: &Self) -> Self {
        let ratio = |(name, figure): (&String, &f64)| {
            Some((name.clone(), figure / other.figures.get(name)?))
        };
        Self {
            label: "the last row over the one before".into(),
            figures: self.figures.iter().filter_map(ratio).collect(),
            has_failed: self.has_failed || other.has_failed,
        }
    }
}

/// A table with a column for each contender, and then one for each ratio of two.
#[derive(Clone, Copy, Default)]
pub struct Comparison<'a> {
    pub caption: &'a str,
    /// What follows a contender's name in the name of its figure, if anything.
    pub subject: &'a str,
    pub contenders: &'a [&'a str],
    pub ratios: &'a [(&'a str, &'a str)],
}

impl Comparison<'_> {
    /// Leaves out the columns that no row has a figure for.
    pub fn print(self, rows: &[Row]) {
        let figure = |row: &Row, contender: &str| {
            row.figures.get(format!("{contender} {}", self.subject).trim_end()).copied()
        };
        let mut columns = Vec::new();
        for &contender in self.contenders {
            let figures = rows.iter().map(|row| figure(row, contender)).collect();
            columns.push(Column { heading: contender.into(), figures, is_ratio: false });
        }
        for &(above, below) in self.ratios {
            let ratio = |row| Some(figure(row, above)? / figure(row, below)?);
            let figures = rows.iter().map(ratio).collect();
            columns.push(Column { heading: format!("{above} / {below}"), figures, is_ratio: true });
        }
        columns.retain(|column| column.figures.iter().any(Option::is_some));

        let mut lines = Vec::new();
        for (at, row) in rows.iter().enumerate() {
            let mark = if row.has_failed { " (**failed**)" } else { "" };
            let mut cells = vec![format!("{}{mark}", row.label)];
            cells.extend(
                columns.iter().map(|column| column.figures[at].map_or(String::new(), shown)),
            );
            lines.push(cells);
        }
        if rows.len() > 1 && columns.iter().any(|column| column.is_ratio) {
            let mut cells = vec![format!("Geometric mean of {}", rows.len())];
            let bold = |mean| format!("**{}**", shown(mean));
            cells.extend(columns.iter().map(|column| column.mean().map_or(String::new(), bold)));
            lines.push(cells);
        }
        let mut headings = vec!["Case"];
        headings.extend(columns.iter().map(|column| column.heading.as_str()));
        report::table(self.caption, &headings, lines);
    }
}

struct Column {
    heading: String,
    figures: Vec<Option<f64>>,
    is_ratio: bool,
}

impl Column {
    /// The geometric mean of ratios, if every row has one.
    fn mean(&self) -> Option<f64> {
        let logarithms = self.figures.iter().map(|figure| figure.map(f64::ln));
        let sum = logarithms.sum::<Option<f64>>().filter(|_| self.is_ratio)?;
        Some((sum / self.figures.len() as f64).exp())
    }
}

/// Three significant digits, or all those of a whole number.
fn shown(figure: f64) -> String {
    if figure >= 100.0 || figure.fract() == 0.0 {
        return grouped(figure.round() as usize);
    }
    let decimals = (2.0 - figure.log10().floor()) as usize;
    format!("{figure:.decimals$}")
}

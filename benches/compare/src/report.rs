//! Markdown on standard output, and failures on standard error.

use std::sync::atomic::{AtomicBool, Ordering};

static HAS_FAILED: AtomicBool = AtomicBool::new(false);

/// The cell that stands for a figure that could not be measured.
pub const FAILED: &str = "failed";

/// Passes a value on, or reports the failure so that the run can continue.
pub fn check<T>(subject: &str, result: Result<T, String>) -> Option<T> {
    if let Err(message) = &result {
        eprintln!("{subject} failed: {message}");
        HAS_FAILED.store(true, Ordering::Relaxed);
    }
    result.ok()
}

pub fn has_failed() -> bool {
    HAS_FAILED.load(Ordering::Relaxed)
}

/// Prints a captioned table, unless it has no rows. Short rows are filled out with blanks.
pub fn table(caption: &str, columns: &[&str], rows: impl IntoIterator<Item = Vec<String>>) {
    // Making a row may print, so all are made before the table starts.
    let rows: Vec<_> = rows.into_iter().collect();
    if rows.is_empty() {
        return;
    }
    println!("{caption}\n\n| {} |", columns.join(" | "));
    println!("|{}", " --- |".repeat(columns.len()));
    for mut cells in rows {
        cells.resize(columns.len(), String::new());
        println!("| {} |", cells.join(" | "));
    }
    println!();
}

/// A count with its thousands separated.
pub fn grouped(count: usize) -> String {
    match count / 1000 {
        0 => count.to_string(),
        thousands => format!("{},{:03}", grouped(thousands), count % 1000),
    }
}

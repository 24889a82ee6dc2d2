//! How quickly each limit refuses, at the worst input known for it.

use super::Settings;
use crate::checkout::Checkout;
use crate::declarations::goals_option;
use crate::measure::summary;
use crate::package::{MAIN, Package};
use crate::report::{self, FAILED};

const MAP_FILE_BYTES: usize = 16 << 20;

struct Refusal {
    label: &'static str,
    options: String,
    /// A file's name, and a line that it holds so many times.
    file: Option<(&'static str, String, usize)>,
}

fn refusals() -> [Refusal; 12] {
    let board = |label, options: &str| Refusal { label, options: options.into(), file: None };
    let goals = |label, side: i32, piece, count: i32| {
        let goals = goals_option((0..count).map(|goal| (goal % side, goal / side)));
        board(label, &format!("size = ({side}, {side}), moves = [{piece}], {goals}"))
    };
    let file = |label, name: &'static str, line: String, lines| {
        let tiles = if name.ends_with(".csv") { "tiles = { _: 1 }" } else { "" };
        let options = format!("map_file = {name:?}, moves = [king], {tiles}");
        Refusal { label, options, file: Some((name, line + "\n", lines)) }
    };
    [
        board("places: king 1024x1024", "size = (1024, 1024), moves = [king]"),
        board(
            "places: king 1024x1024, `reachable_from`",
            "size = (1024, 1024), moves = [king], reachable_from = (0, 0)",
        ),
        board("places x edges: queen 64x64", "size = (64, 64), moves = [queen]"),
        board(
            "table bytes: 128x64, large costs",
            "size = (128, 64), moves = [orthogonal: 700, diagonal: 990]",
        ),
        goals("edges: queen 1024x1024, 1 goal", 1024, "queen", 1),
        goals("goals: king 65x65, 4,097 goals", 65, "king", 4097),
        goals("places x goals: king 1024x1024, 65 goals", 1024, "king", 65),
        goals("goals x edges: queen 128x128, 200 goals", 128, "queen", 200),
        file("file size: one long line", "long.txt", ".".repeat(MAP_FILE_BYTES), 1),
        file("height: 16 MiB of short lines", "tall.txt", ".".into(), MAP_FILE_BYTES / 2),
        file("tiles: 16 MiB of CSV", "area.csv", "1,".repeat(2047), 4096),
        file("places: 1024x1024 of CSV", "places.csv", "\"1234567\", -1,".repeat(512), 1024),
    ]
}

fn row(package: &Package, refusal: Refusal, settings: &Settings) -> Vec<String> {
    let Refusal { label, options, file } = refusal;
    if let Some((name, line, lines)) = file {
        package.write(name, line.repeat(lines));
    }
    package.write(MAIN, format!("#[hoptable::grid({options})] struct Table; fn main() {{}}"));
    let (costs, logs): (Vec<_>, Vec<_>) =
        settings.rounds(1, 0.3).map(|_| package.try_build()).unzip();
    let error =
        logs[0].as_deref().and_then(|log| log.lines().find(|line| line.starts_with("error")));
    // Any other error would be timed as a quick refusal.
    let refused = match error {
        Some(error) if error.contains("limit") => Ok(error.trim_start_matches("error: ")),
        other => Err(other.unwrap_or("it was accepted").into()),
    };
    match report::check(label, refused).zip(summary(&costs)) {
        Some((message, cost)) => vec![
            label.into(),
            format!("{:.2}", cost.seconds),
            cost.megabytes.to_string(),
            message.split(';').next().unwrap().into(),
        ],
        None => vec![label.into(), FAILED.into()],
    }
}

pub fn run(settings: &Settings) {
    let selected: Vec<_> = refusals().into_iter().filter(|r| settings.selects(r.label)).collect();
    let checkout = Checkout::current();
    let package = Package::new(&checkout, "limits", &checkout.for_macros(&[]));
    package.write(MAIN, "fn main() {}");
    if selected.is_empty() || report::check("limits", package.build()).is_none() {
        return;
    }
    report::table(
        "The whole failing build.",
        &["Refused", "Seconds", "Peak MB", "Error"],
        selected.into_iter().map(|refusal| row(&package, refusal, settings)),
    );
}

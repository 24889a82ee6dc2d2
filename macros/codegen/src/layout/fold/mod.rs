//! Folding: a table cut into blocks, with equal blocks stored once, and the same done to the rest.
//!
//! Near places have the same distances to a distant group of goals but for a constant, and the same
//! first moves. So a cell is an *id* and an *offset*. At the bottom, a distance is an offset, with
//! id 1 for no route, and a move is an id. Above, the id names a block of the level below, and the
//! offset was subtracted from all of that block. A query walks down the levels, adding offsets.

mod blocks;
mod level;
mod order;
mod plan;
mod reader;
mod sheet;
mod source;
mod space;
mod tally;

pub(super) use self::blocks::Blocks;
use self::level::Encoder;
pub(super) use self::order::{Order, orders};
pub(crate) use self::reader::{Fold, Level};
use self::sheet::Sheet;
pub(super) use self::source::Source;
pub(super) use self::space::{Point, Space, Span};
use super::cells::Cells;

pub(crate) const READER: &str = include_str!("reader.rs");

/// The folds that a search has picked, not yet encoded.
pub(super) struct Draft<'a> {
    source: &'a Source<'a>,
    first: Sheet,
    plan: plan::Plan,
}

impl<'a> Draft<'a> {
    /// With `may_give_up`, this is `None` for a large table in which nearly no block recurs.
    pub fn search(source: &'a Source<'a>, may_give_up: bool) -> Option<Self> {
        let first = Sheet::first(source, source.least_span, may_give_up)?;
        let (tallies, first) = tally::tallies(source, first);
        Some(Self { source, first, plan: plan::cheapest(source, &tallies) })
    }

    /// Close to the size of the fold, and seldom below it.
    pub fn bytes(&self) -> usize {
        (self.plan.bits / 8) as usize
    }

    pub fn encode(self) -> Fold {
        let spare_bytes = if self.source.favours_speed { 16 + self.bytes() / 40 } else { 0 };
        let Self { source, first, plan } = self;
        let encoder = Encoder { source, spare_bytes };
        let fold =
            |sheet: &Sheet, span| sheet.fold(source, span, false).expect("it cannot give up");
        let mut sheet = first;
        if sheet.span != plan.spans[0] {
            let upper = fold(&sheet, plan.spans[0]);
            let blocks = sheet.expand_blocks(source, &upper);
            sheet = upper;
            sheet.blocks = blocks;
        }
        // From the bottom up, and so from the end of the list.
        let mut levels = [const { None }; 5];
        let mut lower = Span::CELL;
        for (height, &span) in plan.spans.iter().enumerate() {
            if height > 0 {
                sheet = fold(&sheet, span);
            }
            let sides = source.space.shape(lower, span).map(|power| 1 << power);
            levels[plan.spans.len() - height] =
                Some(encoder.level(height, &sheet.blocks, sides, lower));
            lower = span;
        }
        let top = source.space.in_blocks(lower);
        let sides = [sheet.rows as u32, top.height, top.width];
        levels[0] = Some(encoder.level(plan.spans.len(), &sheet.spread(source), sides, lower));
        Fold { has_offsets: source.has_offsets(), levels }
    }
}

impl Fold {
    /// The smallest fold that a quick search finds, however little it saves.
    pub(super) fn encode(source: &Source<'_>) -> Self {
        Draft::search(source, false).expect("it cannot give up").encode()
    }

    pub(super) fn tables(&self) -> Vec<&Cells> {
        let mut tables = Vec::new();
        for level in self.levels.iter().flatten() {
            tables.push(&level.cells);
            tables.extend(&level.offsets);
        }
        tables
    }
}

//! Where a table's columns lie, and which of them share a block.

/// How much of a table a block covers: two to the power `rows` of its rows, and a part of the
/// space that has been doubled `depth` times.
#[derive(Clone, Copy, PartialEq)]
pub(in crate::layout) struct Span {
    pub rows: u32,
    pub depth: u32,
}

impl Span {
    pub const CELL: Self = Self { rows: 0, depth: 0 };

    pub fn bits(self) -> u32 {
        self.rows + self.depth
    }

    pub fn fits_in(self, other: Self) -> bool {
        self.rows <= other.rows && self.depth <= other.depth
    }
}

/// A map's plane, or with a height of 1, a line.
#[derive(Clone, Copy)]
pub(in crate::layout) struct Space {
    pub width: u32,
    pub height: u32,
}

/// An (x, y).
pub(in crate::layout) type Point = (u32, u32);

/// In place of a column: solid wall.
pub(super) const WALL: u32 = u32::MAX;

/// Columns, gathered into blocks.
pub(super) struct Grouping {
    /// Where each block lies, counted in blocks. Only those that hold a column are here, so the
    /// work follows the open tiles and not the area.
    pub points: Vec<Point>,
    /// For each block, the column in each of its slots, line by line.
    pub picks: Vec<u32>,
}

impl Space {
    pub fn line(length: usize) -> Self {
        Self { width: length as u32, height: 1 }
    }

    /// A span's powers of two along the rows, y and x. It doubles along x and y in turn, until
    /// one of them is covered.
    pub fn powers(self, span: Span) -> [u32; 3] {
        let most_x = self.width.next_power_of_two().ilog2();
        let most_y = self.height.next_power_of_two().ilog2();
        let y = (span.depth / 2).max(span.depth.saturating_sub(most_x)).min(most_y);
        [span.rows, y, span.depth - y]
    }

    /// The powers of two of a block that covers `upper` with cells that cover `lower`.
    pub fn shape(self, lower: Span, upper: Span) -> [u32; 3] {
        let [rows, y, x] = self.powers(upper);
        let [lower_rows, lower_y, lower_x] = self.powers(lower);
        [rows - lower_rows, y - lower_y, x - lower_x]
    }

    /// The space, counted in blocks.
    pub fn in_blocks(self, span: Span) -> Self {
        let [_, y, x] = self.powers(span);
        Self { width: self.width.div_ceil(1 << x), height: self.height.div_ceil(1 << y) }
    }

    pub fn area(self) -> usize {
        self.width as usize * self.height as usize
    }

    /// Gathers columns that each cover `lower` into blocks that cover `upper`. A slot with no column
    /// gets `WALL` if walls matter. If not, it repeats a column, which adds no new pattern.
    pub(super) fn group(
        self,
        columns: &[Point],
        lower: Span,
        upper: Span,
        has_walls: bool,
    ) -> Grouping {
        let [_, y_bits, x_bits] = self.shape(lower, upper);
        let blocks = self.in_blocks(upper);
        let slots = 1 << (y_bits + x_bits);
        let mut points = Vec::new();
        let mut all_picks = vec![0; columns.len().min(blocks.area()) * slots];
        // Where each block's picks end, or 0.
        let mut all_ends = vec![0_u32; blocks.area()];
        let picks = all_picks.as_mut_slice();
        let ends = all_ends.as_mut_slice();
        let mut used = 0;
        let mut column = 0;
        while column < columns.len() {
            let (x, y) = columns[column];
            let end = &mut ends[((y >> y_bits) * blocks.width + (x >> x_bits)) as usize];
            if *end == 0 {
                points.push((x >> x_bits, y >> y_bits));
                let filler = if has_walls { WALL } else { column as u32 };
                while used < points.len() * slots {
                    picks[used] = filler;
                    used += 1;
                }
                *end = used as u32;
            }
            let slot = (y & ((1 << y_bits) - 1)) << x_bits | x & ((1 << x_bits) - 1);
            picks[*end as usize - slots + slot as usize] = column as u32;
            column += 1;
        }
        all_picks.truncate(used);
        Grouping { points, picks: all_picks }
    }
}

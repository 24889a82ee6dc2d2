//! Numbers distinct blocks in order of appearance. A `HashMap` is far slower at opt-level 0.

pub(in crate::layout) struct Blocks {
    /// The cells in one block.
    size: usize,
    /// It has room for a quarter as many blocks as there are slots.
    cells: Box<[u64]>,
    hashes: Vec<u64>,
    /// Open addressing by a hash's top bits: 0, or one more than a block's number.
    slots: Box<[u32]>,
    shift: u32,
}

impl Blocks {
    pub fn new(size: usize) -> Self {
        let cells = vec![0; 4 * size].into();
        Self { size, cells, hashes: Vec::new(), slots: [0; 16].into(), shift: u64::BITS - 4 }
    }

    /// A block's hash, from that of its earlier cells, or 0, and one more cell.
    #[inline(always)]
    pub fn hash(earlier: u64, cell: u64) -> u64 {
        (earlier ^ earlier >> 32 ^ cell).wrapping_mul(0x9e37_79b9_7f4a_7c15)
    }

    #[inline(always)]
    pub fn id(&mut self, block: &[u64], hash: u64) -> u32 {
        let mut slot = (hash >> self.shift) as usize;
        while self.slots[slot] != 0 {
            let id = self.slots[slot].wrapping_sub(1);
            let mut at = (id as usize).wrapping_mul(self.size);
            let mut unmatched = block;
            while let [cell, ref rest @ ..] = *unmatched
                && cell == self.cells[at]
            {
                at = at.wrapping_add(1);
                unmatched = rest;
            }
            if unmatched.is_empty() {
                return id;
            }
            slot = (slot + 1) & (self.slots.len() - 1);
        }
        self.add(block, hash, slot)
    }

    fn add(&mut self, block: &[u64], hash: u64, slot: usize) -> u32 {
        let id = self.count();
        self.cells[id * self.size..][..self.size].copy_from_slice(block);
        self.hashes.push(hash);
        self.slots[slot] = id as u32 + 1;
        if 4 * self.count() == self.slots.len() {
            self.grow();
        }
        id as u32
    }

    fn grow(&mut self) {
        let mut cells = vec![0; 2 * self.cells.len()];
        cells[..self.cells.len()].copy_from_slice(&self.cells);
        self.cells = cells.into();
        self.slots = vec![0; 2 * self.slots.len()].into();
        self.shift -= 1;
        let mut number = 0;
        for hash in &self.hashes {
            let mut slot = (hash >> self.shift) as usize;
            while self.slots[slot] != 0 {
                slot = (slot + 1) & (self.slots.len() - 1);
            }
            number += 1;
            self.slots[slot] = number;
        }
    }

    pub fn count(&self) -> usize {
        self.hashes.len()
    }

    /// The blocks, end to end.
    pub fn into_cells(self) -> Vec<u64> {
        let length = self.count() * self.size;
        let mut cells = self.cells.into_vec();
        cells.truncate(length);
        cells
    }
}

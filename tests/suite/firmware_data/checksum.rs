// The host and the chip both compile this file.

/// Depends on each number added, and on their order.
#[derive(Default)]
pub struct Checksum(pub u32);

impl Checksum {
    pub fn add(&mut self, number: u32) {
        self.0 = (self.0.rotate_left(5) ^ number).wrapping_mul(0x0100_0193).wrapping_add(1);
    }
}

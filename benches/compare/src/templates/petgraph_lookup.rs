static TABLE: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/table.bin"));

fn distance(from: usize, goal: usize) -> u32 {
    let width = TABLE.len() / (COUNT * COUNT);
    let mut cell = [0; 4];
    cell[..width].copy_from_slice(&TABLE[(from * COUNT + goal) * width..][..width]);
    u32::from_le_bytes(cell)
}

/// Spells a square such as `a1` at the end of `text`. A rank has up to four digits.
pub(super) fn square_name(x: i32, y: i32, text: &mut [u8; 5]) -> &str {
    let mut start = 4_usize;
    let mut rank = y.cast_unsigned().wrapping_add(1);
    while rank > 0 && start > 0 {
        text[start] = b'0'.wrapping_add(rank.rem_euclid(10) as u8);
        rank = rank.div_euclid(10);
        start = start.wrapping_sub(1);
    }
    text[start] = b'a'.wrapping_add(x.cast_unsigned() as u8);
    str::from_utf8(&text[start..]).unwrap_or("")
}

/// The coordinates of a name in either case, or some that are off every board.
pub(super) fn parse_square(text: &str) -> (i32, i32) {
    match (text.as_bytes(), text.get(1..).unwrap_or("").parse::<u16>()) {
        (&[file, b'1'..=b'9', ..], Ok(rank)) => {
            let x = file.to_ascii_lowercase().wrapping_sub(b'a');
            (x as i32, (rank as i32).wrapping_sub(1))
        }
        _ => (-1, -1),
    }
}

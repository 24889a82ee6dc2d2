//! Writes a tile layer's cells in each way that Tiled can, with no library.

#[derive(Clone, Copy, Debug)]
pub enum Encoding {
    Csv,
    Base64,
    Zlib,
    Gzip,
}

pub const ENCODINGS: [Encoding; 4] =
    [Encoding::Csv, Encoding::Base64, Encoding::Zlib, Encoding::Gzip];

impl Encoding {
    /// The `<data>` element.
    pub fn data(self, gids: &[u32]) -> String {
        let bytes: Vec<_> = gids.iter().flat_map(|gid| gid.to_le_bytes()).collect();
        let (attributes, text) = match self {
            Self::Csv => ("\"csv\"", Vec::from_iter(gids.iter().map(u32::to_string)).join(",")),
            Self::Base64 => ("\"base64\"", base64(&bytes)),
            Self::Zlib => ("\"base64\" compression=\"zlib\"", base64(&zlib(&bytes))),
            Self::Gzip => ("\"base64\" compression=\"gzip\"", base64(&gzip(&bytes))),
        };
        format!("<data encoding={attributes}>\n{text}\n</data>")
    }
}

fn base64(bytes: &[u8]) -> String {
    const DIGITS: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    let mut text = String::new();
    for chunk in bytes.chunks(3) {
        let bits = (0..3).fold(0, |bits, at| bits << 8 | *chunk.get(at).unwrap_or(&0) as usize);
        for at in 0..4 {
            text.push(if at > chunk.len() {
                '='
            } else {
                DIGITS[bits >> (18 - 6 * at) & 63].into()
            });
        }
    }
    text
}

/// One deflate block, stored as it is.
fn deflate(bytes: &[u8]) -> Vec<u8> {
    let length = u16::try_from(bytes.len()).unwrap();
    [&[1][..], &length.to_le_bytes(), &(!length).to_le_bytes(), bytes].concat()
}

fn zlib(bytes: &[u8]) -> Vec<u8> {
    let mut sum = 1;
    let mut sum_of_sums = 0;
    for &byte in bytes {
        sum = (sum + u32::from(byte)) % 65521;
        sum_of_sums = (sum_of_sums + sum) % 65521;
    }
    [&[0x78, 1][..], &deflate(bytes), &(sum_of_sums << 16 | sum).to_be_bytes()].concat()
}

fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut crc = u32::MAX;
    for &byte in bytes {
        crc = (0..8).fold(crc ^ u32::from(byte), |crc, _| crc >> 1 ^ ((crc & 1) * 0xedb8_8320));
    }
    let header = [0x1f, 0x8b, 8, 0, 0, 0, 0, 0, 0, 255];
    let length = bytes.len() as u32;
    [&header[..], &deflate(bytes), &(!crc).to_le_bytes(), &length.to_le_bytes()].concat()
}

//! The built-in tables, which `build.rs` describes.

include!(concat!(env!("OUT_DIR"), "/knight.rs"));
include!(concat!(env!("OUT_DIR"), "/costly_knight.rs"));

impl From<Knight> for CostlyKnight {
    #[inline]
    fn from(square: Knight) -> Self {
        Self::ALL[square.index()]
    }
}

impl From<CostlyKnight> for Knight {
    #[inline]
    fn from(square: CostlyKnight) -> Self {
        Self::ALL[square.index()]
    }
}

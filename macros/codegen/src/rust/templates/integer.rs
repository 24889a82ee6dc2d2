//in index
let index = key_of(self) as usize;
// This tells the compiler that an array of `COUNT` needs no bounds check.
if index < Self::COUNT { index } else { $last_index }
//in from_index
if index < Self::COUNT { place_of(Some(index as u32)) } else { None }

//in last_items
//binds end first places rest runs
/// The places whose keys lie in some runs. A run is its first key and its end, in four bytes each.
$allow_long_loop
const fn places_in<const COUNT: usize>(runs: &[u8]) -> [Place; COUNT] {
    let mut places = [Place { key: Key::FIRST }; COUNT];
    let mut runs = <[u8]>::as_chunks(runs).0;
    let mut index = 0;
    while let Some((&[first, end], rest)) = <[_]>::split_first_chunk(runs) {
        let mut key = u32::from_le_bytes(first);
        let end = u32::from_le_bytes(end);
        while key < end {
            places[index].key.0 = key$as_integer;
            index += 1;
            key += 1;
        }
        runs = rest;
    }
    places
}

//in key
/// The number by which the tables know a place.
#[derive(Clone, Copy, Hash, PartialEq, Eq, PartialOrd, Ord)]
#[repr(transparent)]
pub(super) struct Key(pub $integer);

impl Key {
    pub(super) const FIRST: Self = Self::of($first_key);

    pub(super) const fn of(key: u32) -> Self { Self(key$as_integer) }

    #[inline(always)]
    pub(super) const fn get(self) -> u32 { self.0$as_u32 }
}
//if derives_default

impl Default for Key {
    fn default() -> Self { Self::FIRST }
}
//end

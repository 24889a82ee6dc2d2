//in index
//if is_plane
let index = tables::index(key_of(self)) as usize;
//else
let index = key_of(self) as usize;
//end
// This tells the compiler that an array of `COUNT` needs no bounds check.
if index < Self::COUNT { index } else { $last_index }
//in from_index
//if is_plane
if index < Self::COUNT { place_of(Some(tables::key(index as u32))) } else { None }
//else
if index < Self::COUNT { place_of(Some(index as u32)) } else { None }
//end

//in last_items
//binds both bytes end places run runs
/// The places whose keys lie in some runs, each a first key and an end in four bytes each.
/// Each call would count towards rustc's limit on the work of a constant, so it makes few.
const fn places_in<const COUNT: usize>(bytes: &[u8]) -> [Place; COUNT] {
    let runs = <[u8]>::as_chunks::<8>(bytes).0;
    let mut places = [Place { key: Key::FIRST }; COUNT];
    let mut index = 0;
    let mut run = 0;
    while index < COUNT {
        let both = u64::from_le_bytes(runs[run]);
        let mut key = both as u32;
        let end = (both >> 32_u32) as u32;
        while key < end {
            //if has_niche
            //binds stored
            if let Some(stored) = NonZero::new(key$as_integer + 1) {
                places[index].key.0 = stored;
            }
            //else
            places[index].key.0 = key$as_integer;
            //end
            index += 1;
            key += 1;
        }
        run += 1;
    }
    places
}

//in key
//if has_niche
use ::core::num::NonZero;

/// The number by which the tables know a place, stored one higher so that `None` can be 0.
//else
/// The number by which the tables know a place.
//end
#[derive(Clone, Copy, Hash, PartialEq, Eq, PartialOrd, Ord)]
#[repr(transparent)]
//if has_niche
pub(super) struct Key(pub NonZero<$integer>);
//else
pub(super) struct Key(pub $integer);
//end

impl Key {
    pub(super) const FIRST: Self = Self::of($first_key);

    //if has_niche
    #[inline(always)]
    pub(super) const fn of(key: u32) -> Self {
        match NonZero::new(key.wrapping_add(1)$as_integer) {
            Some(stored) => Self(stored),
            None => Self(NonZero::<$integer>::MAX),
        }
    }

    #[inline(always)]
    pub(super) const fn get(self) -> u32 { u32::wrapping_sub(self.0.get()$as_u32, 1) }
    //else
    #[inline(always)]
    pub(super) const fn of(key: u32) -> Self { Self(key$as_integer) }

    #[inline(always)]
    pub(super) const fn get(self) -> u32 { self.0$as_u32 }
    //end
}
//if derives_default

impl Default for Key {
    fn default() -> Self { Self::FIRST }
}
//end

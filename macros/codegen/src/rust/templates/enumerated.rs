//in from_index
if let Some(key) = Key::new(index) { Some(Self { key }) } else { None }

//in last_items
//binds places
$section
static PLACES: [Place; $count] = {
    let mut places = [Place { key: Key::P0 }; $count];
    let mut index = 0;
    while index < $count {
        places[index].key = $module::KEYS[index];
        index += 1;
    }
    places
};

//in key
/// One variant for each place, so that the compiler drops the bounds checks.
#[derive(Clone, Copy, Hash, PartialEq, Eq, PartialOrd, Ord)]
//if derives_default
#[derive(Default)]
//end
#[repr($integer)]
pub(super) enum Key { $declared_variants }
use self::Key::*;
pub(super) const KEYS: &[Key; $count] = &[$variants];

impl Key {
    /// The optimiser sees through this `match`, so it reads no table.
    #[inline]
    pub(super) const fn new(index: usize) -> Option<Self> {
        if index >= $count { return None; }
        Some(match index as $integer { $arms })
    }
}

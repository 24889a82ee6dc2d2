//in declarations
//if is_struct
$attributes
$generated
#[derive(::core::clone::Clone, ::core::marker::Copy, ::core::hash::Hash)]
#[derive(::core::cmp::PartialEq, ::core::cmp::Eq, ::core::cmp::PartialOrd, ::core::cmp::Ord)]
$visibility struct $Name { key: $module::Key }
//end

//in constants
/// The number of places.
$pub const COUNT: usize = $count;
/// Every place, in index order.
$pub const ALL: &'static [Self; $count] = &$all;

//in methods
//binds index
/// This place's position in `ALL`.
#[inline(always)] #[must_use]
$pub const fn index(self) -> usize {
    $index
}

/// The place at `index` in `ALL`, if there is one.
#[inline] #[must_use]
$pub const fn from_index(index: usize) -> Option<Self> {
    $from_index
}

//in items
//binds key place
#[inline(always)]
const fn key_of(place: Place) -> u32 { $key_of }
#[inline(always)]
const fn place_of(key: Option<u32>) -> Option<Place> {
    if let Some(key) = key { $place_of } else { None }
}


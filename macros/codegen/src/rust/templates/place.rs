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
//if is_enumerated
$pub const fn index(self) -> usize { self.key as usize }
//else
$pub const fn index(self) -> usize {
    $index
}
//end

/// The place at `index` in `ALL`, if there is one.
#[inline] #[must_use]
$pub const fn from_index(index: usize) -> Option<Self> {
    $from_index
}

//in items
//binds key next place
#[inline(always)] const fn key_of(place: Place) -> u32 { $key_of }
#[inline(always)] const fn place_of(next: Option<u32>) -> Option<Place> {
    if let Some(key) = next { $place_of } else { None }
}


//in captures
// Through an alias, rustc would search all the variants for each one that is named.
//if is_listed
$section
static __PLACES: [$Name; $count] = [$variants];
//else
const fn __places() -> [$Name; $count] { [$variants] }
const fn __node(__index: ::core::primitive::usize) -> ::core::option::Option<$Name> {
    ::core::option::Option::Some(match __index {
        $place_arms,
        _ => return ::core::option::Option::None,
    })
}
//end
//if has_discriminants
#[inline(always)]
const fn __index_of(__place: $Name) -> ::core::primitive::usize {
    match __place { $index_arms }
}
//end

//in index
//if has_discriminants
__index_of(self)
//else
self as usize
//end

//in from_index
//if is_listed
if index < Self::COUNT { Some(__PLACES[index]) } else { None }
//else
__node(index)
//end

//in all
//if is_listed
__PLACES
//else
//binds places
{
    // The `let` keeps rustc from working this out unless it is used.
    let places = __places();
    places
}
//end

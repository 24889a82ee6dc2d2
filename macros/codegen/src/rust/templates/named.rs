//in index
//if has_discriminants
match self { $index_arms }
//else
self as usize
//end
//if is_listed
//in from_index
if index < Self::COUNT { Some(PLACES[index]) } else { None }
//in last_items
$section
static PLACES: [Place; $count] = [$variants];
//else
//in from_index
Some(match index { $place_arms, _ => return None })
//in all
//binds places
{
    // The `let` keeps rustc from working this out unless it is used.
    let places = [$variants];
    places
}
//end

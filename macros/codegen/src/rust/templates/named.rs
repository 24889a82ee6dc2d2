//in index
//if has_discriminants
match self { $index_arms }
//else
self as usize
//end
//in from_index
if index < Self::COUNT { Some(PLACES[index]) } else { None }
//in last_items
$section
static PLACES: [Place; $count] = [$variants];

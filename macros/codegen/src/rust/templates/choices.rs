//in lookups
/// $choice_doc
const $CHOICES: $Matrix = $matrix;

$inline
$choice_visibility const fn $choice(from: u32, goal: u32) -> Option<u32> {
    unless_ended($CHOICES.get(from, goal), $end, from, goal)
}


//in marks
/// $mark_doc
$allow_on_mark
$pub const $mark: $mark_type = $mark_value;

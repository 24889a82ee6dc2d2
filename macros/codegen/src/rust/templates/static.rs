//in statics
$section
//if is_aligned
static $static: ([u8; $length], [$alignment; 0]) = ($bytes, []);
//else
static $static: [u8; $length] = $bytes;
//end

//in declarations
/// $error_doc
$generated
$allow_on_error
#[derive(::core::clone::Clone, ::core::marker::Copy, ::core::fmt::Debug)]
#[derive(::core::cmp::PartialEq, ::core::cmp::Eq)]
$visibility struct $Error;

//in items
//binds f
impl fmt::Display for $Error {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str($error_message)
    }
}
impl Error for $Error {}


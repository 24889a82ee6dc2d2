//in declarations
$enum_attributes
$generated
$allow_on_enum
#[derive(::core::clone::Clone, ::core::marker::Copy, ::core::hash::Hash)]
#[derive(::core::cmp::PartialEq, ::core::cmp::Eq, ::core::cmp::PartialOrd, ::core::cmp::Ord)]
#[repr($enum_integer)]
$visibility enum $Enum {
    $enum_variants
}

//in items
//binds f
impl fmt::Debug for $Implementor {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // A derive would take time that grows with the square of the variants.
        const NAMES: &[&str; $enum_count] = &[$enum_names];
        f.write_str(NAMES[*self as usize])
    }
}


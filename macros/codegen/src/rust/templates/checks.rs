//in declarations
//if is_too_large_for_16_bits
$generated
#[cfg(target_pointer_width = "16")]
const _: () = ::core::compile_error!(
    "a table of `$name` takes $largest bytes, which does not fit this target's \
     address space; use `goals`, `compact`, `routes = false` or fewer places"
);
//end

//if is_too_long_for_apple
$generated
#[cfg(target_vendor = "apple")]
const _: () = ::core::compile_error!(::core::concat!(
    "the section name ", $quoted_section,
    " is too long for an Apple target, where the limit is 16 bytes; shorten it"
));
//end

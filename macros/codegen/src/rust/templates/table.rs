//in tables_module
$lookups

$statics

$readers

//in file
$declarations

$generated
$if_it_fits
$allow_long_loop
$allow_in_block
const _: () = {
    type __Table = $Name; // Read in your scope; the inner block's names hide yours.
    $captures
    {
        use ::core::{$imports};
        //if has_one_module
        use $module::{self as tables, Key};
        //else
        use $tables as tables;
        //if is_struct
        use $module::Key;
        //end
        //end
        type Place = __Table;
        $aliases

        $facts_on_impl
        impl Place {
            $constants

            $methods
        }

        $items

        // A constant of yours would turn a variable of its name into a pattern; these hide it.
        use ::core::hint::{$shadows};

        // Counts as a use of everything, since `allow(dead_code)` is an error under `forbid`.
        #[used]
        static USED: () = _ = || if false {
            _ = ($members);
        };
    }
    //if has_inner_tables

    $allow_in_tables
    mod $tables {
        $prelude

        $tables_module
    }
    //end
};

//if is_struct
$generated
$allow_in_tables
mod $module {
    use ::core::prelude::rust_2024::*;

    $key
    //if has_one_module

    $tables_module
    //end
}
//end

//if has_outer_tables
$generated
$if_it_fits
$allow_in_tables
mod $tables {
    $prelude

    $tables_module
}
//end

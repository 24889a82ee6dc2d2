//in file
mod $module { $error }
$missing_types

//if is_enum
const _: () = {
    type __Table = $Name;
    $captures
    {
        use ::core::{prelude::rust_2024::*, primitive::*};
        type Place = __Table;
        type Unknown = $module::SeeTheErrorAbove;

        impl Place {
            $members
            pub const fn index(self) -> Unknown { loop {} }
            pub const fn neighbors(self) -> Unknown { loop {} }
            pub const fn from_index(_: Unknown) -> Unknown { loop {} }
        }

        $items
    }
};
//end

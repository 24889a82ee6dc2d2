//! Chess names for a grid's places: constants, `Display` and `FromStr`.

use quote::quote;

use super::names::{RESULT, STR, companion, formatting, ident, number};
use super::{Code, place, readers};
use crate::world::{Geometry, square_name};

pub(super) fn add(code: &mut Code<'_>, geometry: &Geometry) {
    let module = code.module;
    let name = &code.blueprint.declaration.name;
    for index in 0..geometry.positions.len() {
        let (x, y) = geometry.point(index);
        let (square, place) = (square_name(x, y), place::at_index(code, number(index)));
        let constant = ident(&square.to_uppercase());
        code.constant(&format!("The square {square}."), quote!(#constant: Self = #place));
    }
    let error = companion("Parse", name, "Error");
    let last = square_name(geometry.width - 1, geometry.height - 1);
    code.error_type(
        &error,
        &format!("The text is not the name of a `{name}` square."),
        &format!("expected the name of an open square from a1 to {last}"),
    );
    code.storage.include(readers::SQUARE);
    // Through `pad`, so that `{:>3}` lines squares up.
    let display =
        quote!(formatter.pad(#module::square_name(Self::x(*self), Self::y(*self), &mut [0; 5])));
    code.items.extend(formatting("Display", name, &display));
    code.items.extend(quote! {
        impl ::core::str::FromStr for #name {
            type Err = #error;
            #[inline]
            fn from_str(text: &#STR) -> #RESULT<Self, #error> {
                let (x, y) = #module::parse_square(text);
                Self::at(x, y).ok_or(#error)
            }
        }
    });
}

//! Chess names for a grid's places: constants, `Display` and `FromStr`.

use proc_macro2::{Ident, Span};
use quote::{format_ident, quote};

use super::{Blueprint, GridShape, Parts, allow_lints, number};

pub(super) fn square_name(x: u32, y: u32) -> String {
    format!("{}{}", char::from(b'a' + x as u8), y + 1)
}

pub(super) fn add(grid: &GridShape, blueprint: &Blueprint, parts: &mut Parts) {
    let (name, visibility) = (&blueprint.name, &blueprint.options.visibility);
    for place in 0..blueprint.count {
        let (x, y) = grid.point(place);
        let (square, index) = (square_name(x, y), number(place));
        let (doc, constant) = (
            format!(" The square {square}."),
            Ident::new(&square.to_uppercase(), Span::call_site()),
        );
        parts.methods.extend(quote! {
            #[doc = #doc]
            pub const #constant: Self = Self::ALL[#index];
        });
    }

    let error = format_ident!("Parse{}Error", name, span = Span::call_site());
    let error_doc = format!(" The text is not the name of a `{name}` square.");
    let message = format!(
        "expected the name of an open square from a1 to {}",
        square_name(grid.width - 1, grid.height - 1)
    );
    let allow = allow_lints();
    parts.declarations.push(quote! {
        #[doc = #error_doc]
        #allow
        #[derive(::core::clone::Clone, ::core::marker::Copy, ::core::fmt::Debug, ::core::cmp::PartialEq, ::core::cmp::Eq)]
        #visibility struct #error;
    });
    // `Display` goes through `pad`, so that `{:>3}` lines squares up. A rank has up to 4 digits.
    parts.items.extend(quote! {
        impl ::core::fmt::Display for #name {
            fn fmt(&self, formatter: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
                let (mut text, mut start, mut rank) = ([0; 5], 4, Self::y(*self) + 1);
                while rank > 0 && start > 0 {
                    text[start] = b'0' + (rank % 10) as u8;
                    rank /= 10;
                    start -= 1;
                }
                text[start] = b'a' + Self::x(*self) as u8;
                formatter.pad(::core::str::from_utf8(&text[start..]).unwrap_or(""))
            }
        }
        impl ::core::str::FromStr for #name {
            type Err = #error;
            fn from_str(text: &str) -> ::core::result::Result<Self, #error> {
                let square = match (text.as_bytes(), text.get(1..).unwrap_or("").parse::<u16>()) {
                    ([file, b'1'..=b'9', ..], ::core::result::Result::Ok(rank)) => {
                        Self::at(file.to_ascii_lowercase() as i32 - b'a' as i32, rank as i32 - 1)
                    }
                    _ => None,
                };
                square.ok_or(#error)
            }
        }
        impl ::core::fmt::Display for #error {
            fn fmt(&self, formatter: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
                formatter.write_str(#message)
            }
        }
        impl ::core::error::Error for #error {}
    });
}

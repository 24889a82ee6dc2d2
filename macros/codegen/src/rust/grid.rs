//! What a grid adds: coordinates, marks, and moves as offsets.

use proc_macro2::{Literal, TokenStream};
use quote::quote;

use super::names::{
    I32, OPTION, RESULT, SOME, U32, USIZE, companion, formatting, number, users_ident,
};
use super::{Code, algebraic, attributes, place, queries};
use crate::description::syntax;
use crate::layout::grid::{self, Axis, Coordinates, GridTables, Tiles};
use crate::world::Geometry;

pub(super) fn add(code: &mut Code<'_>, geometry: &Geometry) {
    let module = code.module;
    let blueprint = code.blueprint;
    let Some(tables) = &blueprint.layout.grid else { return };
    define_coordinates(code, tables);
    add_coordinates(code, geometry);
    add_conversions(code);
    add_marks(code);
    if let Some(axes) = &tables.axes {
        define_moves(code, tables, axes);
    }
    if blueprint.options.routes {
        queries::add_moves(code, &quote!((#I32, #I32)), &quote!(#SOME(#module::offset(step))));
    }
    let debug = if geometry.algebraic {
        algebraic::add(code, geometry);
        quote!(::core::fmt::Display::fmt(self, formatter))
    } else {
        let pattern =
            format!("{}({{}}, {{}})", syntax::unraw(&blueprint.declaration.name.to_string()));
        quote!(::core::write!(formatter, #pattern, Self::x(*self), Self::y(*self)))
    };
    code.items.extend(formatting("Debug", &blueprint.declaration.name, &debug));
}

/// Spells `GridTables::point` and `GridTables::place_at`.
fn define_coordinates(code: &mut Code<'_>, tables: &GridTables) {
    let (count, [width, height], storage) =
        (code.count(), tables.sides.map(number), &mut code.storage);
    let (x, y, place) = match &tables.coordinates {
        &Coordinates::Open { reciprocal, shift, is_large } => {
            let (reciprocal, shift) = (number(reciprocal), number(shift));
            storage.include(grid::ROW_READER);
            let y = quote!(row_of(place, #reciprocal, #shift, #is_large));
            (quote!(place.wrapping_sub(y_of(place).wrapping_mul(#width))), y, quote!(position))
        }
        Coordinates::Walled(walled) => {
            let [x, y] = walled.0.each_ref().map(|cells| storage.read(cells, quote!(place)));
            match &walled.1 {
                Tiles::Listed(cells) => (x, y, storage.read(cells, quote!(position))),
                Tiles::Ranked(set) => (x, y, storage.rank(set, &quote!(position))),
            }
        }
    };
    storage.define(quote!(x_of(place: u32) -> u32 { #x }));
    storage.define(quote!(y_of(place: u32) -> u32 { #y }));
    storage.define(quote! {
        place_at(x: u32, y: u32) -> u32 {
            let position = y.wrapping_mul(#width).wrapping_add(x);
            if x < #width && y < #height { #place } else { #count }
        }
    });
}

fn add_coordinates(code: &mut Code<'_>, geometry: &Geometry) {
    let module = code.module;
    let (width, height) = (number(geometry.width), number(geometry.height));
    code.constant("The number of columns, walls included.", quote!(WIDTH: #I32 = #width));
    code.constant("The number of rows, walls included.", quote!(HEIGHT: #I32 = #height));
    code.method(
        "The place at (x, y), counted from 0; `None` on a wall or off the board.",
        quote! {
            at(x: #I32, y: #I32) -> #OPTION<Self> {
                Self::from_index(#module::place_at(x.cast_unsigned(), y.cast_unsigned()) as #USIZE)
            }
        },
    );
    let index = quote!(self.index() as #U32);
    code.method(
        "This place's column.",
        quote!(x(self) -> #I32 { #module::x_of(#index).cast_signed() }),
    );
    code.method(
        "This place's row.",
        quote!(y(self) -> #I32 { #module::y_of(#index).cast_signed() }),
    );
}

fn add_conversions(code: &mut Code<'_>) {
    let name = &code.blueprint.declaration.name;
    let error = companion("", name, "PointError");
    code.error_type(
        &error,
        &format!("The coordinates are not those of a place of `{name}`."),
        &format!("these coordinates are a wall or off the board, not a place of `{name}`"),
    );
    code.items.extend(quote! {
        impl ::core::convert::From<#name> for (#I32, #I32) {
            #[inline]
            fn from(place: #name) -> Self {
                (place.x(), place.y())
            }
        }
        impl ::core::convert::TryFrom<(#I32, #I32)> for #name {
            type Error = #error;
            #[inline]
            fn try_from((x, y): (#I32, #I32)) -> #RESULT<Self, #error> {
                Self::at(x, y).ok_or(#error)
            }
        }
    });
}

fn add_marks(code: &mut Code<'_>) {
    for (mark, is_list) in &code.blueprint.world.marks {
        let name = &users_ident(&mark.name);
        let is_upper = |name: &str| !name.contains(char::is_lowercase);
        code.members.extend(attributes::allow_names(
            "non_upper_case_globals",
            [name].into_iter(),
            is_upper,
        ));
        if !is_list {
            let place = place::at_index(code, number(mark.places[0]));
            code.constant(&format!("The place marked `{name}`."), quote!(#name: Self = #place));
            continue;
        }
        // A key may mark a million places, which as tokens would take minutes to compile.
        let bytes: Vec<_> = mark.places.iter().flat_map(|place| place.to_le_bytes()).collect();
        let (bytes, count) = (Literal::byte_string(&bytes), number(mark.places.len()));
        let index = quote! {
            {
                let [x, y, other, _] = indexes[index];
                (x as #U32 | ((y as #U32) << 8_u8) | ((other as #U32) << 16_u8)) as #USIZE
            }
        };
        let places = place::array_of(mark.places.len(), &place::at_index(code, index));
        code.constant(
            &format!("The places marked `{name}`."),
            quote!(#name: &'static [Self; #count] = &{ let indexes = #bytes.as_chunks::<4>().0; #places }),
        );
    }
}

/// Defines `offset`, `step`, and what `GridTables::landing` does.
fn define_moves(code: &mut Code<'_>, tables: &GridTables, axes: &[Axis; 2]) {
    let (options, storage) = (&code.blueprint.options, &mut code.storage);
    let [dx, dy] = axes.each_ref().map(|axis| storage.read(&axis.deltas, quote!(choice)));
    storage.define(quote! {
        offset(choice: u32) -> (i32, i32) {
            (#dx.cast_signed(), #dy.cast_signed())
        }
    });
    let is_flat = matches!(tables.coordinates, Coordinates::Open { .. })
        && axes.iter().all(|axis| axis.forward.is_none());
    if options.neighbors || !is_flat {
        let mut land =
            |axis: usize, start: TokenStream, delta: &TokenStream| match &axes[axis].forward {
                Some(forward) => {
                    let (forward, side) =
                        (storage.read(forward, quote!(choice)), number(tables.sides[axis]));
                    storage.include(grid::WRAP_READER);
                    quote!(wrapped(#start, #forward, #side))
                }
                None => quote!(#start.wrapping_add(#delta)),
            };
        let (x, y) = (land(0, quote!(x_of(from)), &dx), land(1, quote!(y_of(from)), &dy));
        storage.define(quote! {
            landing(from: u32, choice: u32) -> u32 {
                let x = #x;
                let y = #y;
                place_at(x, y)
            }
        });
    }
    if options.routes {
        let width = number(tables.sides[0]);
        // A route's own moves stay on the board, so they need no coordinates.
        let step = match is_flat {
            true => quote!(from.wrapping_add(#dy.wrapping_mul(#width)).wrapping_add(#dx)),
            false => quote!(landing(from, choice)),
        };
        storage.define(quote!(step(from: u32, choice: u32) -> u32 { #step }));
    }
}

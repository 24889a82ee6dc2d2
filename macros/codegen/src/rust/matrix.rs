//! Spells `Matrix::get`.

use proc_macro2::TokenStream;
use quote::quote;

use super::names::{ident, number};
use super::storage::Storage;
use crate::layout::Field;
use crate::layout::fold::{self, Fold, Shape};
use crate::layout::matrix::{self, Matrix};

/// Defines `fn name(from, goal) -> u32`.
pub(super) fn define(storage: &mut Storage<'_>, name: &str, matrix: &Matrix) {
    let name = ident(name);
    let signature = quote!(#name(from: u32, goal: u32) -> u32);
    let value = match matrix {
        Matrix::Rectangle(cells, goals) => {
            let goals = number(*goals);
            storage.include(matrix::RECTANGLE_READER);
            storage.read(cells, quote!(rectangle_cell(from, goal, #goals)))
        }
        Matrix::Triangle(cells) => {
            storage.include(matrix::TRIANGLE_READER);
            storage.read(cells, quote!(triangle_cell(from, goal)))
        }
        Matrix::Folded(fold) => {
            let walk = walk(storage, fold);
            return storage.define_long(quote!(#signature { #walk }));
        }
    };
    storage.define(quote!(#signature { #value }));
}

fn pair((rows, columns): Shape) -> TokenStream {
    let (rows, columns) = (number(rows), number(columns));
    quote!((#rows, #columns))
}

/// `Fold::get`, with its loop written out.
fn walk(storage: &mut Storage<'_>, fold: &Fold) -> TokenStream {
    storage.include(fold::READER);
    let mut renumbered = |place: TokenStream, applies: bool| match &fold.numbers {
        Some(numbers) if applies => storage.read(numbers, place),
        _ => place,
    };
    let (from, goal) =
        (renumbered(quote!(from), true), renumbered(quote!(goal), fold.is_all_pairs));
    let (is_triangle, below, columns) =
        (fold.is_triangle, pair(fold.top.below), number(fold.top_columns));
    let mut statements = quote! {
        let at = row_and_column(#from, #goal, #is_triangle);
        let cell_0 = top_cell(at, #below, #columns);
    };
    let (mut id, mut offset) = (storage.read(&fold.top.ids, quote!(cell_0)), TokenStream::new());
    if fold.field == Field::Distances {
        offset = storage.read(&fold.top.offsets, quote!(cell_0));
    }
    for (depth, (level, shape)) in (1..).zip(&fold.inner) {
        let (cell, below, shape) =
            (ident(&format!("cell_{depth}")), pair(level.below), pair(*shape));
        statements.extend(quote!(let #cell = inner_cell(at, #below, #shape, #id);));
        id = storage.read(&level.ids, &cell);
        if fold.field == Field::Distances {
            let (sum, more) = (ident(&format!("sum_{depth}")), storage.read(&level.offsets, &cell));
            statements.extend(quote!(let #sum = #offset.wrapping_add(#more);));
            offset = quote!(#sum);
        }
    }
    match fold.field {
        Field::Choices => quote!(#statements #id),
        Field::Distances => quote!(#statements if #id == 0 { #offset } else { u32::MAX }),
    }
}

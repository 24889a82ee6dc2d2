//! The statics that hold packed cells, and the one reader for all of them.

use proc_macro2::{Ident, TokenStream};
use quote::{format_ident, quote};

use super::number;
use crate::pack::Cells;

/// What a table holds.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Role {
    Distances,
    /// The `choice` that starts each route.
    Routes,
    /// For each tile its place, or `COUNT` for a wall.
    PlaceAt,
    /// For each place.
    X,
    Y,
    /// For each `choice`, less the smallest.
    Dx,
    Dy,
    /// The same, modulo the side that wraps.
    WrappedDx,
    WrappedDy,
    /// For each node, the number of the edge that its `choice` 0 stands for.
    FirstEdge,
    /// For each edge.
    Targets,
}

impl Role {
    pub fn name(self) -> &'static str {
        match self {
            Self::Distances => "DISTANCES",
            Self::Routes => "ROUTES",
            Self::PlaceAt => "PLACE_AT",
            Self::X => "X",
            Self::Y => "Y",
            Self::Dx => "DX",
            Self::Dy => "DY",
            Self::WrappedDx => "WRAPPED_DX",
            Self::WrappedDy => "WRAPPED_DY",
            Self::FirstEdge => "FIRST_EDGE",
            Self::Targets => "TARGETS",
        }
    }
}

/// Spells a table's bytes as equally long `[u8; _]` expressions.
pub(crate) type Embed<'a> = dyn FnMut(Role, &Cells) -> Vec<TokenStream> + 'a;

pub(super) struct Storage {
    prefix: String,
    section: Option<String>,
    tables: Vec<(Role, Cells)>,
}

impl Storage {
    pub fn new(type_name: &Ident, section: Option<String>) -> Self {
        let prefix = crate::syntax::unraw(&type_name.to_string()).to_uppercase();
        Self { prefix, section, tables: Vec::new() }
    }

    pub fn add(&mut self, role: Role, cells: Cells) {
        self.tables.push((role, cells));
    }

    pub fn cells(&self, role: Role) -> &Cells {
        let found = self.tables.iter().find(|(stored, _)| *stored == role);
        &found.expect("a shape reads only the tables that it stores").1
    }

    pub fn bytes(&self) -> usize {
        self.tables.iter().map(|(_, cells)| cells.bytes.len()).sum()
    }

    /// The bytes of the largest table.
    pub fn largest(&self) -> usize {
        self.tables.iter().map(|(_, cells)| cells.bytes.len()).max().unwrap_or(0)
    }

    /// A static's name. It starts with the type's, which tells tables apart in a linker map.
    pub fn name(&self, suffix: &str) -> Ident {
        format_ident!("{}_{suffix}", self.prefix)
    }

    pub fn section(&self) -> Option<TokenStream> {
        self.section.as_ref().map(|name| quote!(#[unsafe(link_section = #name)]))
    }

    /// An expression for a table's bytes, as a slice.
    pub fn slice(&self, role: Role) -> TokenStream {
        let name = self.name(role.name());
        quote!(#name.0.as_flattened())
    }

    /// An expression for cell number `cell`; both are `u32`.
    pub fn read(&self, role: Role, cell: &TokenStream) -> TokenStream {
        let (bytes, cells) = (self.slice(role), self.cells(role));
        let (bits, span) = (number(cells.bits), number(cells.span()));
        quote!(read(#bytes, #bits, #span, #cell))
    }

    /// The statics and their reader. Each table is its own static, so that it occurs once and
    /// the linker can drop it.
    pub fn items(&self, embed: &mut Embed<'_>) -> TokenStream {
        let section = self.section();
        let statics = self.tables.iter().map(|(role, cells)| {
            let pieces = embed(*role, cells);
            let (name, piece_count, piece_bytes) = (
                self.name(role.name()),
                number(pieces.len()),
                number(cells.bytes.len() / pieces.len()),
            );
            let cell = match cells.bits {
                16 => quote!(u16),
                32 => quote!(u32),
                _ => quote!(u8),
            };
            // The empty array aligns the bytes, so that a wide cell is one load on any target.
            quote! {
                #section
                static #name: ([[u8; #piece_bytes]; #piece_count], [#cell; 0]) = ([#(#pieces),*], []);
            }
        });
        // Cell numbers are `u32` so that they cannot wrap where `usize` has 16 bits. The length
        // check never fails: it takes the place of a panic, and is mostly optimised away.
        quote! {
            #[inline(always)]
            const fn read(table: &[u8], bits: u32, span: usize, cell: u32) -> u32 {
                let first_bit = cell.wrapping_mul(bits);
                let at = (first_bit / 8) as usize;
                if at > table.len() - span {
                    return 0;
                }
                let window = u32::from_le_bytes([
                    table[at],
                    if span > 1 { table[at + 1] } else { 0 },
                    if span > 2 { table[at + 2] } else { 0 },
                    if span > 3 { table[at + 3] } else { 0 },
                ]);
                (window >> (first_bit % 8)) & (u32::MAX >> (32_u32 - bits))
            }
            #(#statics)*
        }
    }
}

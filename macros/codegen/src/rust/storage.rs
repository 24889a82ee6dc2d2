//! The private module of a table: its statics, the readers, and functions of indexes that join them.
//!
//! A module sees none of the user's names, so the code in it needs no care over its own. It is also
//! compiled apart, so an edit to the code round it does not write the tables out again.

use proc_macro2::{Ident, TokenStream};
use quote::{ToTokens, format_ident, quote};

use super::names::number;
use crate::description::syntax;
use crate::layout::cells::{self, Cells};
use crate::layout::ranked::{self, Ranked};

/// Spells a table's bytes as equally long `[u8; _]` expressions.
pub(crate) type Embed<'a> = dyn FnMut(&Cells) -> Vec<TokenStream> + 'a;

pub(super) struct Storage<'a> {
    prefix: String,
    /// Those that get a static.
    tables: Vec<&'a Cells>,
    /// The attribute that puts a static in the user's section, if any.
    pub section: TokenStream,
    readers: Vec<&'static str>,
    functions: TokenStream,
}

impl<'a> Storage<'a> {
    pub fn new(type_name: &Ident, section: TokenStream, tables: Vec<&'a Cells>) -> Self {
        let prefix = syntax::unraw(&type_name.to_string()).to_uppercase();
        Self { prefix, tables, section, readers: Vec::new(), functions: TokenStream::new() }
    }

    /// A static's name. It starts with the type's, which tells tables apart in a linker map.
    pub fn name(&self, suffix: &str) -> Ident {
        format_ident!("{}_{suffix}", self.prefix)
    }

    /// Pastes a reader's source into the module, once.
    pub fn include(&mut self, reader: &'static str) {
        if !self.readers.contains(&reader) {
            self.readers.push(reader);
        }
    }

    /// Adds a function, given from its name on. Inlined, its bounds checks can be proved needless.
    pub fn define(&mut self, function: TokenStream) {
        self.functions.extend(quote!(#[inline(always)] pub(super) const fn #function));
    }

    /// As `define`, for a function that is too long to copy into every caller.
    pub fn define_long(&mut self, function: TokenStream) {
        self.functions.extend(quote!(#[inline] pub(super) const fn #function));
    }

    /// An expression for a table's bytes, as a slice.
    pub fn slice(&self, cells: &Cells) -> TokenStream {
        let twin = self.tables.iter().find(|known| known.is_twin_of(cells));
        let name = self.name(&twin.unwrap_or(&cells).name);
        quote!(#name.0.as_flattened())
    }

    /// An expression for `Cells::get`.
    pub fn read(&mut self, cells: &Cells, cell: impl ToTokens) -> TokenStream {
        let bytes = self.slice(cells);
        let (bits, span) = (number(cells.bits), number(cells.span()));
        let (reader, stored) = match cells.window().map(number) {
            Some(window) => (cells::IMMEDIATE_READER, quote!(immediate(#window, #bits, #cell))),

            _ if cells.is_whole() => (cells::WHOLE_READER, quote!(whole::<#span>(#bytes, #cell))),
            _ => (cells::PACKED_READER, quote!(packed::<#span>(#bytes, #bits, #cell))),
        };
        self.include(reader);
        let size = number(cells.bias.cast_signed().unsigned_abs());
        match cells.bias.cast_signed() {
            0 => stored,
            1.. => quote!(#stored.wrapping_add(#size)),
            ..0 => quote!(#stored.wrapping_sub(#size)),
        }
    }

    /// An expression for `Ranked::get` of a variable.
    pub fn rank(&mut self, set: &Ranked, variable: &TokenStream) -> TokenStream {
        self.include(ranked::READER);
        let (shift, absent) = (number(ranked::RUN_SHIFT), number(set.absent));
        let members = self.read(&set.members, quote!(#variable.unbounded_shr(#shift)));
        let earlier = self.read(&set.earlier, quote!(#variable.unbounded_shr(#shift)));
        quote!(rank(#members, #earlier, #variable, #absent))
    }

    pub fn module(&self, name: &Ident, embed: &mut Embed<'_>) -> TokenStream {
        let readers = self.readers.iter().map(|reader| syntax::code(reader).expect("it compiles"));
        let (statics, functions) =
            (self.tables.iter().map(|cells| self.table(cells, embed)), &self.functions);
        quote!(mod #name { #functions #(#readers)* #(#statics)* })
    }

    /// Each table is its own static, so that it occurs once and the linker can drop it.
    fn table(&self, cells: &Cells, embed: &mut Embed<'_>) -> TokenStream {
        const LARGE: usize = 1 << 19;
        let (name, section, pieces) = (self.name(&cells.name), &self.section, embed(cells));
        let (count, length) = (number(pieces.len()), number(cells.bytes.len() / pieces.len()));
        let cell = format_ident!("u{}", cells.alignment_bits());
        // The empty array aligns the bytes.
        let held = quote! {
            #section
            pub(super) static #name: ([[u8; #length]; #count], [#cell; 0]) = ([#(#pieces),*], []);
        };
        match pieces.as_slice() {
            // A debug build can afford a pointer, which spares rustc a copy of the table.
            [whole] if cells.bytes.len() > LARGE && section.is_empty() => {
                quote! {
                    #[cfg(not(debug_assertions))]
                    #held
                    #[cfg(debug_assertions)]
                    pub(super) static #name: (&[[u8; #length]],) = (::core::slice::from_ref(&#whole),);
                }
            }
            _ => held,
        }
    }
}

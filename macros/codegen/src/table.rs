//! A solved table, and the ways to get its code out.

use std::fmt;
use std::path::{Path, PathBuf};

use proc_macro2::{Ident, TokenStream};
use quote::quote;

use crate::emit::literals::{self, Lexer};
use crate::emit::{Blueprint, Shape};
use crate::error::{Culprit, Error, fail};
use crate::options::Options;
use crate::solve::Matrices;
use crate::{limits, pack, source};

/// A solved [`Grid`](crate::Grid) or [`Graph`](crate::Graph), ready to be written as Rust.
///
/// The same description gives the same bytes on every machine. The code names only `::core`,
/// unless the traits were asked for.
///
/// ```
/// use hoptable_codegen::{Grid, Move};
///
/// let table = Grid::new(4, 4).moves([Move::KNIGHT]).solve("Pony")?;
/// assert_eq!((table.count(), table.max_distance()), (16, 5));
/// assert!(table.to_source().contains("pub struct Pony"));
/// # Ok::<(), hoptable_codegen::Error>(())
/// ```
#[must_use = "a table does nothing until it is written"]
pub struct Table(Blueprint);

impl Table {
    pub(crate) fn new(
        name: Ident,
        shape: Shape,
        matrices: Matrices,
        options: Options,
    ) -> Result<Self, Error> {
        let blueprint = Blueprint::new(name, shape, pack::pack(matrices, &options), options);
        limits::check_table_bytes(blueprint.known_bytes())?;
        Ok(Self(blueprint))
    }

    /// The number of places.
    pub fn count(&self) -> usize {
        self.0.count
    }

    /// The largest distance between two places that have a route.
    pub fn max_distance(&self) -> u32 {
        self.0.max_distance
    }

    /// The code as the macros expand to it.
    pub(crate) fn expansion(&self, lex: Lexer) -> TokenStream {
        self.0.items(&mut |_, cells| literals::quick(cells, lex)).into_iter().collect()
    }

    /// The code as one readable, self-contained file, which opens by saying that it is generated.
    pub fn to_source(&self) -> String {
        source::render(self.0.items(&mut |_, cells| literals::readable(cells)))
    }

    /// Writes [`to_source`](Self::to_source) to a file that you can check in. A file that is
    /// already up to date is left untouched, so it causes no rebuild.
    ///
    /// # Errors
    ///
    /// If the file cannot be written.
    pub fn write_source(&self, path: impl AsRef<Path>) -> Result<(), Error> {
        let (path, source) = (path.as_ref(), self.to_source());
        if std::fs::read(path).is_ok_and(|old| old == source.as_bytes()) {
            return Ok(());
        }
        write(path, source.as_bytes())
    }

    /// Writes the code from a build script, for `include!(concat!(env!("OUT_DIR"), "/name.rs"))`.
    /// Large tables go in binary files beside it, which compile faster than literals.
    ///
    /// # Errors
    ///
    /// If `OUT_DIR` is not set, if `file_name` has a directory in it, or if writing fails.
    pub fn write_to_out_dir(&self, file_name: &str) -> Result<(), Error> {
        const LARGEST_LITERAL: usize = 16 << 10;
        let Some(directory) = std::env::var_os("OUT_DIR").map(PathBuf::from) else {
            fail!(
                Culprit::Table,
                "OUT_DIR is not set; call `write_to_out_dir` from a build script, or use \
                 `write_source`"
            );
        };
        if Path::new(file_name).file_name().is_none_or(|name| name != file_name) {
            fail!(
                Culprit::Table,
                "{file_name:?} is not a plain file name; give one such as \"table.rs\""
            );
        }
        let mut writes = Vec::new();
        let items = self.0.items(&mut |role, cells| {
            if cells.bytes.len() <= LARGEST_LITERAL {
                return literals::readable(cells);
            }
            let beside = format!("{file_name}.{}.bin", role.name().to_lowercase());
            writes.push(write(&directory.join(&beside), &cells.bytes));
            vec![quote!(*::core::include_bytes!(#beside))]
        });
        writes.into_iter().collect::<Result<(), _>>()?;
        write(&directory.join(file_name), source::render(items).as_bytes())
    }
}

impl fmt::Debug for Table {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        (formatter.debug_struct("Table").field("name", &self.0.name.to_string()))
            .field("count", &self.count())
            .field("max_distance", &self.max_distance())
            .finish_non_exhaustive()
    }
}

fn write(path: &Path, bytes: &[u8]) -> Result<(), Error> {
    std::fs::write(path, bytes).map_err(|cause| {
        Error::new(Culprit::Table, format!("cannot write {}: {cause}", path.display()))
    })
}

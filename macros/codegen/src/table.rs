//! A solved table: its answers, and the ways to get its code out.

use std::fmt;
use std::fs::File;
use std::io::Write;
use std::path::{Path, PathBuf};

use crate::description::syntax;
use crate::error::{Culprit, Error, fail};
use crate::rust::Blueprint;
use crate::world::Places;

/// A solved [`Grid`](crate::Grid) or [`Graph`](crate::Graph), which answers queries and can be
/// written as Rust.
///
/// A *place* is an open tile or a node. Here it goes by its index, which counts a grid's open tiles
/// row by row, and a graph's nodes in the order given. A route ends at a *goal*. If you named goals,
/// they have indexes of their own, from [`goal_index`](Self::goal_index); if not, any place is one.
///
/// The same description gives the same bytes on every machine. The code names only `::core`,
/// unless the traits were asked for.
///
/// ```
/// use hoptable_codegen::{Grid, Move};
///
/// let table = Grid::new(4, 4).moves([Move::KNIGHT]).solve("Pony")?;
/// assert_eq!((table.count(), table.max_distance()), (16, 5));
/// let corner = table.index_at(3, 3).unwrap();
/// assert_eq!(table.distance(0, corner), Some(2));
/// assert_eq!(table.step(0, corner).and_then(|next| table.point(next)), Some((1, 2)));
/// assert!(table.to_source().contains("pub struct Pony"));
/// # Ok::<(), hoptable_codegen::Error>(())
/// ```
#[must_use = "a table does nothing until it is written"]
pub struct Table(pub(crate) Blueprint);

impl Table {
    /// The number of places.
    pub fn count(&self) -> usize {
        self.0.world.count()
    }

    /// The largest distance of any route.
    pub fn max_distance(&self) -> u32 {
        self.0.layout.max_distance
    }

    /// The least total cost from a place to a goal; `None` if there is no route or no such index.
    pub fn distance(&self, from: usize, goal: usize) -> Option<u32> {
        self.0.layout.distance(self.key(from)?, self.goal(goal)?)
    }

    /// The next place on the cheapest route to a goal. It is `None` on arrival, if there is no route
    /// or no such index, and if the table was made with `routes(false)`.
    pub fn step(&self, from: usize, goal: usize) -> Option<usize> {
        Some(self.index(self.0.layout.step(self.key(from)?, self.goal(goal)?)?))
    }

    /// The index of a grid's place at (x, y); `None` on a wall, off the board, or in a graph.
    /// With [`turn`](crate::Grid::turn), the place faces east.
    pub fn index_at(&self, x: i32, y: i32) -> Option<usize> {
        Some(self.index(self.0.layout.at(x.cast_unsigned(), y.cast_unsigned())?))
    }

    /// The (x, y) of a grid's place.
    pub fn point(&self, index: usize) -> Option<(i32, i32)> {
        let (x, y) = self.0.layout.grid()?.board.point(self.key(index)?);
        Some((x.cast_signed(), y.cast_signed()))
    }

    /// The (dx, dy) that a place faces, on a grid with [`turn`](crate::Grid::turn).
    ///
    /// ```
    /// use hoptable_codegen::{Grid, Move};
    ///
    /// let cart = Grid::new(3, 3).moves([Move::ORTHOGONAL]).turn(5).solve("Cart")?;
    /// let east = cart.index_at(1, 1).unwrap();
    /// let south = cart.facing(east, (0, 1)).unwrap();
    /// assert_eq!((cart.heading(east), cart.heading(south)), (Some((1, 0)), Some((0, 1))));
    /// assert_eq!(cart.distance(east, south), Some(5));
    /// # Ok::<(), hoptable_codegen::Error>(())
    /// ```
    pub fn heading(&self, index: usize) -> Option<(i32, i32)> {
        let heading = self.0.layout.grid()?.headings.as_ref()?.of(self.key(index)?);
        Some(self.0.world.geometry()?.offsets[heading as usize])
    }

    /// The place on the same tile that faces this (dx, dy); `None` if that is not a heading.
    pub fn facing(&self, index: usize, heading: (i32, i32)) -> Option<usize> {
        let headings = self.0.layout.grid()?.headings.as_ref()?;
        Some(self.index(headings.facing(self.key(index)?, heading)?))
    }

    /// The number by which the layout knows a place.
    fn key(&self, index: usize) -> Option<u32> {
        let index = (index < self.count()).then_some(index as u32)?;
        Some(self.0.layout.numbering().map_or(index, |numbering| numbering.key(index)))
    }

    fn index(&self, key: u32) -> usize {
        self.0.layout.numbering().map_or(key, |numbering| numbering.index(key)) as usize
    }

    fn goal(&self, index: usize) -> Option<u32> {
        (index < self.0.world.goal_count()).then_some(index as u32)
    }

    /// The index of a graph's node, or of a grid's [`mark`](crate::Grid::mark), with this name.
    pub fn index_of(&self, name: &str) -> Option<usize> {
        match &self.0.world.places {
            Places::Graph(_) => self
                .0
                .declaration
                .variants
                .iter()
                .position(|node| is_named(&node.to_string(), name)),
            Places::Grid(_) => {
                let mut singles = self.0.world.marks.iter().filter(|(_, is_list)| !is_list);
                let (mark, _) = singles.find(|(mark, _)| is_named(&mark.name, name))?;
                Some(mark.places[0] as usize)
            }
        }
    }

    /// The index of the goal with this name.
    pub fn goal_index(&self, name: &str) -> Option<usize> {
        self.0.world.goals.as_ref()?.iter().position(|goal| is_named(&goal.name, name))
    }

    /// The code as one readable, self-contained file, which opens by saying that it is generated.
    pub fn to_source(&self) -> String {
        self.0.to_source(&mut |_, _| None)
    }

    /// Writes [`to_source`](Self::to_source) to a file that you can check in. A file that is
    /// already up to date is left untouched, so it causes no rebuild.
    ///
    /// # Errors
    ///
    /// If the file cannot be written.
    pub fn write_source(&self, path: impl AsRef<Path>) -> Result<(), Error> {
        let path = path.as_ref();
        let source = self.to_source();
        if std::fs::read(path).is_ok_and(|old| old == source.as_bytes()) {
            return Ok(());
        }
        write(path, &[source.as_bytes()])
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
        let source = self.0.to_source(&mut |name, bytes| {
            if bytes.len() <= LARGEST_LITERAL {
                return None;
            }
            let beside = format!("{file_name}.{}.bin", name.to_lowercase());
            // rustc would index the lines of a file that is valid UTF-8, which takes 5 ms a megabyte.
            writes.push(write(&directory.join(&beside), &[bytes, &[0xff]]));
            Some(format!("::core::include_bytes!({beside:?}).as_chunks().0[0]"))
        });
        writes.into_iter().collect::<Result<(), _>>()?;
        write(&directory.join(file_name), &[source.as_bytes()])
    }
}

impl fmt::Debug for Table {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        (formatter.debug_struct("Table").field("name", &self.0.declaration.name.to_string()))
            .field("count", &self.count())
            .field("max_distance", &self.max_distance())
            .finish_non_exhaustive()
    }
}

fn write(path: &Path, parts: &[&[u8]]) -> Result<(), Error> {
    let write = |mut file: File| parts.iter().try_for_each(|part| file.write_all(part));
    File::create(path).and_then(write).map_err(|cause| {
        Error::new(Culprit::Table, format!("cannot write {}: {cause}", path.display()))
    })
}

fn is_named(given: &str, name: &str) -> bool {
    syntax::unraw(given) == syntax::unraw(name)
}

//! What a grid adds: coordinates, and moves as offsets.

use proc_macro2::TokenStream;
use quote::quote;

use super::storage::Storage;
use super::{Blueprint, MoveParts, Parts, Role, algebraic, number, place};
use crate::Wrap;
use crate::options::Options;
use crate::pack::Cells;

pub(crate) struct GridShape {
    pub width: u32,
    pub height: u32,
    pub wrap: Option<Wrap>,
    pub algebraic: bool,
    /// Each place's `y * width + x`.
    pub positions: Vec<usize>,
    /// The inverse, with the number of places for a wall.
    pub place_at: Vec<u32>,
    /// The (dx, dy) of each `choice`.
    pub offsets: Vec<(i32, i32)>,
}

/// One axis of a grid's moves.
struct Axis {
    side: u32,
    deltas: Vec<i32>,
    role: Role,
    wrapped_role: Option<Role>,
}

impl Axis {
    fn smallest(&self) -> i32 {
        self.deltas.iter().copied().min().unwrap_or(0)
    }

    fn store(&self, storage: &mut Storage) {
        let smallest = self.smallest();
        storage
            .add(self.role, Cells::list(self.deltas.iter().map(|delta| delta.abs_diff(smallest))));
        if let Some(role) = self.wrapped_role {
            storage.add(
                role,
                Cells::list(
                    self.deltas.iter().map(|delta| delta.rem_euclid(self.side as i32) as u32),
                ),
            );
        }
    }

    /// An expression for the delta of `choice`.
    fn delta(&self, storage: &Storage) -> TokenStream {
        let (stored, smallest) =
            (storage.read(self.role, &quote!(choice)), number(self.smallest()));
        quote!(i32::wrapping_add(#stored as i32, #smallest))
    }

    /// An expression for where `choice` takes the coordinate `start`.
    fn landing(&self, storage: &Storage, start: &TokenStream) -> TokenStream {
        let Some(role) = self.wrapped_role else {
            let delta = self.delta(storage);
            return quote!(#start.wrapping_add(#delta));
        };
        let (forward, side) = (storage.read(role, &quote!(choice)), number(self.side));
        quote!({
            let past = #start + #forward as i32;
            if past < #side { past } else { past - #side }
        })
    }
}

impl GridShape {
    pub(super) fn point(&self, place: usize) -> (u32, u32) {
        let position = self.positions[place] as u32;
        (position % self.width, position / self.width)
    }

    /// A place as an error names it.
    pub fn place_name(&self, place: usize) -> String {
        match self.point(place) {
            (x, y) if self.algebraic => format!("{} ({x}, {y})", algebraic::square_name(x, y)),
            (x, y) => format!("({x}, {y})"),
        }
    }

    /// Without walls an index is a position, and coordinates need no tables.
    fn has_walls(&self) -> bool {
        self.positions.len() < self.place_at.len()
    }

    fn axes(&self) -> [Axis; 2] {
        let (dx, dy) = self.offsets.iter().copied().unzip();
        let wrapped_dx = matches!(self.wrap, Some(Wrap::X | Wrap::Both)).then_some(Role::WrappedDx);
        let wrapped_dy = matches!(self.wrap, Some(Wrap::Y | Wrap::Both)).then_some(Role::WrappedDy);
        [
            Axis { side: self.width, deltas: dx, role: Role::Dx, wrapped_role: wrapped_dx },
            Axis { side: self.height, deltas: dy, role: Role::Dy, wrapped_role: wrapped_dy },
        ]
    }

    pub(super) fn store(&self, storage: &mut Storage, options: &Options) {
        if self.has_walls() {
            let points = (0..self.positions.len()).map(|place| self.point(place));
            storage.add(Role::PlaceAt, Cells::list(self.place_at.iter().copied()));
            storage.add(Role::X, Cells::list(points.clone().map(|(x, _)| x)));
            storage.add(Role::Y, Cells::list(points.map(|(_, y)| y)));
        }
        if options.routes {
            self.axes().iter().for_each(|axis| axis.store(storage));
        }
    }

    pub(super) fn parts(&self, blueprint: &Blueprint) -> Parts {
        let debug = if self.algebraic {
            quote!(::core::fmt::Display::fmt(self, formatter))
        } else {
            let pattern =
                format!("{}({{}}, {{}})", crate::syntax::unraw(&blueprint.name.to_string()));
            quote!(::core::write!(formatter, #pattern, Self::x(*self), Self::y(*self)))
        };
        let mut parts = place::declare(blueprint, &blueprint.facts(&[]), &debug);
        parts.methods = self.coordinates(&blueprint.storage);
        if blueprint.options.routes {
            self.add_moves(&blueprint.storage, &mut parts);
        }
        if self.algebraic {
            algebraic::add(self, blueprint, &mut parts);
        }
        parts
    }

    fn coordinates(&self, storage: &Storage) -> TokenStream {
        let (width, height) = (number(self.width), number(self.height));
        let (position, index) = (quote!((y * #width + x) as u32), quote!(self.index() as u32));
        let (place, x, y) = if self.has_walls() {
            let (x, y) = (storage.read(Role::X, &index), storage.read(Role::Y, &index));
            (storage.read(Role::PlaceAt, &position), quote!(#x as i32), quote!(#y as i32))
        } else {
            // A Cortex-M0 divides in a library loop. This multiplication is exact for any index.
            let shift = crate::limits::PLACES.ilog2() + self.width.next_power_of_two().ilog2();
            let (reciprocal, shift) =
                (number((1_u32 << shift).div_ceil(self.width)), number(shift));
            (
                position,
                quote!(self.index() as i32 - self.y() * #width),
                quote!((self.index() as i32 * #reciprocal) >> #shift),
            )
        };
        quote! {
            /// The number of columns, walls included.
            pub const WIDTH: i32 = #width;
            /// The number of rows, walls included.
            pub const HEIGHT: i32 = #height;
            /// The place at (x, y), counted from 0; `None` on a wall or off the board.
            #[inline]
            #[must_use]
            pub const fn at(x: i32, y: i32) -> Option<Self> {
                if x < 0 || x >= #width || y < 0 || y >= #height {
                    return None;
                }
                Self::from_index(#place as usize)
            }
            /// This place's column.
            #[inline]
            #[must_use]
            pub const fn x(self) -> i32 {
                #x
            }
            /// This place's row.
            #[inline]
            #[must_use]
            pub const fn y(self) -> i32 {
                #y
            }
        }
    }

    fn add_moves(&self, storage: &Storage, parts: &mut Parts) {
        let [across, down] = self.axes();
        let (dx, dy, width) = (across.delta(storage), down.delta(storage), number(self.width));
        parts.step = if self.has_walls() || self.wrap.is_some() {
            let (x, y) = (
                across.landing(storage, &quote!(self.x())),
                down.landing(storage, &quote!(self.y())),
            );
            quote! {
                let x = #x;
                let y = #y;
                Self::at(x, y)
            }
        } else {
            quote! {
                let dx = #dx;
                let dy = #dy;
                Self::from_index((self.index() as i32 + dy * #width + dx) as usize)
            }
        };
        parts.moves = Some(MoveParts {
            move_type: quote!((i32, i32)),
            first_move: quote! {
                let dx = #dx;
                let dy = #dy;
                Some((dx, dy))
            },
            stored: 0,
        });
    }
}

//! What the earlier stages hand over.

use crate::description::{Declaration, Options};
use crate::layout::Layout;
use crate::layout::form::Form;
use crate::layout::sizes::Sizes;
use crate::world::World;

/// All that the code is made from.
pub(crate) struct Blueprint {
    pub declaration: Declaration,
    pub options: Options,
    pub world: World,
    pub layout: Layout,
}

impl Blueprint {
    /// The size of all tables but those of the user's own types, which only rustc knows.
    pub fn known_bytes(&self) -> usize {
        self.sizes().known_bytes(&self.declaration)
    }

    pub(super) fn sizes(&self) -> Sizes {
        Sizes::of(&self.layout, &self.world, &self.declaration)
    }

    pub(super) fn form(&self) -> Form {
        Form::of(&self.layout, &self.world, &self.declaration)
    }
}

//! Maps as Tiled saves them.

//! Where a map file is.

use std::path::{Path, PathBuf};

use crate::error::{Culprit, Result, fail};

/// The full path of a file that the user named relative to their package.
pub(super) fn in_package(given: &Path) -> Result<PathBuf> {
    match std::env::var_os("CARGO_MANIFEST_DIR") {
        _ if given.is_absolute() => Ok(given.to_owned()),
        Some(package) => Ok(Path::new(&package).join(given)),
        None => fail!(
            Culprit::Board,
            "the map file {given:?} is relative to the package, and CARGO_MANIFEST_DIR is not \
             set; run this through cargo, set that variable, or give an absolute path"
        ),
    }
}

/// The files that a board depends on, for cargo to watch.
#[derive(Default)]
pub(crate) struct Watched {
    /// Each is safe in a cargo directive.
    pub paths: Vec<String>,
}

impl Watched {
    pub(super) fn add(&mut self, path: &Path) -> Result<()> {
        let is_safe = |text: &&str| !text.contains(['\n', '\r']) && text.trim() == *text;
        let Some(text) = path.to_str().filter(is_safe) else {
            fail!(
                Culprit::Board,
                "cargo cannot watch the map file {path:?}; give it a UTF-8 path with no line \
                 break or final space"
            );
        };
        if !self.paths.iter().any(|known| known == text) {
            self.paths.push(text.to_owned());
        }
        Ok(())
    }
}

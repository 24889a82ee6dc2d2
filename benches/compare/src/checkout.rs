//! A copy of hoptable's source to measure: this one, or another to compare it with.

use std::path::{Path, PathBuf};

/// What the names of the other checkout's figures start with.
pub const BASELINE: &str = "baseline ";

#[derive(Clone)]
pub struct Checkout {
    pub root: PathBuf,
    pub is_baseline: bool,
}

pub fn benchmark_root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

impl Checkout {
    pub fn current() -> Self {
        Self { root: benchmark_root().ancestors().nth(2).unwrap().into(), is_baseline: false }
    }

    pub fn baseline(path: &str) -> Result<Self, String> {
        let root = Path::new(path).canonicalize().map_err(|error| format!("{path}: {error}"))?;
        if !root.join("macros/codegen/Cargo.toml").is_file() {
            return Err(format!("{path} is not a checkout of hoptable"));
        }
        Ok(Self { root, is_baseline: true })
    }

    /// A name that tells this checkout's figure or package from the other's.
    pub fn name(&self, name: &str) -> String {
        format!("{}{name}", if self.is_baseline { BASELINE } else { "" })
    }

    /// The section of a manifest that the macros need.
    pub fn for_macros(&self, features: &[&str]) -> String {
        let path = &self.root;
        format!("[dependencies]\nhoptable = {{ path = {path:?}, features = {features:?} }}\n")
    }

    /// The section of a manifest that a build script needs.
    pub fn for_builders(&self, features: &[&str]) -> String {
        let path = self.root.join("macros/codegen");
        format!(
            "[build-dependencies]\nhoptable-codegen = {{ path = {path:?}, features = {features:?} }}\n"
        )
    }
}

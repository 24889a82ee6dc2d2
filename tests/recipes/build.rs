//! Compiles the page's C block into the library `router`, which its Rust block links.

use std::error::Error;
use std::path::PathBuf;
use std::{env, fs};

const PAGE: &str = "../../docs/recipes.md";

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo:rerun-if-changed={PAGE}");
    let page = fs::read_to_string(PAGE)?;
    let from_fence = page.lines().skip_while(|&line| line != "```c").skip(1);
    let block: Vec<_> = from_fence.take_while(|&line| line != "```").collect();
    if block.is_empty() {
        return Err(format!("{PAGE} has no C block").into());
    }

    let out_dir = PathBuf::from(env::var("OUT_DIR")?);
    let source = out_dir.join("router.c");
    fs::write(&source, block.join("\n") + "\n")?;
    cc::Build::new()
        .file(source)
        .warnings_into_errors(true)
        .cargo_metadata(false)
        .compile("router");
    println!("cargo:rustc-link-search=native={}", out_dir.display());
    Ok(())
}

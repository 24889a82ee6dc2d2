//! The pages of the manual. They exist only in the documentation, where their code is tested.

macro_rules! pages {
    ($($module:ident: $file:literal,)*) => {$(
        #[doc = include_str!("manual_links.md")]
        #[doc = include_str!(concat!("../docs/", $file, ".md"))]
        pub mod $module {}
    )*};
}

pages! {
    architecture: "architecture",
    build_scripts: "build-scripts",
    embedded: "embedded",
    graphs: "graphs",
    grids: "grids",
    judge: "judge",
    performance: "performance",
    tables: "tables",
}

//! The pages of the manual. They exist only in the documentation, where their code is tested.

macro_rules! pages {
    ($($(#[$condition:meta])? $module:ident: $file:literal,)*) => {$(
        $(#[$condition])?
        #[doc = include_str!("manual_links.md")]
        #[doc = include_str!(concat!("../docs/", $file, ".md"))]
        pub mod $module {}
    )*};
}

pages! {
    architecture: "architecture",
    build_scripts: "build-scripts",
    choosing: "choosing",
    embedded: "embedded",
    goals: "goals",
    graphs: "graphs",
    grids: "grids",
    judge: "judge",
    levels: "levels",
    performance: "performance",
    // Its code needs other crates, so the package in tests/recipes runs it.
    #[cfg(not(doctest))]
    recipes: "recipes",
    tables: "tables",
    #[cfg(any(feature = "tiled", not(doctest)))]
    tiled: "tiled",
    vehicles: "vehicles",
}

//! Code for every option, none of it used, under strict lints and beside hostile names.

use hoptable_codegen::{Edge, Error, Graph, Grid, Hex, Key, Move, Wrap, code};

use crate::scratch::{Package, ROOT};

const FORBIDDEN: &str = "unused, nonstandard_style, future_incompatible, rust_2018_idioms, \
    rust_2021_compatibility, rust_2024_compatibility, let_underscore, dead_code, deprecated, \
    unused_imports, unused_qualifications, unused_results, unused_lifetimes, unused_import_braces, \
    missing_docs, missing_debug_implementations, missing_copy_implementations, unreachable_pub, \
    unnameable_types, trivial_casts, trivial_numeric_casts, single_use_lifetimes, redundant_imports, \
    variant_size_differences, unsafe_code";

/// The generated source allows the few other lints that no `const` look-up can meet.
const LEFT_OUT: [&str; 8] = [
    // These contradict `needless_return` and one another.
    "implicit_return",
    "pub_with_shorthand",
    "separated_literal_suffix",
    "semicolon_outside_block",
    // These are about the test's own code.
    "blanket_clippy_restriction_lints",
    "exhaustive_enums",
    "missing_docs_in_private_items",
    "arbitrary_source_item_ordering",
];

/// Tables by macro, with `PUB` for their visibility.
const MACROS: &str = r####"
/// Doc.
#[::hoptable::grid(map = [".#", ".."], moves = [king], algebraic, partial, wrap = both, section = ".tables")]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, ::core::hash::Hash)]
#[must_use]
PUB struct Square;

/// Doc.
#[::hoptable::grid(size = (1, 1), moves = [king], compact, neighbors)]
PUB struct Index;

/// Doc.
#[::hoptable::grid(
    map = ["P..#T", "T.oo."], tiles = { '#': wall, 'o': 300, _: 1 }, moves = [hex(odd_r)], neighbors,
    marks = { START: 'P', PILLS: ['o'] }, links = [two_way('T', 'T')], cuts = [one_way('P', '.')],
    goals = { Home: 'P' }, partial,
)]
PUB struct Keep;

/// Doc.
#[::hoptable::grid(size = (23, 23), moves = [knight], compact)]
PUB struct Folded;

/// Doc.
#[::hoptable::grid(size = (100, 90), moves = [orthogonal], goals = { Exit: (0, 0) }, marks = { ENDS: [(0, 0)] })]
#[derive(Default)]
PUB struct Wide;

/// Doc.
#[derive(::core::clone::Clone, ::core::marker::Copy, ::core::fmt::Debug, ::hoptable::Graph)]
#[graph(via = bool, undirected, section = ".tables", neighbors, goals = { Lit: On })]
PUB enum Lamp {
    /// Doc.
    #[edge(to = On, via = true, back = false)]
    Off = 4,
    /// Doc.
    On = 5,
}

/// Doc.
#[derive(::core::clone::Clone, ::core::marker::Copy, ::core::fmt::Debug, ::hoptable::Graph)]
#[graph(via = (), routes = false)]
PUB enum Alone {
    /// Doc.
    Some,
}
"####;

/// Every variable that generated code might bind, and every name that it might take from the prelude.
const HOSTILE_VALUES: &str = "at bits cell choice count cost distance dx dy edge exit f first formatter \
    from goal goals index indexes next nth other place places square start moves state step table text to x y";
const HOSTILE_TYPES: &str =
    "Option Some None Result Ok Err Iterator Fn From u8 u16 u32 u64 i32 usize str";

fn built(visibility: &str) -> Result<String, Error> {
    let rooms = (0..16).map(|y| if y % 5 == 4 { "######...#######" } else { "..~....#.......~" });
    let rooms = || Grid::from_rows(rooms.clone()).wall('#').tile('~', 70_000).tile(Key::Other, 1);
    let grids = [
        Grid::from_rows([".#", ".."]).moves([Move::KING]).algebraic().partial().wrap(Wrap::Both),
        Grid::new(1, 1).moves([Move::KING]).compact().neighbors(),
        Grid::new(3, 3).moves([Move::KING.weight(70_000)]).routes(false).neighbors(),
        Grid::new(23, 23)
            .moves([Move::KNIGHT])
            .compact()
            .attribute(code("derive(Clone, Default)")?),
        Grid::new(4, 4)
            .moves([Move::hex(Hex::EvenQ)])
            .cost(|from, to| from.x + to.y * 99)
            .neighbors(),
        rooms().moves([Move::ORTHOGONAL, Move::DIAGONAL]).compact().neighbors().link(
            (0, 0),
            (9, 1),
            5,
        ),
        rooms().moves([Move::offset(1, 0), Move::offset(0, 1)]).compact().partial(),
        rooms()
            .moves([Move::ROOK])
            .goal("Mud", '~')
            .mark("START", (0, 0))
            .marks("MUD", '~')
            .neighbors(),
        Grid::new(300, 220)
            .moves([Move::KING])
            .goal("Exit", (0, 0))
            .compact()
            .marks("ENDS", (0, 0)),
    ];
    let switch = Graph::named(["Off", "On"]).via(code("&::core::primitive::str")?).undirected();
    let switch = switch.edge("Off", Edge::to("On").via("*/ \" \\").back(""));
    let graphs = [
        switch.clone().attribute(code("derive(Default)")?).neighbors(),
        switch.clone().goal("Lit", "On").partial().compact(),
        switch.routes(false),
        Graph::numbered(1).via(code("char")?).doc("Ends */ here \u{202e} \"\\\r\n\n/ x."),
    ];
    let (visibility, mut source) = (code(visibility)?, String::new());
    for (number, grid) in grids.into_iter().enumerate() {
        source +=
            &grid.traits().visibility(&visibility).solve(&format!("Board{number}"))?.to_source();
    }
    for (number, graph) in graphs.into_iter().enumerate() {
        source +=
            &graph.traits().visibility(&visibility).solve(&format!("r#Net{number}"))?.to_source();
    }
    Ok(source)
}

/// Its large tables go in files beside the code.
const BUILD_SCRIPT: &str = r#"use hoptable_codegen::{Error, Grid, Move};
    fn main() -> Result<(), Error> {
        Grid::new(46, 46).moves([Move::KNIGHT]).solve("Large")?.write_to_out_dir("large.rs")
    }"#;

fn package(name: &str, edition: &str) -> Package {
    let dependencies = format!(
        "[dependencies]\nhoptable = {{ path = {ROOT:?} }}
        [build-dependencies]\nhoptable-codegen = {{ path = {:?} }}",
        format!("{ROOT}/macros/codegen")
    );
    Package::with(name, edition, &dependencies)
}

#[test]
fn no_lint_fires_in_either_edition() {
    let library = format!(
        "//! Strict.
        #![no_std]
        #![forbid({FORBIDDEN})]
        #![deny(warnings, clippy::all, clippy::pedantic, clippy::nursery, clippy::restriction)]
        #![forbid(clippy::unwrap_used, clippy::expect_used, clippy::panic)]
        #![allow(clippy::{}, reason = \"listed\")]
        /// Doc.
        pub mod exported {{ {} include!(\"exported.rs\"); include!(concat!(env!(\"OUT_DIR\"), \"/large.rs\")); }}
        mod unused {{ {} include!(\"unused.rs\"); }}",
        LEFT_OUT.join(", clippy::"),
        MACROS.replace("PUB", "pub"),
        MACROS.replace("PUB", ""),
    );
    for edition in ["2021", "2024"] {
        let package = package(&format!("strict-{edition}"), edition);
        package.write("build.rs", BUILD_SCRIPT).write("src/exported.rs", built("pub").unwrap());
        package.write("src/unused.rs", built("").unwrap()).write("src/lib.rs", &library);
        // Clippy is an optional part of a toolchain; `.ci/run` always has it.
        let has_clippy = package.output("clippy --version").status.success();
        let tool = if has_clippy { "clippy" } else { "check" };
        // Each edition takes one of the two forms that a large table has.
        let assertions = format!(
            "--config=profile.dev.package.strict-{edition}.debug-assertions={}",
            edition == "2021"
        );
        package.succeed(&format!("{tool} {assertions}"));
    }
}

#[test]
fn no_name_of_the_users_changes_the_code() {
    let values = HOSTILE_VALUES.split(' ').map(|name| format!("const {name}: () = ();"));
    let types = HOSTILE_TYPES.split(' ').map(|name| format!("struct {name};"));
    let hostile: String = values.chain(types).collect();
    let named_like = |name| {
        format!(
            "mod like_{name} {{ #[::hoptable::grid(size = (2, 2), moves = [king], algebraic, partial, neighbors)] struct {name}; }}"
        )
    };
    let library = format!(
        "#![no_std] #![allow(warnings)]
        #[no_implicit_prelude]
        mod hostile {{
            {hostile} mod core {{}} mod __tables {{}}
            trait Greedy: ::core::marker::Sized {{
                fn len(self) {{}} fn x(self) {{}} fn index(self) {{}} fn map(self) {{}} fn step_to(self) {{}}
            }}
            impl<T> Greedy for T {{}}
            {macros} ::core::include!(\"built.rs\");
        }}
        fn inside_a_function() {{ {hostile} {macros} }}
        #[hoptable::grid(size = (2, 2), moves = [king])] #[deprecated] struct Ab;
        #[hoptable::grid(size = (2, 2), moves = [king])] struct AB;
        #[hoptable::grid(size = (2, 2), moves = [king])] struct A_b;
        {}",
        String::from_iter(HOSTILE_TYPES.split(' ').chain(["goal", "x"]).map(named_like)),
        macros = MACROS.replace("PUB", "pub"),
    );
    let package = package("hostile", "2024");
    package
        .write("src/built.rs", built("pub").unwrap())
        .write("src/lib.rs", library)
        .succeed("check");
}

#[test]
fn the_users_own_oddities_raise_no_lint_in_generated_code() {
    let odd = Graph::named(["off", "on_again"]).undirected().edge(0, Edge::to(1)).goal("lit", 1);
    let marked = Grid::new(1, 1).moves([Move::KING]).mark("start", (0, 0));
    let sources =
        [odd.solve("Odd"), marked.solve("Marked")].map(|table| table.unwrap().to_source());
    let library = "#![deny(warnings)]
        #[hoptable::grid(size = (2, 2), moves = [king], goals = { exit: (0, 0) })] #[deprecated] pub struct Old;
        #[derive(Clone, Copy, hoptable::Graph)] pub enum Retired { #[deprecated] Only }";
    package("odd", "2024")
        .write("src/lib.rs", library.to_owned() + &sources.concat())
        .succeed("check");
}

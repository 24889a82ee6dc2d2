//! Code for every option, none of it used, under strict lints and beside hostile names.

use std::collections::BTreeSet;

use hoptable_codegen::{Edge, Error, Graph, Grid, Hex, Key, Move, Wrap, code};
use proc_macro2::{TokenStream, TokenTree};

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
#[::hoptable::grid(
    map = ["P..#T", "T.oo."], tiles = { '#': wall, 'o': 300, _: 1 }, moves = [king], neighbors,
    marks = { START: 'P', PILLS: ['o'] }, links = [two_way('T', 'T')], goals = { Home: 'P' }, compact,
)]
#[derive(Default)]
PUB struct Flat;

/// Doc.
#[::hoptable::grid(map = [".#.", ".#."], moves = [orthogonal], turn = 2, goals = { Dock: (0, 0) }, compact, partial, neighbors)]
PUB struct Robot;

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

/// Names that generated code might take from the prelude, or give to items of its own.
const HOSTILE_TYPES: &str = "Option Result Ok Err Iterator Fn From Error Place Key tables fmt iter u8 u16 u32 u64 i32 usize str";

fn built(visibility: &str) -> Result<String, Error> {
    let rooms = (0..16).map(|y| if y % 5 == 4 { "######...#######" } else { "..~....#.......~" });
    let rooms = || Grid::from_rows(rooms.clone()).wall('#').tile('~', 70_000).tile(Key::Other, 1);
    let plane = || rooms().goal("Mud", '~').compact();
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
        Grid::from_rows(["..#..", "..#..", "....."]).moves([Move::ORTHOGONAL]),
        Grid::from_rows([".#", ".."]).moves([Move::KING]).routes(false),
        Grid::from_rows([".#.", ".#."]).moves([Move::KING]).partial(),
        Grid::new(100, 90).moves([Move::KING]).goal("Exit", (0, 0)),
        Grid::new(600, 200).moves([Move::KING]).goal("Exit", (0, 0)).compact(),
        Grid::new(3, 3).moves([Move::KING]).turn(1).routes(false),
        Grid::new(3, 3).moves([Move::KING]).turn(1).neighbors().wrap(Wrap::X),
        Grid::new(16, 16).moves([Move::ROOK]).goal("Exit", (0, 0)).compact().neighbors(),
        plane().partial().moves([Move::offset(1, 0)]).neighbors().link((0, 0), (9, 1), 5),
        plane().moves([Move::KING]).routes(false).attribute(code("derive(Default)")?),
        plane().moves([Move::ORTHOGONAL]).turn(3).neighbors().mark("START", (0, 0)),
    ];
    let ring = || {
        let edges =
            |node| [Edge::to((node + 1) % 300).via(true), Edge::to((node + 299) % 300).via(false)];
        Ok(Graph::numbered(300).via(code("::core::primitive::bool")?).successors(edges).compact())
    };
    let switch = Graph::named(["Off", "On"]).via(code("&::core::primitive::str")?).undirected();
    let switch = switch.edge("Off", Edge::to("On").via("*/ \" \\").back(""));
    let graphs = [
        switch.clone().attribute(code("derive(Default)")?).neighbors(),
        switch.clone().goal("Lit", "On").partial().compact(),
        switch.routes(false),
        ring()?,
        ring()?.goal("Home", 0).neighbors(),
        Graph::numbered(1).via(code("char")?).doc("Ends */ here \u{202e} \"\\\r\n\n/ x."),
    ];
    let visibility = code(visibility)?;
    let mut source = String::new();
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

/// Runs `tool` on tables in a public module, in a private one, and at the root of a crate.
fn assert_no_lint_fires(tool: &str) {
    let header = format!(
        "//! Strict.
        #![no_std]
        #![forbid({FORBIDDEN})]
        #![deny(warnings, clippy::all, clippy::pedantic, clippy::nursery, clippy::restriction)]
        #![forbid(clippy::unwrap_used, clippy::expect_used, clippy::panic)]
        #![allow(clippy::{}, reason = \"listed\")]",
        LEFT_OUT.join(", clippy::"),
    );
    let exported = MACROS.replace("PUB", "pub")
        + "include!(\"exported.rs\"); include!(concat!(env!(\"OUT_DIR\"), \"/large.rs\"));";
    let unused = MACROS.replace("PUB", "") + "include!(\"unused.rs\");";
    for (edition, items) in [
        ("2021", format!("/// Doc.\npub mod exported {{ {exported} }} mod unused {{ {unused} }}")),
        ("2024", exported),
    ] {
        let package = package(&format!("strict-{tool}-{edition}"), edition);
        package.write("build.rs", BUILD_SCRIPT).write("src/exported.rs", built("pub").unwrap());
        package.write("src/unused.rs", built("").unwrap());
        package.write("src/lib.rs", format!("{header}\n{items}")).succeed(tool);
    }
}

#[test]
fn no_lint_of_rustcs_fires_in_either_edition() {
    assert_no_lint_fires("check");
}

#[test]
#[ignore = "needs clippy"]
fn no_lint_of_clippys_fires_in_either_edition() {
    assert_no_lint_fires("clippy");
}

/// Every word in lower case that some tokens have, and so every variable that they bind.
fn collect_words(tokens: TokenStream, words: &mut BTreeSet<String>) {
    for token in tokens {
        match token {
            TokenTree::Group(group) => collect_words(group.stream(), words),
            TokenTree::Ident(word) if word.to_string().starts_with(char::is_lowercase) => {
                words.insert(word.to_string());
            }
            _ => {}
        }
    }
}

#[test]
fn no_name_of_the_users_changes_the_code() {
    let mut words = BTreeSet::new();
    collect_words(code(&built("pub").unwrap()).unwrap(), &mut words);
    words
        .retain(|word| !["self", "super", "crate"].contains(&word.as_str()) && !word.contains('#'));
    assert!(words.contains("goal") && words.len() > 100);
    let values = words.iter().map(|name| format!("const r#{name}: () = ();"));
    let greedy = String::from_iter(words.iter().map(|name| format!("fn r#{name}(self) {{}}")));
    let types = HOSTILE_TYPES.split(' ').map(|name| format!("struct {name} {{}}"));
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
            {hostile} mod core {{}} struct Some; struct None;
            trait Greedy: ::core::marker::Sized {{ {greedy} }}
            impl<T> Greedy for T {{}}
            {macros} ::core::include!(\"built.rs\");
        }}
        fn inside_a_function() {{ {hostile} {macros} }}
        mod twice {{ {macros} fn again() {{ {macros} }} }}
        #[hoptable::grid(size = (2, 2), moves = [king])] #[deprecated] struct Ab;
        #[hoptable::grid(size = (2, 2), moves = [king])] struct AB;
        #[hoptable::grid(size = (2, 2), moves = [king])] struct A_b;
        {}",
        String::from_iter(
            HOSTILE_TYPES.split(' ').chain(["Some", "None", "goal", "x"]).map(named_like)
        ),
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

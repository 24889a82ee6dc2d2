//! How generated code behaves in other people's crates.

use hoptable_codegen::{Edge, Graph, Grid, Move, code};

use crate::scratch::{self, Package, ROOT, text};

/// Every kind of table, none of them used, among names that hide the prelude's.
const STRICT_LIBRARY: &str = r##"
//! Strict.
#![no_std]
#![forbid(unsafe_code)]
#![deny(warnings, missing_docs, unreachable_pub, unused_qualifications, missing_debug_implementations, clippy::pedantic)]

/// Kept.
#[hoptable::grid(map = [".#", ".."], moves = [king], algebraic, partial, wrap = both, section = ".tables")]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, core::hash::Hash)]
#[must_use]
pub struct Public;

#[hoptable::grid(size = (1, 1), moves = [king], compact)]
struct Unused;

/// Lamp.
#[derive(Clone, Copy, Debug, hoptable::Graph)]
#[graph(via = bool, undirected, section = ".tables")]
pub enum Lamp {
    /// Off.
    #[edge(to = On, via = true, back = false)]
    Off = 4,
    /// On.
    On,
}

#[derive(Clone, Copy, hoptable::Graph)]
#[graph(via = (), routes = false)]
enum Alone { Only }

/// Inside a function, beside another of the same name.
#[must_use]
pub fn local() -> usize {
    #[hoptable::grid(size = (2, 3), moves = [rook], algebraic)]
    struct Public;
    Public::COUNT
}

/// From the builder.
pub mod built { include!("built.rs"); }
mod hidden { include!("built.rs"); }

#[allow(dead_code, non_camel_case_types)]
#[no_implicit_prelude]
mod hostile {
    struct Option; struct Some; struct None; struct Result; struct Ok; struct Err; struct Iterator;
    struct u8; struct u16; struct u32; struct i32; struct usize; struct bool; struct str;
    mod core {}
    #[::hoptable::grid(size = (2, 2), moves = [king: 300], algebraic, partial)]
    struct Index;
    #[derive(::core::clone::Clone, ::core::marker::Copy, ::hoptable::Graph)]
    #[graph(via = char)]
    enum Place { #[edge(to = Some, via = 'x')] Some }
}
"##;

#[test]
fn no_lint_fires_in_either_edition() {
    let lamp = Graph::named(["Off", "on"]).via(code("&'static str").unwrap()).undirected();
    let tables = [
        Grid::from_rows([".#", ".."])
            .moves([Move::KING])
            .algebraic()
            .partial()
            .traits()
            .solve("Walled"),
        Grid::new(1, 1)
            .moves([Move::KING])
            .compact()
            .visibility(code("pub(crate)").unwrap())
            .solve("r#Single"),
        Grid::new(3, 3)
            .moves([Move::KING.weight(70_000)])
            .routes(false)
            .attribute(code("derive(Clone, Default)").unwrap())
            .solve("Wide"),
        lamp.edge("Off", Edge::to("on").via("*/ \" \\").back("")).traits().solve("Switch"),
        Graph::numbered(1)
            .via(code("u8").unwrap())
            .doc("Ends */ here \u{202e} \"\\\r\n\n/ x")
            .solve("Dot"),
    ];
    let built: String = tables.map(|table| table.unwrap().to_source()).concat();
    for edition in ["2021", "2024"] {
        let package = Package::with(
            &format!("strict-{edition}"),
            edition,
            &format!("[dependencies]\nhoptable = {{ path = {ROOT:?} }}"),
        );
        package.write("src/lib.rs", STRICT_LIBRARY).write("src/built.rs", &built);
        // Clippy is an optional part of a toolchain; `.ci/run` always has it.
        package.succeed(if package.output("clippy --version").status.success() {
            "clippy"
        } else {
            "check"
        });
    }
}

#[test]
fn rustdoc_keeps_the_users_text_and_ends_with_the_facts() {
    let library = "/// The user's words.\n#[hoptable::grid(size = (8, 8), moves = [knight])] pub struct Board;
        #[derive(Clone, Copy, hoptable::Graph)] #[graph(undirected)] pub enum Lamp { #[edge(to = On, cost = 7)] Off, On }";
    Package::new("documented").write("src/lib.rs", library).succeed("rustdoc -- -Dwarnings");
    let page = |name| {
        std::fs::read_to_string(scratch::target().join("doc/documented").join(name)).unwrap()
    };
    assert!(
        page("struct.Board.html")
            .contains("words.</p>\n<p>64 places; largest distance 6; 8272 bytes of tables.</p>")
    );
    assert!(page("struct.Board.html").contains("method.distance_to"));
    assert!(page("enum.Lamp.html").contains(
        "2 places; largest distance 7; 12 bytes of tables, plus 2 of <code>Self</code>."
    ));
}

#[test]
fn a_renamed_dependency_serves_one_generic_function_over_two_maps() {
    let package = Package::with(
        "renamed",
        "2021",
        &format!("[dependencies]\nhops = {{ package = \"hoptable\", path = {ROOT:?} }}"),
    );
    let program = r###"
        #[hops::grid(map = ["...", "##.", "..."], moves = [orthogonal], crate = hops)] struct Bend;
        #[hops::grid(map = [".#."], moves = [orthogonal], partial, crate = ::hops)] struct Split;
        #[derive(Clone, Copy, hops::Graph)] #[graph(crate = hops)] enum Dot { Only }
        fn chase<P: hops::Routed>() -> Option<usize> { Some(P::ALL[0].try_route_to(P::ALL[P::COUNT - 1])?.count()) }
        fn main() { print!("{:?}", [chase::<Bend>(), chase::<Split>(), chase::<Dot>()]); }"###;
    assert_eq!(package.write("src/main.rs", program).succeed("run -q"), "[Some(4), None, Some(0)]");
}

#[test]
fn a_table_used_from_two_crates_occurs_once_and_an_unused_one_not_at_all() {
    let package = Package::new("linked");
    let library = "#[inline(never)] pub fn far(index: usize) -> u32 { hoptable::CostlyKnight::ALL[index].distance_to(hoptable::CostlyKnight::H8) }";
    let program = "fn main() { let n = std::env::args().count(); print!(\"{}\", linked::far(n) + u32::from(hoptable::CostlyKnight::DISTANCES[n][n + 1])); }";
    package.write("src/lib.rs", library).write("src/main.rs", program);
    for (profile, directory) in [("dev", "debug"), ("release", "release")] {
        package.succeed(&format!("build --profile {profile}"));
        let binary = std::fs::read(
            scratch::target()
                .join(directory)
                .join(format!("linked{}", std::env::consts::EXE_SUFFIX)),
        )
        .unwrap();
        let copies = |table| scratch::copies(&binary, table);
        assert_eq!(
            (copies(hoptable::CostlyKnight::DISTANCES), copies(hoptable::Knight::DISTANCES)),
            (1, 0),
            "{profile}"
        );
    }
}

#[test]
fn editing_only_a_map_rebuilds_and_no_edit_rebuilds_nothing() {
    let dependencies = format!(
        "[dependencies]\nhoptable = {{ path = {ROOT:?} }}\n[build-dependencies]\nhoptable-codegen = {{ path = {:?} }}",
        format!("{ROOT}/macros/codegen")
    );
    let package = Package::with("watched", "2024", &dependencies);
    let script = r#"use hoptable_codegen::{Error, Grid, Move};
        fn main() -> Result<(), Error> { Grid::from_file("maps/built.txt").moves([Move::KING]).solve("Built")?.write_to_out_dir("built.rs") }"#;
    let program = r#"#[hoptable::grid(map_file = "maps/a \"b\".txt", moves = [king])] struct Expanded;
        include!(concat!(env!("OUT_DIR"), "/built.rs"));
        fn main() { print!("{} {}", Expanded::MAX_DISTANCE, Built::MAX_DISTANCE); }"#;
    let (macro_map, program) = if cfg!(windows) {
        ("maps/a b.txt", program.replace("\\\"", ""))
    } else {
        ("maps/a \"b\".txt", program.into())
    };
    package
        .write("build.rs", script)
        .write("src/main.rs", program)
        .write(macro_map, "..")
        .write("maps/built.txt", "..");
    assert_eq!(package.succeed("run -q"), "1 1");
    assert_eq!(package.write(macro_map, "...").succeed("run -q"), "2 1");
    assert_eq!(package.write("maps/built.txt", "....").succeed("run -q"), "2 3");
    let again = text(&package.write("notes.txt", "unrelated").output("build").stderr);
    assert!(again.contains("Finished") && !again.contains("Compiling"), "{again}");
}

#[test]
fn syn_is_built_only_for_the_macros() {
    let tree = |features| {
        scratch::succeed(&mut scratch::cargo(
            ROOT.as_ref(),
            &format!("tree --prefix=none -e=normal,build{features}"),
        ))
    };
    assert!(tree("").contains("\nsyn v") && !tree(" --no-default-features").contains("\nsyn v"));
}

#[test]
fn tokens_do_not_grow_with_places_squared() {
    let tokens = |side| {
        let source = Grid::new(side, side).moves([Move::KNIGHT]).solve("T").unwrap().to_source();
        // Any list of tokens has a comma for each item; a knight's tables hold no byte 0x2c.
        source.matches(',').count()
    };
    assert!(tokens(32) < 5 * tokens(16));
}

//! How generated code behaves in other people's crates.

mod lints;
mod profiles;
mod source;
pub mod varied;

use crate::scratch::{self, Package, ROOT, text};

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
            .contains("words.</p>\n<p>64 places; largest distance 6; 8256 bytes of tables.</p>")
    );
    assert!(page("struct.Board.html").contains("method.distance_to"));
    assert!(
        page("enum.Lamp.html").contains(
            "2 places; largest distance 7; 4 bytes of tables, plus 2 of <code>Self</code>."
        )
    );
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
fn a_macro_spends_no_token_on_a_cell_nor_on_a_place_of_a_large_map() {
    let package = Package::new("expanded");
    let tokens = |options: &str| {
        let library = format!("#[hoptable::grid(moves = [knight], {options})] pub struct T;");
        package.write("src/lib.rs", library);
        let mut expand =
            scratch::cargo(&package.path, "rustc --lib --profile=check -- -Zunpretty=expanded");
        // Limited to this crate, so that it does not rebuild the dependencies.
        let expansion = scratch::succeed(expand.env("RUSTC_BOOTSTRAP", "expanded"));
        count_tokens(hoptable_codegen::code(&expansion).unwrap())
    };
    let small = tokens("size = (16, 16)");
    let large = tokens("size = (22, 22)");
    assert!(small > 1000 && large <= small + 10 * (484 - 256), "{small} and {large} tokens");
    let to_a_goal = tokens("size = (300, 300), goals = { Corner: (0, 0) }");
    assert!(to_a_goal < small, "{to_a_goal} tokens");
}

fn count_tokens(tokens: proc_macro2::TokenStream) -> usize {
    let inside = |token| match token {
        proc_macro2::TokenTree::Group(group) => count_tokens(group.stream()),
        _ => 0,
    };
    tokens.into_iter().map(|token| 1 + inside(token)).sum()
}

#[test]
fn a_node_named_index_has_neighbors() {
    let program = r#"#![allow(non_camel_case_types)]
        #[derive(Clone, Copy, Debug, hoptable::Graph)] #[graph(undirected, neighbors)]
        enum Page { #[edge(to = about, cost = 3)] index, about }
        fn main() {
            let steps = Vec::from_iter(Page::about.steps_to(Page::index));
            print!("{:?} {steps:?}", Vec::from_iter(Page::index.neighbors()));
        }"#;
    let output = Package::new("node-named-index").write("src/main.rs", program).succeed("run -q");
    assert_eq!(output, "[(about, 3)] [index]");
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "is slow"]
fn a_graph_of_20_000_named_nodes_builds_in_768_mebibytes() {
    use hoptable_codegen::{Edge, Graph};

    const COUNT: usize = 20_000;
    let ring = Graph::named((0..COUNT).map(|node| format!("N{node}")));
    let ring = ring.successors(|node| [Edge::to((node + 1) % COUNT)]).goal("Home", 0_usize);
    let main = r#"fn main() {
        let node = T::ALL[std::env::args().count()];
        print!("{:?} {}", node.step_to(TGoal::Home), node.distance_to(TGoal::Home));
    }"#;
    let directory = scratch::directory("many-names");
    std::fs::write(directory.join("main.rs"), ring.solve("T").unwrap().to_source() + main).unwrap();
    let script = format!("ulimit -d {} && rustc --edition=2024 -g main.rs && ./main", 768 << 10);
    let mut shell = std::process::Command::new("sh");
    let output = scratch::succeed(shell.current_dir(directory).args(["-c", &script]));
    assert_eq!(output, "Some(N2) 19999");
}

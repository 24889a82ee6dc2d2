//! How generated code behaves in other people's crates.

mod lints;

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
    let (small, large) = (tokens("size = (16, 16)"), tokens("size = (22, 22)"));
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
fn a_large_type_can_be_packed_passed_to_c_and_matched_with_or_without_debug_assertions() {
    let squares = (0..19 * 27)
        .map(|at| format!("Board::{}{}", char::from(b'A' + (at % 19) as u8), at / 19 + 1));
    let library = format!(
        "#![deny(warnings)]
        #[hoptable::grid(size = (19, 27), moves = [king], routes = false)] #[repr(transparent)] pub struct Floor;
        #[repr(C, packed)] pub struct Save {{ pub level: u8, pub at: Floor }}
        pub extern \"C\" fn column(at: Floor) -> i32 {{ at.x() }}
        const _: () = assert!(size_of::<Save>() == 3 && size_of::<Option<Floor>>() == 2 && align_of::<Floor>() == 2);
        #[hoptable::grid(size = (19, 27), moves = [king], routes = false, algebraic)] pub struct Board;
        pub fn every(square: Board) {{ match square {{ {} => {{}} }} }}",
        Vec::from_iter(squares).join(" | ")
    );
    let package = Package::new("two-forms");
    package.write("src/lib.rs", library);
    for is_on in [true, false] {
        package.succeed(&format!(
            "check --config=profile.dev.package.two-forms.debug-assertions={is_on}"
        ));
    }
}

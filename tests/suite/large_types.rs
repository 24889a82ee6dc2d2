//! Types so large that their list of places needs care.

use crate::scratch::{Package, ROOT};

#[test]
fn a_million_places_can_all_be_listed() {
    let program = r#"
        #[hoptable::grid(size = (512, 512), moves = [orthogonal], turn = 25, goals = { Dock: (0, 0) }, compact)]
        struct Pose;
        fn main() { print!("{:?}", Pose::ALL[(512 * 500 + 3) * 4 + 1]); }"#;
    let output = Package::new("million").write("src/main.rs", program).succeed("run -q");
    assert_eq!(output, "Pose(3, 500) facing (0, 1)");
}

#[test]
fn a_build_script_can_put_the_runs_of_a_ragged_map_in_a_file() {
    let codegen = format!("{ROOT}/macros/codegen");
    let dependencies = format!("[build-dependencies]\nhoptable-codegen = {{ path = {codegen:?} }}");
    let script = r#"use hoptable_codegen::{Error, Grid, Move};
        fn main() -> Result<(), Error> {
            Grid::from_fn(100, 100, |x, y| (x % 2 == 0 || y == 0).then_some(1))
                .moves([Move::ORTHOGONAL]).goal("Top", (0, 0)).compact()
                .solve("Comb")?.write_to_out_dir("comb.rs")
        }"#;
    let program = r#"include!(concat!(env!("OUT_DIR"), "/comb.rs"));
        fn main() { print!("{:?}", Comb::ALL[100 + 50 * 98 + 7]); }"#;
    let package = Package::with("ragged", "2024", &dependencies);
    assert_eq!(
        package.write("build.rs", script).write("src/main.rs", program).succeed("run -q"),
        "Comb(14, 99)"
    );
}

#[test]
fn a_long_enum_with_discriminants_keeps_its_order() {
    let variant = |node: usize| {
        format!("#[edge(to = V{})] V{node} = {},\n", (node + 1) % 1100, 9000 - 3 * node)
    };
    let program = format!(
        "#![deny(warnings)]
        #[derive(Clone, Copy, hoptable::Graph)] #[graph(goals = {{ Home: V0 }})] enum Ring {{ {} }}
        fn main() {{
            let next = Ring::V5.step_to(RingGoal::Home).unwrap();
            print!(\"{{}} {{}} {{}}\", next.index(), next as i32, Ring::ALL[1099] as i32);
        }}",
        String::from_iter((0..1100).map(variant))
    );
    assert_eq!(
        Package::new("discriminants").write("src/main.rs", program).succeed("run -q"),
        "6 8982 5703"
    );
}

/// On an open board, a distance is the steps along x plus those along y.
#[test]
fn plain_tables_of_about_2048_places_behave_alike() {
    macro_rules! check {
        ($width:literal, $height:literal) => {{
            #[hoptable::grid(size = ($width, $height), moves = [orthogonal], marks = { LAST_ROW: [(0, 2), (1, 2)] })]
            #[derive(Default)]
            struct Board;
            assert_eq!(size_of::<Option<Board>>(), 2);
            assert_eq!(Board::LAST_ROW.map(Board::index), [2 * $width, 2 * $width + 1]);
            assert_eq!([Board::default().index(), Board::ALL[Board::COUNT - 1].index()], [0, Board::COUNT - 1]);
            assert!(Board::ALL.is_sorted() && Board::from_index(Board::COUNT).is_none());
            for &from in Board::ALL.iter().rev().step_by(97) {
                for &goal in Board::ALL.iter().rev().step_by(31) {
                    let steps = from.x().abs_diff(goal.x()) + from.y().abs_diff(goal.y());
                    assert_eq!(from.distance_to(goal), steps);
                    assert_eq!(from.route_to(goal).count() as u32, steps);
                    assert_eq!(from.route_to(goal).last().unwrap_or(from), goal);
                }
            }
        }};
    }
    check!(64, 32);
    check!(3, 683);
}

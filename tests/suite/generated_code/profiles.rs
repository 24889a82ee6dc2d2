//! A type has one form, and a table one copy, however the program is built.

use std::process::Command;

use hoptable_codegen::{Grid, Move};

use crate::scratch::{self, Package, ROOT, succeed};

/// Cargo's arguments for a build of `name` with debug assertions, and for one without.
fn with_and_without_assertions(name: &str) -> [String; 2] {
    [true, false]
        .map(|is_on| format!("--config=profile.dev.package.{name}.debug-assertions={is_on}"))
}

#[test]
fn a_large_type_has_one_size_and_can_be_packed_and_matched_with_or_without_debug_assertions() {
    let squares = (0..19 * 27)
        .map(|at| format!("Board::{}{}", char::from(b'A' + (at % 19) as u8), at / 19 + 1));
    let program = format!(
        "#![deny(warnings)]
        #[hoptable::grid(size = (19, 27), moves = [king], routes = false)] #[repr(transparent)] pub struct Floor;
        #[repr(C, packed)] pub struct Save {{ pub level: u8, pub at: Floor }}
        const _: () = assert!(size_of::<Save>() == 3 && size_of::<Option<Floor>>() == 2 && align_of::<Floor>() == 2);
        #[hoptable::grid(size = (19, 27), moves = [king], routes = false, algebraic)] pub struct Board;
        pub fn every(square: Board) {{ match square {{ {} => {{}} }} }}
        #[hoptable::grid(size = (128, 64), moves = [king], goals = {{ End: (0, 0) }})] pub struct Field;
        fn sizes<P>() -> [usize; 3] {{ [size_of::<P>(), size_of::<Option<Option<P>>>(), size_of::<Result<P, u8>>()] }}
        fn main() {{ print!(\"{{:?}}\", [sizes::<Floor>(), sizes::<Board>(), sizes::<Field>()]); }}",
        Vec::from_iter(squares).join(" | ")
    );
    let package = Package::new("one-form");
    package.write("src/main.rs", program);
    let [with, without] = with_and_without_assertions("one-form")
        .map(|profile| package.succeed(&format!("run -q {profile}")));
    assert!(with.starts_with("[[2, 2, "), "{with}");
    assert_eq!(with, without);
}

#[test]
#[ignore = "needs a C compiler"]
fn a_large_type_can_be_passed_to_c_with_or_without_debug_assertions() {
    let program = r#"#![deny(warnings)]
        #[hoptable::grid(size = (19, 27), moves = [king], routes = false)] #[repr(transparent)] pub struct Floor;
        #[repr(C, packed)] pub struct Save { pub level: u8, pub at: Floor }
        unsafe extern "C" {
            safe fn number(at: Floor) -> u32;
            safe fn load(save: Save) -> Floor;
            safe fn ask(query: extern "C" fn(Floor) -> i32, at: Floor) -> i32;
        }
        extern "C" fn column(at: Floor) -> i32 { at.x() }
        fn main() {
            for &at in Floor::ALL {
                assert_eq!(number(at) as usize, at.index());
                assert_eq!(load(Save { level: 9, at }), at);
                assert_eq!(ask(column, at), at.x());
            }
            print!("{} places", Floor::COUNT);
        }"#;
    let library = "#include <stdint.h>
        struct __attribute__((packed)) save { uint8_t level; uint16_t at; };
        uint32_t number(uint16_t at) { return at; }
        uint16_t load(struct save save) { return save.level == 9 ? save.at : 0; }
        int32_t ask(int32_t (*query)(uint16_t), uint16_t at) { return query(at); }";
    let package = Package::new("with-c");
    let link = format!("cargo::rustc-link-arg={}", package.path.join("library.o").display());
    package.write("build.rs", format!("fn main() {{ println!(\"{{}}\", {link:?}); }}"));
    package.write("src/main.rs", program).write("library.c", library);
    succeed(Command::new("cc").current_dir(&package.path).args(["-O2", "-c", "library.c"]));
    for profile in with_and_without_assertions("with-c") {
        assert_eq!(package.succeed(&format!("run -q {profile}")), "513 places");
    }
}

#[test]
fn a_builders_large_table_read_from_two_modules_of_a_debug_build_occurs_once() {
    let script = r#"use hoptable_codegen::{Error, Grid, Move};
        fn main() -> Result<(), Error> {
            Grid::new(32, 32).moves([Move::KNIGHT]).solve("Beside")?.write_to_out_dir("beside.rs")
        }"#;
    let beside = Grid::new(32, 32).moves([Move::KNIGHT]).solve("Beside").unwrap();
    let within = Grid::new(32, 32).moves([Move::KING]).solve("Within").unwrap();
    let reader = "use super::{Beside, Within};
        pub fn read(n: usize) -> u32 {
            Beside::ALL[n].distance_to(Beside::ALL[0]) + u32::from(Beside::DISTANCES[n][0])
                + Within::ALL[n].distance_to(Within::ALL[0]) + u32::from(Within::DISTANCES[n][0])
        }";
    let program = r#"mod one; mod other;
        include!(concat!(env!("OUT_DIR"), "/beside.rs"));
        include!("within.rs");
        fn main() { let n = std::env::args().count(); print!("{}", one::read(n) + other::read(n)); }"#;
    let codegen = format!("{ROOT}/macros/codegen");
    let dependencies = format!("[build-dependencies]\nhoptable-codegen = {{ path = {codegen:?} }}");
    let package = Package::with("two-readers", "2024", &dependencies);
    package.write("build.rs", script).write("src/within.rs", within.to_source());
    package.write("src/main.rs", program).write("src/one.rs", reader).write("src/other.rs", reader);
    assert_eq!(package.succeed("run -q"), (4 * (3 + 1)).to_string());

    let file = format!("debug/two-readers{}", std::env::consts::EXE_SUFFIX);
    let binary = std::fs::read(scratch::target().join(file)).unwrap();
    for table in [beside, within] {
        let cell = |nth: usize| table.distance(nth / 1024, nth % 1024).unwrap() as u8;
        let start = std::array::from_fn(|row| std::array::from_fn(|at| cell(64 * row + at)));
        assert_eq!(scratch::copies(&binary, &start), 1, "{table:?}");
    }
}

//! Generates the two built-in tables.

use hoptable_codegen::{Error, Grid, Move};

fn main() -> Result<(), Error> {
    println!("cargo:rerun-if-changed=build.rs");
    let knight = || Grid::new(8, 8).moves([Move::KNIGHT]).algebraic().traits();
    knight()
        .doc(
            "A square of the chessboard, for a knight whose every move costs 1.\n\n\
             ```\n\
             use hoptable::Knight;\n\n\
             const _: () = assert!(Knight::A1.distance_to(Knight::H8) == 6);\n\
             ```",
        )
        .solve("Knight")?
        .write_to_out_dir("knight.rs")?;
    knight()
        .cost(|from, to| from.x * to.x + from.y * to.y)
        .doc(
            "A square of the chessboard, for a knight whose move from (a, b) to (c, d) costs\n\
             `a * c + b * d`.\n\n\
             ```\n\
             use hoptable::CostlyKnight;\n\n\
             assert_eq!(CostlyKnight::C6.distance_to(CostlyKnight::F3), 42);\n\
             ```",
        )
        .solve("CostlyKnight")?
        .write_to_out_dir("costly_knight.rs")
}

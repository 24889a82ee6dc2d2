use hoptable_codegen::{code, Edge, Error, Graph, Grid, Move};

fn main() -> Result<(), Error> {
    Grid::new(8, 8)
        .moves([Move::KNIGHT])
        .cost(|from, to| from.x * to.x + from.y * to.y)
        .solve("Fare")?
        .write_to_out_dir("fare.rs")?;

    Grid::from_file("maps/floor.txt")
        .tile('.', 1)
        .tile('~', 3)
        .wall('#')
        .moves([Move::ORTHOGONAL])
        .solve("Floor")?
        .write_to_out_dir("floor.rs")?;

    Graph::named(["Off", "On"])
        .via(code("crate::Press")?)
        .edge("Off", Edge::to("On").via(code("crate::Press::Short")?))
        .edge("On", Edge::to("Off").via(code("crate::Press::Long")?))
        .solve("Lamp")?
        .write_to_out_dir("lamp.rs")?;

    // Large enough for its tables to go in files of their own.
    Graph::numbered(300)
        .successors(|node| [Edge::to((node + 1) % 300)])
        .solve("Ring")?
        .write_to_out_dir("ring.rs")
}

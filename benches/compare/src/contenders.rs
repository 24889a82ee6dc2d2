//! Each way of getting a table, as the source of a package.
//!
//! Every program defines `distance(from, goal)` and prints a checksum of all pairs.

use crate::measure::root;
use crate::shapes::{Description, Shape};

#[derive(Clone, Copy, PartialEq)]
pub struct Form {
    pub routes: bool,
    pub compact: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Contender {
    /// Depends on hoptable and has no table: the floor of a rebuild.
    Empty,
    Macro(Form),
    Builder(Form),
    Petgraph,
    ConstFn,
}

pub struct Source {
    pub dependencies: String,
    pub build_script: Option<String>,
    pub main: String,
}

const CHECKSUM: &str = "
fn main() {
    let mut sum = 0_u64;
    for pair in 0..COUNT * COUNT {
        sum = sum.wrapping_mul(31).wrapping_add(distance(pair / COUNT, pair % COUNT).into());
    }
    println!(\"{sum}\");
}";
const LOOKUP: &str =
    "fn distance(from: usize, goal: usize) -> u32 { T::ALL[from].distance_to(T::ALL[goal]) }";

pub fn hoptable_dependency() -> String {
    format!("[dependencies]\nhoptable = {{ path = {:?} }}", root())
}

impl Contender {
    pub fn source(self, description: Description) -> Source {
        let count = format!("const COUNT: usize = {};\n", description.places());
        let (dependencies, build_script, lookup) = match self {
            Self::Empty => {
                let lookup = format!("fn distance(_: usize, _: usize) -> u32 {{ {} }}", description.size().0);
                (hoptable_dependency(), None, lookup)
            }
            Self::Macro(form) => (hoptable_dependency(), None, by_macro(description, form) + LOOKUP),
            Self::Builder(form) => (
                format!("[build-dependencies]\nhoptable-codegen = {{ path = {:?} }}", root().join("macros/codegen")),
                Some(by_builder(description, form)),
                format!("include!(concat!(env!(\"OUT_DIR\"), \"/table.rs\"));\n{LOOKUP}"),
            ),
            Self::Petgraph => (
                "[build-dependencies]\npetgraph = { version = \"0.8\", default-features = false, features = [\"std\"] }".into(),
                Some([include_str!("templates/petgraph_build.rs"), &count, &edges_by_hand(description)].concat()),
                include_str!("templates/petgraph_lookup.rs").into(),
            ),
            Self::ConstFn => {
                let width = format!("const WIDTH: i32 = {};\n", description.size().0);
                (String::new(), None, [include_str!("templates/const_fn.rs"), &width, &moves_by_hand(description)].concat())
            }
        };
        Source {
            dependencies,
            build_script,
            main: ["#![allow(unused)]\n", &lookup, &count, CHECKSUM].concat(),
        }
    }
}

fn by_macro(description: Description, Form { routes, compact }: Form) -> String {
    let form = format!("routes = {routes}, compact = {compact}");
    if description.shape == Shape::Directed {
        let mut variants = String::new();
        for edges in description.edges().chunk_by(|a, b| a.0 == b.0) {
            variants.extend(
                edges.iter().map(|(_, to, cost)| format!("#[edge(to = N{to}, cost = {cost})]\n")),
            );
            variants += &format!("N{},\n", edges[0].0);
        }
        return format!(
            "#[derive(Clone, Copy, hoptable::Graph)] #[graph({form})] enum T {{ {variants} }}"
        );
    }
    let board = match description.map() {
        Some(rows) => format!("map = {rows:#?}, tiles = {{ '.': 1, '~': 3, '#': wall }}"),
        None => format!("size = {:?}", description.size()),
    };
    let moves: String = description
        .pieces()
        .iter()
        .map(|piece| format!("{}: {}, ", piece.name, piece.weight))
        .collect();
    let rule = description.rule().map_or(String::new(), |rule| format!("cost = |from, to| {rule}"));
    format!("#[hoptable::grid({board}, moves = [{moves}], {form}, {rule})] struct T;")
}

fn by_builder(description: Description, Form { routes, compact }: Form) -> String {
    let mut builder = match (description.shape, description.map()) {
        (Shape::Directed, _) => format!(
            "Graph::numbered({}).edges(EDGES.iter().map(|&(from, to, cost)| (from, Edge::to(to).cost(cost.into()))))",
            description.places()
        ),
        (_, Some(rows)) => {
            format!("Grid::from_rows({rows:#?}).tile('.', 1).tile('~', 3).wall('#')")
        }
        (_, None) => format!("Grid::new{:?}", description.size()),
    };
    let mut data = String::new();
    if description.shape == Shape::Directed {
        data = edge_list(description);
    } else {
        let moves = description.pieces().into_iter();
        builder.extend(moves.map(|piece| {
            format!(".moves([Move::{}.weight({})])", piece.name.to_uppercase(), piece.weight)
        }));
        builder.extend(description.rule().map(|rule| format!(".cost(|from, to| {rule})")));
    }
    let compact = if compact { ".compact()" } else { "" };
    format!(
        "use hoptable_codegen::*;\n{data}\n\
         fn main() -> Result<(), Error> {{ {builder}.routes({routes}){compact}.solve(\"T\")?.write_to_out_dir(\"table.rs\") }}"
    )
}

fn edge_list(description: Description) -> String {
    format!("const EDGES: &[(usize, usize, u32)] = &{:?};\n", description.edges())
}

/// `MOVES` and `rule`, for the peers.
fn moves_by_hand(description: Description) -> String {
    let pieces = description.pieces();
    let moves: Vec<_> = pieces
        .iter()
        .flat_map(|piece| piece.offsets.iter().map(|&(dx, dy)| (dx, dy, piece.weight)))
        .collect();
    format!(
        "const MOVES: &[(i32, i32, u32)] = &{moves:?};\n\
         #[allow(unused_variables)] const fn rule(from: &Point, to: &Point) -> i32 {{ {} }}\n",
        description.rule().unwrap_or("1")
    )
}

/// `edges()`, for the petgraph peer.
fn edges_by_hand(description: Description) -> String {
    if description.shape == Shape::Directed {
        return edge_list(description)
            + "fn edges() -> Vec<(usize, usize, u32)> { EDGES.to_vec() }";
    }
    let (width, height) = description.size();
    format!(
        "const MAP: &[&str] = &{:#?};\nconst REACH: i32 = {};\n{}{}",
        description.map().unwrap_or_else(|| vec![".".repeat(width); height]),
        if description.shape == Shape::Queen { width } else { 1 },
        moves_by_hand(description),
        include_str!("templates/petgraph_grid_edges.rs")
    )
}

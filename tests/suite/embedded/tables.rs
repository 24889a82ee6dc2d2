//! The tables that are probed. Each is a type named `T`, and its goal type is `G`.

use crate::generated_code::varied::{self, Drawn};

pub struct Table {
    pub options: String,
    pub source: String,
    /// Starts of the names of statics that it must link, lest it stop covering their encoding.
    pub statics: &'static [&'static str],
    /// The same, for those that it must not link.
    pub absent_statics: &'static [&'static str],
    has_traits: bool,
}

const FOLDED: &[&str] = &["DISTANCES_LEVEL_1", "ROUTES_LEVEL_1"];
const NUMBERING: &[&str] = &["INDEXES_", "POSITIONS_"];
const EDGES: &[&str] = &["FIRST_EDGES", "TARGETS", "VIA_NUMBERS", "ROUTES"];
const MAZE: &str = r#"map = [".....#.", ".#.#...", ".#...#.", "...#..."]"#;
/// Its first and last columns have no way to each other.
const SPLIT: &str = r#"map = [".....#.", ".#...#.", ".#...#.", ".....#."]"#;

impl Table {
    pub fn has(&self, option: &str) -> bool {
        self.options.contains(option)
    }

    pub fn is_grid(&self) -> bool {
        self.has("moves")
    }

    pub fn is_plane(&self) -> bool {
        self.is_grid() && self.has("compact") && self.has("goals") && !self.has("algebraic")
    }

    pub fn has_routes(&self) -> bool {
        !self.has("routes = false")
    }

    pub fn has_moves(&self) -> bool {
        self.has_routes() && (self.is_grid() || self.has("via"))
    }

    pub fn can_be_level(&self) -> bool {
        self.has_traits && self.is_grid() && self.has_routes() && !self.has("turn")
    }

    fn new(options: &str, item: &str) -> Self {
        let goal = if options.contains("goals") { "TGoal" } else { "T" };
        Self {
            options: options.into(),
            source: format!("{item} type G = {goal};"),
            statics: &[],
            absent_statics: &[],
            has_traits: true,
        }
    }

    fn linking(self, statics: &'static [&'static str]) -> Self {
        Self { statics, ..self }
    }

    fn without(self, absent_statics: &'static [&'static str]) -> Self {
        Self { absent_statics, ..self }
    }
}

pub fn grid(options: &str) -> Table {
    Table::new(options, &format!("#[hoptable::grid({options})] pub struct T;"))
}

/// A square map of rooms of 7 x 7 tiles, with a door in each wall and a `~` in the middle.
pub fn rooms(side: usize, options: &str) -> Table {
    let tile = |x: usize, y: usize| match (x % 8, y % 8) {
        (3, 3) => '~',
        (7, 2) | (2, 7) | (..7, ..7) => '.',
        _ => '#',
    };
    let row = |y| (0..side).map(|x| tile(x, y)).collect::<String>();
    let map: Vec<_> = (0..side).map(row).collect();
    let tiles = if options.contains("tiles") { "" } else { "tiles = { '#': wall, _: 1 }," };
    let table = grid(&format!("map = {map:?}, {tiles} {options}"));
    Table { options: format!("rooms {side} wide, {options}"), ..table }
}

fn graph(options: &str, variants: &str) -> Table {
    let options = format!("via = u16, {options}");
    let derive = format!("#[derive(Clone, Copy, hoptable::Graph)] #[graph({options})]");
    Table::new(&options, &format!("{derive} pub enum T {{ {variants} }}"))
}

pub fn triangle(options: &str) -> Table {
    let variants = "#[edge(to = B, via = 1)] #[edge(to = C, via = 20, cost = 400)] A,
        #[edge(to = C, via = 300, cost = 900)] #[edge(to = A, via = 4)] B,
        #[edge(to = A, via = 5)] C";
    graph(options, variants)
}

/// A graph of `count` nodes, each with two edges. `edges` gives their targets and `via` values.
fn wired(count: usize, options: &str, mut edges: impl FnMut(usize) -> [(usize, u16); 2]) -> Table {
    let node = |node| {
        let [(near, first), (far, second)] = edges(node);
        format!(
            "#[edge(to = N{near}, via = {first})] #[edge(to = N{far}, via = {second}, cost = 3)] N{node},"
        )
    };
    graph(options, &(0..count).map(node).collect::<String>())
}

/// A graph that is regular enough to fold.
fn ring(options: &str) -> Table {
    wired(96, options, |node| [((node + 1) % 96, 1), ((node + 95) % 96, 2)])
}

pub fn all_pairs() -> Vec<Table> {
    vec![
        grid("size = (7, 5), moves = [knight]").linking(&["STEPS"]),
        // Past 256 places, a step is relative if it can be.
        rooms(19, "moves = [king]").linking(&["STEPS", "COLUMNS", "PLACE_AT"]),
        grid("size = (19, 17), moves = [queen: 300], cost = |a, b| a.x + b.y").linking(&["ROUTES"]),
        // Past 2,048 places, a plain table's type wraps an integer.
        grid("size = (46, 45), moves = [king]").linking(&["STEPS"]),
        grid("size = (9, 7), moves = [knight], compact"),
        grid(
            "size = (9, 7), moves = [knight: 70001], wrap = both, compact, partial, section = \".tables\"",
        ),
        grid(&format!("{MAZE}, moves = [rook: 70000], wrap = x, partial")).linking(&["ROUTES"]),
        grid(&format!("{MAZE}, moves = [orthogonal, diagonal], cost = |a, _| 9 * a.x, compact")),
        grid(&format!("{SPLIT}, moves = [orthogonal], partial")).linking(&["STEPS"]),
        grid(&format!("{SPLIT}, moves = [orthogonal], wrap = y, partial")).linking(&["ROUTES"]),
        grid(&format!("{SPLIT}, moves = [orthogonal], compact, partial")),
        grid(&format!("{MAZE}, moves = [king], routes = false")).without(&["STEPS", "ROUTES"]),
        triangle(""),
        triangle("compact, partial, section = \".tables\""),
    ]
}

pub fn to_goals() -> Vec<Table> {
    let goals = "goals = { Near: (0, 0), Far: [(4, 3), (6, 0)] }";
    vec![
        grid(&format!("{MAZE}, moves = [orthogonal], {goals}")).linking(&["STEPS"]),
        grid(&format!("{SPLIT}, moves = [orthogonal], {goals}, partial")),
        grid(&format!("size = (8, 8), moves = [knight], {goals}, compact, algebraic")),
        grid(&format!("size = (101, 90), moves = [knight], {goals}")).linking(&["ROUTES"]),
        rooms(111, &format!("moves = [orthogonal: 70, diagonal: 99], {goals}, partial"))
            .linking(&["STEPS", "OPEN"]),
        grid("size = (263, 251), moves = [orthogonal], goals = { End: (0, 0) }"),
        rooms(295, "moves = [orthogonal], goals = { End: (0, 0) }, neighbors"),
        triangle("goals = { Ends: [A, C], Middle: B }"),
    ]
}

pub fn with_neighbors() -> Vec<Table> {
    let rooms = |options| rooms(15, &format!("{options}, neighbors"));
    vec![
        grid("size = (7, 5), moves = [knight], neighbors"),
        rooms("moves = [orthogonal: 70, diagonal: 99]").linking(&["LEGAL", "WEIGHTS"]),
        rooms("moves = [orthogonal], tiles = { '#': wall, '~': 900, _: 1 }").linking(&["TILES"]),
        rooms("moves = [king], cost = |a, b| a.x * b.y + 1").linking(&["FIRST_EXITS"]),
        rooms("moves = [orthogonal], links = [two_way('~', '~'): 2]").linking(&["LISTED"]),
        rooms("moves = [orthogonal], cuts = [one_way('.', '~')], partial").linking(&["LEGAL"]),
        rooms("moves = [orthogonal], routes = false"),
        grid("size = (7, 6), moves = [hex(odd_r)], wrap = both, neighbors"),
        triangle("neighbors").linking(&["EXIT_COSTS"]),
    ]
}

pub fn folded() -> Vec<Table> {
    let tables = [
        grid("size = (16, 16), moves = [knight], compact"),
        rooms(23, "moves = [orthogonal: 70, diagonal: 99], compact, section = \".tables\""),
        rooms(23, "moves = [orthogonal], cuts = [one_way('.', '~')], compact, partial, neighbors"),
    ];
    tables.map(|table| table.linking(FOLDED)).into()
}

pub fn in_the_plane() -> Vec<Table> {
    let goals = "goals = { Near: (0, 0), Wells: '~', Far: (28, 28) }, compact";
    let rooms = |side, options| rooms(side, &format!("{options}, {goals}")).linking(NUMBERING);
    let open = |options| grid(&format!("{options}, goals = {{ End: (9, 9) }}, compact"));
    vec![
        rooms(63, "moves = [orthogonal]").linking(FOLDED),
        rooms(31, "moves = [orthogonal], routes = false"),
        rooms(31, "moves = [orthogonal: 70, diagonal: 99], neighbors, section = \".tables\""),
        rooms(31, "moves = [orthogonal], cuts = [one_way('.', '~')], partial, neighbors"),
        rooms(31, "moves = [rook], tiles = { '#': wall, '~': 900, _: 1 }, wrap = x, neighbors"),
        rooms(31, "moves = [orthogonal], links = [two_way([(0, 0), (9, 5), (20, 2), (13, 29)], '~'): 2], neighbors")
            .linking(&["LISTED_LEVEL", "INDEXES_"]),
        open("size = (263, 251), moves = [orthogonal]").linking(FOLDED).without(NUMBERING),
        // Its last position is 255, which leaves no niche.
        open("size = (16, 16), moves = [hex(odd_r)], wrap = both, neighbors").without(NUMBERING),
    ]
}

/// A step may have a matrix of hops in place of the edges, and a move one of `via` values.
/// Equal matrices share one static, so some of these are told by the edges that they lack.
pub fn compact_graphs() -> Vec<Table> {
    let mut random = fastrand::Rng::with_seed(20);
    let to_goal = "compact, goals = { Home: N0 }";
    let mut any = move |end: usize| random.usize(..end);
    let named_apart = |node| [1, 9].map(|hop| ((node + hop) % 80, any(60_000) as u16));
    let hops_only = wired(80, "compact", named_apart);
    let neither =
        wired(96, "compact", |node| [(node + 1) % 96, any(96)].map(|to| (to, any(60_000) as u16)));
    let tangle = wired(300, to_goal, |node| [((node + 1) % 300, 1), (any(300), 2)]);
    // Nothing leaves its last node.
    let dead_end =
        |node: usize| [(95.min(node + 1), 1), (if node < 95 { node / 2 } else { 95 }, 2)];
    vec![
        ring("compact").linking(&["DISTANCES_LEVEL_1"]).without(EDGES),
        ring("compact, neighbors").linking(&["DISTANCES_LEVEL_1", "TARGETS"]),
        ring(to_goal).without(EDGES),
        hops_only.linking(&["FIRST_EDGES"]).without(&["VIAS", "TARGETS"]),
        neither.linking(&["ROUTES", "TARGETS"]).without(&["HOPS", "VIAS"]),
        tangle.linking(&["HOPS", "VIAS"]).without(EDGES),
        wired(96, "compact, partial", dead_end)
            .linking(&["VIAS", "TARGETS"])
            .without(&["HOPS", "VIA_NUMBERS"]),
        wired(96, &format!("{to_goal}, partial"), dead_end),
    ]
}

pub fn with_headings() -> Vec<Table> {
    let goals = "goals = { Near: (0, 0), Wells: '~' }";
    let tiles = "tiles = { '#': wall, '~': 900, _: 1 }";
    vec![
        grid(&format!("{MAZE}, moves = [orthogonal], turn = 2")),
        grid(&format!("{SPLIT}, moves = [king], turn = 0, compact, partial, neighbors")),
        grid("size = (5, 3), moves = [orthogonal], turn = 1, wrap = both, routes = false"),
        rooms(55, &format!("moves = [orthogonal], turn = 3, {goals}, neighbors")),
        rooms(23, &format!("moves = [king], turn = 3, {tiles}, {goals}, compact, neighbors"))
            .linking(&["FORWARD_LEVEL", "INDEXES_"]),
        grid("size = (9, 7), moves = [orthogonal], turn = 1, goals = { End: (0, 0) }, compact"),
    ]
}

pub fn random() -> Vec<Table> {
    let probed = |Drawn { table, options }| Table {
        has_traits: false,
        ..Table::new(&options, &table.to_source())
    };
    varied::tables(18, 48, 200).into_iter().map(probed).collect()
}

//! The tables that are probed. Each is a type named `T`, and its goal type is `G`.

pub struct Table {
    pub options: String,
    pub source: String,
    /// Parts of the names of statics that it must link, lest it stop covering their encoding.
    pub statics: &'static [&'static str],
}

const FOLDED: &[&str] = &["DISTANCES_OFFSETS_", "ROUTES_IDS_"];
const MAZE: &str = r#"map = [".....#.", ".#.#...", ".#...#.", "...#..."]"#;

impl Table {
    pub fn has(&self, option: &str) -> bool {
        self.options.contains(option)
    }

    pub fn is_grid(&self) -> bool {
        self.has("moves")
    }

    fn new(options: &str, item: &str) -> Self {
        let goal = if options.contains("goals") { "TGoal" } else { "T" };
        Self { options: options.into(), source: format!("{item} type G = {goal};"), statics: &[] }
    }

    fn linking(self, statics: &'static [&'static str]) -> Self {
        Self { statics, ..self }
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
    let derive = format!("#[derive(Clone, Copy, hoptable::Graph)] #[graph(via = u16, {options})]");
    Table::new(options, &format!("{derive} pub enum T {{ {variants} }}"))
}

pub fn triangle(options: &str) -> Table {
    let variants = "#[edge(to = B, via = 1)] #[edge(to = C, via = 20, cost = 400)] A,
        #[edge(to = C, via = 300, cost = 900)] #[edge(to = A, via = 4)] B,
        #[edge(to = A, via = 5)] C";
    graph(options, variants)
}

/// A graph that is regular enough to fold.
fn ring(options: &str) -> Table {
    let node = |node: usize| {
        let (next, last) = ((node + 1) % 96, (node + 95) % 96);
        format!("#[edge(to = N{next}, via = 1)] #[edge(to = N{last}, via = 2, cost = 3)] N{node},")
    };
    graph(options, &(0..96).map(node).collect::<String>())
}

pub fn all_pairs() -> Vec<Table> {
    vec![
        grid("size = (7, 5), moves = [knight]"),
        grid("size = (19, 17), moves = [queen: 300], cost = |a, b| a.x + b.y"),
        grid("size = (9, 7), moves = [knight], compact"),
        grid(
            "size = (9, 7), moves = [knight: 70001], wrap = both, compact, partial, section = \".tables\"",
        ),
        grid(&format!("{MAZE}, moves = [rook: 70000], wrap = x, partial")),
        grid(&format!("{MAZE}, moves = [orthogonal, diagonal], cost = |a, _| 9 * a.x, compact")),
        triangle(""),
        triangle("compact, partial, section = \".tables\""),
    ]
}

pub fn to_goals() -> Vec<Table> {
    let goals = "goals = { Near: (0, 0), Far: [(4, 3), (6, 0)] }";
    vec![
        grid(&format!("{MAZE}, moves = [orthogonal], {goals}")),
        grid(&format!("size = (101, 90), moves = [knight], {goals}")),
        rooms(111, &format!("moves = [orthogonal: 70, diagonal: 99], {goals}, partial")),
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
        rooms("moves = [orthogonal], tiles = { '#': wall, '~': 900, _: 1 }").linking(&["PALETTE"]),
        rooms("moves = [king], cost = |a, b| a.x * b.y + 1").linking(&["FIRST_EXIT"]),
        rooms("moves = [orthogonal], links = [two_way('~', '~'): 2]").linking(&["LISTED"]),
        rooms("moves = [orthogonal], cuts = [one_way('.', '~')], partial").linking(&["LEGAL"]),
        grid("size = (7, 6), moves = [hex(odd_r)], wrap = both, neighbors"),
        triangle("neighbors").linking(&["EXIT_COSTS"]),
    ]
}

pub fn folded() -> Vec<Table> {
    let goals = "goals = { Near: (0, 0), Wells: '~', Far: (60, 60) }";
    let tables = [
        grid("size = (16, 16), moves = [knight], compact"),
        rooms(23, "moves = [orthogonal: 70, diagonal: 99], compact, section = \".tables\""),
        rooms(23, "moves = [orthogonal], cuts = [one_way('.', '~')], compact, partial, neighbors"),
        rooms(63, &format!("moves = [orthogonal], {goals}, compact")),
        grid("size = (263, 251), moves = [orthogonal], goals = { End: (9, 9) }, compact"),
        ring("compact, neighbors"),
    ];
    tables.map(|table| table.linking(FOLDED)).into()
}

//! Tables to chosen goals: their types, large ones, and generic code over them.

use hoptable::{
    Goal, Graph, GridMoves, GridPlace, Level, Neighbors, Place, Routed, Target, TiedSteps,
    WalkableLevel, grid,
};
use hoptable_codegen::Edge;

use crate::scratch::Package;

#[grid(map = ["E.#.", "..#E", "##.#"], tiles = { '#': wall, _: 1 }, moves = [orthogonal],
       goals = { Exit: 'E', Dock: (1, 1) }, partial, neighbors)]
struct Depot;

#[derive(Clone, Copy, Debug, PartialEq, Graph)]
#[graph(goals = { Safe: [Asleep, Standby], OnAir: Sending }, neighbors)]
enum Radio {
    #[edge(to = Standby, cost = 15)]
    Asleep,
    #[edge(to = Sending, cost = 2)]
    Standby,
    #[edge(to = Standby)]
    Sending,
}

#[test]
fn the_goal_type_lists_goals_in_the_order_written() {
    const _: () = assert!(Radio::Asleep.distance_to(RadioGoal::OnAir) == 17);
    assert_eq!(format!("{:?}", DepotGoal::ALL), "[Exit, Dock]");
    assert!(DepotGoal::Exit < DepotGoal::Dock);
    assert_eq!((DepotGoal::COUNT, DepotGoal::Dock.index()), (2, 1));
    assert_eq!([1, 2].map(RadioGoal::from_index), [Some(RadioGoal::OnAir), None]);
    assert_eq!(std::collections::HashSet::from(*RadioGoal::ALL).len(), 2);
}

#[test]
fn goals_and_marks_may_be_named_like_items_of_traits() {
    #[grid(size = (2, 1), moves = [orthogonal], neighbors, algebraic,
           goals = { Place: (0, 0), Error: (1, 0), None: (0, 0), Some: (1, 0), r#Item: (0, 0) },
           marks = { HEX: (0, 0), IS_ALGEBRAIC: (1, 0) })]
    struct Pair;
    assert_eq!(Pair::IS_ALGEBRAIC.step_to(PairGoal::Place), Some(Pair::HEX));
    assert_eq!(Level::of::<PairGoal>().distance((0, 0), PairGoal::Error.index()), Some(1));
}

#[test]
fn generic_code_serves_goal_tables_and_all_pairs_alike() {
    fn route<G: Goal<Place: Routed<G>>>(from: usize, goal: usize) -> Option<Vec<usize>> {
        let route = G::Place::from_index(from)?.try_route_to(G::nth_goal(goal)?)?;
        Some(route.map(Place::index).collect())
    }
    assert_eq!(route::<DepotGoal>(0, 1), Some(vec![3, 4]));
    assert_eq!([route::<DepotGoal>(2, 1), route::<DepotGoal>(0, 2)], [None, None]);
    assert_eq!([0, 1].map(|goal| route::<RadioGoal>(0, goal)), [Some(vec![]), Some(vec![1, 2])]);
    assert_eq!(route::<hoptable::Knight>(0, 17), Some(vec![17]));

    fn choices<P: TiedSteps<G> + GridMoves<G>, G: Copy + 'static>(goal: G) -> [usize; 3] {
        let corner = <P as GridPlace<G>>::at(0, 0).unwrap();
        let east = corner.after((1, 0)).unwrap();
        [corner.steps_to(goal).count(), Neighbors::neighbors(corner).count(), east.index()]
    }
    assert_eq!(choices::<Depot, _>(DepotGoal::Dock), [2, 2, 1]);
}

#[test]
fn generic_code_makes_levels_from_the_general_traits() {
    fn widths<G: Goal<Place: GridMoves<G> + Routed<G>>>() -> [i32; 2] {
        [Level::of::<G>().width(), WalkableLevel::of::<G>().width()]
    }
    assert_eq!(widths::<DepotGoal>(), [4, 4]);
}

#[test]
fn one_array_holds_levels_of_either_kind() {
    #[grid(size = (4, 2), moves = [orthogonal], wrap = x, neighbors, compact)]
    struct Tube;
    const LEVELS: [WalkableLevel; 2] =
        [WalkableLevel::of::<Tube>(), WalkableLevel::of::<DepotGoal>()];
    let [tube, depot] = LEVELS;
    assert_eq!(LEVELS.map(|level| (level.width(), level.height())), [(4, 2), (4, 3)]);
    assert_eq!(LEVELS.map(|level| level.is_open((2, 0))), [true, false]);
    assert_eq!(LEVELS.map(|level| level.after((0, 0), (-1, 0))), [Some((3, 0)), None]);
    assert_eq!(LEVELS.map(|level| level.distance((0, 0), (1, 1))), [Some(2), None]);
    assert_eq!(tube.step((0, 0), (3, 0)), Some((3, 0)));
    assert_eq!(tube.distance((0, 0), Target::At(2, 1)), Some(3));
    // A level of all pairs has no numbered goals.
    assert_eq!((tube.distance((1, 0), 0_usize), tube.step((1, 0), Target::Goal(0))), (None, None));

    let exit = DepotGoal::Exit.index();
    let dock = DepotGoal::Dock.index();
    assert_eq!((depot.distance((3, 0), exit), depot.step((3, 0), exit)), (Some(1), Some((3, 1))));
    assert_eq!((depot.distance((3, 1), exit), depot.step((3, 1), exit)), (Some(0), None));
    assert_eq!((depot.distance((3, 0), dock), depot.step((3, 0), dock)), (None, None));
    for level in LEVELS {
        assert_eq!(level.distance((0, 0), usize::MAX), None);
        assert_eq!(level.distance((i32::MIN, 0), 0), None);
        assert_eq!(level.step((0, 0), (0, i32::MAX)), None);
        assert_eq!(level.after((i32::MAX, 0), (1, 0)), None);
    }
}

/// `check!` compares every place of a board, walled round (1, 1) or not, with its closed form.
const LARGE_TABLES: &str = r#"
macro_rules! check {
    ($type:ident, $goal:ident, $count:expr, $bytes:expr) => {{
        const FAR: u32 = $type::LAST.distance_to($goal::Origin);
        let right = $type::WIDTH - 1;
        let bottom = $type::HEIGHT - 1;
        assert_eq!(($type::COUNT, size_of::<$type>(), FAR), ($count, $bytes, (right + bottom) as u32));
        assert_eq!($type::ENDS.map($type::index), [$count - 1, 0]);
        assert_eq!(($type::from_index($count), $type::at(right + 1, 0)), (None, None));
        assert!($type::ALL.is_sorted_by(|a, b| a < b && (a.y(), a.x()) < (b.y(), b.x())));
        for (index, &place) in $type::ALL.iter().enumerate() {
            let (x, y) = place.into();
            assert_eq!((place.index(), $type::from_index(index)), (index, Some(place)));
            assert_eq!($type::at(x, y), Some(place));
            assert_eq!(place.distance_to($goal::Origin), (x + y) as u32);
            assert_eq!(place.distance_to($goal::Ends), (x + y).min(right - x + bottom - y) as u32);
            let closer = [(x - 1, y), (x, y - 1)].into_iter().filter_map(|(x, y)| $type::at(x, y));
            assert_eq!(place.step_to($goal::Origin), closer.clone().next());
            assert!(place.steps_to($goal::Origin).eq(closer));
            assert_eq!(place.after((0, 1)), $type::at(x, y + 1));
        }
        assert_eq!($type::LAST.route_to($goal::Origin).count(), FAR as usize);
        print!("{} ", $type::COUNT);
    }};
}
"#;

#[test]
fn tables_past_8192_and_65536_places_keep_every_promise() {
    let package = Package::new("large-goals");
    let mut items = String::new();
    let mut checks = String::new();
    let boards = [
        ("Hall", 100, 90, true, false),
        ("Full", 256, 256, false, false),
        ("Open", 257, 256, false, true),
        ("Vast", 300, 230, true, false),
    ];
    for (name, width, height, has_wall, is_compact) in boards {
        let mut rows = vec![".".repeat(width); height];
        rows[1].replace_range(1..2, if has_wall { "#" } else { "." });
        package.write(name, rows.join("\n"));
        let last = (width - 1, height - 1);
        let count = width * height - usize::from(has_wall);
        items += &format!(
            "#[hoptable::grid(map_file = {name:?}, moves = [orthogonal], compact = {is_compact},
                goals = {{ Origin: (0, 0), Ends: [(0, 0), {last:?}] }}, neighbors,
                marks = {{ LAST: {last:?}, ENDS: [{last:?}, (0, 0)] }})] struct {name};"
        );
        let bytes = if count > 65_536 { 4 } else { 2 };
        checks += &format!("check!({name}, {name}Goal, {count}, {bytes});");
    }
    package.write("src/main.rs", format!("{LARGE_TABLES} {items} fn main() {{ {checks} }}"));
    assert_eq!(package.succeed("run -q"), "8999 65536 65792 68999 ");
}

#[test]
fn the_eight_puzzle_has_the_census_of_oeis_a089473() {
    const CENSUS: [usize; 32] = [
        1, 2, 4, 8, 16, 20, 39, 62, 116, 152, 286, 396, 748, 1024, 1893, 2512, 4485, 5638, 9529,
        10878, 16993, 17110, 23952, 20224, 24047, 15578, 14560, 6274, 3910, 760, 221, 2,
    ];
    // Positions are numbered as they are first met, so each is known before it is asked about.
    let mut positions = vec![*b" 12345678"];
    let mut numbers = std::collections::HashMap::from([(positions[0], 0)]);
    let slides = |node: usize| {
        let gap = positions[node].iter().position(|&tile| tile == b' ').unwrap();
        let beside = |&at: &usize| (at / 3).abs_diff(gap / 3) + (at % 3).abs_diff(gap % 3) == 1;
        let slide = |at| {
            let mut next = positions[node];
            next.swap(gap, at);
            Edge::to(*numbers.entry(next).or_insert_with(|| {
                positions.push(next);
                positions.len() - 1
            }))
        };
        (0..9).filter(beside).map(slide).collect::<Vec<_>>()
    };
    let graph = hoptable_codegen::Graph::numbered(181_440).successors(slides);
    let table = graph.goal("Solved", 0).solve("Puzzle").unwrap();
    let mut census = [0; 32];
    for node in 0..table.count() {
        let distance = table.distance(node, 0).unwrap();
        census[distance as usize] += 1;
        let after_a_step = table.step(node, 0).and_then(|next| table.distance(next, 0));
        assert_eq!(after_a_step, distance.checked_sub(1));
    }
    assert_eq!(census, CENSUS);
}

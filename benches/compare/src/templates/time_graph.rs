use compare::stopwatch::{Race, random_pairs, typed};

const ROUTES: usize = 256;

fn main() {
    let pairs = random_pairs(Table::COUNT, TableGoal::COUNT);
    let pairs = typed(&pairs, Table::from_index, TableGoal::from_index);
    let index = |node: Option<Table>| node.map_or(u32::MAX, |node| node.index() as u32);

    Race::new("distance_to").enter(NAME, &pairs, Table::distance_to).run();
    Race::new("step_to").enter_as(NAME, &pairs, Table::step_to, index).run();
    Race::new("first_move_to")
        .enter_as(NAME, &pairs, Table::first_move_to, |way| way.map_or(u32::MAX, u32::from))
        .run();
    Race::new("route_to")
        .enter(NAME, &pairs[..ROUTES], |from, goal| from.route_to(goal).count() as u32)
        .run();
}

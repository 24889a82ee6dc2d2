fn next_tile((x, y): (i32, i32), goal: Goal) -> Option<(i32, i32)> {
    let next = Table::at(x, y)?.step_to(goal)?;
    Some((next.x(), next.y()))
}

// Drives a robot to its dock, and gives a checksum of the commands.
fn drive((x, y): (i32, i32), dock: TableGoal) -> Option<u32> {
    let commands = Table::at(x, y)?.moves_to(dock);
    Some(commands.fold(0, |sum: u32, command| sum.wrapping_mul(3).wrapping_add(command as u32)))
}

fn run() {
    let prepare =
        |sample: &Sample| ((sample.x, sample.y), sure(TableGoal::from_index(sample.goal)));
    measure(NAME, c"drive", prepare, drive, |sum| sum.unwrap_or(0));
}

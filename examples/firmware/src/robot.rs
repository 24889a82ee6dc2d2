//! A robot of 2 x 2 tiles that takes time to turn, driven from every tile to every dock.
//!
//! The chip follows each route on its own copy of the map. A route is the cheapest exactly if it
//! costs what its distance says, and no first command leads to a cheaper one.

use core::hint::black_box;

/// Each letter is where the robot's top left quarter stands when it has docked.
#[hoptable::grid(
    map_file = "maps/warehouse.txt",
    tiles = { '#' | '=': wall, _: 1 },
    moves = [orthogonal: 10],
    turn = 25,
    footprint = (2, 2),
    goals = { NorthWest: 'A', NorthEast: 'B', SouthWest: 'C', SouthEast: 'D' },
    compact,
)]
pub struct Robot;

const MAP: &[u8] = include_bytes!("../maps/warehouse.txt");
const COMMANDS: [RobotMove; 3] = [RobotMove::Forward, RobotMove::Left, RobotMove::Right];

fn tile(x: i32, y: i32) -> u8 {
    const LINE_BYTES: i32 = MAP.len() as i32 / Robot::HEIGHT;
    MAP.get((y * LINE_BYTES + x) as usize).copied().unwrap_or(b'#')
}

/// Where the robot is, worked out without the table.
#[derive(Clone, Copy)]
struct Pose {
    x: i32,
    y: i32,
    heading: (i32, i32),
}

impl Pose {
    fn has_room(self) -> bool {
        let is_open =
            |&(dx, dy): &(i32, i32)| !matches!(tile(self.x + dx, self.y + dy), b'#' | b'=');
        [(0, 0), (1, 0), (0, 1), (1, 1)].iter().all(is_open)
    }

    /// The next pose and the command's cost, unless the robot would hit something.
    fn after(self, command: RobotMove) -> Option<(Self, u32)> {
        let (dx, dy) = self.heading;
        let (next, cost) = match command {
            RobotMove::Forward => (Self { x: self.x + dx, y: self.y + dy, ..self }, 10),
            RobotMove::Left => (Self { heading: (dy, -dx), ..self }, 25),
            RobotMove::Right => (Self { heading: (-dy, dx), ..self }, 25),
        };
        next.has_room().then_some((next, cost))
    }

    fn in_table(self) -> Option<Robot> {
        Robot::at(self.x, self.y)?.facing(self.heading)
    }
}

/// The cost of the table's commands, if they lead from `start` to the tile `letter`.
fn drive(start: Pose, dock: RobotGoal, letter: u8) -> Option<u32> {
    let mut pose = start;
    let mut total = 0;
    for command in start.in_table()?.moves_to(dock) {
        let (next, cost) = pose.after(command)?;
        pose = next;
        total += cost;
    }
    (tile(pose.x, pose.y) == letter).then_some(total)
}

fn route_is_right(start: Pose, dock: RobotGoal, letter: u8) -> bool {
    let distance = |pose: Pose| pose.in_table().map(|robot| robot.distance_to(dock));
    let Some(total) = drive(start, dock, letter) else { return false };
    let mut alternatives = COMMANDS.iter().filter_map(|&command| start.after(command));
    distance(start) == Some(total)
        && (total == 0) == (tile(start.x, start.y) == letter)
        && alternatives.all(|(next, cost)| distance(next).is_some_and(|rest| cost + rest >= total))
}

fn pose_is_right(pose: Pose) -> bool {
    if !pose.has_room() {
        return pose.in_table().is_none();
    }
    let mut docks = black_box(RobotGoal::ALL).iter().zip(b"ABCD");
    docks.all(|(&dock, &letter)| route_is_right(pose, dock, letter))
}

pub fn routes_are_right() -> bool {
    let tile_is_right = |x, y| {
        let headings = [(1, 0), (0, 1), (-1, 0), (0, -1)];
        headings.iter().all(|&heading| pose_is_right(black_box(Pose { x, y, heading })))
    };
    (0..Robot::HEIGHT).all(|y| (0..Robot::WIDTH).all(|x| tile_is_right(x, y)))
}

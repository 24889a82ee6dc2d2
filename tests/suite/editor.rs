//! What rust-analyzer shows of a table: completions, signatures and docs.

use crate::scratch::{Package, target};
use hoptable_codegen::{Grid, Move};
use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Child, ChildStdout, Command, Stdio};

const PROGRAM: &str = r#"
#[hoptable::grid(size = (3, 2), moves = [orthogonal], turn = 1, goals = { Dock: (0, 0) })]
pub struct Robot;

#[derive(Clone, Copy, hoptable::Graph)]
#[graph(via = char)]
pub enum Lamp {
    #[edge(to = On, via = '+')]
    Off,
    #[edge(to = Off, via = '-')]
    On,
}

include!("floor.rs");

pub fn ask(robot: Robot, lamp: Lamp, floor: Floor) {
    let _ = robot.distance_to(RobotGoal::Dock);
    let _ = robot.first_move_to(RobotGoal::Dock);
    let _ = lamp.first_move_to(Lamp::On);
    let _ = floor.step_to(floor);
    let _ = Robot::COUNT;
    let _ = RobotGoal::COUNT;
    let _ = Lamp::COUNT;
    let _ = Floor::COUNT;
}
"#;

/// A language server, spoken to in JSON. Its replies are searched as text.
struct Editor {
    server: Child,
    replies: BufReader<ChildStdout>,
    file: String,
}

impl Editor {
    /// Returns once the server has built the macros and loaded the package. It fetches the standard
    /// library's dependencies, without which it expands neither `derive` nor `include!`.
    fn open(package: &Package) -> Self {
        let mut server = Command::new("rust-analyzer")
            .current_dir(&package.path)
            .env("CARGO_TARGET_DIR", target().join("editor"))
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .expect("rust-analyzer is on the PATH");
        let replies = BufReader::new(server.stdout.take().unwrap());
        let file = format!("file://{}/src/lib.rs", package.path.display());
        let mut editor = Self { server, replies, file };
        editor.request(
            "initialize",
            r#"{"capabilities": {"experimental": {"serverStatusNotification": true}},
                "initializationOptions": {"checkOnSave": false, "cachePriming": {"enable": false}}}"#,
        );
        editor.send(r#""method": "initialized", "params": {}"#);
        let status = editor.wait_for(r#""quiescent":true"#);
        assert!(status.contains(r#""health":"ok""#), "{status}");
        editor
    }

    fn send(&mut self, fields: &str) {
        let message = format!(r#"{{"jsonrpc": "2.0", {fields}}}"#);
        let input = self.server.stdin.as_mut().unwrap();
        write!(input, "Content-Length: {}\r\n\r\n{message}", message.len()).unwrap();
    }

    /// The next message that contains `text`.
    fn wait_for(&mut self, text: &str) -> String {
        loop {
            let mut header = String::new();
            while !header.ends_with("\r\n\r\n") {
                assert_ne!(self.replies.read_line(&mut header).unwrap(), 0, "the server stopped");
            }
            let length = header.trim().strip_prefix("Content-Length: ").unwrap().parse().unwrap();
            let mut message = String::new();
            self.replies.by_ref().take(length).read_to_string(&mut message).unwrap();
            if message.contains(text) {
                return message;
            }
        }
    }

    fn request(&mut self, method: &str, parameters: &str) -> String {
        self.send(&format!(r#""id": "asked", "method": {method:?}, "params": {parameters}"#));
        self.wait_for(r#""id":"asked""#)
    }

    /// Asks with the cursor just after the `.` or `::` of `path` in the program.
    fn ask(&mut self, feature: &str, path: &str) -> String {
        let (line, text) =
            PROGRAM.lines().enumerate().find(|(_, text)| text.contains(path)).unwrap();
        let character = text.find(path).unwrap() + path.rfind(['.', ':']).unwrap() + 1;
        let parameters = format!(
            r#"{{"textDocument": {{"uri": {:?}}},
                "position": {{"line": {line}, "character": {character}}}}}"#,
            self.file
        );
        self.request(&format!("textDocument/{feature}"), &parameters)
    }
}

impl Drop for Editor {
    fn drop(&mut self) {
        let _ = self.server.kill();
        let _ = self.server.wait();
    }
}

#[test]
#[ignore = "needs rust-analyzer and rust-src"]
fn methods_and_constants_are_offered_with_their_docs() {
    let floor = Grid::new(3, 2).moves([Move::KING]).solve("Floor").unwrap();
    let package = Package::new("editor");
    package.write("src/lib.rs", PROGRAM).write("src/floor.rs", floor.to_source());
    let mut editor = Editor::open(&package);

    for (path, names) in [
        ("robot.distance_to", ["distance_to", "moves_to", "heading", "facing"]),
        ("lamp.first_move_to", ["distance_to", "route_to", "moves_to", "index"]),
        ("floor.step_to", ["distance_to", "step_to", "route_to", "x"]),
        ("Robot::COUNT", ["ALL", "WIDTH", "MAX_DISTANCE", "at"]),
        ("RobotGoal::COUNT", ["Dock", "ALL", "COUNT", "from_index"]),
        ("Lamp::COUNT", ["On", "ALL", "DISTANCES", "from_index"]),
        ("Floor::COUNT", ["ALL", "HEIGHT", "TOTAL_BYTES", "at"]),
    ] {
        let offered = editor.ask("completion", path);
        for name in names {
            assert!(offered.contains(&format!(r#""filterText":"{name}""#)), "{path}: no {name}");
        }
    }

    for (path, signature, docs) in [
        ("robot.distance_to", "(self, goal: RobotGoal) -> u32", "The least total cost"),
        ("robot.first_move_to", "(self, goal: RobotGoal) -> Option<RobotMove>", "The first move"),
        ("lamp.first_move_to", "(self, goal: Self) -> Option<", "The first move"),
        ("floor.step_to", "(self, goal: Self) -> Option<Self>", "The next place"),
        ("Robot::COUNT", "COUNT: usize = 24", "The number of places"),
        ("Lamp::COUNT", "COUNT: usize = 2", "The number of places"),
        ("Floor::COUNT", "COUNT: usize = 6", "The number of places"),
    ] {
        let shown = editor.ask("hover", path);
        assert!(shown.contains(signature), "{path}: {shown}");
        assert!(!shown.contains("__"), "{path} shows a hidden name: {shown}");
        assert!(shown.contains(&format!(r"\n{docs}")), "{path}: {shown}");
    }
}

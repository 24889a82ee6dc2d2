//! Which options a random grid is to have.

use fastrand::Rng;

/// Each option, and how many in a hundred random plans have it.
const OPTIONS: [(&str, u8); 15] = [
    ("wrap", 50),
    ("hex", 30),
    ("cost", 33),
    ("cuts", 40),
    ("links", 40),
    ("reachable_from", 40),
    ("marks", 50),
    ("goals", 50),
    ("algebraic", 40),
    ("partial", 16),
    ("compact", 50),
    ("no routes", 16),
    ("neighbors", 66),
    // Pictures, `Level`, `Ord`, `Default` and queries in a `const`, which are slow to compile.
    ("views", 15),
    ("touching", 25),
];
/// What a random plan has only on request.
const EXTRAS: [&str; 3] = ["turn", "footprint", "arrows"];
/// Moves by name. A plan with none has random ones.
const MOVES: [&str; 6] = ["orthogonal", "diagonal", "king", "knight", "rook", "bishop"];
/// Of each pair, the second gives way.
const CONFLICTS: [(&str, &str); 6] = [
    ("turn", "links"),
    ("turn", "algebraic"),
    ("turn", "hex"),
    ("footprint", "cuts"),
    ("footprint", "hex"),
    ("arrows", "hex"),
];

pub struct Plan(Vec<&'static str>);

impl Plan {
    /// Exactly these options and moves, as in `"king + links + goals"`.
    pub fn of(words: &'static str) -> Self {
        let plan = Self(words.split(" + ").collect());
        for word in &plan.0 {
            let is_option = OPTIONS.iter().any(|(option, _)| option == word);
            assert!(is_option || EXTRAS.contains(word) || MOVES.contains(word), "{word}?");
        }
        plan
    }

    /// The `required` options, and any that go with them.
    pub fn random(random: &mut Rng, required: &[&'static str]) -> Self {
        let mut plan = Self(required.to_vec());
        for (option, percent) in OPTIONS {
            if random.u8(..100) < percent {
                plan.0.push(option);
            }
        }
        for (kept, dropped) in CONFLICTS {
            if plan.has(kept) {
                plan.0.retain(|&option| option != dropped);
            }
        }
        plan
    }

    pub fn has(&self, option: &str) -> bool {
        self.0.contains(&option)
    }

    pub fn moves(&self) -> Vec<&'static str> {
        self.0.iter().copied().filter(|word| MOVES.contains(word)).collect()
    }
}

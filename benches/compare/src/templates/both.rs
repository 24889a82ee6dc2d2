/// A race between `Plain` and `Compact`, each of which is `Place` in its turn. `$query` is timed,
/// and `$answer` makes a number of its result.
#[allow(unused_macros)]
macro_rules! both {
    ($name:expr, $plain:expr, $compact:expr, $query:expr, $answer:expr) => {{
        let race = {
            type Place = Plain;
            Race::new($name).enter_as("plain", $plain, $query, $answer)
        };
        type Place = Compact;
        race.enter_as("compact", $compact, $query, $answer)
    }};
}

//in places_in_runs
//binds places
{
    // The `let` keeps rustc from running the loop unless this is used.
    let places = places_in::<$run_places>(tables::$runs_name);
    places
}
//in statics
pub(super) const $runs_name: &[u8; $run_bytes] = &$runs;

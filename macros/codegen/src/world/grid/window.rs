//! The sliding-window maximum.

/// The greatest of each run of `side` values, in a time that does not depend on `side`.
pub(super) fn maxima(values: &[u64], side: usize) -> Vec<u64> {
    let mut maxima = Vec::with_capacity(values.len());
    // `leaders[first..end]` holds the window's indexes whose values beat all later ones.
    let mut leaders = vec![0; values.len()].into_boxed_slice();
    let mut first = 0;
    let mut end = 0;
    for newest in 0..values.len() {
        while end > first && values[leaders[end - 1]] <= values[newest] {
            end -= 1;
        }
        leaders[end] = newest;
        end += 1;
        if leaders[first] + side <= newest {
            first += 1;
        }
        if newest + 1 >= side {
            maxima.push(values[leaders[first]]);
        }
    }
    maxima
}

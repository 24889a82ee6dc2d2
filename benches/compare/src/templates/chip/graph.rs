// The benchmark puts `query` above this.
fn run() {
    let prepare = |sample: &Sample| (sure(Table::from_index(sample.index)), TableGoal::Home);
    measure(NAME, c"query", prepare, query, |answer| answer);
}

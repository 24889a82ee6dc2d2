//! Run-time code that belongs to no encoding. It is compiled here for the sake of lints and tests.

#[cfg(test)]
mod moves;
#[cfg(test)]
mod neighbors;
#[cfg(test)]
mod route;
#[cfg(test)]
mod square;
#[cfg(test)]
mod tied;

pub(super) const MOVES: &str = include_str!("moves.rs");
pub(super) const NEIGHBORS: &str = include_str!("neighbors.rs");
pub(super) const ROUTE: &str = include_str!("route.rs");
pub(super) const SQUARE: &str = include_str!("square.rs");
pub(super) const TIED: &str = include_str!("tied.rs");

#[test]
fn walks_leave_out_the_start_and_stay_ended() {
    let step = |place: u8| place.checked_sub(2);
    assert!(route::route(5, step).eq([3, 1]));
    let mut moves = moves::moves(3, step, |place| step(place).map(|_| place * 10));
    assert_eq!([(); 3].map(|()| moves.next()), [Some(30), None, None]);
}

#[test]
fn neighbours_skip_repeats_and_ties_start_with_the_route() {
    let exits = [(0, 4, 2), (1, 9, 1), (2, 4, u32::MAX), (3, 5, 1), (4, 6, 7), (5, 7, 1)];
    let found =
        neighbors::neighbors(6, move |nth| exits[nth as usize], |at| (at < 9).then_some(at));
    assert!(found.clone().eq([(4, 2), (5, 1), (6, 7), (7, 1)]));
    let distance = |place| [8, 9, 0, u32::MAX][place - 4];
    assert!(tied::tied_steps(Some(5), 10, found.clone(), |at| at, distance).eq([5, 4]));
    assert_eq!(tied::tied_steps(None, 10, found, |at| at, distance).count(), 0);
}

#[test]
fn square_names_round_trip() {
    for (x, y, name) in [(0, 0, "a1"), (7, 9, "h10"), (25, 4095, "z4096")] {
        assert_eq!(square::square_name(x, y, &mut [0; 5]), name);
        assert_eq!([name, &name.to_uppercase()].map(square::parse_square), [(x, y); 2]);
    }
    for text in ["", "a", "a0", "a01", "a+1", "a1 ", "é1", "a99999"] {
        assert_eq!(square::parse_square(text), (-1, -1), "{text}");
    }
}

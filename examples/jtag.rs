//! The JTAG TAP controller of IEEE 1149.1: which TMS levels lead from one state to another.

/// A state of the controller. A move is the level of TMS at a clock edge.
#[derive(Clone, Copy, PartialEq, Debug, hoptable::Graph)]
#[graph(via = bool)]
#[allow(missing_docs)]
pub enum Tap {
    #[edge(to = Idle, via = false)]
    #[edge(to = Reset, via = true)]
    Reset,
    #[edge(to = Idle, via = false)]
    #[edge(to = SelectDr, via = true)]
    Idle,
    #[edge(to = CaptureDr, via = false)]
    #[edge(to = SelectIr, via = true)]
    SelectDr,
    #[edge(to = ShiftDr, via = false)]
    #[edge(to = Exit1Dr, via = true)]
    CaptureDr,
    #[edge(to = ShiftDr, via = false)]
    #[edge(to = Exit1Dr, via = true)]
    ShiftDr,
    #[edge(to = PauseDr, via = false)]
    #[edge(to = UpdateDr, via = true)]
    Exit1Dr,
    #[edge(to = PauseDr, via = false)]
    #[edge(to = Exit2Dr, via = true)]
    PauseDr,
    #[edge(to = ShiftDr, via = false)]
    #[edge(to = UpdateDr, via = true)]
    Exit2Dr,
    #[edge(to = Idle, via = false)]
    #[edge(to = SelectDr, via = true)]
    UpdateDr,
    #[edge(to = CaptureIr, via = false)]
    #[edge(to = Reset, via = true)]
    SelectIr,
    #[edge(to = ShiftIr, via = false)]
    #[edge(to = Exit1Ir, via = true)]
    CaptureIr,
    #[edge(to = ShiftIr, via = false)]
    #[edge(to = Exit1Ir, via = true)]
    ShiftIr,
    #[edge(to = PauseIr, via = false)]
    #[edge(to = UpdateIr, via = true)]
    Exit1Ir,
    #[edge(to = PauseIr, via = false)]
    #[edge(to = Exit2Ir, via = true)]
    PauseIr,
    #[edge(to = ShiftIr, via = false)]
    #[edge(to = UpdateIr, via = true)]
    Exit2Ir,
    #[edge(to = Idle, via = false)]
    #[edge(to = SelectDr, via = true)]
    UpdateIr,
}

/// The TMS levels that lead from `state` to `goal`, as `(bits, length)`. Bit 0 is sent first.
const fn tms(mut state: Tap, goal: Tap) -> (u8, u32) {
    let mut bits = 0;
    let mut length = 0;
    while let (Some(level), Some(next)) = (state.first_move_to(goal), state.step_to(goal)) {
        bits |= (level as u8) << length;
        length += 1;
        state = next;
    }
    (bits, length)
}

const _: () = assert!(Tap::MAX_DISTANCE <= u8::BITS, "every route must fit in the bits");
const _: () = assert!(matches!(tms(Tap::Idle, Tap::ShiftIr), (0b0011, 4)));

fn main() {
    for &goal in Tap::ALL {
        let (bits, length) = tms(Tap::Idle, goal);
        print!("Idle to {goal:?}: ");
        for clock in 0..length {
            print!("{}", (bits >> clock) & 1);
        }
        println!();
    }
}

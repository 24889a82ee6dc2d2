//in step
//binds next
//if steps_are_rows
let next = tables::STEPS[goal.index()][self.index()] as u32;
//else
let next = tables::step_cell($from_and_goal);
//end
place_of(tables::next_place(key_of(self), next, $is_relative))

//in first_move
//binds next
let Some(next) = self.step_to(goal) else { return None };
Some((next.x().wrapping_sub(self.x()), next.y().wrapping_sub(self.y())))

//in lookups
//if steps_are_rows
/// `[goal][from]`: the index of the next place, or `from` if there is no step.
$section
pub(super) static STEPS: [[u8; $count]; $goal_count] = [
    $step_rows
];
//else
/// The next place of each route.
const STEP_MATRIX: Rectangle = $step_matrix;

#[inline(always)]
pub(super) const fn step_cell(from: u32, goal: u32) -> u32 { STEP_MATRIX.get(from, goal) }
//end


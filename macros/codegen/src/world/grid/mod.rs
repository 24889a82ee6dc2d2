//! Makes a world of a grid's description.

mod cuts;
mod explore;
mod links;
mod price;
mod spots;
mod surface;

use self::cuts::Cuts;
use self::explore::Explorer;
use self::links::Links;
use self::surface::Surface;
use super::{Geometry, Named, Places, World, by_name, gather, goal_entries, square_name};
use crate::description::map::Board;
use crate::description::moves::{self, Direction, Gait};
use crate::description::{GridDescription, Hex, Spot, reserved};
use crate::error::{Culprit, Result, fail};

pub(crate) fn from_grid(mut grid: GridDescription<'_>, board: &Board) -> Result<World> {
    let directions = moves::directions(&grid.moves)?;
    let goals = goal_entries(&grid.goals)?;
    let surface = Surface::new(board, grid.wrap);
    let hex = hex_layout(&surface, &directions)?;

    let links = Links::new(&surface, &grid.links)?;
    let cuts = Cuts::new(&surface, &grid.cuts, std::mem::take(&mut grid.allow))?;
    let mut explorer = Explorer { surface: &surface, directions: &directions, cuts, links: &links };
    explorer.check_cuts(&grid.cuts)?;
    let seeds = grid.reachable_from.as_ref();
    let seeds = seeds.map(|spot| spots::positions(&surface, spot, "`reachable_from` starts at"));
    let (positions, mut network) =
        explorer.explore(seeds.transpose()?, goals.as_ref().map(Vec::len))?;

    let mut geometry = Geometry {
        width: board.width as u32,
        height: board.height as u32,
        wraps: surface.wraps,
        algebraic: grid.algebraic,
        hex,
        turn: None,
        place_at: places_by_position(&positions, board.kinds.len()),
        tile_costs: match grid.options.neighbors {
            true => positions.iter().map(|&at| surface.cost(at as usize) as u64).collect(),
            false => Vec::new(),
        },
        positions,
        offsets: Vec::new(),
        move_choices: 0,
    };
    price::price(&mut network, &mut geometry, &directions, &mut grid)?;

    let places_of = |role: &str, name: &str, spot: &Spot| {
        spots::places(&surface, &geometry, spot, &format!("the {role} `{name}` names"))
    };
    let goal = |goal| {
        gather(goal, network.count(), |name, entry| places_of("goal", name, &grid.goals[entry].1))
    };
    let goals = goals.map(|goals| goals.into_iter().map(goal).collect()).transpose()?;
    let marks = marks(&grid, &geometry, |name, spot| places_of("mark", name, spot))?;
    Ok(World { network, places: Places::Grid(geometry), goals, marks })
}

/// The layout of the first `hex` move, once all of them fit the wrapping.
fn hex_layout(surface: &Surface<'_>, directions: &[Direction]) -> Result<Option<Hex>> {
    let mut first = None;
    for direction in directions {
        let Gait::Hex(layout) = direction.gait else { continue };
        let (wraps, count, lines) = match layout.staggers_rows() {
            true => (surface.wraps[1], surface.height, "rows"),
            false => (surface.wraps[0], surface.width, "columns"),
        };
        if wraps && count % 2 == 1 {
            fail!(
                Culprit::Move(direction.listed),
                "`hex({layout})` cannot wrap over {count} {lines}, since the stagger would not \
                 match where the edges join; use an even number of {lines}"
            );
        }
        first = first.or(Some(layout));
    }
    Ok(first)
}

fn places_by_position(positions: &[u32], tiles: usize) -> Vec<u32> {
    let mut place_at = [positions.len() as u32].repeat(tiles);
    let (slots, mut place) = (place_at.as_mut_slice(), 0);
    while place < positions.len() {
        slots[positions[place] as usize] = place as u32;
        place += 1;
    }
    place_at
}

fn marks(
    grid: &GridDescription<'_>,
    geometry: &Geometry,
    places_of: impl Fn(&str, &Spot) -> Result<Vec<u32>>,
) -> Result<Vec<(Named, bool)>> {
    let count = geometry.positions.len();
    let is_square = |name: &str| {
        let mut points = (0..count).map(|place| geometry.point(place));
        grid.algebraic && points.any(|(x, y)| square_name(x, y).to_uppercase() == name)
    };
    let is_reserved =
        |name: &str| reserved::for_mark(name, geometry.turn.is_some()) || is_square(name);

    let mut marks = Vec::new();
    for entries in by_name(&grid.marks, "mark", Culprit::Mark, is_reserved)? {
        let culprit = Culprit::Mark(entries.1[0]);
        let is_list = entries.1.iter().all(|&entry| grid.marks[entry].1.1);
        let mark = gather(entries, count, |name, entry| places_of(name, &grid.marks[entry].1.0))?;
        if let (false, &[first, second, ..]) = (is_list, mark.places.as_slice()) {
            fail!(
                culprit,
                "the mark `{}` names {} places, starting with {:?} and {:?}; name just one, or get \
                 them all with brackets round the spot (`marks` in a build script)",
                mark.name,
                mark.places.len(),
                geometry.point(first as usize),
                geometry.point(second as usize)
            );
        }
        marks.push((mark, is_list));
    }
    Ok(marks)
}

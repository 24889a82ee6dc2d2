//! Makes a world of a grid's description.

mod arrows;
mod conflicts;
mod cuts;
mod explore;
mod footprint;
mod headings;
mod hops;
mod links;
mod names;
mod price;
mod spots;
mod surface;
mod window;

use self::arrows::Arrows;
use self::cuts::Cuts;
use self::explore::{Extent, Scale};
use self::headings::Headings;
use self::hops::Rules;
use self::links::Links;
use self::surface::Surface;
use super::{Geometry, Places, World, goal_entries};
use crate::description::map::Board;
use crate::description::{GridDescription, Spot, moves};
use crate::error::{Culprit, Result, fail};

pub(crate) fn from_grid(mut grid: GridDescription<'_>, board: &Board) -> Result<World> {
    let directions = moves::directions(&grid.moves)?;
    let goal_entries = goal_entries(&grid.goals)?;
    conflicts::check(&grid, &directions)?;
    let headings = match grid.turn {
        Some(cost) => Some(Headings::new(cost, &grid.moves)?),
        None => None,
    };

    let surface = Surface::new(board, &grid, &directions)?;
    let mut rules = Rules {
        surface: &surface,
        directions: &directions,
        links: Links::new(&surface, &grid.links)?,
        cuts: Cuts::new(&surface, &directions, &grid.cuts, std::mem::take(&mut grid.allow))?,
        arrows: Arrows::new(&surface, &directions, &grid.arrows)?,
    };
    let scale = Scale {
        headings: headings.as_ref().map_or(1, Headings::count),
        goals: goal_entries.as_ref().map(Vec::len),
    };
    let extent = extent(&mut rules, grid.reachable_from.as_ref(), scale)?;
    let place_at = numbers_by_position(&extent.positions, surface.costs.len());
    let mut priced = price::price(&mut rules, &extent, &place_at, &mut grid)?;
    if let Some(headings) = &headings {
        priced = headings.expand(priced);
    }

    let mut tile_costs = Vec::new();
    if grid.options.neighbors {
        for &position in &extent.positions {
            tile_costs.push(surface.costs[position as usize] as u64);
        }
    }
    let geometry = Geometry {
        width: board.width as u32,
        height: board.height as u32,
        wraps: surface.wraps,
        algebraic: grid.algebraic,
        hex: surface.hex,
        turn: headings.map(|headings| headings.turn_cost),
        positions: extent.positions,
        place_at,
        offsets: priced.offsets,
        move_choices: priced.move_choices,
        tile_costs,
    };
    let goals = match goal_entries {
        Some(entries) => Some(names::goals(&grid, entries, &surface, &geometry)?),
        None => None,
    };
    let marks = names::marks(&grid, &surface, &geometry)?;
    Ok(World { network: priced.network, places: Places::Grid(geometry), goals, marks })
}

fn extent(rules: &mut Rules<'_, '_>, start: Option<&Spot>, scale: Scale) -> Result<Extent> {
    let surface = rules.surface;
    if let Some(start) = start {
        let seeds = spots::positions(surface, start, "`reachable_from` starts at")?;
        return explore::reached_from(rules, seeds, scale);
    }
    let positions = surface.positions_with_room();
    if !positions.is_empty() {
        return explore::everywhere(rules, positions, scale);
    }
    if surface.footprint.is_one_tile() {
        fail!(
            Culprit::Board,
            "every tile is a wall, so the grid has no places";
            "open one, or check `tiles`",
            "open one, or check the calls to `tile` and `wall`"
        );
    }
    fail!(
        Culprit::Footprint,
        "the {} x {} `footprint` has no room anywhere, so the grid has no places; make it \
         smaller, or open more tiles",
        surface.footprint.width(),
        surface.footprint.height()
    );
}

/// The inverse of `positions`, with their count for each position that is not among them.
fn numbers_by_position(positions: &[u32], area: usize) -> Vec<u32> {
    let mut numbers = [positions.len() as u32].repeat(area).into_boxed_slice();
    for number in 0..positions.len() {
        numbers[positions[number] as usize] = number as u32;
    }
    numbers.into_vec()
}

struct Point {
    x: i32,
    y: i32,
}

fn edges() -> Vec<(usize, usize, u32)> {
    let tile = |x: i32, y: i32| MAP.get(y as usize)?.as_bytes().get(x as usize).copied().filter(|&tile| tile != b'#');
    let (width, mut places) = (MAP[0].len() as i32, Vec::new());
    let mut place_at = vec![0; MAP.len() * MAP[0].len()];
    for position in 0..place_at.len() as i32 {
        if tile(position % width, position / width).is_some() {
            place_at[position as usize] = places.len();
            places.push(Point { x: position % width, y: position / width });
        }
    }
    let mut edges = Vec::new();
    for (place, from) in places.iter().enumerate() {
        for &(dx, dy, weight) in MOVES {
            for times in 1..=REACH {
                let to = Point { x: from.x + dx * times, y: from.y + dy * times };
                let Some(ground) = tile(to.x, to.y) else { break };
                let cost = weight * if ground == b'~' { 3 } else { 1 } * rule(from, &to) as u32;
                edges.push((place, place_at[(to.y * width + to.x) as usize], cost));
            }
        }
    }
    edges
}

use super::*;

#[test]
fn every_size_has_a_route_with_real_forks_over_twenty_seeds() {
    for (width, height) in
        Size::WIDTHS.flat_map(|width| Size::HEIGHTS.map(move |height| (width, height)))
    {
        for seed in 1..=20 {
            let walls = Walls::grown(Size { width, height }, Seed(seed));
            let route = walls.route(START, Pos::new(i16::from(width) - 1, i16::from(height) - 1));
            assert!(route.len() >= usize::from(width + height - 1));
            assert!(
                route
                    .windows(2)
                    .all(|pair| !walls.blocks(pair[0], pair[0].in_line_with(pair[1]).unwrap()))
            );
            assert!(route.iter().filter(|pos| walls.ways_from(**pos).count() > 2).count() >= 2);
        }
    }
}

#[test]
fn a_seed_gives_the_same_maze_in_every_release() {
    let maze = Maze::new(Size { width: 30, height: 25 }, Seed(1992));
    assert_eq!(
        (maze.walls.route(START, maze.exit()).len(), maze.par),
        (90, Tally { steps: 679, bumps: 368 })
    );
}

//! The three solvers against their baselines.

use crate::baselines::{crate_bfs, crate_dijkstra, full_table, heap_dijkstra};
use crate::boards::{self, scattered};
use crate::{race, report_faster};

pub fn run() {
    let tracks = [
        ("a fifth walls", scattered(1024, 20, 0)),
        ("open", scattered(1024, 0, 0)),
        ("a maze", boards::maze(1024)),
    ];
    for (name, rows) in &tracks {
        let (track, work) = (boards::track(rows), format!("race track, 1024², {name}"));
        let ours = || {
            Some(
                track
                    .cheapest_route()
                    .expect("the board has a route")
                    .cost(),
            )
        };
        report_faster(
            &work,
            "Dijkstra on a binary heap",
            race(15, ours, || heap_dijkstra(rows)),
        );
        report_faster(
            &work,
            "`pathfinding::dijkstra`",
            race(5, ours, || crate_dijkstra(rows)),
        );
    }
    for (name, rows) in [
        ("a tenth blocked, a tenth signs", scattered(4096, 10, 10)),
        ("open", scattered(4096, 0, 0)),
    ] {
        let map = boards::map(&rows);
        report_faster(
            &format!("city map, 4096², {name}"),
            "a full table",
            race(25, || map.count(), || full_table(&rows)),
        );
    }
    let (board, jumps) = boards::snakes(1000);
    let ours = || board.best_game().map(|game| game.len());
    report_faster(
        "snakes, 1000 × 1000",
        "`pathfinding::bfs`",
        race(15, ours, || crate_bfs(&jumps)),
    );
}

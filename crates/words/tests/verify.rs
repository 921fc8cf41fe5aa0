//! Routes as other programs print them.
#![cfg(test)]

use sliding_core::{Goal, Puzzle, Shape, Shuffler, Solver, read};
use sliding_words::moves::Notation;
use sliding_words::verify::{Replay, Standing, Written};

/// The gap goes down, and then right.
const BOARD: &str = "1 2 3/4 _ 6/7 5 8";

fn replay(board: &str, goal: &str, route: &str) -> Result<Replay, String> {
    let reading = read(board, goal, None).unwrap();
    Written::read(route, None, &reading.labels)
        .and_then(|route| Replay::new(&reading.puzzle, &reading.labels, &route))
        .map_err(|why| why.to_string())
}

#[test]
fn a_route_is_read_in_any_usual_dress() {
    for route in [
        "5 8",
        "5,8",
        "[5, 8]\r\n",
        "5-8",
        "5 -> 8",
        "5 → 8",
        "{\"route\": [5, 8]}",
        "DR",
        "dr",
        "D\n\nR\n",
        "D=>R",
        "['Down', 'Right']",
        "path_to_goal: ['DOWN', 'RIGHT']",
        "moves = (d; r).",
        "Solution (2 moves):\ndown\nright",
        "[Direction.DOWN, Direction.RIGHT]",
        "[Move::Down, Move::Right]",
        "↓ →",
        "↓→",
        "The shortest route: 2 moves.\nTiles to slide: 5 8",
        "The tile moves: U L",
    ] {
        let replay =
            replay(BOARD, "standard", route).unwrap_or_else(|why| panic!("{route}: {why}"));
        assert_eq!(replay.tiles, [5, 8], "{route}");
        assert!(replay.arrives(), "{route}");
    }
}

#[test]
fn what_might_be_misread_is_refused_with_its_cause() {
    for (route, cause) in [
        ("D X", "“X” is not a move"),
        ("[3, -1]", "“-1” is not a move"),
        ("1. Down 2. Right", "mixes tiles with directions"),
        ("Length: 2\nTiles: 5 8", "“Tiles:” is not a move"),
        ("5:8", "“5:8” is not a move"),
        ("D.R", "“D.R” is not a move"),
        ("1.D", "“1.D” is not a move"),
        ("R2", "“R2” is not a move"),
        ("0", "no tile 0"),
        ("58", "no tile 58"),
        ("(0, 5), (0, 8)", "no tile 0"),
        (
            "[[1,2,3],[4,5,6],[7,0,8]], [[1,2,3],[4,5,6],[7,8,0]]",
            "no tile 0",
        ),
        ("1 2 3\n4 5 6\n7 9 8\n\n1 2 3\n4 5 6\n7 8 9", "no tile 9"),
        ("(1, 1) -> (2, 1) -> (2, 2)", "more than its moves"),
        ("[(2, 1)]", "more than its moves"),
        ("2 1\n2 2", "more than its moves"),
        ("1. 5\n2. 8", "more than its moves"),
        ("2\n5 8", "more than its moves"),
        ("2\n5\n8", "more than its moves"),
        ("5 8\n2", "more than its moves"),
        ("D R cost: 2", "more than its moves"),
        ("D then: R", "more than its moves"),
        ("99999999999", "is not a move"),
    ] {
        let why = replay(BOARD, "standard", route).err().expect(route);
        assert!(why.contains(cause), "{route}: {why}");
    }
}

#[test]
fn a_wrong_route_is_told_where_it_went_wrong() {
    let outcome = |route| {
        let replay = replay(BOARD, "standard", route).unwrap();
        (replay.outcome().to_string(), replay.arrives_as)
    };
    let said = |words: &str| (words.to_string(), None);
    assert_eq!(
        outcome("5 1"),
        said("Move 2 is illegal: 1 is not beside the gap.")
    );
    for route in ["[5,\n 1, 2]", "5\n1\n4\n7\n", "path = [1]", "5 -> 4"] {
        assert!(outcome(route).0.contains("is illegal"), "{route}");
    }
    assert_eq!(
        outcome("DRR"),
        said("Move 3 is illegal: the gap cannot move right.")
    );
    assert_eq!(
        outcome("5"),
        said("After its 1 move, the route is not at the goal.")
    );
    assert_eq!(outcome("UL").1, Some(Notation::TileMoves));
    assert_eq!(outcome("The tile moves: DR").1, Some(Notation::GapMoves));
}

#[test]
fn identical_tiles_are_named_by_their_face() {
    let replay = |route| replay("_ a/a b", "a b/a _", route);
    assert!(replay("a← b↑").unwrap().arrives());
    assert!(replay("A← B").unwrap().arrives());
    assert!(replay("a b").err().unwrap().contains("either “A”"));
}

#[test]
fn our_own_routes_arrive_in_every_notation() {
    let model = Puzzle::solved(Shape::new(3, 5).unwrap(), Goal::Spiral).unwrap();
    let letters: Vec<String> = ('A'..='N').map(String::from).collect();
    for seed in 0..10 {
        let puzzle = Shuffler::new(seed).solvable(&model);
        let tiles = Solver::new().good(&puzzle).unwrap().tiles;
        for notation in Notation::ALL {
            for labels in [&[], &letters[..]] {
                let text = notation.write(puzzle.board(), &tiles, labels).to_string();
                let route = Written::read(&text, None, labels).unwrap();
                assert_eq!(Replay::new(&puzzle, labels, &route).unwrap().tiles, tiles);
            }
        }
    }
}

#[test]
fn a_route_is_called_shortest_only_with_a_proof() {
    let standing = |best, lower_bound| Standing {
        length: 20,
        best,
        lower_bound,
    };
    assert_eq!(standing(24, 20).is_shortest(), Some(true));
    assert_eq!(standing(20, 18).is_shortest(), None);
    assert_eq!(standing(18, 12).is_shortest(), Some(false));
    assert_eq!(standing(18, 12).fewest(), None);
    assert_eq!(standing(18, 18).fewest(), Some(18));
}

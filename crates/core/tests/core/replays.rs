//! Routes as other programs print them.

use sliding_core::moves::Notation;
use sliding_core::replay::Unreadable::{Doubtful, EitherTwin, Mixed, NoSuchTile, NotAMove};
use sliding_core::replay::{Ending, Move, Replay, Standing, Unreadable, Written};
use sliding_core::{Direction, read};

/// The gap goes down, and then right.
const BOARD: &str = "1 2 3/4 _ 6/7 5 8";

fn replay(board: &str, goal: &str, route: &str) -> Result<Replay, Unreadable> {
    let reading = read(board, goal, None).unwrap();
    Written::read(route, None, None, &reading.labels)
        .and_then(|route| Replay::new(&reading.puzzle, &reading.labels, &route))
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
    ] {
        let replay =
            replay(BOARD, "standard", route).unwrap_or_else(|why| panic!("{route}: {why:?}"));
        assert_eq!(replay.tiles, [5, 8], "{route}");
        assert!(replay.arrives(), "{route}");
    }
}

#[test]
fn what_might_be_misread_is_refused_with_its_cause() {
    for (route, cause) in [
        ("D X", NotAMove("X".into())),
        ("[3, -1]", NotAMove("-1".into())),
        ("1. Down 2. Right", Mixed),
        ("Length: 2\nTiles: 5 8", NotAMove("Tiles:".into())),
        ("5:8", NotAMove("5:8".into())),
        ("D.R", NotAMove("D.R".into())),
        ("1.D", NotAMove("1.D".into())),
        ("R2", NotAMove("R2".into())),
        ("0", NoSuchTile(0)),
        ("58", NoSuchTile(58)),
        ("(0, 5), (0, 8)", NoSuchTile(0)),
        (
            "[[1,2,3],[4,5,6],[7,0,8]], [[1,2,3],[4,5,6],[7,8,0]]",
            NoSuchTile(0),
        ),
        ("1 2 3\n4 5 6\n7 9 8\n\n1 2 3\n4 5 6\n7 8 9", NoSuchTile(9)),
        ("(1, 1) -> (2, 1) -> (2, 2)", Doubtful),
        ("[(2, 1)]", Doubtful),
        ("2 1\n2 2", Doubtful),
        ("1. 5\n2. 8", Doubtful),
        ("2\n5 8", Doubtful),
        ("2\n5\n8", Doubtful),
        ("5 8\n2", Doubtful),
        ("D R cost: 2", Doubtful),
        ("D then: R", Doubtful),
        ("99999999999", NotAMove("99999999999".into())),
    ] {
        assert_eq!(replay(BOARD, "standard", route), Err(cause), "{route}");
    }
}

#[test]
fn a_wrong_route_ends_where_it_went_wrong() {
    let replay = |route| replay(BOARD, "standard", route).unwrap();
    for (route, legal, ending) in [
        ("5 1", 1, Ending::Illegal(Move::Tile(1, None))),
        ("DRR", 2, Ending::Illegal(Move::Way(Direction::Right))),
        ("5", 1, Ending::Elsewhere),
    ] {
        let replay = replay(route);
        assert_eq!((replay.tiles.len(), replay.ending), (legal, ending));
        assert_eq!(replay.arrives_as, None);
    }
    for route in ["[5,\n 1, 2]", "5\n1\n4\n7\n", "path = [1]", "5 -> 4"] {
        assert!(
            matches!(replay(route).ending, Ending::Illegal(_)),
            "{route}"
        );
    }
    assert_eq!(replay("UL").arrives_as, Some(Notation::TileMoves));
}

#[test]
fn identical_tiles_are_named_by_their_face() {
    let replay = |route| replay("_ a/a b", "a b/a _", route);
    assert!(replay("a← b↑").unwrap().arrives());
    assert!(replay("A← B").unwrap().arrives());
    assert_eq!(replay("a b"), Err(EitherTwin(1, "A".into())));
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

//! Every released item of `sliding-core`, used as another crate would, with its types spelled out.

use std::collections::HashSet;
use std::error::Error;

use sliding_core::{
    Analysis, Board, BoardError, Direction, Faults, GAP, Goal, MAX_ROUTE_SQUARES,
    MAX_SHORTEST_SQUARES, MAX_TEXT_BYTES, Puzzle, ReadError, Reading, Route, RouteError, Rule,
    Shape, Shuffler, Solver, Stage, Step, Tally, method, read,
};

fn message(error: impl Error + Clone + Eq + Send + Sync + 'static) -> String {
    error.to_string()
}

fn steps(board: &str, goal: &str) -> Vec<Step> {
    let stages = method(&read(board, goal, None).unwrap().puzzle).unwrap();
    stages.iter().map(|stage| stage.step).collect()
}

#[test]
fn limits() {
    let limits: [usize; 4] = [
        MAX_ROUTE_SQUARES,
        MAX_SHORTEST_SQUARES,
        MAX_TEXT_BYTES,
        Shape::MAX_SIDE,
    ];
    assert_eq!(limits, [10_000, 16, 16 << 20, 1000]);
}

#[test]
fn shapes_and_boards() {
    let shape: Shape = Shape::new(2, 3).unwrap();
    assert_eq!(
        (
            shape.rows(),
            shape.columns(),
            shape.squares(),
            shape.is_line()
        ),
        (2, 3, 6, false)
    );
    assert_eq!((shape.place(4), shape.distance(0, 5)), ((1, 1), 3));
    assert_eq!(shape.step(4, Direction::Down.opposite()), Some(1));
    assert_eq!(shape.neighbours(0).collect::<Vec<usize>>(), [3, 1]);
    assert_eq!(
        Direction::ALL,
        [
            Direction::Up,
            Direction::Down,
            Direction::Left,
            Direction::Right
        ]
    );
    assert_eq!(shape.to_string(), "2 rows, 3 columns");

    let mut board: Board = Board::new(shape, vec![1, 2, 3, 4, GAP, 5]).unwrap();
    assert_eq!((board.shape(), board.gap(), board.gap_row()), (shape, 4, 1));
    assert_eq!(board.places(), [4, 0, 1, 2, 3, 5]);
    assert_eq!(
        board.rows().collect::<Vec<&[u32]>>().concat(),
        board.cells()
    );
    assert!(board.tiles().eq(1..=5) && board.slide(5));
    assert_eq!(board.swapped(1, 2).unwrap().to_string(), "2 1 3/4 5 0");
    assert!(HashSet::from([(shape, board)]).contains(&(shape, "123/450".parse().unwrap())));
}

#[test]
fn puzzles_and_verdicts() {
    let Reading {
        mut puzzle,
        notes,
        labels,
        ..
    } = read("b a/_ c", "standard", None).unwrap();
    let words: [Vec<String>; 2] = [notes, labels];
    assert_eq!(
        words.concat(),
        [
            "letters numbered alphabetically, from A as 1",
            "a",
            "b",
            "c"
        ]
    );
    assert!(read("a a/b _", "a b/a _", Some(2)).unwrap().has_twins());
    assert!(puzzle.slide(3) && !puzzle.is_solved() && !puzzle.is_solvable());

    let Analysis {
        solvable,
        rule,
        board,
        goal,
        repair,
        ..
    } = puzzle.analyse();
    assert_eq!(
        (solvable, rule, repair),
        (false, Rule::of(puzzle.shape()), Some((2u32, 1u32)))
    );
    assert_eq!(goal, Tally::of(puzzle.target()));
    let Tally {
        order,
        counts,
        inversions,
        gap_row,
        total,
        ..
    } = board;
    assert_eq!((order, counts), (vec![2u32, 1, 3], vec![1u32, 0, 0]));
    assert_eq!((inversions, gap_row, total), (1u64, 1usize, 2u64));
    assert_eq!(
        [(3, 2), (2, 3), (1, 4)]
            .map(|(rows, columns)| Rule::of(Shape::new(rows, columns).unwrap())),
        [Rule::EvenWidth, Rule::OddWidth, Rule::Line]
    );

    assert_eq!((puzzle.distance(), puzzle.likelier_goal()), (2, None));
    assert_eq!(
        puzzle.best_swap(&mut [(1, 3), (1, 2)].into_iter()),
        Some((1, 2))
    );
    assert_eq!(
        puzzle.swapped(1, 2),
        Puzzle::solved(puzzle.shape(), Goal::default()).ok()
    );
    let mut boards = 0;
    puzzle.for_every_board(&mut |_: &Puzzle| boards += 1);
    assert_eq!(boards, 24);

    assert_eq!(Goal::COMMON, [Goal::Standard, Goal::GapFirst, Goal::Spiral]);
    assert_eq!(
        Goal::named("spiral")
            .unwrap()
            .board(puzzle.shape())
            .unwrap()
            .to_string(),
        "1 2/0 3"
    );
    let custom = Puzzle::new(puzzle.board().clone(), Goal::Custom(puzzle.board().clone())).unwrap();
    assert_eq!(custom.goal().name(), "custom");
}

#[test]
fn routes_and_shuffles() {
    let puzzle = read("1 2 3/4 _ 6/7 5 8", "standard", None).unwrap().puzzle;
    let route: Route = Solver::default()
        .shortest(&puzzle, &mut |_: &Route| true)
        .unwrap();
    assert!(route.is_shortest() && Solver::new().good(&puzzle).is_ok());
    let Route {
        tiles,
        lower_bound,
        nodes,
        ..
    } = route;
    assert!((tiles, lower_bound) == (vec![5u32, 8], 2usize) && nodes < 1000u64);

    let Stage {
        step,
        tiles,
        finished,
        ..
    } = method(&puzzle).unwrap().remove(0);
    assert_eq!((step, tiles), (Step::Circle, vec![5u32, 8]));
    assert!(finished.contains(&4usize));
    assert_eq!(
        steps("8 1 3/4 _ 2/7 6 5", "standard")[..5],
        [
            Step::Place(1),
            Step::Park(2),
            Step::Free(3),
            Step::LineUp(3),
            Step::TurnIn(2, 3)
        ]
    );
    assert_eq!(
        steps("8 1 3/4 _ 2/7 6 5", "gap-first").pop(),
        Some(Step::GapHome)
    );

    let mut shuffler = Shuffler::new(7u64);
    let dealt = [
        shuffler.any(&puzzle),
        shuffler.solvable(&puzzle),
        shuffler.unsolvable(&puzzle).unwrap(),
        shuffler.scramble(&puzzle, 9),
    ];
    assert_eq!(
        dealt.map(|puzzle| puzzle.board().to_string()),
        [
            "4 5 3/2 0 1/8 7 6",
            "8 7 4/6 2 5/3 1 0",
            "5 0 3/2 8 6/4 7 1",
            "1 5 2/0 4 8/7 6 3"
        ]
    );
}

#[test]
fn errors() {
    let shape = Shape::new(1, 2).unwrap();
    let faults: Faults = Faults::find([Some(1), Some(1), None].into_iter()).unwrap();
    assert_eq!(faults.cells(), [0usize, 1]);
    let question: ReadError = "1 2 3 4 5 0".parse::<Board>().unwrap_err();
    assert_eq!(
        question.shapes(),
        [Shape::new(3, 2).unwrap(), Shape::new(2, 3).unwrap()]
    );
    let messages = [
        message(ReadError::from(BoardError::TooSmall)),
        message(BoardError::TooLarge),
        message(BoardError::WrongCount(shape, 3)),
        message(BoardError::Tiles(Box::new(faults))),
        message(BoardError::GoalShape(shape, shape)),
        message(RouteError::Unsolvable),
        message(RouteError::TooLarge),
    ];
    let released = [
        "A board needs a gap and at least one tile.",
        "The board is too large: the limit is 1,000 rows and 1,000 columns.",
        "3 squares do not make a board of 1 row, 2 columns.",
        "1 is repeated. 1 square is empty. Missing: the gap, 2.",
        "The board has 1 row, 2 columns, but the goal has 1 row, 2 columns.",
        "The board cannot be solved.",
        "The board is too large for a route: the limit is 10,000 squares, such as 100 by 100.",
    ];
    assert_eq!(messages, released);
}

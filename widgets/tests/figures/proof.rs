//! The figures that draw the proof: strips, the leap, strings, hops, attempts, loops and graphs.

use proptest::prelude::*;
use sliding_lessons::graph::world_sizes;
use sliding_widgets::runtime::{Effect, Event, Grid, RenderMode};

use crate::support::{figure, refusal, seeded};

const SOLVED: &str = "1 2 3/4 5 6/7 8 0";

#[test]
fn a_strip_has_a_board_after_each_move_or_each_group() {
    let boards =
        |moves| figure("strip", &[("board", SOLVED), ("moves", moves)]).count("sliding-tray");
    assert_eq!(
        ["", "6 5 2", "6 5 | 2", "6 5 2 |", "swap 1 2", "6 | 2 1/3 _"].map(boards),
        [1, 4, 3, 2, 2, 3]
    );
}

#[test]
fn a_strip_marks_each_board_and_draws_the_moves_that_follow_it() {
    let mut strip = figure(
        "strip",
        &[
            ("board", SOLVED),
            ("moves", "6 5 | 2"),
            ("arrows", "gap | tiles | none"),
            ("highlight", "2"),
            ("locked", "1 | 1 | "),
            ("grey", "others"),
            ("count", "inversions"),
            ("captions", "a <b> | c | d"),
            ("ends", "1 _ 3/4 2 5/7 8 6"),
        ],
    );
    strip.says("a &lt;b&gt;").says("tiles: 6 5").says("4 even");
    let marks = ["gap-arrow", "tile-arrow", "hint", "locked", "grey"];
    assert_eq!(
        marks.map(|mark| strip.count(&format!("sliding-{mark}"))),
        [1, 1, 3, 2, 19]
    );
}

#[test]
fn only_a_tile_that_can_slide_at_once_has_a_solid_arrow() {
    let arrows = |options: &[(&str, &str)]| {
        let strip = figure(
            "strip",
            &[&[("board", "1 0 2/4 5 6/7 3 8")], options].concat(),
        );
        ["sliding-tile-arrow", "sliding-journey"].map(|class| strip.count(class))
    };
    assert_eq!(arrows(&[("moves", "2 6 |")]), [2, 0]);
    assert_eq!(
        arrows(&[("moves", "5 3 8 6 3 |"), ("grey", "5 6 8")]),
        [0, 1]
    );
    assert_eq!(arrows(&[("moves", "swap 1 2")]), [2, 0]);
    assert_eq!(arrows(&[("arrows", "home")]), [4, 0]);
}

#[test]
fn a_fence_that_does_not_hold_is_refused_with_its_cause() {
    for (kind, options, cause) in [
        (
            "strip",
            &[("moves", "6 4")][..],
            "4 is not a tile beside the gap on 1 2 3/4 5 0/7 8 6",
        ),
        (
            "strip",
            &[("moves", "6"), ("locked", "6")],
            "The 6 is locked",
        ),
        (
            "strip",
            &[("moves", "6"), ("ends", "solved")],
            "end at 1 2 3/4 5 0/7 8 6",
        ),
        (
            "strip",
            &[("moves", "6"), ("captions", "one")],
            "Parts: 1; boards: 2",
        ),
        ("strip", &[("moves", "swap 1 1")], "two different tiles"),
        ("strip", &[("moves", "six")], "tiles’ numbers"),
        ("strip", &[("moves", &"6 ".repeat(48))], "at most 48"),
        (
            "strip",
            &[("arrows", "red")],
            "one of: tiles, gap, home, none",
        ),
        ("board", &[("highlight", "9")], "no tile 9"),
        (
            "leap",
            &[("slides", "6 | 1")],
            "1 is not a tile beside the gap",
        ),
        ("leap", &[("slides", "6 |")], "tiles’ numbers"),
        ("strings", &[("list", "1 3")], "each number from 1 up once"),
        ("hops", &[("swap", "1 9")], "two different tiles"),
        ("graph", &[("toggle", "1-6")], "one of: 1-2"),
        ("graph", &[("worlds", "3")], "The search finds 2"),
    ] {
        let why = refusal(kind, &[&[("board", SOLVED)], options].concat());
        assert!(why.contains(cause), "{why}");
    }
}

#[test]
fn a_boards_verdict_can_be_folded_or_hidden() {
    let board = |option| figure("board", &[("board", SOLVED), option]);
    assert!(!board(("verdict", "hidden")).text().contains("Solvable"));
    for option in [("verdict", "folded"), ("ask", "Can it be solved?")] {
        let html = board(option).html();
        let folded = html
            .split_once("<summary>Can it be solved?</summary>")
            .unwrap();
        assert!(!folded.0.contains("Solvable") && folded.1.contains("Solvable"));
    }
}

#[test]
fn a_lettered_board_shows_the_numbers_that_its_sum_uses() {
    let mut game = figure("play", &[("board", "N O/_ T"), ("goal", "N O/T _")]);
    assert_eq!(game.count("data-number"), 0);
    assert_eq!(game.act("sum", "").count("data-number"), 3);

    let goal = ("goal", "R A T E/Y O U R/M I N D/P A L _");
    for (kind, last_row, sum) in [
        ("play", "P A L _", "0 + 1 = 1"),
        ("board", "P A _ L", "0 + 1 = 1"),
    ] {
        let board = format!("R A T E/Y O U R/M I N D/{last_row}");
        let mut words = figure(kind, &[("board", &board), goal, ("sum", "yes")]);
        words.says(sum).says("the total must be odd");
        assert_eq!(words.count("data-number=\"3\">T<"), 1);
    }
}

#[test]
fn the_leap_asks_first_then_switches_the_lamp_once_a_hop() {
    let mut leap = figure(
        "leap",
        &[("board", "4 1 3/7 0 5/8 2 6"), ("slides", "1 | 5 6")],
    );
    let live = |leap: &crate::support::Driver| {
        leap.text()
            .split("What happens?")
            .next()
            .unwrap()
            .to_string()
    };
    assert!(live(&leap).contains("Inversions 10") && !live(&leap).contains("+1"));
    assert!(live(leap.act("guess", "1")).contains("Inversions 11"));
    assert!(live(leap.send(Event::Tick)).contains("Inversions 12"));
    assert!(live(leap.wait()).contains("Yes. 2 hops: +1 +1. From 10 to 12: still even."));
    assert_eq!(leap.board(), "4 0 3/7 1 5/8 2 6");
    let second = live(leap.act("next", "").act("guess", "1").wait());
    assert!(
        second.contains("No. 2 hops: +1 −1. From 10 to 10"),
        "{second}"
    );
}

#[test]
fn the_total_holds_still_between_hops_and_every_guess_is_marked() {
    let board = "1 2 3 4/5 7 8 12/9 6 0 10/13 14 11 15";
    let mut leap = figure("leap", &[("board", board), ("slides", "8 | 11")]);
    leap.act("guess", "1");
    for inversions in [10, 11, 10] {
        leap.says(&format!(
            "Inversions {inversions} even oddGap’s row 2 even oddTotal 11 "
        ));
        leap.send(Event::Tick);
    }
    leap.says("Yes. 3 hops: +1 +1 −1.").says("Total 13 ");
    leap.act("next", "").act("guess", "1").wait();
    leap.says("No. 3 hops").says("Slide any tile.");
    assert_eq!(
        leap.tap(12).board(),
        "1 2 3 4/5 7 8 12/9 6 11 10/0 13 14 15"
    );
    assert!(!leap.text().contains("No."));
    let still = leap.figure.view(RenderMode::Static).into_string();
    assert!(still.contains("The total goes from 11 to 13: still odd"));
}

#[test]
fn a_tile_can_be_slid_without_a_guess_and_undo_asks_again() {
    let mut leap = figure("leap", &[("board", SOLVED)]);
    leap.says("Slide 6 down.")
        .tap(7)
        .says("The 8 passes no tile");
    assert_eq!(leap.count("data-action=\"guess\""), 0);
    assert_eq!(leap.undo().count("data-action=\"guess\""), 3);
}

#[test]
fn a_still_picture_can_be_picked_up_slid_and_put_back() {
    let options = [
        ("board", SOLVED),
        ("moves", "6 | 2 1/3 _"),
        ("count", "inversions"),
    ];
    for kind in ["strip", "board", "unroll"] {
        let mut picture = figure(kind, &options);
        let lying = picture.html();
        picture.send(Event::Square(Grid::Picture(0), 5));
        assert_eq!(picture.keys("→").board(), "1 2 3/4 0 5/7 8 6");
        assert!(!picture.figure.shows_example());
        assert_eq!(picture.says("Put back").act("put-back", "").html(), lying);
    }
    let mut strip = figure("strip", &options);
    strip.send(Event::Square(Grid::Picture(2), 1));
    assert!(strip.says("2 even").squares().ends_with("2 _ 3 1"));
}

#[test]
fn a_question_marks_each_answer_and_replies_to_a_likely_one() {
    let options = [
        ("ask", "?"),
        ("answer", "20160"),
        ("wrong", "12"),
        ("replies", "Too few."),
    ];
    let mut question = figure("question", &options);
    for (typed, mark) in [
        ("12", "Not quite. Too few."),
        ("13", "Not quite. Try again"),
        ("", "one whole number"),
        ("201.60", "one whole number"),
        ("-20160", "one whole number"),
        (" 20,160", "Right."),
        ("２０１６０", "Right."),
    ] {
        assert!(!question.act("number", typed).text().contains(mark));
        question.act("submit", "").reloaded().says(mark);
        assert_eq!(question.effects.contains(&Effect::Unfold), mark == "Right.");
    }
    let mut board = figure(
        "board",
        &[("board", SOLVED), ("ask", "?"), ("answer", "solvable")],
    );
    board.act("answer", "unsolvable").says("Not quite.");
    board.act("answer", "solvable").says("Right.");
}

#[test]
fn each_crossing_is_an_inversion() {
    let mut strings = figure("strings", &[("list", "4 3 2 1")]);
    assert_eq!(
        strings.says("6 crossings: 6 inversions").count("<circle"),
        6
    );
    strings
        .tap(0)
        .tap(3)
        .says("1 crossing: 1 inversion3 before 2.");
}

#[test]
fn every_swap_is_pairs_of_hops_and_one_more() {
    let mut hops = figure("hops", &[]);
    hops.act("swap", "").wait().says("Hops 7");
    hops.tap(3)
        .tap(1)
        .wait()
        .says("passed twice. One hop stands alone: 3 in all");
    hops.tap(1)
        .tap(2)
        .wait()
        .says("neighbours, so it takes one hop");
}

#[test]
fn the_two_halves_have_all_24_boards_once() {
    let html = figure("halves", &[]).says("12 boards on each side").html();
    let boards = html.split("sliding-tray").skip(1).map(|board| {
        let labels = board.split("aria-label=\"").skip(2).take(4);
        labels.map(|label| &label[..1]).collect::<String>()
    });
    assert_eq!(boards.collect::<std::collections::HashSet<_>>().len(), 24);
}

#[test]
fn the_smallest_puzzle_runs_out_of_boards_and_gives_no_verdict_away() {
    let mut attempt = figure("attempt", &[("board", "2 1/3 0")]);
    attempt.keys("↓→↑←").says("5 different boards");
    attempt
        .keys("↓→↑←↓→↑")
        .says("12 boards, and there are no more");
    assert!(!attempt.text().contains("olvable"));
}

#[test]
fn locked_tiles_stay_and_the_corner_trick_is_ticked_off() {
    let mut dead_end = figure(
        "attempt",
        &[
            ("board", "1 2 0/4 5 3/7 8 6"),
            ("locked", "1 2"),
            ("aim", "3"),
        ],
    );
    assert_eq!(
        dead_end.tap(1).says("The 2 is locked").board(),
        "1 2 0/4 5 3/7 8 6"
    );
    dead_end.tap(5).says("Done!");

    let corner = |board| figure("attempt", &[("board", board), ("corner", "yes")]);
    let mut corner_trick = corner("1 2 0/4 5 6/7 3 8");
    let ticks = ["", "→", "↑↑←↓→", "↓", "←", "↑"]
        .map(|keys| corner_trick.keys(keys).count("sliding-ticked"));
    assert_eq!(ticks, [0, 1, 2, 2, 2, 3]);
    corner("1 3 2/4 6 5/7 8 0").says("The 3 is trapped");
    corner("1 0 2/4 3 6/7 8 5").says("the 3 would be trapped");
}

#[test]
fn loops_are_written_out_and_counted() {
    figure("cycles", &[("board", "2 3 1/4 0 5/7 8 6")])
        .says("2 → 3 → 1 → 2")
        .says("gap → 6 → 5 → gap")
        .says("9 squares − 5 loops = 4");
}

#[test]
fn the_worlds_of_small_graphs_are_as_published() {
    let ring = |squares: usize| Vec::from_iter((0..squares).map(|at| (at, (at + 1) % squares)));
    let worlds = |squares: usize, links: &[_]| {
        let sizes = world_sizes(&Vec::from_iter(0..squares), links);
        (sizes.len(), sizes[0])
    };
    assert_eq!(worlds(5, &ring(5)).0, 6);
    assert_eq!(worlds(6, &ring(6)[..5]), (120, 6));
    for (corner, wanted) in [(1, (1, 5040)), (2, (2, 2520)), (3, (6, 840))] {
        assert_eq!(
            worlds(7, &[ring(6), vec![(0, 6), (corner, 6)]].concat()),
            wanted
        );
    }
    let mut graph = figure("graph", &[]);
    graph
        .says("reach 360 of the 720")
        .act("link", "3")
        .says("24 separate worlds");
}

#[test]
fn a_graphs_tiles_slide_along_open_links_and_its_bar_is_to_scale() {
    let mut graph = figure("graph", &[]);
    graph.act("slide", "0").act("slide", "2").act("slide", "1");
    assert_eq!(graph.count("Slide 2, from square 3"), 1);
    assert_eq!(graph.count("Slide 3, from square 6"), 1);
    for link in ["0", "1", "3"] {
        graph.act("link", link);
    }
    graph.reloaded().says("reach 1 of the 720");
    assert_eq!(["flex:1\"", "flex:719\""].map(|it| graph.count(it)), [1, 1]);
    graph.says("Reset").act("reset", "").says("360 of the 720");
}

#[test]
fn a_large_board_shows_one_loop_at_a_time() {
    let mut cycles = figure(
        "cycles",
        &[("board", "2 1 3 4/6 7 5 8/9 10 11 12/13 14 15 0")],
    );
    assert_eq!(cycles.count("sliding-tile-arrow"), 2);
    assert_eq!(cycles.act("loop", "6").count("sliding-tile-arrow"), 3);
}

proptest! {
    #![proptest_config(seeded(100, 16))]

    #[test]
    fn the_loops_give_the_width_rules_verdict(
        cells in Just(Vec::from_iter(0..12)).prop_shuffle(),
        width in prop::sample::select(vec!["2", "3", "4", "6"]),
        goal in prop::sample::select(vec!["standard", "gap-first", "spiral"]),
    ) {
        let board = format!("{cells:?}");
        let options = [("board", &*board), ("width", width), ("goal", goal), ("rule", "yes")];
        let cycles = figure("cycles", &options);
        prop_assert_eq!(cycles.text().contains("Not solvable"), cycles.verdict() == "unsolvable");
    }
}

#[test]
fn next_goes_on_sliding_once_there_is_nothing_to_ask_and_back_retraces_it() {
    for board in ["1 2 3/4 0 6/7 5 8", "1 0/"] {
        let mut slides = figure("slides", &[("board", board)]);
        let boards = Vec::from_iter((0..8).map(|_| slides.act("next", "").board()));
        assert!(boards.windows(2).all(|pair| pair[0] != pair[1]));
        for earlier in boards[..7].iter().rev() {
            assert_eq!(slides.act("back", "").board(), *earlier);
        }
    }
}

//! The figures that each show one idea.

use sliding_widgets::runtime::{Effect, Event, Grid};

use crate::support::{BOARD, figure};

#[test]
fn a_still_board_shows_its_faces_its_goal_and_both_sums() {
    let mut board = figure("board", &[("board", "b a/c _"), ("goal", "gap-first")]);
    assert_eq!(board.tap(1).squares(), "b a c _");
    board
        .says("Solvable for the gap-first goal")
        .says("1 + 1 = 2")
        .says("0 + 2 = 2");
}

#[test]
fn inversions_steps_along_the_list_and_skips_the_gap() {
    let mut list = figure("inversions", &[("board", "4 1 3/7 0 5/8 2 6")]);
    list.act("back", "")
        .says("The 4 comes before 1, 3, 2. That is 3 inversions.");
    assert_eq!(list.count("<path"), 3);
    list.act("next", "")
        .says("Nothing smaller comes after 1.")
        .says("So far: 3 + 0 = 3");
    list.tap(5)
        .tap(4)
        .says("The 5 comes before 2. That is 1 inversion.");
    list.keys("↓→\n")
        .act("next", "")
        .says("In all: 3 + 0 + 1 + 3 + 1 + 2 + 0 + 0 = 10");
}

#[test]
fn the_gaps_row_matters_to_the_rule_only_on_an_even_width() {
    let mut rule = figure("rule", &[("board", "1 2 3/5 4 0")]);
    assert_eq!(rule.tap(0).board(), "0 1 2/3 5 4");
    assert_eq!(rule.says("1 is odd").verdict(), "unsolvable");
    assert_eq!(
        rule.act("width", "2").says("1 + 3 = 4").verdict(),
        "unsolvable"
    );
    assert_eq!(rule.tap(2).says("1 + 2 = 3").verdict(), "solvable");
    assert_eq!(rule.act("width", "4").board(), "1 2/0 3/5 4");
}

#[test]
fn a_slide_flips_the_pairs_that_it_passes_and_keeps_the_parity() {
    let mut slides = figure("slides", &[("board", "1 2 3/4 5 6/7 8 0"), ("slides", "6")]);
    slides.says("2 hops: +1 +1. From 0 to 2: still even.");
    slides.says("before0even6 down2even");
    slides.keys("↑").says("2 hops: −1 −1.").says("6 up0even");
    slides.tap(6).says("The 7 passes no tile").keys("↓↓");
    assert_eq!(
        slides.count("<b>even</b>"),
        3,
        "the ledger keeps three lines"
    );
    assert_eq!(
        slides
            .example("?board=2,1/3,0")
            .says("Slide any tile.")
            .board(),
        "2 1/3 0"
    );
}

#[test]
fn twelve_slides_go_round_one_ring_and_only_a_swap_leaves_it() {
    let mut worlds = figure("worlds", &[]);
    for _ in 0..11 {
        worlds.act("next", "").says("You are on the goal’s ring.");
    }
    worlds.act("next", "").says("You are at the goal.");
    assert_eq!(
        worlds
            .act("swap", "")
            .tap(1)
            .says("not on this ring")
            .board(),
        "2 0/3 1"
    );
    assert_eq!(
        [worlds.count("sliding-small"), worlds.count("sliding-here")],
        [24, 1]
    );
}

#[test]
fn every_swap_flips_the_verdict_and_the_gap_is_not_swapped() {
    let mut swap = figure("swap", &[("board", "1 2 3/4 5 6/8 7 0")]);
    swap.tap(8)
        .says("Choose any two")
        .tap(0)
        .says("swap with 1");
    assert_eq!(swap.tap(8).says("Choose any two").verdict(), "unsolvable");
    swap.tap(0)
        .tap(1)
        .says("Swapped 1 and 2: solvable, 22 moves from home");
    assert_eq!(swap.send(Event::Drag(2, 4)).board(), "2 1 5/4 3 6/8 7 0");
    assert_eq!(
        swap.says("Swapped 3 and 5: unsolvable").verdict(),
        "unsolvable"
    );
}

#[test]
fn a_swap_shows_its_hops_and_partner_or_mends_with_one_tap() {
    let board = ("board", "1 2 3/4 0 6/8 7 5");
    let mut hops = figure("swap", &[board, ("show", "hops")]);
    hops.says("swapped, is unsolvable").tap(6).tap(2);
    hops.says("2 tiles lie between").says("5 in all");
    assert_eq!(hops.says("swapped, is solvable").count("paired with it"), 2);

    let mut repair = figure(
        "swap",
        &[("board", "1 2 3/4 5 6/8 7 0"), ("show", "repair")],
    );
    repair.says("Swap 8 and 7").act("swap", "").act("swap", "");
    assert_eq!(repair.board(), "1 2 3/4 5 6/7 8 0");
}

#[test]
fn compare_edits_both_boards_and_stores_neither() {
    let mut compare = figure("compare", &[("board", "2 1/3 0"), ("goal", "gap-first")]);
    assert_eq!(
        (compare.verdict(), compare.count("sliding-pad")),
        ("solvable", 0)
    );
    assert_eq!(compare.act("goal", "standard").verdict(), "unsolvable");
    assert!(
        compare
            .send(Event::Square(Grid::Goal, 0))
            .effects
            .contains(&Effect::Reveal(".sliding-pad"))
    );
    assert_eq!(
        compare
            .act("tile", "2")
            .says("In the goal: 2 is repeated")
            .verdict(),
        "none"
    );
    assert_eq!(
        compare.act("tile", "1").says("the goal given").verdict(),
        "solvable"
    );
    assert_eq!(compare.tap(0).paste("1 2/3 0").stored(BOARD), None);
    assert_eq!([compare.board(), compare.goal()], ["1 2/3 0", "2 1/3 0"]);
}

#[test]
fn the_census_draws_its_bars_before_it_gives_its_result() {
    let mut census = figure("census", &[("size", "2x2")]);
    census
        .act("run", "2x3")
        .run_job()
        .says("Searching every board of 2 rows, 3 columns");
    census
        .wait()
        .says("0 disagreements between search and rule, on all 720 boards");
    census.says("Slides reach 360 of them. The most moves needed is 21, by 1 board. Searched just");
    assert_eq!(census.count("height:"), 22);
}

#[test]
fn a_census_that_fails_half_way_shows_no_result() {
    let mut census = figure("census", &[("size", "2x2")]);
    census
        .act("run", "")
        .report("census=counts=1,2&checked=0&agreed=0")
        .wait();
    assert_eq!(census.report("").says("Not run").count("height:"), 0);
}

#[test]
fn a_census_can_be_stopped_and_keeps_its_answer_until_it_is_run() {
    let mut census = figure("census", &[("size", "2x3"), ("guess", "yes")]);
    census
        .says("How many moves")
        .act("guess", "12")
        .act("run", "");
    assert!(census.act("stop", "").effects.contains(&Effect::StopJob));
    census
        .report("census=counts=1,2&checked=0&agreed=0")
        .says("Stopped");
    census
        .act("run", "")
        .run_job()
        .wait()
        .says("You guessed 12.");
    census.reloaded().says("The most moves needed is 21");
}

#[test]
fn inversions_can_ask_before_each_count() {
    let mut list = figure(
        "inversions",
        &[("board", "4 1 3/7 0 5/8 2 6"), ("guess", "yes")],
    );
    list.says("So far: 3").tap(3);
    assert_eq!(list.says("come after the 7?").count("<path"), 0);
    assert_eq!(list.act("next", "").says("= 7").count("<path"), 3);
    list.act("next", "").says("come after the 5?");
}

#[test]
fn slides_tells_a_screen_reader_the_rows_that_it_shows() {
    let mut slides = figure("slides", &[("board", "1 2/3 4/5 0")]);
    slides.says("The gap is in row 1 from the bottom.");
    assert_eq!(slides.count("\"1, row 3 from the bottom, column 1"), 1);
}

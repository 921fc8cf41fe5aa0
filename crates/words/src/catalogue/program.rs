//! What only the build and the command line say. No page is sent these.

use crate::message::Message;

sliding_phrase::catalogue! {
    PROGRAM: Message;

    // The language itself.
    /// Your language's own name for itself, for the switch between languages.
    language_name() = "English";
    language() = "Language";
    language_out_of_reach() = "There is no connection, and that language has not been saved on this device.";

    // Somebody else's route.
    after_moves(count: usize) = "After {count:,} move:" | "After {count:,} moves:";

    // The wrong rules.
    score_none() = "none";
    score_all() = "all";
    score_half() = "half";
    score_fraction(right: u64, all: u64) = "{right}/{all}";
    score_about(percent: u32) = "≈{percent}%";

    // A figure that is not live.
    needs_javascript() = "The figure needs JavaScript to run.";
    needs_webassembly() = "The figure cannot run here: it needs a recent browser, with \
        WebAssembly turned on.";
    not_loaded() = "The figure cannot run, as part of the page did not load. Check your \
        connection, and reload.";

    // Matching two photos, on the page and on the command line.
    corners_are_crossed() = "The corners must go clockwise from the top left, with no dent.";
    unsure_of(count: usize, squares: Message)
        = "Check square {squares}, counting from 0 in reading order: it may be misread."
        | "Check squares {squares}, counting from 0 in reading order: they may be misread.";

    // Figure: rules.
    rules_table() = "Share of boards that it gets right, by rows and columns";
    rules_share(goal: Message) = "The share that it gets right, for {goal}.";
    not_solvable() = "not solvable";
    rule_is_fooled(verdict: Message) = "This is {verdict}, and the rule says the opposite.";
    rule_score(size: &str, score: &str) = "{size}, {score}";
    rule_scores(scores: Message, board: String) = "Right on: {scores}; wrong about {board}.";

    // Figures: sources and timeline.
    source_supports() = "For:";
    source() = "Source";
    source_for(when: Message) = "Source for {when}";

    // Values and links in the prose.
    replayed(count: usize, tiles: String) = "{count:,} move: {tiles}" | "{count:,} moves: {tiles}";

    // Every figure's frame.
    enlarge() = "Enlarge";

    // Answers on the command line.
    with_faces() = "With its faces:";
    try_goal(name: &str) = "Try --goal {name}.";
    row_of_counts() = "smaller after it";
    read_as(board: String) = "Read as {board}.";
    line_verdict_after(line: usize, reading: Message, verdict: Message, scope: Message) =
        "line {line}: {reading} Verdict: {verdict} {scope}.";
    line_verdict(line: usize, verdict: Message, scope: Message) = "line {line}: {verdict} {scope}.";
    try_directions(whose: &str) = "Try --directions {whose}.";
    stands_at_board(board: String) = "It stops at {board}.";
    line_route(line: usize, scope: Message, finding: Message) = "line {line}, {scope}: {finding}";
    route_scope(scope: Message) = "Replayed {scope}.";
    no_route() = "There is no route.";
    already_solved() = "It is already solved.";
    solved_in(count: usize) = "Solved in {count:,} move." | "Solved in {count:,} moves.";
    as_near_as_possible() = "That is as near as slides can come.";
    time_limit_reached() = "The time limit stopped the search; this is the best route so far.";
    boards_searched(boards: u64) = "{boards:,} boards searched.";

    // The stages of `solve --method`.
    step_place(tile: u32) = "Bring {tile} home";
    step_park(tile: u32) = "Park {tile} in the corner, one square past its home";
    step_free(tile: u32) = "{tile} is trapped: take it two squares out, and park its partner again";
    step_line_up(tile: u32) = "Line {tile} up behind the corner";
    step_turn_in(leader: u32, follower: u32) = "Turn {leader} and {follower} in together";
    step_circle() = "Circle the last three tiles";
    step_gap_home() = "Walk the gap to its home";
}

//! What the lessons pack adds.

use crate::message::Message;

sliding_phrase::catalogue! {
    LESSONS: Message;

    // Words that several figures share.
    inversions() = "Inversions";
    gap_row() = "Gap’s row";
    total() = "Total";
    back() = "Back";
    pause() = "Pause";
    move_count(count: usize) = "{count:,} move" | "{count:,} moves";
    /// Makes a sentence of a heading or an instruction.
    sentence(text: Message) = "{text}.";

    // The verdict.
    solved() = "Solved";
    /// Goes under "Solved".
    in_moves(count: usize) = "in {count:,} move" | "in {count:,} moves";

    // Routes.
    up() = "up";
    down() = "down";
    left() = "left";
    right() = "right";
    notation_tiles() = "Tiles to slide";
    notation_tile_moves() = "The tile moves";
    notation_gap_moves() = "The gap moves";
    written_route(heading: Message, moves: String) = "{heading}: {moves}";
    shortest_route(count: usize) = "The shortest route: {count:,} move."
        | "The shortest route: {count:,} moves.";
    a_route(count: usize) = "A route of {count:,} move." | "A route of {count:,} moves.";
    a_route_and_bound(count: usize, bound: usize)
        = "A route of {count:,} move. None has fewer than {bound}."
        | "A route of {count:,} moves. None has fewer than {bound}.";
    proof_out_of_reach() = "Above 16 squares, or with identical tiles, a proof that none is \
        shorter is out of reach.";
    search_failed() = "The search could not run. Check your connection, or try another browser.";

    // Options and links that cannot be used.
    option_is_no_choice(name: &str, choices: String) = "`{name}` must be one of: {choices}.";
    option_is_no_flag(name: &str) = "`{name}` must be yes or no.";
    option_is_no_tiles(name: &str) = "`{name}` must be tiles’ numbers, parted by spaces.";
    option_is_no_list(most: usize) = "`list` must have each number from 1 up once, and 2 to \
        {most} of them.";
    no_such_tile(tile: u32) = "The board has no tile {tile}.";
    cannot_slide(tile: u32, board: String) = "{tile} is not a tile beside the gap on {board}.";
    swap_takes_two() = "A swap takes two different tiles that are there.";
    too_many_squares(squares: usize) = "This figure takes boards of up to {squares} squares.";

    // Component: the board, as a screen reader has it.
    gap_is_at(row: usize, column: usize) = "The gap is at row {row} column {column}.";

    // Component: the hand.
    put_back() = "Put back";

    // Component: the coach.
    hint() = "Hint";
    slide_it() = "Slide it";
    show_me() = "Show me";
    shortest() = "Shortest";
    close_route() = "Close the route";
    speed_menu() = "Speed";
    speed_steady() = "Speed: steady";
    speed_fast() = "Speed: fast";
    speed_slow() = "Speed: slow";
    slide_tile(tile: String, direction: Message) = "Slide {tile} {direction}";
    move_of(number: usize, moves: usize) = "Move {number:,} of {moves:,}";
    searching_for_shorter() = "Searching for a shorter one…";
    searching_until_stopped() = "Searching until you stop it…";
    notation_menu() = "Write the route as";
    finished_picture() = "The finished picture";
    copy_route() = "Copy route";
    off_the_route() = "Off the route";
    left_route_after(done: usize, moves: usize) = "You had made {done:,} of {moves:,}.";
    back_to_route() = "Back to the route";
    new_route() = "New route";
    /// A button that starts the teaching of the method.
    coach() = "Coach";
    stop_coach() = "Turn the coach off";
    gaps_path() = "Gap’s path";
    play_all() = "Play all";
    coach_place(tile: String) = "Bring the {tile} home, because a row is built from left to right.";
    coach_park_over(tile: String, partner: String) = "Park the {tile} in the corner, so that the \
        {partner} can come in under it.";
    coach_park_under(tile: String, partner: String) = "Park the {tile} in the corner, so that the \
        {partner} can come in above it.";
    coach_park_beside(tile: String, partner: String) = "Park the {tile} at the foot of its \
        column, so that the {partner} can come in beside it.";
    coach_trapped(tile: String, partner: String) = "The {tile} is trapped in the {partner}’s \
        home, so first slide it out.";
    coach_unpark(tile: String, partner: String) = "Slide the {tile} into the gap, because the \
        {partner} would be trapped there.";
    coach_free_from_row(tile: String, partner: String) = "The {tile} could get trapped, so take \
        it two rows away from home before you park the {partner}.";
    coach_free_from_column(tile: String, partner: String) = "The {tile} could get trapped, so \
        take it two columns away from home before you park the {partner}.";
    coach_park_again(tile: String, partner: String) = "Now park the {tile}, and leave the \
        {partner} where it is, so that it stays out of the trap.";
    coach_line_up_under(tile: String, partner: String) = "Bring the {tile} under the parked \
        {partner}, so that they can turn in together.";
    coach_line_up_over(tile: String, partner: String) = "Bring the {tile} above the parked \
        {partner}, so that they can turn in together.";
    coach_line_up_beside(tile: String, partner: String) = "Bring the {tile} beside the parked \
        {partner}, so that they can turn in together.";
    coach_make_way(tile: String, partner: String) = "Walk the gap round to the {tile}’s home, so \
        that the {tile} and the {partner} can turn in.";
    coach_turn_in(tile: String, partner: String) = "Slide the {tile} into the gap and the \
        {partner} after it, which turns both in.";
    coach_finish(tile: String) = "Slide the {tile} into the gap, because that is its home.";
    coach_circle(tile: String) = "The last three tiles can only go round, so take them round \
        until the {tile} is home.";
    coach_gap_home() = "Walk the gap to the frame, its own home, which settles the last two tiles.";
    coach_twin(tile: String) = "Bring the yellow {tile} to the frame, because the {tile} that is \
        there is needed elsewhere.";
    coach_swap(first: String, second: String) = "Lift out the {first} and the {second} and swap \
        them, because no slides can.";
    coach_done() = "Every tile is home.";
    swap_them() = "Swap them";
    one_swap_short() = "One swap short";
    will_end_short() = "The method will end one swap short.";
    moved_finished_tile() = "A finished tile has moved.";
    broke_row() = "That broke a finished row.";
    broke_column() = "That broke a finished column.";
    undo_or_go_on() = "Undo, or go on from here.";

    // Component: the keeper, in a figure that follows the reader's board.
    your_board() = "Your board";
    changed_here() = "Changed here. Reset brings your board back.";
    not_your_board() = "This is not your board. Reset brings yours back.";
    only_an_example() = "This is only an example, and not your board.";
    no_board_of_yours() = "An example: you have entered no board.";
    enter_row_by_row() = "Enter your board, row by row.";
    is_every_tile_right() = "Does it match your puzzle?";
    enter_mine() = "Enter mine";
    edit() = "Edit";
    edit_mine() = "Edit mine";
    /// The board that has just been entered.
    use_it() = "Use it";

    // Component: a question.
    your_answer() = "Your answer";
    /// A button that hands the answer in.
    check() = "Check";
    try_again() = "Try again, or open the answer.";
    answers_are_numbers() = "Each answer is one whole number, in digits.";
    answer_is_right() = "Right";
    not_quite() = "Not quite";
    the_answer() = "The answer";
    question_needs(name: &str) = "A question needs `{name}`.";
    cannot_be_given(answer: &str) = "A reader could not answer `{answer}`. Give a value, a whole \
        number, or one of the choices’ `values`.";
    is_not_wrong(answer: &str) = "`{answer}` is the right answer.";
    parts_and_answers(name: &str, parts: usize, answers: usize) = "`{name}` needs one part for \
        each answer, with `|` between them. Parts: {parts}; answers: {answers}.";

    // Component: wiring.
    list() = "List";
    strings_label(count: usize) = "Strings between the two lists, with {count} crossing"
        | "Strings between the two lists, with {count} crossings";
    tap_two_on_top() = "Tap any two tiles in the top row to swap them.";

    // Figure: attempt.
    done() = "Done!";
    reach_the_goal() = "Slide the tiles to match the goal.";
    /// One tile of the list in the next entry, with any article that your language gives it.
    tile_to_bring(tile: u32) = "{tile}";
    bring_home(tiles: Message) = "Bring {tiles} home.";
    tile_is_locked(tile: u32) = "The {tile} is locked.";
    coach_needs() = "The coach needs two rows and two columns, and only finished tiles can be \
        locked.";
    boards_seen(count: usize) = "You have seen {count} board." | "You have seen {count} different \
        boards.";
    seen_them_all(boards: usize) = "You have seen {boards} boards, and there are no more. None \
        was the goal.";
    corner_park(tile: u32) = "Park the {tile}";
    corner_line_up(tile: u32) = "Line up the {tile}";
    corner_turn_in() = "Turn them in";
    step_is_done(step: Message) = "{step}: done";

    // Figure: board.
    can_it_be_solved() = "Can it be solved?";

    // Figure: census.
    stop() = "Stop";
    search() = "Search";
    searching() = "Searching";

    // Figure: cycles.
    squares_less_loops(squares: usize, count: usize, swaps: usize)
        = "{squares} squares − {count} loop = {swaps}"
        | "{squares} squares − {count} loops = {swaps}";
    loops_of_one(count: usize) = "{count} piece at home: a loop of one"
        | "{count} pieces at home: a loop each";
    swaps_needed() = "Swaps needed";
    gap_steps() = "Gap’s steps home";

    // Figure: halves.
    each_half_has(boards: usize) = "{boards} boards on each side, and none left over.";

    // Figure: hops.
    hops() = "Hops";
    hops_by_tile() = "The hops, under the tile that each passed:";
    past_each_other(first: u32, second: u32) = "{first} past {second}";
    how_many_hops(first: u32, second: u32) = "A hop swaps two neighbours. How many hops will it \
        take to swap {first} and {second}?";
    one_hop() = "They are neighbours, so it takes one hop.";
    pairs_and_one(count: usize, hops: usize)
        = "{count} tile lies between, and is passed twice. One hop stands alone: {hops} in all."
        | "{count} tiles lie between, and each is passed twice. One hop stands alone: {hops} in \
        all.";

    // Figure: inversions.
    how_many_smaller(tile: u32) = "How many smaller tiles come after the {tile}?";
    how_many_in_all() = "How many inversions are there in all?";
    next_tile() = "Next tile";
    nothing_smaller(tile: u32) = "Nothing smaller comes after {tile}.";
    comes_before(tile: u32, smaller: Message, count: usize)
        = "The {tile} comes before {smaller}. That is {count:,} inversion."
        | "The {tile} comes before {smaller}. That is {count:,} inversions.";
    so_far(sum: Message) = "So far: {sum}";
    in_all(sum: Message) = "In all: {sum}";
    whole_list_has(count: u64) = "The whole list has {count:,} inversion."
        | "The whole list has {count:,} inversions.";
    list_label(tiles: Message) = "The tiles in reading order: {tiles}";

    // Figure: play.
    restart() = "Restart";
    new_game() = "New game";
    next_level() = "Next level";
    play_again() = "Play again";
    /// Goes over a level's number.
    level_unit() = "level";
    levels() = "Levels";
    level(level: usize) = "Level {level}";
    level_solved(level: usize) = "Level {level}, solved";
    show_the_sum() = "Show the sum";
    open_in_checker() = "Open in checker";
    /// Goes under "Solved!".
    in_moves_by_route(count: usize) = "in {count:,} move, with help"
        | "in {count:,} moves, with help";
    won() = "Solved!";
    game_is_solvable(goal: Message) = "Solvable for {goal}.";
    try_to_reach(goal: Message) = "Try to reach {goal}.";
    impossible() = "Impossible";
    game_is_impossible(count: usize, goal: Message)
        = "{count:,} move so far. No number of them reaches {goal}."
        | "{count:,} moves so far. No number of them reaches {goal}.";

    // Figure: quiz.
    tile_before(tile: u32, smaller: Message) = "{tile} before {smaller}.";

    // Figure: route.
    method_needs() = "The method needs at least two rows and two columns.";
    every_step() = "Every step from the start";

    // Figure: rule.
    width() = "Width";
    work_out() = "Work out";
    solvable_if() = "Solvable if";
    work_out_total() = "inversions + gap’s row";
    parity_as_goal() = "odd or even, as the goal’s is";
    /// Goes over a width's number.
    width_unit() = "width";
    width_of(width: usize) = "Width {width}";

    // Figure: slides.
    what_happens() = "What happens?";
    leap_question() = "Will there be fewer inversions, or more?";
    guess_fewer() = "Fewer";
    guess_same() = "The same";
    guess_right() = "Yes.";
    guess_wrong() = "No.";
    hop_makes(tile: u32, other: u32) = "The {tile} hops over the {other}. That makes an inversion.";
    hop_ends(tile: u32, other: u32) = "The {tile} hops over the {other}. That ends an inversion.";
    leap_passes_none(tile: u32) = "The {tile} passes no tile, so the list is as it was.";
    leap_hops(count: usize, signs: String) = "{count} hop: {signs}." | "{count} hops: {signs}.";
    leap_keeps(before: u64, after: u64, parity: Message)
        = "From {before} to {after}: still {parity}.";
    gap_in_row(row: usize) = "The gap is in row {row} from the bottom.";
    slide_any_tile() = "Slide any tile.";
    /// The board before the slides that are listed under it.
    ledger_before() = "before";
    leap_row_too(before: u64, after: u64, parity: Message) = "The inversions switch, and so does \
        the gap’s row. The total goes from {before} to {after}: still {parity}.";
    next_slide() = "Next question";
    ledger_parity() = "Parity";
    ledger_slide(tile: u32, direction: Message) = "{tile} {direction}";

    // Figure: strings.
    crossings(count: usize) = "{count} crossing: {count} inversion"
        | "{count} crossings: {count} inversions";

    // Figure: strip.
    slide_tiles(tiles: String) = "Slide these tiles: {tiles}";
    too_many_frames(most: usize) = "A strip has at most {most} boards.";
    pieces_and_boards(name: &str, pieces: usize, boards: usize) = "`{name}` needs one part for \
        each board, with `|` between them. Parts: {pieces}; boards: {boards}.";
    strip_ends_at(board: String) = "These moves end at {board}.";

    // Figure: swap.
    partner_is(verdict: Message) = "Its partner, with 1 and 2 swapped, is {verdict}.";
    swap_needs() = "This is true from 2×2 up, and not in a single row or column.";
    choose_two_tiles() = "Choose any two tiles.";
    choose_second_tile(tile: u32) = "Now choose a tile to swap with {tile}.";
    solvable_in(count: usize) = "solvable, {count:,} move from home"
        | "solvable, {count:,} moves from home";
    swapped(first: u32, second: u32, outcome: Message) = "Swapped {first} and {second}: {outcome}";
    swapping_makes(first: u32, second: u32, outcome: Message) = "Swapping {first} and {second} \
        makes it {outcome}.";

    // Figure: unroll.
    rows_end_to_end() = "Lay its rows end to end";
    gap_drops_out() = "Leave out the gap";

    // Figure: worlds.
    slide() = "Slide";
    swap_one_and_two() = "Swap 1, 2";
    at_the_goal() = "You are at the goal.";
    on_the_goals_ring() = "You are on the goal’s ring.";
    on_the_other_ring() = "The goal is not on this ring.";
    ring_label(boards: usize, verdict: Message) = "A ring of {boards} boards: {verdict}";
}

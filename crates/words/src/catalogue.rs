//! The catalogue: every sentence that a reader sees. What `sliding-core` says about a board or a
//! text is its first part, in `puzzle/src/wording/catalogue.rs`.
//!
//! Write whole sentences, and never join fragments: other languages order them differently.
//! `{name}` is an argument, and `{name:,}` marks a number's thousands. A text that depends on
//! `count` has its plural after `|`. No two entries may have the same text.

use sliding_core::Shape;

use crate::message::Message;

sliding_phrase::catalogue! {
    Message;

    // The language itself.
    /// Your language's own name for itself, for the switch between languages.
    language_name() = "English";
    language() = "Language";
    /// Write it as your language does. Other numbers of four digits will follow it.
    four_digits() = "1,234";
    /// Write it as your language does. Larger numbers will follow it.
    five_digits() = "12,345";

    // Words that several figures share.
    board() = "Board";
    goal() = "Goal";
    the_goal() = "The goal";
    gap() = "Gap";
    inversions() = "Inversions";
    gap_row() = "Gap’s row";
    total() = "Total";
    back() = "Back";
    next() = "Next";
    pause() = "Pause";
    undo() = "Undo";
    even() = "even";
    odd() = "odd";
    move_count(count: usize) = "{count:,} move" | "{count:,} moves";
    /// Makes a sentence of a heading or an instruction.
    sentence(text: Message) = "{text}.";

    // Goals.
    the_standard_goal() = "the standard goal";
    the_gap_first_goal() = "the gap-first goal";
    the_spiral_goal() = "the spiral goal";
    the_given_goal() = "the goal given";
    goal_standard() = "standard";
    goal_gap_first() = "gap-first";
    goal_spiral() = "spiral";
    goal_custom() = "my own";

    // The verdict.
    solvable() = "solvable";
    unsolvable() = "unsolvable";
    solvable_headline() = "Solvable";
    unsolvable_headline() = "Not solvable";
    solved() = "Solved";
    no_verdict_yet() = "No verdict yet";
    not_read() = "Not read";
    /// Goes under a headline.
    scope(goal: Message, shape: Shape) = "for {goal} ({shape})";
    /// Goes under "Solved".
    in_moves(count: usize) = "in {count:,} move" | "in {count:,} moves";
    solvable_for(goal: Message, shape: Shape) = "Solvable for {goal} ({shape}).";
    unsolvable_for(goal: Message, shape: Shape) = "Not solvable for {goal} ({shape}).";
    assumed(notes: Message) = "Assumed: {notes}.";

    // Its explanation.
    counts(count: u64, row: usize) = "{count:,} inversion; gap in row {row} from the bottom."
        | "{count:,} inversions; gap in row {row} from the bottom.";
    sum(inversions: u64, row: usize, total: u64) = "{inversions:,} + {row} = {total:,}";
    total_is(sum: Message) = "Total: {sum}.";
    of_board(text: Message) = "Board: {text}";
    of_goal(text: Message) = "Goal: {text}";
    rule_for_row() = "In a single row, tiles can never pass each other.";
    rule_for_column() = "In a single column, tiles can never pass each other.";
    rule_for_odd_width() = "Odd width: solvable exactly when the number of inversions is even.";
    rule_for_even_width() = "Even width: solvable exactly when the total is odd.";
    rule_for_odd_width_and_any_goal() = "Odd width: the number of inversions must be odd for both \
        board and goal, or even for both.";
    rule_for_even_width_and_any_goal() = "Even width: the total must be odd for both board and \
        goal, or even for both.";
    odd_width_needs() = "Odd width: the count must be even.";
    even_width_needs() = "Even width: the total must be odd.";
    parities_must_match() = "Both must be odd, or both even.";
    line_is_in_order() = "These are already in the goal’s order.";
    line_is_out_of_order() = "These are not in the goal’s order.";
    here_even() = "Here it is even.";
    here_odd() = "Here it is odd.";
    both_even() = "Both are even.";
    both_odd() = "Both are odd.";
    board_even_goal_odd() = "The board’s is even and the goal’s is odd.";
    board_odd_goal_even() = "The board’s is odd and the goal’s is even.";
    swap_mends(first: u32, second: u32) = "Swapping {first} and {second} mends it.";
    any_two_tiles() = "Any two tiles would do.";
    nearer_goal_solvable(goal: Message) = "This board is nearer to {goal}, for which it is \
        solvable.";
    nearer_goal_unsolvable(goal: Message) = "This board is nearer to {goal}, for which it is \
        unsolvable.";

    // Routes.
    up() = "up";
    down() = "down";
    left() = "left";
    right() = "right";
    /// The page reads routes back only as U, D, L and R, so keep these four letters.
    up_initial() = "U";
    down_initial() = "D";
    left_initial() = "L";
    right_initial() = "R";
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
    search_failed() = "The search could not run in this browser.";
    step_place(tile: u32) = "Bring {tile} home";
    step_park(tile: u32) = "Park {tile} in the corner, one square past its home";
    step_free(tile: u32) = "{tile} is trapped: take it two squares out, and park its partner again";
    step_line_up(tile: u32) = "Line {tile} up behind the corner";
    step_turn_in(leader: u32, follower: u32) = "Turn {leader} and {follower} in together";
    step_circle() = "Circle the last three tiles";
    step_gap_home() = "Walk the gap to its home";

    // Somebody else's route.
    not_a_move(word: String) = "“{word}” is not a move. Write the tiles to slide, or U, D, L and R.";
    route_names_no_tile(tile: u32) = "The route cannot be read: the board has no tile {tile}. Write just \
        the tiles to slide, with spaces between, or U, D, L and R.";
    route_not_understood() = "The route cannot be read: it may hold more than its moves. Write \
        just the tiles to slide, with spaces between, or U, D, L and R.";
    tiles_and_directions() = "The route mixes tiles with directions. Give one or the other.";
    either_twin(number: usize, face: String) = "Move {number:,} could be either “{face}” beside \
        the gap. Write directions instead.";
    read_as_tiles() = "Moves are read as the tiles to slide.";
    read_as_tile_moves() = "Directions are read as the way that the tile moves.";
    read_as_gap_moves() = "Directions are read as the way that the gap moves.";
    arrives_in(count: usize) = "The route arrives, in {count:,} move."
        | "The route arrives, in {count:,} moves.";
    ends_elsewhere(count: usize) = "After its {count:,} move, the route is not at the goal."
        | "After its {count:,} moves, the route is not at the goal.";
    tile_not_beside_gap(number: usize, tile: String) = "Move {number:,} is illegal: {tile} is not \
        beside the gap.";
    tile_cannot_go(number: usize, tile: String, direction: Message) = "Move {number:,} is \
        illegal: {tile} cannot slide {direction}.";
    gap_cannot_go(number: usize, direction: Message) = "Move {number:,} is illegal: the gap \
        cannot move {direction}.";
    no_tile_can_go(number: usize, direction: Message) = "Move {number:,} is illegal: no tile can \
        slide {direction}.";
    after_moves(count: usize) = "After {count:,} move:" | "After {count:,} moves:";
    would_arrive_as_tile_moves() = "It would arrive if each direction were the tile’s.";
    would_arrive_as_gap_moves() = "It would arrive if each direction were the gap’s.";
    no_route_can_arrive() = "No route can arrive: this board is not solvable for its goal.";
    none_is_shorter() = "No route is shorter.";
    longer_than_shortest(count: usize) = "It is not the shortest, which has {count:,} move."
        | "It is not the shortest, which has {count:,} moves.";
    longer_than_another(count: usize) = "It is not the shortest: another has {count:,} move."
        | "It is not the shortest: another has {count:,} moves.";
    no_shorter_found() = "No shorter route was found, but there may be one.";

    // The wrong rules.
    wrong_inversions_alone() = "Inversions alone";
    wrong_even_everywhere() = "The even-width rule everywhere";
    wrong_row_from_top(first: u32) = "The gap’s row from the top, from {first}";
    wrong_gap_as_tile() = "The gap counted as a tile 0";
    wrong_height() = "Height used for width";
    wrong_neighbours() = "Only neighbouring pairs counted";
    wrong_misplaced() = "Misplaced tiles counted";
    wrong_short_loop() = "The loop stops one square short";
    wrong_standard_goal() = "The standard rule, used for another goal";
    wrong_no_check() = "No check after a shuffle";
    remedy_inversions_alone() = "On an even width, add the gap’s row.";
    remedy_even_everywhere() = "On an odd width, leave the gap’s row out.";
    remedy_row_from_top() = "Count rows from the bottom, from 1.";
    remedy_gap_as_tile() = "Take the gap out of the list before counting.";
    remedy_height() = "Choose the rule by the number of columns.";
    remedy_neighbours() = "Compare each tile with every later one.";
    remedy_misplaced() = "Count pairs out of order, not tiles out of place.";
    remedy_short_loop() = "Run the inner loop to the very last square.";
    remedy_standard_goal() = "Work out the same total for the goal, and compare the two.";
    remedy_no_check() = "Check each shuffle, and deal again if it fails.";
    wrong_gap_as_largest() = "The gap counted as the largest tile, such as 16";
    wrong_last_tile() = "The last tile left out of the list";
    wrong_loop_bound(bound: usize) = "A loop that always stops at {bound} squares";
    wrong_first_square() = "The loop starts at the second square";
    wrong_pairs_in_order() = "The pairs in order counted";
    wrong_within_rows() = "Only pairs within a row counted";
    wrong_by_columns() = "The board read by columns";
    wrong_row_from_zero() = "The gap’s row from the bottom, from 0";
    wrong_row_rounded_up(first: u32) = "Index ÷ width rounded up, with the top row as {first}";
    wrong_row_rounded() = "Index ÷ width rounded to the nearest";
    wrong_index_from_one() = "The gap’s index counted from 1";
    wrong_column() = "The gap’s column used for its row";
    wrong_row_by_height() = "The index divided by the height";
    wrong_row_by(width: usize) = "The index always divided by {width}";
    wrong_squares() = "The number of squares used for the width";
    wrong_width_test() = "The two widths’ rules exchanged";
    wrong_even_test() = "The even-width test reversed";
    wrong_odd_test() = "The odd-width test reversed";
    wrong_both_tests() = "Every answer reversed";
    wrong_always_no() = "The answer is always false";
    remedy_loop_bound() = "Take the loop’s bound from the board’s length.";
    remedy_first_square() = "Start at index 0.";
    remedy_pairs_in_order() = "Count a pair when the earlier tile is the larger.";
    remedy_by_columns() = "Read it row by row.";
    remedy_row_rounded() = "The row is height − floor(index ÷ width), with the index from 0.";
    remedy_width_test() = "Add the gap’s row when the width is even.";
    remedy_even_test() = "On an even width, an odd total is the solvable one.";
    remedy_odd_test() = "On an odd width, an even count is the solvable one.";
    remedy_always_no() = "Check that the function returns its result.";
    score_none() = "none";
    score_all() = "all";
    score_half() = "half";
    score_fraction(right: u64, all: u64) = "{right}/{all}";
    score_about(percent: u32) = "≈{percent}%";

    // Options and links that cannot be used.
    option_is_no_number(name: &str, least: usize, most: usize)
        = "`{name}` must be a whole number from {least} to {most}.";
    option_is_no_flag(name: &str) = "`{name}` must be yes or no.";
    option_is_no_size(squares: usize) = "This figure needs a `size` such as 3x3: at most \
        {squares} squares, and 2 to 12 a side.";
    option_is_no_choice(name: &str, choices: String) = "`{name}` must be one of: {choices}.";
    option_is_no_tiles(name: &str) = "`{name}` must be tiles’ numbers, parted by spaces.";
    option_is_no_list(most: usize) = "`list` must have each number from 1 up once, and 2 to \
        {most} of them.";
    no_such_tile(tile: u32) = "The board has no tile {tile}.";
    cannot_slide(tile: u32, board: String) = "{tile} is not a tile beside the gap on {board}.";
    swap_takes_two() = "A swap takes two different tiles that are there.";
    too_many_squares(squares: usize) = "This figure takes boards of up to {squares} squares.";
    too_large_to_draw(shape: Shape) = "This figure draws up to 12 a side, and the board has \
        {shape}.";
    link_is_damaged(cause: Message) = "The board in this link is damaged. {cause}";

    // A figure that is not live.
    loading() = "Loading…";
    only_an_example() = "This is only an example, and not your board.";
    needs_javascript() = "The figure needs JavaScript to run.";
    needs_webassembly() = "The figure cannot run here: it needs a recent browser, with \
        WebAssembly turned on.";
    not_loaded() = "The figure cannot run, as part of the page did not load. Check your \
        connection, and reload.";

    // Component: the board, as a screen reader has it.
    board_label(name: Message, shape: Shape) = "{name}, {shape}";
    square_label(face: Message, row: usize, column: usize) = "{face}, row {row} column {column}";
    square_from_bottom(face: Message, row: usize, column: usize)
        = "{face}, row {row} from the bottom, column {column}";
    face_empty() = "empty";
    face_gap() = "gap";
    square_at_fault(square: Message) = "{square}, needs correcting";
    square_to_swap(square: Message) = "{square}, to swap";
    square_picked_out(square: Message) = "{square}, picked out";
    square_paired(square: Message) = "{square}, paired with it";
    square_home(square: Message) = "{square}, home";
    square_unsure(square: Message) = "{square}, doubtful";
    square_locked(square: Message) = "{square}, locked";
    gap_is_at(row: usize, column: usize) = "The gap is at row {row} column {column}.";

    // Component: copied.
    copied() = "Copied.";
    select_and_copy() = "Not copied: select it, and copy.";
    text_to_copy() = "Text to copy";

    // Component: the editor and its pad.
    clear() = "Clear";
    paste_text() = "Paste text";
    board_as_text() = "The board as text";
    goal_as_text() = "The goal as text";
    text_examples() = "A grid, a list from your code, or spreadsheet cells";
    read_board() = "Read the board";
    read_goal() = "Read the goal";
    faults_in_goal(faults: Message) = "In the goal: {faults}";
    goal_does_not_fit(shape: Shape) = "That goal does not fit the board, which has {shape}.";
    spaces_were_separators() = "Note: spaces read as separators; type 0 for the gap.";
    number_was_split(number: u32, first: u32, second: u32) = "There is no tile {number}, so that \
        was read as {first} and then {second}.";
    typing_wrapped(row: usize, column: usize) = "Typing began at row {row}, column {column}, and \
        went on from the top.";
    numbers_left_over(count: usize) = "{count} number did not fit: delete it, or choose a square."
        | "{count} numbers did not fit: delete them, or choose a square.";
    click_and_type() = "Just type yours. 0 or Space is the gap.";
    how_to_type() = "0 or Space is the gap. Enter ends a number.";
    tap_first_tile() = "This is an example. To enter yours, tap the number of its first tile.";
    tap_right_tile() = "Tap a number for the marked square.";
    new_board() = "New board";
    start() = "Start";
    number_pad() = "Number pad";
    key_used(key: Message) = "{key}, used";
    delete() = "Delete";

    // Component: hints.
    hint() = "Hint";
    slide_it() = "Slide it";
    show_me() = "Show me";
    shortest() = "Shortest";
    cancel() = "Cancel";
    play_route() = "Play";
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
    copy_route() = "Copy route";

    // Component: sizes.
    rows_menu() = "rows";
    columns_menu() = "columns";
    row_count(count: usize) = "{count:,} row" | "{count:,} rows";
    column_count(count: usize) = "{count:,} column" | "{count:,} columns";

    // Component: the sum.
    /// Goes under the number of them.
    term_inversions(count: u64) = "inversion" | "inversions";
    term_gap_row() = "gap’s row";
    term_total() = "total";
    /// Follows the total.
    is_even() = "is even";
    is_odd() = "is odd";
    count_tile_by_tile() = "Count tile by tile";
    count_explained() = "The tiles in reading order. Under each: how many smaller tiles come \
        after it.";
    counts_add_up(total: Message) = "Those add up to {total}.";

    // Component: the keeper.
    /// The menu of rarer controls, and also an answer to "fewer inversions, or more?"
    more() = "More";
    redo() = "Redo";
    undo_brings_back() = "Undo brings back what was here.";
    use_my_board() = "Use my board";
    reset() = "Reset";

    // Component: wiring.
    list() = "List";
    strings_label(count: usize) = "Strings between the two lists, with {count} crossing"
        | "Strings between the two lists, with {count} crossings";
    tap_two_on_top() = "Tap any two tiles in the top row to swap them.";

    // Figure: attempt.
    done() = "Done!";
    reach_the_goal() = "Slide the tiles to match the goal.";
    bring_home(tiles: Message) = "Bring {tiles} home.";
    tile_is_locked(tile: u32) = "The {tile} is locked.";
    is_trapped(tile: u32, parked: u32) = "The {tile} is trapped. Let the {parked} move, and take \
        the {tile} two rows down.";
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
    stopped() = "Stopped";
    search_again() = "Press Search to start again.";
    census_question(shape: Shape) = "How many moves does the hardest board of {shape} need?";
    my_guess() = "My guess";
    you_guessed(moves: usize) = "You guessed {moves}.";
    shape_menu() = "Shape";
    search() = "Search";
    histogram_label(counts: Message) = "Boards at each number of moves from the goal, from 0: \
        {counts}";
    histogram_bar(count: u32, distance: usize) = "{count:,} board at {distance}"
        | "{count:,} boards at {distance}";
    histogram_caption() = "Boards, by moves from the goal";
    searching() = "Searching";
    /// Goes under "Searching".
    every_board_of(shape: Shape) = "every board of {shape}";
    not_run() = "Not run";
    disagreements(count: u32) = "{count:,} disagreement" | "{count:,} disagreements";
    /// Goes under the number of disagreements.
    census_scope(boards: u32, shape: Shape) = "between search and rule, on all {boards:,} boards \
        of {shape}";
    census_reached(boards: u64) = "Slides reach {boards:,} of them.";
    census_hardest(moves: usize, count: u32)
        = "The most moves needed is {moves}, by {count:,} board."
        | "The most moves needed is {moves}, by {count:,} boards.";
    searched_at_build() = "Searched as this page was built.";
    searched_just_now() = "Searched just now, on your device.";
    farthest_board() = "A farthest board";

    // Figure: checker.
    switch() = "Switch";
    switch_to(goal: Message) = "Switch to {goal}";
    swap_tiles(first: u32, second: u32) = "Swap {first} and {second}";
    tiles_traded(first: u32, second: u32) = "{first} and {second} have traded places.";
    play_it() = "Play it";
    play_it_how() = "With hints, or the whole route.";
    copy_link() = "Copy link";
    save_image() = "Save image";
    copy_embed_code() = "Copy embed code";
    embed_title() = "A sliding puzzle";
    no_such_figure(name: &str) = "No figure called “{name}” takes a board.";

    // Figure: cycles.
    squares_less_loops(squares: usize, count: usize, swaps: usize)
        = "{squares} squares − {count} loop = {swaps}"
        | "{squares} squares − {count} loops = {swaps}";
    loops_of_one(count: usize) = "{count} piece at home: a loop of one"
        | "{count} pieces at home: a loop each";
    swaps_needed() = "Swaps needed";
    gap_steps() = "Gap’s steps home";

    // Figure: diagnose.
    what_should_it_answer() = "What should it answer?";
    diagnose_choose() = "1. Which shapes (rows first) and goal does your code handle?";
    diagnose_run() = "2. Run it on each of these boards. 0 is the gap.";
    diagnose_run_flat() = "2. Run it on each: a width, then the tiles. 0 is the gap.";
    diagnose_paste() = "3. Paste what it answered, in order.";
    probe_boards() = "Probe boards";
    copy_boards() = "Copy boards";
    flat_lists() = "Flat lists";
    answers_box() = "What your function answered";
    answers_example() = "True, False, True, …";
    answer_true() = "true";
    answer_false() = "false";
    not_an_answer(word: String) = "“{word}” is not an answer. Give true or false for each board, \
        in order.";
    no_diagnosis_yet() = "No diagnosis yet";
    answers_so_far(count: usize, boards: usize) = "{count:,} answer for {boards} boards."
        | "{count:,} answers for {boards} boards.";
    wrong_on(count: usize, boards: Message) = "Wrong on board {boards} of the list."
        | "Wrong on boards {boards} of the list.";
    no_mistake_found() = "No mistake found";
    every_answer_right() = "Every answer is right.";
    would_pass_too() = "These would pass too, until you add more shapes:";
    answers_reversed() = "True and false may be the wrong way round.";
    no_mistake_fits() = "No known mistake fits";
    found_it() = "Found it";
    one_of_these() = "One of these";
    ignores_goal() = "It also ignores your goal.";
    right_answers(goal: Message, answers: Message) = "For {goal}, the right answers are: \
        {answers}.";

    // Figure: graph.
    world_count(count: usize) = "{count:,} world" | "{count:,} separate worlds";
    slides_reach(reachable: usize, all: usize) = "From this board, slides reach {reachable:,} of \
        the {all:,} arrangements.";
    tap_a_link()
        = "Tiles slide along the solid lines. Tap a circle to shut a line, or to open one.";
    graph_label(squares: usize, links: String) = "{squares} squares, with these links: {links}";
    link_between(first: usize, second: usize) = "Link between squares {first} and {second}";
    search_finds(worlds: usize) = "The search finds {worlds}.";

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
        = "The {count} tile between is passed twice, and one hop stands alone: {hops} in all."
        | "The {count} tiles between are passed twice each, and one hop stands alone: {hops} \
        in all.";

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

    // Figure: leap.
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
    leap_changes(before: u64, after: u64, parity: Message)
        = "From {before} to {after}: now {parity}!";
    leap_row_too(before: u64, after: u64, parity: Message) = "But the gap’s row switched too. The \
        total went from {before} to {after}: still {parity}.";
    what_else_changed() = "What else changed?";
    next_slide() = "Next slide";
    start_again() = "Start again";

    // Figure: picture.
    picture_needs() = "A picture's goal has its pieces in order, from 2×2 up; only the gap may \
        be anywhere.";
    picture() = "Picture";
    twins() = "Twins";
    my_toy() = "My toy";
    crop_question() = "What should it look like when it is finished?";
    crop_preview() = "The photo, with the cuts over it";
    drag_corners() = "Drag the four corners to those of the picture, inside any frame.";
    drag_toy_corners() = "Drag the four corners to those of your toy, inside its frame.";
    corner_top_left() = "Top left corner. Arrow keys move it.";
    corner_top_right() = "Top right corner. Arrow keys move it.";
    corner_bottom_right() = "Bottom right corner. Arrow keys move it.";
    corner_bottom_left() = "Bottom left corner. Arrow keys move it.";
    choose_picture() = "Take or choose";
    another_photo() = "Another photo";
    use_a_photo() = "Use a photo";
    picture_stays() = "Photos stay on your device.";
    forget_photos() = "Forget my photos and my toy";
    read_pieces() = "Read the pieces";
    reading_photo() = "Reading the pieces…";
    photos_not_read() = "The photos could not be read in this browser. Choose them again, or \
        arrange the pieces by hand.";
    your_photo() = "Your photo";
    as_read() = "As we read it";
    compare_with_photo() = "Compare the two. To correct ours, tap two pieces to exchange them.";
    check_unsure(count: usize)
        = "Check the {count} piece marked ?. To correct ours, tap two pieces to exchange them."
        | "Check the {count} pieces marked ?. To correct ours, tap two pieces to exchange them.";
    they_are_twins() = "They are twins";
    back_to_my_toy() = "Back to my toy";
    not_a_picture() = "That file is not a picture that this browser can open. Try a JPEG or a PNG.";
    missing_question() = "Tap the piece that your toy does not have.";
    missing_help() = "Any piece may be the missing one.";
    twins_question() = "Do any pieces look exactly alike?";
    twins_help() = "Most pictures have none. Tap two that are alike to pair them, or one twice to \
        undo that.";
    finished_picture() = "The finished picture";
    arrange_help() = "Arrange the pieces as they are on your toy: tap two to exchange them, or \
        drag one.";
    /// Goes under a headline.
    picture_scope(shape: Shape) = "for this picture ({shape})";
    picture_repair() = "Lift out the two marked pieces and exchange them. Any two would do.";
    twins_trade() = "The two marked pieces are identical, and must trade places on the way.";
    exchange() = "Exchange";
    exchange_pieces() = "Exchange the two pieces";
    numbers() = "Numbers";
    it_matches() = "It matches";
    it_matches_my_toy() = "It matches my toy";

    // Matching two photos, on the page and on the command line.
    photos_do_not_match() = "These images do not match well enough to read. Check the size and \
        the corners, or take another photo: straight on, in even light, with no glare.";
    corners_are_crossed() = "The corners must go clockwise from the top left, with no dent.";
    photo_too_small() = "The puzzle is too small in the image. Take a closer photo.";
    gap_is_off_board(last: usize) = "The gap’s home must be a square from 0 to {last}.";
    unsure_of(count: usize, squares: Message)
        = "Check square {squares}, counting from 0 in reading order: it may be misread."
        | "Check squares {squares}, counting from 0 in reading order: they may be misread.";
    look_identical(pieces: Message) = "Pieces {pieces} look identical. If they are, every \
        arrangement can be solved.";

    // Figure: play.
    restart() = "Restart";
    new() = "New";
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
    impossible() = "Impossible";
    game_is_impossible(count: usize, goal: Message)
        = "{count:,} move so far. No number of them reaches {goal}."
        | "{count:,} moves so far. No number of them reaches {goal}.";

    // Figure: quiz.
    needs_two_by_two() = "This figure takes boards from 2×2 up.";
    quiz_question() = "Count the inversions, find the gap’s row from the bottom, and give your \
        verdict.";
    quiz_question_odd() = "Count the inversions, and give your verdict.";
    answers_are_numbers() = "Each answer is one whole number, in digits.";
    answer_is_right() = "Right";
    streak(count: u64) = "{count} in a row";
    not_quite() = "Not quite";
    next_board() = "Next board";
    the_answer() = "The answer";
    inversions_corrected(right: u64, given: u64) = "Inversions: {right}, not {given}.";
    counted_gap_as_zero() = "It looks as if you counted the gap, as a 0. Leave it out of the list.";
    counted_gap_as_largest() = "It looks as if you counted the gap, as the largest tile. Leave it \
        out of the list.";
    counted_neighbours() = "It looks as if you counted only neighbours. Pairs far apart count too.";
    counted_misplaced() = "It looks as if you counted misplaced tiles. Count pairs instead.";
    counted_pairs_in_order() = "It looks as if you counted the pairs that are in order.";
    missed_pairs(count: u64) = "You missed {count:,} pair." | "You missed {count:,} pairs.";
    extra_pairs(count: u64) = "That is {count:,} pair too many."
        | "That is {count:,} pairs too many.";
    gap_row_corrected(right: usize, given: usize) = "Gap’s row: {right}, not {given}.";
    counted_from_top() = "It looks as if you counted rows from the top.";
    bottom_row_is_one() = "The bottom row is 1.";
    board_is_solvable() = "The board is solvable.";
    board_is_unsolvable() = "The board is unsolvable.";
    check_the_rule() = "Your counts were right, so check the rule.";
    pairs_missed() = "Pairs missed:";
    pairs_to_find() = "The pairs to find:";
    tile_before(tile: u32, smaller: Message) = "{tile} before {smaller}.";

    // Figure: route.
    method_needs() = "The method needs at least two rows and two columns.";
    aims_at_other_goal() = "The method ends with the gap at the bottom right. So it takes this \
        board as home, and then slides the gap on to your goal.";
    do_it() = "Do it";
    play_all() = "Play all";
    stage_of(stage: usize, stages: usize) = "Stage {stage} of {stages}";
    slide_tiles(tiles: String) = "Slide these tiles: {tiles}";
    every_stage() = "Every stage";
    stage_and_tiles(instruction: Message, tiles: Message) = "{instruction}: {tiles}";
    one_swap_short() = "One swap short";
    all_home_but(tiles: Message) = "Everything is home but {tiles}.";

    // Figure: rule.
    width() = "Width";
    work_out() = "Work out";
    solvable_if() = "Solvable if";
    width_odd() = "Odd";
    width_even() = "Even";
    width_line() = "One row or column";
    work_out_inversions() = "inversions";
    work_out_total() = "inversions + gap’s row";
    zero() = "zero";
    parity_as_goal() = "odd or even, as the goal’s is";
    work_out_order() = "the order";
    order_as_goal() = "the goal’s";
    /// Goes over a width's number.
    width_unit() = "width";
    width_of(width: usize) = "Width {width}";

    // Figure: rules.
    rules_table() = "Share of boards that it gets right, by rows and columns";
    rules_share(goal: Message) = "The share that it gets right, for {goal}.";
    not_solvable() = "not solvable";
    rule_is_fooled(verdict: Message) = "This is {verdict}, and the rule says the opposite.";
    rule_score(size: &str, score: &str) = "{size}, {score}";
    rule_scores(scores: Message, board: String) = "Right on: {scores}; wrong about {board}.";

    // Figure: slides.
    not_beside_gap(tile: &str) = "In `slides`, {tile} is not a tile beside the gap.";
    gap_in_row(row: usize) = "The gap is in row {row} from the bottom.";
    slide_any_tile() = "Slide any tile.";
    passed_no_tile(tile: u32) = "The {tile} passed no tile, so no pair flips.";
    passed_tiles(tile: u32, count: usize) = "The {tile} passed {count:,} tile in reading order."
        | "The {tile} passed {count:,} tiles in reading order.";
    ledger_after() = "After";
    ledger_parity() = "Parity";
    ledger_start() = "start";
    ledger_slide(tile: u32, direction: Message) = "{tile} {direction}";

    // Figures: sources and timeline.
    source_supports() = "For:";
    source() = "Source";
    source_for(when: Message) = "Source for {when}";

    // Figure: strings.
    crossings(count: usize) = "{count} crossing: {count} inversion"
        | "{count} crossings: {count} inversions";

    // Figure: strip.
    too_many_frames(most: usize) = "A strip has at most {most} boards.";
    pieces_and_boards(name: &str, pieces: usize, boards: usize) = "`{name}` needs one part for \
        each board, with `|` between them. Parts: {pieces}; boards: {boards}.";
    strip_ends_at(board: String) = "These moves end at {board}.";

    // Figure: swap.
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

    // Figure: verify.
    your_board() = "Your board";
    your_route() = "Your solver’s route";
    route_example() = "5 8, or D R";
    no_route_yet() = "Give the tiles to slide, or U, D, L and R.";
    letters_menu() = "What a direction means";
    route_arrives() = "It arrives";
    route_does_not_arrive() = "It does not arrive";
    after_legal_moves(count: usize) = "After {count:,} move" | "After {count:,} moves";
    is_it_shortest() = "Is it the shortest?";

    // Figure: worksheet.
    set_number() = "Set number";
    set_is_no_number(most: u32) = "Type a whole number, up to {most}.";
    fresh_set() = "Fresh set";
    print() = "Print";
    pupil_name() = "Name";
    worksheet_title(set: u64, shape: Shape) = "Will it slide? Set {set}, on {shape}";
    worksheet_goal() = "The goal is the tiles in order, with the gap last.";
    worksheet_other_goal() = "Compare each board with the goal, which is drawn here.";
    own_worksheet_title() = "Will it slide?";
    option_is_not_for_own_boards(name: &str) = "`{name}` is for boards drawn at random. Leave it \
        out, or leave out the boards.";
    is_it_solvable() = "Solvable?";
    the_key() = "The key";
    key_title(set: u64, shape: Shape) = "Key to set {set}, on {shape}";
    key_order(tiles: String) = "In reading order: {tiles}.";
    key_inversions(counts: String, inversions: u64) = "Inversions: {counts} = {inversions}.";
    key_total(sum: Message) = "With the gap’s row: {sum}.";
    key_even(verdict: Message) = "That is even: {verdict}";
    key_odd(verdict: Message) = "That is odd: {verdict}";

    // Figure: worlds.
    slide() = "Slide";
    swap_one_and_two() = "Swap 1, 2";
    at_the_goal() = "You are at the goal.";
    on_the_goals_ring() = "You are on the goal’s ring.";
    on_the_other_ring() = "The goal is not on this ring.";
    ring_label(boards: usize, verdict: Message) = "A ring of {boards} boards: {verdict}";

    // Values and links in the prose.
    replayed(count: usize, tiles: String) = "{count:,} move: {tiles}" | "{count:,} moves: {tiles}";
    board_to_goal(board: String, goal: String) = "{board} to {goal}";

    // Answers on the command line.
    with_faces() = "With its faces:";
    goal_heading() = "Goal:";
    try_goal(name: &str) = "Try --goal {name}.";
    row_of_tiles() = "tile";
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
}

//! What the core pack says: the checker, and the parts that other figures share with it.

use sliding_core::Shape;

use crate::message::Message;

sliding_phrase::catalogue! {
    CORE: Message;

    // The language itself.
    /// Write it as your language does. Other numbers of four digits will follow it.
    four_digits() = "1,234";
    /// Write it as your language does. Larger numbers will follow it.
    five_digits() = "12,345";

    // Words that several figures share.
    board() = "Board";
    goal() = "Goal";
    the_goal() = "The goal";
    gap() = "Gap";
    next() = "Next";
    undo() = "Undo";

    // Goals.
    the_standard_goal() = "the standard goal";
    the_gap_first_goal() = "the gap-first goal";
    the_spiral_goal() = "the spiral goal";
    the_given_goal() = "the goal given";
    goal_custom() = "my own";
    /// A goal, by the gap’s home.
    gap_at(place: Message) = "gap at {place}";

    // The verdict.
    solvable() = "solvable";
    unsolvable() = "unsolvable";
    even() = "even";
    odd() = "odd";
    sum(inversions: u64, row: usize, total: u64) = "{inversions:,} + {row} = {total:,}";
    solvable_headline() = "Solvable";
    unsolvable_headline() = "Not solvable";
    no_verdict_yet() = "No verdict yet";
    not_read() = "Not read";
    /// Goes under a headline.
    scope(goal: Message, shape: Shape) = "for {goal} ({shape})";

    // Its explanation.
    counts(count: u64, row: usize) = "{count:,} inversion; gap in row {row} from the bottom."
        | "{count:,} inversions; gap in row {row} from the bottom.";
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
    /// The page reads routes back only as U, D, L and R, so keep these four letters.
    up_initial() = "U";
    down_initial() = "D";
    left_initial() = "L";
    right_initial() = "R";

    // A figure that is not live.
    loading() = "Loading…";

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
    /// The square that the tile in hand is going to.
    square_destination(square: Message) = "{square}, the destination";
    square_locked(square: Message) = "{square}, locked";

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

    // Component: the coach.
    cancel() = "Cancel";
    play_route() = "Play";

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

    // Figure: checker.
    how_to_enter() = "Tap or type the tiles, or paste a board. To correct a square, choose it. \
        Your board stays on your device.";
    switch() = "Switch";
    switch_to(goal: Message) = "Switch to {goal}";
    swap_tiles(first: u32, second: u32) = "Swap {first} and {second}";
    tiles_traded(first: u32, second: u32) = "{first} and {second} have traded places.";
    play_it() = "Play it";
    /// Leads to the course in solving a puzzle by hand.
    learn_how() = "Learn how";
    play_it_how() = "With hints, or the whole route.";
    learn_or_play() = "The method, or a route.";
    copy_link() = "Copy link";
    save_image() = "Save image";
    save_bare_board() = "Save bare board";
    copy_embed_code() = "Copy embed code";
    embed_title() = "A sliding puzzle";
    no_such_figure(name: &str) = "No figure called “{name}” can be embedded.";

    // Figure: play.
    new() = "New";

    // Figure: rule.
    width_odd() = "Odd";
    width_even() = "Even";
    work_out_inversions() = "inversions";

    // Answers on the command line.
    goal_heading() = "Goal:";
    row_of_tiles() = "tile";
}

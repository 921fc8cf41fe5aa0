//! One section of the catalogue: what this crate says about a board or a text.
//! The rest is in `sliding-words`. Readers' browsers store these by name, so keep the names.

use sliding_phrase::Phrase;

sliding_phrase::catalogue! {
    PARSER: Phrase;

    // Shapes.
    rows(count: usize) = "{count} row" | "{count} rows";
    columns(count: usize) = "{count} column" | "{count} columns";
    /// Spelled out, because people disagree on which comes first in "3×4".
    shape(rows: Phrase, columns: Phrase) = "{rows}, {columns}";

    // Places on a board, counting from 1.
    place_in_grid(row: usize, column: usize) = "row {row} column {column}";
    place_in_list(square: usize) = "square {square}";

    /// Someone's own words, inside a sentence.
    quoted(text: String) = "“{text}”";

    // Why a board cannot exist.
    board_too_small() = "A board needs a gap and at least one tile.";
    board_too_large(limit: usize) =
        "The board is too large: the limit is {limit:,} rows and {limit:,} columns.";
    wrong_square_count(count: usize, shape: Phrase) =
        "{count} squares do not make a board of {shape}.";
    goal_of_another_shape(board: Phrase, goal: Phrase) =
        "The board has {board}, but the goal has {goal}.";
    not_a_shape() = "A shape is its rows and then its columns, such as 3x4.";

    // What is wrong with a board's tiles.
    tiles_repeated(tiles: Phrase, count: usize) = "{tiles} is repeated." | "{tiles} are repeated.";
    tiles_out_of_range(tiles: Phrase, count: usize, last: String) =
        "{tiles} is out of range: the last tile is {last}."
        | "{tiles} are out of range: the last tile is {last}.";
    no_gap() = "There is no gap.";
    several_gaps(count: usize) = "There are {count} gaps, and a board has just one.";
    squares_empty(count: usize) = "{count} square is empty." | "{count} squares are empty.";
    missing_gap() = "Missing: the gap.";
    missing_tiles(tiles: Phrase) = "Missing: {tiles}.";
    missing_gap_and_tiles(tiles: Phrase) = "Missing: the gap, {tiles}.";

    // Why there is no route.
    route_unsolvable() = "The board cannot be solved.";
    route_too_large(limit: usize, side: usize) =
        "The board is too large for a route: the limit is {limit:,} squares, \
         such as {side} by {side}.";

    // Notes: what the parser assumed. They are listed, so they have no capital or full stop.
    note_gap_mark(cell: &str) = "{cell} read as the gap";
    note_empty_as_gap() = "the empty square read as the gap";
    note_words_left_out(words: Phrase) = "{words} left out, as not part of the board";
    note_text_left_out() = "more text left out";
    note_headings() = "the table’s headings left out";
    note_from_link() = "the board read from the link";
    note_goal_from_text() = "the goal read from the text";
    note_row_in_comment() = "a row in a comment left out";
    note_size_line(line: Phrase) = "{line} read as the size";
    note_shape(count: usize, shape: Phrase) = "{count} squares read as {shape}";
    note_letters_numbered(first: u32) = "letters numbered alphabetically, from A as {first}";
    note_tile_missing(tile: usize) = "with no {tile}, the tiles after it numbered one lower";
    note_numbered_by_faces() =
        "tiles numbered in the order of their faces, \
         and identical ones by their places in the goal";
    note_twins_traded(face: &str, first: Phrase, second: Phrase) =
        "the two {face} tiles, at {first} and {second}, trade places";
    note_goal_not_read() =
        "the goal that the text mentions was not read, as a goal is chosen separately";
    /// Any other note, when it is about the goal's text.
    note_in_goal(note: Phrase) = "in the goal, {note}";

    // Why a text cannot be read: the text as a whole.
    text_too_long(megabytes: usize) = "The text is too long: the limit is {megabytes} MB.";
    too_many_words(limit: usize) = "The text has too many words: the limit is {limit:,}.";
    text_has_no_board() = "There is no board: the text is empty, or has no tiles.";
    lists_places() =
        "This is a list of facts or coordinates, not a picture of the board. \
         Give the tiles row by row.";

    // Questions about a text.
    two_boards() = "The text holds two boards. Which is the start, and is the other its goal?";
    several_boards() = "The text can be read as several boards. Which is yours?";
    only_the_goal() = "The only board in the text is called the goal. Is it your start?";
    may_be_a_board(text: Phrase) = "{text} has a fault.";
    may_be_more_of_board(text: Phrase) = "Is {text} part of the board?";
    may_be_a_count(number: Phrase) = "Is {number} a size, an index or a count, and not a tile?";
    may_be_cut_short() = "The text may have been cut short. Is this the whole board?";
    stated_size_differs(first: usize, second: usize) =
        "The text gives the size as {first} by {second}. Is this the whole board?";
    may_be_by_columns(words: Phrase) = "The text says {words}. Is it written by columns?";
    may_be_backwards(words: Phrase) = "The text says {words}. In which order is it written?";
    may_be_changed(code: Phrase) = "The code {code} may change its list. Is this the board?";
    gap_is_named(number: usize) = "The text calls {number} the gap. Is it?";
    tile_may_be_gap(tile: usize) = "Does the gap belong where {tile} would be?";
    goal_not_understood(words: Phrase) = "The text speaks of a goal, in {words}. Which is it?";
    /// It is shown over the text, with the board’s rows picked out.
    words_ignored() = "The words round the board are left out. Is this the board that you mean?";

    // Their answers, each under a small board. They may be listed.
    answer_yes() = "Yes, this one";
    answer_as_written() = "as written";
    answer_by_columns() = "by columns";
    answer_backwards() = "backwards";
    answer_upwards() = "bottom row first";
    answer_leftwards() = "right to left";
    answer_by_labels() = "by the labels";
    answer_with_it() = "with it";
    answer_without_it() = "without it";
    answer_board(number: usize) = "board {number}";
    answer_start_and_goal(start: usize, goal: usize) = "from board {start} to board {goal}";
    answer_gap_home(tile: usize) = "gap in place of {tile}";
    goal_standard() = "standard";
    goal_gap_first() = "gap-first";
    goal_spiral() = "spiral";

    // Why a text cannot be read: its shape.
    uneven_rows(row: usize, count: usize, other_row: usize, width: usize) =
        "Row {row} has {count} square, but row {other_row} has {width}."
        | "Row {row} has {count} squares, but row {other_row} has {width}.";
    where_is_the_gap() = "Where in that row is the gap? Write it as 0 or _.";
    given_width_differs(count: usize, width: usize) =
        "The rows have {count} squares, but the width given is {width}.";
    width_does_not_divide(count: usize, width: usize) =
        "{count} squares do not make whole rows at a width of {width}.";
    how_wide(count: usize, widths: Phrase) =
        "How wide is the board? {count} squares could have a width of {widths}.";
    gap_may_be_left_out() = "If the gap was left out, write it as 0.";

    // Why a text cannot be read: its tiles.
    cell_not_a_tile(cell: Phrase, place: Phrase) = "{cell} at {place} is not a tile or a gap.";
    look_at(places: Phrase) = "Look at {places}.";

    // Why a link cannot be read.
    link_has_no_gap() = "It has no gap, so the link may have been cut short.";
    link_lost_its_goal() = "Its goal has been cut off or garbled.";
    link_has_no_width(limit: usize) = "Its width is not a number from 1 to {limit}.";
    link_beside_numbers() = "The text holds a link to a board, and other numbers. Give one alone.";

    // Why a text cannot be read: its goal.
    goal_unreadable() = "The goal cannot be read.";
    goal_in_doubt() = "It has more than one reading. Give its rows alone.";
    goal_unknown(name: Phrase) =
        "No goal is called {name}. Give standard, gap-first, spiral, the gap’s home as in \
         gap-at-4, or a board.";
    gap_is_off_board(last: usize) = "The gap’s home must be a square from 0 to {last}.";
    board_has_more_of_tile(face: Phrase) =
        "The board has more of the tile {face} than the goal has.";
    goal_has_more_of_tile(face: Phrase) =
        "The goal has more of the tile {face} than the board has.";
}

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
    note_text_left_out() = "the text around the board left out";
    note_lines_as_rows() = "the labelled lines taken as rows, from the top down";
    note_column_letters_left_out() = "the letters of the columns left out";
    note_from_link() = "the board read from the link";
    note_goal_from_text() = "the goal read from the text";
    note_code_left_out() = "the text around the list left out";
    note_row_numbers_left_out() = "the numbers of the rows left out";
    note_row_in_comment() = "a row in a comment left out";
    note_size_line(line: Phrase) = "the first line, {line}, read as the size";
    note_list_as_square(count: usize, shape: Phrase) = "{count} squares read as {shape}";
    note_could_be_square(shape: Phrase, side: usize) =
        "read as {shape}; for a square, give a width of {side}";
    note_could_be_another_shape(shape: Phrase) =
        "read as {shape}; for another shape, give its width";
    note_letters_numbered(first: u32) = "letters numbered alphabetically, from A as {first}";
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
    tiles_only_in_comment() = "There is no board, except in a comment. Take off the comment’s marks.";
    bracket_never_closed() = "A bracket is never closed. Was the text cut short?";
    rows_end_in_dots() = "The rows end in “...”. Was the text cut short?";
    two_boards() =
        "The text holds two boards. Give one alone, or put Start: and Goal: before them.";
    several_boards() = "The text holds more than two boards. Give one, or a start and a goal.";
    only_the_goal() =
        "The only board in the text is called the goal. Give the start too, or the board alone.";
    may_be_a_board(text: Phrase) = "The text holds two boards, and {text} has a fault.";
    may_be_more_of_board(text: Phrase) =
        "{text} may be part of the board. If it is, set it out like the other rows. \
         If not, take it out.";
    lists_places() =
        "This is a list of facts or coordinates, not a picture of the board. \
         Give the tiles row by row.";
    number_outside_brackets(number: Phrase) = "{number} stands outside the brackets. Is it a tile?";
    named_line(line: Phrase) =
        "{line} may be about the board, and not a square of it. Take out the line, or its name.";
    spreadsheet_error(cell: Phrase) = "{cell} is a spreadsheet’s error, where a tile should be.";
    may_be_by_columns(words: Phrase) =
        "The text says {words}, so it may lay the board out by columns. \
         Give the rows alone, as they are on the board.";
    may_be_backwards(words: Phrase) =
        "The text says {words}, so it may run backwards. Give the rows alone, from the top left.";
    code_may_transpose() =
        "This code may lay the board out by columns. Give the rows as they are printed.";
    rows_out_of_order(upper: Phrase, lower: Phrase) =
        "{upper} stands just above {lower}. Put the rows in order, from the top down.";
    row_out_of_place(label: Phrase, row: usize) =
        "Row {row} of the text is labelled {label}. Put the rows in order, from the top down.";
    rows_numbered_out_of_order() =
        "The rows’ numbers do not count up from 1. Put the rows in order, from the top down.";
    may_be_changed(code: Phrase) =
        "The code {code} may rearrange its list, or add to it. Give the rows as they are printed.";
    letters_may_be_headings() =
        "Are the letters in the first row tiles, or a sheet’s headings? \
         Write tiles as numbers, and leave headings out.";
    may_count_from_zero(last: usize) =
        "The text calls {last} the gap, so its tiles may count from 0. \
         Add 1 to every number, and try again.";

    // Why a text cannot be read: its shape.
    stated_size_differs(first: usize, second: usize, shape: Phrase) =
        "The text gives the size as {first} by {second}, but its tiles read as {shape}. \
         Check its rows.";
    lone_number_is_not_size(number: usize, count: usize) =
        "Row 1 is the lone number {number}, which is not the size of the {count} squares below.";
    uneven_rows(row: usize, count: usize, other_row: usize, width: usize) =
        "Row {row} has {count} square, but row {other_row} has {width}."
        | "Row {row} has {count} squares, but row {other_row} has {width}.";
    where_is_the_gap() = "Where in that row is the gap? Write it as 0 or _.";
    space_is_ambiguous() =
        "Is the space the gap, or the end of a row? Write the gap as 0, and end rows with /.";
    given_width_differs(count: usize, width: usize) =
        "The rows have {count} squares, but the width given is {width}.";
    width_does_not_divide(count: usize, width: usize) =
        "{count} squares do not make whole rows at a width of {width}.";
    how_wide(count: usize, widths: Phrase) =
        "How wide is the board? {count} squares could have a width of {widths}.";
    gap_may_be_left_out() = "If the gap was left out, write it as 0.";

    // Why a text cannot be read: its tiles.
    cell_too_large(cell: Phrase, place: Phrase) =
        "{cell} at {place} is far too large to be a tile.";
    cell_not_a_tile(cell: Phrase, place: Phrase) = "{cell} at {place} is not a tile or a gap.";
    look_at(places: Phrase) = "Look at {places}.";
    square_without_first() =
        "Without the first number this is a square board: leave out any size, index or count.";
    square_without_last() =
        "Without the last number this is a square board: leave out any size, index or count.";
    square_without_first_two() =
        "Without the first two numbers this is a square board: \
         leave out any size, index or count.";
    square_without_first_and_last() =
        "Without the first and last numbers this is a square board: \
         leave out any size, index or count.";

    // Why a link cannot be read.
    link_has_no_gap() = "It has no gap, so the link may have been cut short.";
    link_lost_its_goal() = "Its goal has been cut off or garbled.";
    link_has_no_width(limit: usize) = "Its width is not a number from 1 to {limit}.";
    link_beside_numbers() = "The text holds a link to a board, and other numbers. Give one alone.";

    // Why a text cannot be read: its goal.
    goal_unreadable() = "The goal cannot be read.";
    goal_not_understood(words: Phrase) =
        "The text speaks of a goal, in {words}, that cannot be read. \
         Which is it: standard, gap-first, spiral, or some other board?";
    goal_unknown(name: Phrase) =
        "No goal is called {name}. Give standard, gap-first, spiral or a board.";
    board_has_more_of_tile(face: Phrase) =
        "The board has more of the tile {face} than the goal has.";
    goal_has_more_of_tile(face: Phrase) =
        "The goal has more of the tile {face} than the board has.";
}

//! Shapes written as text.

use sliding_core::{BoardError, Shape};

use crate::support::shape;

#[test]
fn a_shape_is_read_rows_first() {
    for text in ["3x4", "3×4", " 3x4\n"] {
        assert_eq!(text.parse(), Ok(shape(3, 4)), "{text:?}");
    }
    assert_eq!("1x2".parse(), Ok(shape(1, 2)));
    assert_eq!("1000x1000".parse(), Ok(shape(1000, 1000)));
}

#[test]
fn other_text_is_not_a_shape() {
    for text in ["", "3", "x", "3x", "x4", "3x4x5", "3 x 4", "-3x4", "3.0x4"] {
        assert_eq!(
            text.parse::<Shape>(),
            Err(BoardError::NotAShape),
            "{text:?}"
        );
    }
}

#[test]
fn a_written_shape_has_the_usual_limits() {
    for text in ["1x1", "0x5"] {
        assert_eq!(text.parse::<Shape>(), Err(BoardError::TooSmall));
    }
    for text in ["1001x2", "2x99999999999999999999999"] {
        assert_eq!(text.parse::<Shape>(), Err(BoardError::TooLarge));
    }
}

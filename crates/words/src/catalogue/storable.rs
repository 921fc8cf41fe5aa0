//! The messages that a snapshot or the engine can hold. They are stored by name, so keep the names.

use sliding_core::Shape;

use crate::message::Message;

sliding_phrase::catalogue! {
    STORABLE: Message;

    assumed(notes: Message) = "Assumed: {notes}.";
    too_large_to_draw(shape: Shape) = "This figure draws up to 12 a side, and the board has \
        {shape}.";
    link_is_damaged(cause: Message) = "The board in this link is damaged. {cause}";
    engine_not_loaded() = "Part of the page has not loaded. Check your connection, and try again.";
    text_has_changed() = "The text has changed.";
    goal_does_not_fit(shape: Shape) = "That goal does not fit the board, which has {shape}.";
    photos_not_read() = "The photos could not be read. Check your connection and choose them \
        again, or arrange the pieces by hand.";
    not_a_picture() = "That file is not a picture that this browser can open. Try a JPEG, a PNG \
        or a WebP.";
    heic_photo() = "That is a HEIC photo, which cannot be opened here. Export it as a JPEG, or \
        take a screenshot of it. On an iPhone, Settings › Camera › Formats › Most Compatible makes \
        the camera take JPEGs.";
    photos_do_not_match() = "These images do not match well enough to read. Give the size and \
        the corners, or take another photo: all of the toy, in even light, with no glare.";
    photo_too_small() = "The puzzle is too small in the image. Take a closer photo.";
}

//! The bundle, for `mdbook-sliding install`. Its one copy is the guide's own, which has each file
//! where `install` puts it in any book. `cargo xtask widgets` writes them.

/// For `additional-css`.
pub const STYLESHEET: &str = include_str!("sliding.css");
/// For `additional-js`.
pub const LOADER: &str = include_str!("sliding.js");
/// The page that shows one figure in a frame.
pub const EMBED_PAGE: &str = include_str!("../src/embed.html");
/// The checker.
pub const CORE_PACK: &str = include_str!("../src/sliding/core.js");
/// The checker, the game and the figures of the argument.
pub const LESSONS_PACK: &str = include_str!("../src/sliding/lessons.js");
/// Every figure.
pub const WHOLE_PACK: &str = include_str!("../src/sliding/whole.js");
/// The parser, the solvers and the matcher.
pub const ENGINE_PACK: &str = include_str!("../src/sliding/engine.js");
/// Enlarge, and measuring a figure for its embed code.
pub const TOOLS: &str = include_str!("../src/sliding/tools.js");

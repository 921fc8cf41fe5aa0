//! Paths as they are written in addresses, manifests and `.po` files.

use std::path::Path;

/// With `/` on every platform.
pub fn with_slashes(path: &Path) -> String {
    path.to_string_lossy().replace('\\', "/")
}

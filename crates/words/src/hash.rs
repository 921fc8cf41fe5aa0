//! FNV-1a. The standard library's hash may change between releases, and these are stored.

/// The text's 32-bit hash.
pub fn fnv(text: &str) -> u32 {
    text.bytes().fold(0x811c_9dc5, |hash, byte| {
        (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193)
    })
}

// What the build puts above keep.js.

declare const RELEASE: string;
/** Each file's address, and its hash for Subresource Integrity. */
declare const FILES: Record<string, string>;

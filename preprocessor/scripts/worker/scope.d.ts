// What the build puts above keep.js.

declare const RELEASE: string;
/** Each file's address, and its hash for Subresource Integrity, or for a page the stamp that is in it. */
declare const FILES: Record<string, string>;

// What the bundler and mdBook put in scope for loader.js.

declare const packed: string;
declare const path_to_root: string | undefined;

declare function bindings(): {
  (options: { module_or_path: WebAssembly.Module }): Promise<unknown>;
  start(root: string): void;
};

// What the bundler and mdBook put in scope for loader.js.

/** A hash of the bundle's sources, which keeps a cached pack from meeting a newer loader. */
declare const release: string;
declare const path_to_root: string | undefined;

/** Does a quick job, and gives its last report. */
type Ask = (job: string) => string;

/** As `Loader` in src/dom/browser.rs. */
interface Loader {
  root: string;
  giveUp(figure: Element): void;
  loadEngine(answer: (ask?: Ask) => void): void;
  work(job: string, photos: string, report: (report: string) => void): () => void;
  copy(text: string, answer: (done: boolean) => void): void;
  picture(input: HTMLInputElement, answer: (answer: string) => void): void;
  forgetPhotos(): void;
  saveImage(name: string, svg: string): void;
  print(figure: Element): void;
  reveal(element: Element, block: ScrollLogicalPosition): void;
  keepScreenOn(figure: Element, isWanted: boolean): void;
  whenNear(element: Element, hydrate: () => void): void;
}

interface Pack {
  /** The module, gzipped and in base 64. */
  packed: string;
  /** wasm-bindgen's glue. */
  bindings(): {
    (options: { module_or_path: WebAssembly.Module }): Promise<unknown>;
    /** Only a pack of figures has these two. */
    needsEngine(): boolean;
    start(loader: Loader, ask?: Ask): void;
    /** Only the engine has this. */
    work(job: string, images: [], show: () => void, post: (report: string) => void): void;
  };
}

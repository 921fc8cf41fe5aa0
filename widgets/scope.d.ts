// What the bundler and mdBook put in scope for loader.js.

/** A hash of the bundle's sources, which keeps a cached pack from meeting a newer loader. */
declare const release: string;
declare const path_to_root: string | undefined;

/** Does a quick job, and gives its last report. */
type Ask = (job: string) => string;

/** As `Loader` in src/dom/browser.rs. */
interface Loader {
  root: string;
  book: string;
  frame: string;
  measure(address: string, answer: (height?: number) => void): void;
  giveUp(figure: Element): void;
  loadEngine(answer: (ask?: Ask) => void): void;
  work(job: string, photos: string, report: (report: string) => void): () => void;
  copy(text: string, answer: (done: boolean) => void): void;
  photos: Photos;
  saveImage(name: string, svg: string): void;
  print(figure: Element): void;
  reveal(element: Element, block: ScrollLogicalPosition): void;
  keepScreenOn(figure: Element, isWanted: boolean): void;
  whenNear(element: Element, hydrate: () => void): void;
}

/** As `Photos` there, with two more for the loader. */
interface Photos {
  restore(): string;
  keep(names: string): void;
  choose(input: HTMLInputElement, answer: (answer: string) => void): void;
  forget(): void;
  addPixels(name: string, side: number, bytes: Uint8Array): void;
  /** Red, green, blue and alpha. */
  pixels(name: string): Promise<Uint8ClampedArray>;
}

/** What few readers need, and so loads on first use. */
interface Tools {
  /** Enlarges this button's figure, or returns it to the page. */
  enlarge(button: Element): void;
  /** A height that holds the `embed.html` at this address, in a frame of any width. */
  measure(address: string): Promise<number>;
}

interface Pack {
  /** Only the whole pack has them, and no other asks for them. */
  openPhotos(book: string): Photos;
  /** The module, gzipped and in base 64. */
  packed: string;
  /** wasm-bindgen's glue. */
  bindings(): {
    (module: WebAssembly.Module): Promise<unknown>;
    /** Only a pack of figures has these two. */
    needsEngine(): boolean;
    start(loader: Loader, ask?: Ask): void;
    /** Only the engine has this. */
    work(job: string, images: [], show: () => void, post: (report: string) => void): void;
  };
}

// The reader's photos, which never leave the device. Each has a name, and styles find it in the custom
// property `--sliding-photo-NAME`. This travels in the whole pack, as no other has a use for it.

/* exported openPhotos */
/**
 * @param {string} book Its path, which keeps its photos from those of other books on this origin.
 * @returns {Photos}
 */
function openPhotos(book) {
  /** Where photos were stored before books were kept apart. Any book may be their owner. */
  const SHARED = "will-it-slide:photo:1:";
  const OWN = book + SHARED;

  /** Enough to read a 12×12, and small enough for storage and for a phone to paint. */
  const LONGEST_SIDE = 1000;

  /** @type {Map<string, { jpeg: string, address: string, canvas?: HTMLCanvasElement }>} */
  const photos = new Map();

  /** @type {Promise<boolean> | undefined} */
  let persistence;

  /** @type {(width: number, height: number) => CanvasRenderingContext2D} */
  function newCanvas(width, height) {
    const canvas = Object.assign(document.createElement("canvas"), { width, height });
    return /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  }

  /**
   * Styles get a `blob:` address, which they can repeat cheaply.
   * @type {(name: string, jpeg: string, canvas?: HTMLCanvasElement) => void}
   */
  function show(name, jpeg, canvas) {
    const bytes = Uint8Array.from(atob(jpeg.split(",")[1]), (letter) => letter.charCodeAt(0));
    const address = URL.createObjectURL(new Blob([bytes], { type: "image/jpeg" }));
    photos.set(name, { jpeg, address, canvas });
    document.documentElement.style.setProperty(`--sliding-photo-${name}`, `url("${address}")`);
  }

  /** @type {(pen: CanvasRenderingContext2D) => string} */
  const jpegOf = (pen) => pen.canvas.toDataURL("image/jpeg", 0.85);

  /** @type {(prefix: string) => string[]} A setting can forbid storage, and then even asking for it throws. */
  function storedKeys(prefix) {
    try {
      return Object.keys(localStorage).filter((key) => key.startsWith(prefix));
    } catch {
      return [];
    }
  }

  /** @type {(key: string, jpeg: string) => boolean} */
  function store(key, jpeg) {
    try {
      localStorage.setItem(key, jpeg);
    } catch {
      return false;
    }
    // A browser may clear storage that is not persistent. Firefox asks the reader, so once is enough.
    persistence ??= navigator.storage?.persist?.().catch(() => false);
    return true;
  }

  /** @type {(key: string) => void} */
  const unstore = (key) => localStorage.removeItem(key);

  /** @type {Photos["keep"]} */
  function keep(list) {
    const names = list.split(" ");
    const keys = names.map((name) => OWN + name);
    storedKeys(OWN).filter((key) => !keys.includes(key)).forEach(unstore);
    for (const [place, key] of keys.entries()) {
      const [jpeg, stored] = [photos.get(names[place])?.jpeg, storedKeys(OWN)];
      const spare = [...keys.slice(place + 1).filter((other) => stored.includes(other)), ...storedKeys(SHARED)];
      while (jpeg && !stored.includes(key) && !store(key, jpeg) && spare.length) {
        unstore(spare.pop() ?? "");
      }
    }
  }

  /** @type {(file: File) => Promise<string>} */
  async function add(file) {
    // Unlike an `img`, this decodes off the page's thread.
    const image = await createImageBitmap(file);
    const scale = Math.min(1, LONGEST_SIDE / Math.max(image.width, image.height));
    const [width, height] = [image.width, image.height].map((side) => Math.ceil(side * scale));
    const small = await createImageBitmap(image, { resizeWidth: width, resizeHeight: height, resizeQuality: "medium" });
    image.close();
    const pen = newCanvas(width, height);
    // A JPEG would make a transparent background black.
    pen.fillStyle = "#fff";
    pen.fillRect(0, 0, width, height);
    pen.drawImage(small, 0, 0, width, height);
    const jpeg = jpegOf(pen);
    // A hash, so that a file which is chosen again is known for the same.
    const id = [...jpeg].reduce((hash, letter) => (hash * 31 + letter.charCodeAt(0)) % 999_999_937, 0);
    // The canvas is for the matcher, as a JPEG loses the faint differences between pieces of sky.
    show(String(id), jpeg, pen.canvas);
    return `id=${id}&width=${width}&height=${height}&corners=0,0,1000,0,1000,1000,0,1000&rough=yes`;
  }

  return {
    restore() {
      for (const key of [OWN, SHARED].flatMap(storedKeys)) {
        const [, name] = key.split(SHARED);
        try {
          if (!photos.has(name)) show(name, localStorage.getItem(key) ?? "");
        } catch {
          // One that is damaged counts as gone.
        }
      }
      return [...photos.keys()].join(" ");
    },

    keep,

    choose(input, answer) {
      const [file] = input.files ?? [];
      // Emptied, so that choosing the same file again is still a change.
      input.value = "";
      // The first bytes of a file that will not open can say what it is.
      if (file) add(file).catch(() => file.slice(0, 12).text()).then(answer, () => answer(""));
    },

    addPixels(name, side, bytes) {
      const pen = newCanvas(side, side);
      pen.putImageData(new ImageData(new Uint8ClampedArray(bytes), side), 0, 0);
      show(name, jpegOf(pen));
    },

    async pixels(name) {
      const { canvas, address = "" } = photos.get(name) ?? {};
      const image = canvas ?? (await createImageBitmap(await (await fetch(address)).blob()));
      const pen = newCanvas(image.width, image.height);
      pen.drawImage(image, 0, 0);
      return pen.getImageData(0, 0, image.width, image.height).data;
    },

    forget() {
      for (const [name, { address }] of photos) {
        document.documentElement.style.removeProperty(`--sliding-photo-${name}`);
        URL.revokeObjectURL(address);
      }
      photos.clear();
      [OWN, SHARED].flatMap(storedKeys).forEach(unstore);
    },
  };
}

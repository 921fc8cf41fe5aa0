// The reader's photos, which never leave the device. Each has a name. Styles find it in the custom
// property `--sliding-photo-NAME`, and it is kept in localStorage for another day.

/* exported photos */
const photos = (() => {
  const KEY = "will-it-slide:photo:1:";
  const ORDER = `${KEY}order`;

  /** Two photos and their straightened parts, and as many again for Undo. */
  const MOST_KEPT = 8;

  /** Enough to read a 12×12, and small enough for storage and for a phone to paint. */
  const LONGEST_SIDE = 1000;

  /** @type {Map<string, string>} Each photo's `blob:` address, which styles can repeat cheaply. */
  const addresses = new Map();

  /** @type {(width: number, height: number) => CanvasRenderingContext2D} */
  function newCanvas(width, height) {
    const canvas = Object.assign(document.createElement("canvas"), { width, height });
    return /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  }

  /** @type {(address: string) => Promise<HTMLImageElement>} */
  async function decode(address) {
    const image = Object.assign(new Image(), { src: address });
    await image.decode();
    return image;
  }

  /** @type {(name: string, data: string) => Promise<void>} */
  async function show(name, data) {
    const address = URL.createObjectURL(await (await fetch(data)).blob());
    addresses.set(name, address);
    document.documentElement.style.setProperty(`--sliding-photo-${name}`, `url("${address}")`);
  }

  /** @type {() => string[]} The names in storage, with the last used last. */
  const keptNames = () => localStorage.getItem(ORDER)?.split(" ") ?? [];

  /** @type {(name: string, data?: string) => void} Stores a photo, or marks it as just used. */
  function keep(name, data) {
    try {
      const names = [...keptNames().filter((other) => other !== name), name];
      for (const old of names.splice(0, names.length - MOST_KEPT)) localStorage.removeItem(KEY + old);
      localStorage.setItem(ORDER, names.join(" "));
      if (data) localStorage.setItem(KEY + name, data);
    } catch {
      // Storage is forbidden or full, so the photo lasts only until a reload.
    }
  }

  /** @type {(name: string, pen: CanvasRenderingContext2D) => Promise<void>} */
  function addCanvas(name, pen) {
    const data = pen.canvas.toDataURL("image/jpeg", 0.85);
    keep(name, data);
    return show(name, data);
  }

  return {
    /** @type {(file: File) => Promise<string>} Gives the text of its `Shot`, with its own corners. */
    async add(file) {
      // Unlike an `img`, this decodes off the page's thread.
      const image = await createImageBitmap(file);
      const scale = Math.min(1, LONGEST_SIDE / Math.max(image.width, image.height));
      const [width, height] = [image.width, image.height].map((side) => Math.ceil(side * scale));
      const small = await createImageBitmap(image, { resizeWidth: width, resizeHeight: height, resizeQuality: "medium" });
      const pen = newCanvas(width, height);
      // A JPEG would make a transparent background black.
      pen.fillStyle = "#fff";
      pen.fillRect(0, 0, width, height);
      pen.drawImage(small, 0, 0, width, height);
      const id = Math.floor(Math.random() * 1e9);
      await addCanvas(String(id), pen);
      return `id=${id}&width=${width}&height=${height}&corners=0,0,1000,0,1000,1000,0,1000`;
    },

    /** @type {(name: string, side: number, bytes: Uint8Array) => Promise<void>} */
    addPixels(name, side, bytes) {
      const pen = newCanvas(side, side);
      pen.putImageData(new ImageData(new Uint8ClampedArray(bytes), side), 0, 0);
      return addCanvas(name, pen);
    },

    /** @type {(name: string) => Promise<Uint8ClampedArray>} Red, green, blue and alpha. */
    async pixels(name) {
      const image = await decode(addresses.get(name) ?? "");
      keep(name);
      const pen = newCanvas(image.width, image.height);
      pen.drawImage(image, 0, 0);
      return pen.getImageData(0, 0, image.width, image.height).data;
    },

    async restore() {
      for (const name of keptNames()) {
        const data = localStorage.getItem(KEY + name);
        if (data) await show(name, data);
      }
    },

    forget() {
      for (const [name, address] of addresses) {
        document.documentElement.style.removeProperty(`--sliding-photo-${name}`);
        URL.revokeObjectURL(address);
      }
      addresses.clear();
      try {
        for (const name of [...keptNames(), "order"]) localStorage.removeItem(KEY + name);
      } catch {
        // Storage is forbidden, so nothing was kept.
      }
    },
  };
})();

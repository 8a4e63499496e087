// The game's code comes in packs. Those for students and teachers are fetched when they are first needed.

import { addressOf, download, unpack } from "./downloads.js";

export function install(files, contents) {
  const folders = new Set([...contents.keys()].map((name) => `/app/${name}`.replace(/\/[^/]*$/, "")));
  for (const folder of folders) files.mkdirTree(folder);
  for (const [name, bytes] of contents) files.writeFile(`/app/${name}`, bytes, { canOwn: true });
}

export class Parts {
  #files;
  #loads = new Map();
  sandbox = null;

  constructor(files) {
    this.#files = files;
  }

  /** Return something that Python can look at between frames, to see whether the part has come. */
  load(part) {
    if (!this.#loads.has(part) || this.#loads.get(part).hasFailed) {
      const load = { isDone: false, hasFailed: false };
      this.#loads.set(part, load);
      this.#fetch(part).then(
        () => (load.isDone = true),
        () => (load.hasFailed = true),
      );
    }
    return this.#loads.get(part);
  }

  async #fetch(part) {
    install(this.#files, await download(`${part}.pack`).then(unpack));
    // On a first visit, the service worker comes too late to have seen that download.
    const keep = () => fetch(addressOf(`${part}.pack`)).catch(() => {});
    navigator.serviceWorker?.addEventListener("controllerchange", keep, { once: true });
    const { Sandbox } = await import(addressOf("sandbox.js"));
    this.sandbox ??= new Sandbox(this.#files);
  }
}

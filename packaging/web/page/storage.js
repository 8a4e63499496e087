// Where saves are kept. localStorage writes at once and whole, and all tabs see the same.

const PREFIX = "backtrack-arcade/";

function allowedStorage() {
  try {
    localStorage.getItem(PREFIX);
    return localStorage;
  } catch {
    return null;
  }
}

export class Storage {
  #stored = allowedStorage();
  #inMemory = new Map(); // It stands in where the browser refuses.
  #hasAsked = false;

  isRefused = !this.#stored;
  mayBeCleared = false; // The browser has been asked to keep the saves, and has not promised to.
  changes = 0; // This counts the times that another tab may have written.

  constructor() {
    for (const type of ["storage", "pageshow", "focus"]) addEventListener(type, () => this.changes++);
    document.addEventListener("visibilitychange", () => this.changes++);
  }

  async askToPersist() {
    if (this.#hasAsked || this.isRefused) return;
    this.#hasAsked = true;
    const isInstalled = matchMedia("(display-mode: standalone)").matches;
    const isPromised = await navigator.storage?.persist?.().catch(() => false);
    this.mayBeCleared = !isPromised && !isInstalled;
  }

  /** Return all paths, one a line. */
  paths() {
    const keys = this.#stored ? Object.keys(this.#stored) : [...this.#inMemory.keys()];
    const ours = keys.filter((key) => key.startsWith(PREFIX));
    return ours.map((key) => key.slice(PREFIX.length)).join("\n");
  }

  /** Return the start of a file's text, or undefined if there is no such file. */
  get(path, length) {
    const text = this.#stored ? this.#stored.getItem(PREFIX + path) : this.#inMemory.get(PREFIX + path);
    return text?.slice(0, length);
  }

  /** Return false if there is no room. */
  set(path, text) {
    try {
      if (this.#stored) this.#stored.setItem(PREFIX + path, text);
      else this.#inMemory.set(PREFIX + path, text);
      return true;
    } catch {
      return false;
    }
  }

  remove(path) {
    this.#stored?.removeItem(PREFIX + path);
    this.#inMemory.delete(PREFIX + path);
  }
}

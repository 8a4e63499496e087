// The clipboard, the share sheet, files, and the screen.

const LARGEST_FILE = 256 * 2 ** 20; // The game refuses a larger one, and needs only its start for that.
const MOST_FILES = 20_000;
const CLUTTER = /\/(\.[^/]*|node_modules|venv|__pycache__)(\/|$)/; // Marking would leave these out anyway.

/** Resolve to each file in a dropped folder, with its path. */
async function filesOf(entry, file = null) {
  if (!entry?.isDirectory) {
    return [[entry?.fullPath.slice(1) ?? file.name, file ?? (await new Promise((...ends) => entry.file(...ends)))]];
  }
  const reader = entry.createReader();
  const found = [];
  while (!CLUTTER.test(entry.fullPath.slice(1)) && found.length <= MOST_FILES) {
    const inner = await new Promise((...ends) => reader.readEntries(...ends));
    if (!inner.length) break;
    for (const each of inner) found.push(...(await filesOf(each)));
  }
  return found;
}

function download(file) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(file);
  link.download = file.name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** It does not wait for toBlob, as the share sheet opens only while a press is being handled. */
function pictureFile(name, bytes, width) {
  const pixels = new ImageData(new Uint8ClampedArray(bytes.toJs()), width);
  const canvas = Object.assign(document.createElement("canvas"), { width, height: pixels.height });
  canvas.getContext("2d").putImageData(pixels, 0, 0);
  const png = Uint8Array.from(atob(canvas.toDataURL().split(",")[1]), (sign) => sign.charCodeAt(0));
  return new File([png], name, { type: "image/png" });
}

export class Services {
  #frames;
  #files;
  #received = 0;
  #lastReceived = [];
  #wakeLock = null;

  site = location.origin + location.pathname;
  languages = navigator.languages.join(" ");
  hasFinger = matchMedia("(pointer: coarse)").matches;
  prefersLessMotion = matchMedia("(prefers-reduced-motion: reduce)").matches;
  canGoFullscreen = Boolean(document.fullscreenEnabled);
  canSendPictures = Boolean(navigator.canShare?.({ files: [new File([], "a.png", { type: "image/png" })] }));

  constructor(frames, files) {
    this.#frames = frames;
    this.#files = files;
    document.addEventListener("fullscreenchange", () => {
      frames.send({ type: "fullscreen", on: Boolean(document.fullscreenElement) });
    });
  }

  #report(outcome) {
    this.#frames.send({ type: "sent", outcome });
  }

  // A page on plain HTTP has no clipboard, and a player may refuse it. A prompt always works.
  async copy(text) {
    try {
      await navigator.clipboard.writeText(text);
      this.#report("COPIED");
    } catch {
      this.#report("FAILED");
      setTimeout(() => prompt(words.copy_by_hand, text));
    }
  }

  async paste() {
    const text = await (navigator.clipboard?.readText() ?? Promise.reject()).catch(() =>
      prompt(words.paste_by_hand),
    );
    if (text !== null) this.#frames.send({ type: "clipboard", text });
  }

  async share(text, url, textToCopy) {
    if (!navigator.share) return this.copy(textToCopy);
    try {
      await navigator.share({ text, url });
      this.#report("SHARED");
    } catch (error) {
      if (error.name !== "AbortError") this.copy(textToCopy);
    }
  }

  get canInstall() {
    return Boolean(window.installOffer);
  }

  install() {
    window.installOffer.prompt();
    window.installOffer = null;
  }

  saveFile(name, bytes) {
    download(new File([bytes.toJs()], name, { type: "application/octet-stream" }));
  }

  savePicture(name, bytes, width) {
    download(pictureFile(name, bytes, width));
  }

  sendPicture(name, bytes, width, text) {
    const file = pictureFile(name, bytes, width);
    navigator.share({ files: [file], text }).catch((error) => error.name === "AbortError" || download(file));
  }

  showPage(bytes) {
    const address = URL.createObjectURL(new Blob([bytes.toJs()], { type: "text/html" }));
    return Boolean(open(address));
  }

  askForFile(isFolder) {
    const chooser = document.getElementById("chooser"); // iOS forgets one that is not on the page.
    chooser.value = "";
    chooser.webkitdirectory = isFolder;
    chooser.onchange = () => this.receive([...chooser.files].map((file) => [file.webkitRelativePath || file.name, file]));
    chooser.click();
  }

  /** Put files where Python can read them, and tell the game as if they had been dropped. */
  async receive(named) {
    const home = `/tmp/received-${++this.#received}`;
    this.#lastReceived.forEach((path) => this.#files.unlink(path));
    this.#lastReceived = [];
    const wanted = named.filter(([name]) => !CLUTTER.test(name));
    const size = wanted.reduce((sum, [, file]) => sum + file.size, 0);
    if (wanted.length > 1 && (wanted.length > MOST_FILES || size > LARGEST_FILE)) {
      return this.#frames.send({ type: "too much" });
    }
    for (const [name, file] of wanted) {
      // What cannot be read stays missing, and the game says so.
      const bytes = await file.slice(0, LARGEST_FILE + 1).arrayBuffer().catch(() => null);
      if (!bytes) continue;
      this.#files.mkdirTree(`${home}/${name}`.replace(/\/[^/]*$/, ""));
      this.#files.writeFile(`${home}/${name}`, new Uint8Array(bytes), { canOwn: true });
      this.#lastReceived.push(`${home}/${name}`);
    }
    for (const top of new Set(wanted.map(([name]) => name.split("/")[0]))) {
      this.#frames.send({ type: "file", path: `${home}/${top}` });
    }
  }

  /** A drop's entries must be taken while it is being handled. */
  async receiveDrop({ items }) {
    const dropped = [...items].filter((item) => item.kind === "file");
    const found = dropped.map((item) => filesOf(item.webkitGetAsEntry(), item.getAsFile()));
    this.receive((await Promise.all(found)).flat());
  }

  showLicences() {
    open("licences.txt");
  }

  setFullscreen(on) {
    (on ? document.documentElement.requestFullscreen() : document.exitFullscreen()).catch(() => {});
  }

  keepAwake(on) {
    if (on) this.#wakeLock ??= navigator.wakeLock?.request("screen").catch(() => null);
    else {
      this.#wakeLock?.then((lock) => lock?.release());
      this.#wakeLock = null;
    }
  }
}

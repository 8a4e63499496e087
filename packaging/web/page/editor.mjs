// The editor that lies over the game's listing, and the worker that runs its text.

import { addressOf } from "./downloads.mjs";

const GRACE_MS = 300; // A program that has sent its ending needs a moment to finish.

export class Editor {
  #element = document.getElementById("editor");
  #frames;
  #view = null;
  #loading = null;
  #text = "";
  #shown = "";
  #request = undefined;
  #wantsFocus = false;
  version = 0;

  constructor(frames) {
    this.#frames = frames;
  }

  /** Until CodeMirror has loaded, the game's own listing shows. */
  async #load(font) {
    document.fonts.add(new FontFace("Code", font));
    const { CodeView } = await import(addressOf("code_view.mjs"));
    const leave = () => this.#frames.canvas.focus();
    this.#view = new CodeView(this.#element, {
      label: words.editor,
      onChange: (text) => this.#changed(text),
      onRun: () => this.#ask(0),
      onLine: (line) => (leave(), this.#ask(line)),
      onLeave: leave,
    });
    this.#view.begin(this.#text);
    this.#frames.send({ type: "editor" });
  }

  #changed(text) {
    this.#text = text;
    this.version += 1;
    this.#frames.send({ type: "editor" });
  }

  #ask(request) {
    this.#request = request;
    this.#frames.send({ type: "editor" });
  }

  begin(text, font) {
    const bytes = font.toJs();
    this.#text = text;
    this.#shown = "";
    this.#view?.begin(text);
    this.#loading ??= this.#load(bytes).catch(() => (this.#loading = null));
  }

  text() {
    return this.#text;
  }

  replace(text) {
    if (this.#view) return this.#view.replace(text);
    const earlier = this.#text;
    this.#changed(text);
    this.#loading?.then(() => {
      this.#view?.begin(earlier);
      const version = this.version;
      this.#view?.replace(text);
      this.version = version;
    });
  }

  undo() {
    this.#view?.undo();
  }

  focus() {
    this.#wantsFocus = true;
  }

  takeRequest() {
    const request = this.#request;
    this.#request = undefined;
    return request;
  }

  show(left, top, width, height, size, running, faulty) {
    if (!this.#view) return;
    const shown = [...arguments].join();
    if (shown !== this.#shown) {
      this.#shown = shown;
      const lengths = { left, top, width, height, fontSize: size };
      for (const [name, length] of Object.entries(lengths)) this.#element.style[name] = `${length}px`;
      this.#element.hidden = false;
      this.#view.light(running, faulty);
    }
    if (this.#wantsFocus) this.#view.focus();
    this.#wantsFocus = false;
  }

  hide() {
    if (this.#element.contains(document.activeElement)) this.#frames.canvas.focus();
    this.#element.hidden = true;
    this.#shown = "";
  }
}

/** One run at a time. The worker is kept for the next, unless it has to be ended. */
export class Runner {
  #worker = null;
  #latest = null;
  #free = Promise.resolve();

  start(name, text, level) {
    const run = (this.#latest = { state: "starting", cause: "", chunks: [], isStopped: false });
    this.#free = this.#free.then(() => run.isStopped || this.#perform(run, { settings, name, text, level }));
  }

  #perform(run, job) {
    return new Promise((resolve) => {
      const worker = (this.#worker ??= new Worker(addressOf("worker.mjs"), { type: "module" }));
      let timer = 0;
      const end = (state, cause = "") => {
        clearTimeout(timer);
        Object.assign(run, { state, cause });
        if (state !== "done") {
          worker.terminate();
          this.#worker = null;
        }
        resolve();
      };
      run.stop = () => {
        if (run.state === "running") timer = setTimeout(() => end("stopped"), GRACE_MS);
      };
      worker.onerror = (error) => end("failed", error.message ?? words.download);
      worker.onmessage = ({ data }) => {
        if (data.bytes) run.isStopped || run.chunks.push(data.bytes);
        else if (data.state !== "running") end(data.state, data.cause);
        else {
          run.state = "running";
          if (run.isStopped) run.stop();
        }
      };
      worker.postMessage(job);
    });
  }

  get state() {
    return this.#latest.state;
  }

  get cause() {
    return this.#latest.cause;
  }

  takeChunk() {
    return this.#latest.chunks.shift();
  }

  stop() {
    this.#latest.isStopped = true;
    this.#latest.chunks = [];
    this.#latest.stop?.();
  }
}

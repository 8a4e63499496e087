// The editor that lies over the game's listing.

import { addressOf } from "./downloads.js";

const LEAST_SIZE_FOR_A_FINGER = 16; // With smaller text, iOS zooms the whole page in.
const LEAST_KEYBOARD = 120; // A view that is shorter than the page by so many pixels has one.

export class Editor {
  #element = document.getElementById("editor");
  #frames;
  #mirror;
  #view = null;
  #loading = null;
  #text = "";
  #shown = "";
  #folded = [0, ""];
  #request = undefined;
  #wantsFocus = false;

  constructor(frames, mirror) {
    this.#mirror = mirror;
    this.#frames = frames;
    for (const type of ["resize", "scroll"]) visualViewport.addEventListener(type, () => this.#fitKeyboard());
    for (const type of ["focusin", "focusout"]) this.#element.addEventListener(type, () => this.#fitKeyboard());
    this.#addButton("done", () => {});
    this.#addButton("run", () => this.#ask("run"));
  }

  #addButton(name, action) {
    const button = document.getElementById(name);
    button.textContent = words[name];
    // If the text lost the focus first, the button would be gone before its click.
    button.onmousedown = (event) => event.preventDefault();
    button.onclick = () => (this.#mirror.focus(), action());
  }

  /** A keyboard on the glass covers the game's buttons. The editor then fills what is left. */
  #fitKeyboard() {
    const { height, offsetTop, scale } = visualViewport;
    const hasKeyboard = document.documentElement.clientHeight - height * scale > LEAST_KEYBOARD;
    this.#element.classList.toggle("above-keyboard", hasKeyboard && this.#element.matches(":focus-within"));
    this.#element.style.setProperty("--view-top", `${offsetTop}px`);
    this.#element.style.setProperty("--view-height", `${height}px`);
  }

  /** Until CodeMirror has loaded, the game's own listing shows. */
  async #load(font) {
    document.fonts.add(new FontFace("Code", font));
    const { CodeView } = await import(addressOf("code_view.js"));
    const leave = () => this.#mirror.focus();
    this.#view = new CodeView(this.#element, {
      label: words.editor,
      onChange: (text) => this.#changed(text),
      onRun: () => this.#ask("run"),
      onSave: () => this.#ask("save"),
      onLine: (line) => (leave(), this.#ask(line)),
      onLeave: leave,
    });
    this.#view.begin(this.#text);
    this.#view.fold(...this.#folded);
    this.#frames.send({ type: "editor" });
  }

  #changed(text) {
    this.#text = text;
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
      this.#view?.replace(text);
      this.#view?.fold(...this.#folded);
    });
  }

  fold(lines, label) {
    this.#folded = [lines, label];
    this.#view?.fold(lines, label);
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

  show(left, top, width, height, size, running, faulty, isPlaying) {
    if (!this.#view) return;
    const shown = [...arguments].join();
    if (shown !== this.#shown) {
      this.#shown = shown;
      const least = matchMedia("(any-pointer: coarse)").matches ? LEAST_SIZE_FOR_A_FINGER : 0;
      const lengths = { left, top, width, height, fontSize: Math.max(size, least) };
      for (const [name, length] of Object.entries(lengths)) this.#element.style[name] = `${length}px`;
      this.#element.hidden = false;
      this.#view.light(running, faulty, isPlaying);
    }
    if (this.#wantsFocus) this.#view.focus();
    this.#wantsFocus = false;
  }

  hide() {
    if (this.#element.contains(document.activeElement)) this.#mirror.focus();
    this.#element.hidden = true;
    this.#shown = "";
  }
}

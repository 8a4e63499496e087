// When the game gets a frame: at the display's rate while something moves, seldom while nothing
// does, and never while the tab is hidden.

const AT_REST_MS = 200; // The game's timers need a look now and then.

export class Frames {
  #events = [];
  #game = null;
  #frame = 0;
  #timer = 0;

  constructor(canvas) {
    this.canvas = canvas;
    this.#measure();
    new ResizeObserver(() => this.send({ type: "resize" })).observe(canvas);
    document.addEventListener("visibilitychange", () => {
      this.send({ type: document.hidden ? "hidden" : "visible" });
      if (document.hidden) this.step();
    });
    addEventListener("pagehide", () => {
      this.send({ type: "hidden" });
      this.step();
    });
    addEventListener("pageshow", () => this.send({ type: "visible" }));
  }

  #measure() {
    const { width, height } = this.canvas.getBoundingClientRect();
    this.width = Math.max(1, Math.round(width));
    this.height = Math.max(1, Math.round(height));
    this.density = devicePixelRatio;
  }

  start(game) {
    this.#game = { step: game.step };
    this.step();
  }

  /** Pass an event on to the game, in its next frame. */
  send(event) {
    if (event.type === "resize") this.#measure();
    this.#events.push(event);
    this.#wake();
  }

  #wake() {
    if (this.#frame || document.hidden) return;
    this.#frame = requestAnimationFrame((time) => {
      this.#frame = 0;
      this.step(time);
    });
  }

  /** Run a frame now. `time` is when the display began it, if the display has asked for it. */
  step(time = performance.now()) {
    if (!this.#game) return;
    clearTimeout(this.#timer);
    if (this.density !== devicePixelRatio) this.send({ type: "resize" });
    const events = this.#events.length ? JSON.stringify(this.#events.splice(0)) : "";
    try {
      if (this.#game.step(events, time / 1000)) this.#wake();
      else if (!document.hidden) this.#timer = setTimeout(() => this.step(), AT_REST_MS);
    } catch (error) {
      this.#game = null;
      dispatchEvent(new Event("fault"));
      showFailure("fault", error);
    }
  }

  setPixels(width, height) {
    this.canvas.width = width;
    this.canvas.height = height;
  }
}

// The address bar and the Back button. The history has an entry for each step from the title.

const PATIENCE_MS = 1000;

export class Places {
  #depth = history.state?.depth ?? 0;
  #wanted = null;
  #retry = 0;
  #travelling = 0; // It is a timer while the page itself goes back through the history.

  constructor(frames) {
    addEventListener("popstate", ({ state }) => {
      const before = this.#depth;
      this.#depth = state?.depth ?? before + 1; // A link that is typed or clicked has no state.
      if (this.#travelling) return this.#arrive();
      if (this.#depth === before) return this.#catchUp(); // A busy page has heard of its own journey late.
      this.#wanted = null;
      frames.send(this.#depth < before ? { type: "back" } : { type: "link", text: location.hash });
    });
  }

  show(link, depth) {
    this.#wanted = { link, depth };
    if (!this.#travelling) this.#catchUp();
  }

  #arrive() {
    clearTimeout(this.#travelling);
    this.#travelling = 0;
    this.#catchUp();
  }

  #catchUp() {
    clearTimeout(this.#retry);
    try {
      if (this.#wanted) this.#tellTheHistory(this.#wanted);
    } catch (error) {
      if (error.name !== "SecurityError") throw error;
      // WebKit refuses more than 100 changes in 10 seconds.
      this.#retry = setTimeout(() => this.#travelling || this.#catchUp(), PATIENCE_MS);
    }
  }

  #tellTheHistory({ link, depth }) {
    const page = location.pathname + location.search;
    if (depth < this.#depth) {
      history.go(depth - this.#depth);
      // A history that has been cut short does not answer.
      this.#travelling = setTimeout(() => {
        this.#depth = depth;
        this.#arrive();
      }, PATIENCE_MS);
      return;
    }
    if (this.#depth === 0) history.replaceState({ depth: 0 }, "", page);
    for (; this.#depth < depth; this.#depth++) history.pushState({ depth: this.#depth + 1 }, "", page + link);
    history.replaceState({ depth }, "", page + link);
  }
}

// Each run of a student's program gets a worker of its own, so nothing is left from the last.

import { addressOf } from "./downloads.js";

function newWorker() {
  const worker = new Worker(addressOf("worker.js"), { type: "module" });
  worker.onerror = () => (worker.isBroken = true);
  worker.postMessage(settings);
  return worker;
}

export class Runner {
  #spare = null; // Its Python starts while the student reads the last run.
  #worker = null;
  #chunks = [];
  state = "ended";
  cause = "";

  start(name, text, level) {
    this.#worker?.terminate();
    this.#worker = this.#spare && !this.#spare.isBroken ? this.#spare : newWorker();
    this.#spare = null;
    this.#chunks = [];
    this.state = "starting";
    this.cause = "";
    this.#worker.onerror = (error) => {
      this.state = "failed";
      this.cause = error.message ?? words.download;
    };
    this.#worker.onmessage = ({ data }) => {
      if (data.bytes) this.#chunks.push(data.bytes);
      else Object.assign(this, data);
    };
    this.#worker.postMessage({ name, text, level });
  }

  takeChunk() {
    return this.#chunks.shift();
  }

  stop() {
    this.#worker.onmessage = this.#worker.onerror = null;
    this.#worker.terminate();
    this.#chunks = [];
    if (this.state !== "failed") this.#spare ??= newWorker();
  }
}

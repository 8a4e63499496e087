// Runs students' programs, which are strangers' code.
//
// Each program gets a worker of its own, inside a frame that has no origin and may connect to nothing.
// So it cannot reach the network, nor the site's storage, caches or service worker.

import { download, gunzip } from "./downloads.js";

const POLICY = "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval' 'wasm-unsafe-eval'; worker-src blob:";
const LONGEST_START_MS = 90_000;
const COST_OF_A_MESSAGE = 32; // It counts as so many bytes, so that a flood of empty ones ends too.

/** The frame runs this. It starts a worker for each port that it is sent, and ends one when told. */
function tendWorkers() {
  const workers = new Map();
  let python = null;
  onmessage = async ({ source, data, ports }) => {
    if (source !== parent) return;
    python ??= WebAssembly.compile(data.wasm).then((wasm) => ({ ...data, wasm }));
    const { script, ...files } = await python;
    if (ports.length) {
      const worker = new Worker(URL.createObjectURL(new Blob(script, { type: "text/javascript" })));
      worker.postMessage(files, ports);
      workers.set(data.id, worker);
    } else {
      workers.get(data.id)?.terminate();
      workers.delete(data.id);
    }
  };
}

async function openFrame() {
  const [wasm, lock, library, students, ...script] = await Promise.all([
    download("pyodide.asm.wasm"),
    download("pyodide-lock.json"),
    download("library.pack").then(gunzip),
    download("students.pack").then(gunzip),
    ...["pyodide.asm.js", "pyodide.js", "sandbox_worker.js"].map((name) => download(name)),
  ]);
  const frame = Object.assign(document.createElement("iframe"), { hidden: true });
  frame.sandbox = "allow-scripts";
  frame.srcdoc = `<meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>(${tendWorkers})()</script>`;
  await new Promise((loaded) => {
    frame.onload = loaded;
    document.body.append(frame);
  });
  frame.contentWindow.postMessage({ wasm, lock, library, students, script: script.flatMap((each) => [each, "\n"]) }, "*");
  return frame.contentWindow;
}

/** One run. Python looks at it between frames. */
class Run {
  #files;
  #job;
  #worker;
  #timer;
  #used = [0, 0]; // The bytes that it has printed, and those that it has written to files.
  #printed = { 1: [], 2: [] };
  hasEnded = false;
  failure = ""; // It never began, for this reason.
  reached = ""; // The name of the limit that has ended it.
  status = 0;

  constructor(worker, job, files) {
    this.#worker = worker;
    this.#job = job;
    this.#files = files;
    this.#timer = setTimeout(() => this.#end({ failure: words.download }), LONGEST_START_MS);
    worker.isBusy = true;
    worker.frame.catch((error) => this.#end({ failure: error.message }));
    // Only the first message comes before the program has had a chance to forge one.
    worker.port.onmessage = ({ data }) => (data.failure ? this.#end(data) : this.#begin());
    worker.port.postMessage({ ...job, files: job.files.map((path) => [path, files.readFile(path)]) });
  }

  #begin() {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#end({ reached: "TIME" }), 1000 * this.#job.seconds);
    this.#worker.port.onmessage = ({ data }) => {
      if (data?.bytes instanceof Uint8Array) return this.#take(data);
      const reached = ["MEMORY", "DISK", "BROWSER"].find((name) => name === data?.reached) ?? "";
      this.#end({ reached, status: data?.status | 0 }, data?.isReusable === true);
    };
  }

  #take({ stream, at, bytes }) {
    const isPrinted = stream === 1 || stream === 2;
    this.#used[isPrinted ? 0 : 1] += bytes.length + COST_OF_A_MESSAGE;
    if (this.#used[0] > this.#job.mostOutput) return this.#end({ reached: "OUTPUT" });
    if (isPrinted) return this.#printed[stream].push(bytes);
    const isInPlace = Number.isInteger(at) && at >= 0 && at <= this.#used[1] && this.#job.followed.includes(stream);
    if (this.#used[1] > this.#job.mostDisk || !isInPlace) return this.#end({ reached: "DISK" });
    const file = this.#files.open(stream, "r+");
    this.#files.write(file, bytes, 0, bytes.length, at);
    this.#files.close(file);
  }

  #end({ failure = "", reached = "", status = 0 }, isReusable = false) {
    if (this.hasEnded) return;
    Object.assign(this, { hasEnded: true, failure, reached, status });
    clearTimeout(this.#timer);
    this.#worker.port.onmessage = () => {};
    this.#worker.isBusy = false;
    if (!isReusable) this.#worker.end();
  }

  stop() {
    this.#end({});
  }

  printed(stream) {
    const pieces = this.#printed[stream];
    const whole = new Uint8Array(pieces.reduce((sum, piece) => sum + piece.length, 0));
    pieces.reduce((at, piece) => (whole.set(piece, at), at + piece.length), 0);
    return whole;
  }
}

export class Sandbox {
  #files;
  #frame = null;
  #workers = new Set();
  #spare = null; // Its Python starts while the program before is still in use.
  #count = 0;

  /** `files` is the file system of the game's own Python. */
  constructor(files) {
    this.#files = files;
  }

  #newWorker() {
    const frame = (this.#frame ??= openFrame());
    frame.catch(() => (this.#frame = this.#spare = null));
    const id = ++this.#count;
    const { port1, port2 } = new MessageChannel();
    const tell = (ports) => frame.then((window) => window.postMessage({ id }, "*", ports)).catch(() => {});
    const worker = { frame, port: port1, end: () => (this.#workers.delete(worker), port1.close(), tell([])) };
    tell([port2]);
    return worker;
  }

  warmUp() {
    this.#spare ??= this.#newWorker();
  }

  /** A worker runs the same program again, on another level, and never a different one. */
  start(description) {
    const job = JSON.parse(description);
    const idle = [...this.#workers].filter((each) => !each.isBusy);
    let worker = idle.find((each) => each.program === job.program);
    for (const other of idle) if (other !== worker) other.end();
    if (!worker) {
      this.warmUp();
      worker = Object.assign(this.#spare, { program: job.program });
      this.#workers.add(worker);
      this.#spare = null;
    }
    this.warmUp();
    return new Run(worker, job, this.#files);
  }
}

// One program's worker. It is a classic script, which sandbox.js puts after Pyodide's own.
//
// Before each run, Python's memory is put back as it was after its start. So a level finds nothing
// from the level before, and need not wait for Python to start again.

const PYTHON = `
import json, os, sys, traceback
import array, atexit, collections, contextlib, gc, importlib.util, itertools, re, struct, threading, time, typing

def run(words):
    sys.stdin = sys.__stdin__ = open(0, encoding="utf-8", closefd=False)
    sys.stdout = sys.__stdout__ = open(1, "w", encoding="utf-8", closefd=False)
    sys.stderr = sys.__stderr__ = open(2, "w", 1, "utf-8", "backslashreplace", closefd=False)
    sys.argv = json.loads(words)
    status = 0
    try:
        with open(sys.argv[0], "rb") as script:
            code = compile(script.read(), sys.argv[0], "exec")
        exec(code, {"__name__": "__main__", "__file__": sys.argv[0]})
    except SystemExit as leaving:
        status = leaving.code or 0
        if not isinstance(status, int):
            print(status, file=sys.stderr)
            status = 1
    except BaseException:
        traceback.print_exc()
        status = 1
    sys.settrace(None)
    atexit._run_exitfuncs()
    for stream in sys.stdout, sys.stderr, sys.__stdout__:
        with contextlib.suppress(Exception):
            stream.flush()
    return status % 256

sys.path.append("/lib/students.zip")
sys.dont_write_bytecode = True
run`;
const WRITES_SENT_AT_ONCE = 3000; // Later ones go in batches, which spares the page a flood.
const BATCH = 2 ** 16; // bytes
const LARGEST_KEPT = 2 ** 27; // A worker whose memory has grown past so many bytes is not used again.
const BEYOND_A_BROWSER = /call stack|too much recursion|can't start new thread/i;

async function startPython({ wasm, lock, library, students }) {
  // Pyodide would fetch these, and nothing can be fetched here.
  globalThis.fetch = async (address) => new Response(String(address).endsWith(".zip") ? library : lock);
  WebAssembly.instantiateStreaming = async (_file, imports) => ({
    module: wasm,
    instance: await WebAssembly.instantiate(wasm, imports),
  });
  const env = { PYTHONHASHSEED: "0" }; // As on the desktop, sets have the same order in every run.
  const python = await loadPyodide({ indexURL: "http://localhost/", jsglobals: {}, env });
  python.FS.writeFile("/lib/students.zip", students);
  return python;
}

/** Passes on what a run writes, and holds it to its limits. */
class Watch {
  reached = "";
  #job;
  #port;
  #written = 0;
  #writes = 0;
  #held = { 1: [], 2: [] };

  constructor(job, port) {
    this.#job = job;
    this.#port = port;
  }

  write(path, at, bytes) {
    const stream = { "/tmp/stdout": 1, "/tmp/stderr": 2 }[path];
    if (stream) return this.#print(stream, bytes);
    if (this.#job.followed.includes(path)) this.#port.postMessage({ stream: path, at, bytes });
    this.#written += bytes.length;
    if (this.#written > this.#job.mostDisk) this.#port.postMessage({ reached: "DISK" });
  }

  #print(stream, bytes) {
    if (stream === 2 && BEYOND_A_BROWSER.test(new TextDecoder().decode(bytes))) this.reached = "BROWSER";
    if (bytes.length > BATCH) {
      this.flush();
      return this.#port.postMessage({ stream, bytes });
    }
    const held = this.#held[stream];
    for (const byte of bytes) held.push(byte);
    if (++this.#writes <= WRITES_SENT_AT_ONCE || held.length > BATCH) this.flush();
  }

  flush() {
    for (const stream of [1, 2]) {
      if (this.#held[stream].length) this.#port.postMessage({ stream, bytes: Uint8Array.from(this.#held[stream].splice(0)) });
    }
  }

  mayGrowTo(bytes) {
    const isAllowed = bytes <= this.#job.megabytes * 2 ** 20;
    if (!isAllowed) this.reached = "MEMORY";
    return isAllowed;
  }
}

function empty(files, folder) {
  for (const name of files.readdir(folder).filter((each) => each !== "." && each !== "..")) {
    const path = `${folder}/${name}`;
    if (files.isDir(files.lstat(path).mode)) {
      empty(files, path);
      files.rmdir(path);
    } else files.unlink(path);
  }
}

/** The program gets real files for its input and its output, as it does on the desktop. */
function layOut(files, job) {
  for (const stream of files.streams) if (stream) files.close(stream);
  files.chdir("/");
  empty(files, "/tmp");
  for (const [path, bytes] of [...job.files, ["/tmp/stdin", job.given]]) {
    files.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    files.writeFile(path, bytes);
  }
  files.open("/tmp/stdin", "r");
  files.open("/tmp/stdout", "w+");
  files.open("/tmp/stderr", "w+");
  files.chdir(job.home);
}

async function serve(given, port) {
  const python = await startPython(given);
  const run = python.runPython(PYTHON);
  const memory = () => python._module.HEAPU8;
  const pristine = memory().slice();
  let watch = null;

  const { write } = python.FS;
  python.FS.write = (stream, buffer, offset, length, at, ...rest) => {
    watch?.write(stream.path, at ?? stream.position, new Uint8Array(buffer.subarray(offset, offset + length)));
    return write(stream, buffer, offset, length, at, ...rest);
  };
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages) {
    if (!watch.mayGrowTo(this.buffer.byteLength + pages * 2 ** 16)) throw new RangeError();
    return grow.call(this, pages);
  };

  return (job) => {
    watch = null;
    memory().set(pristine);
    layOut(python.FS, job);
    watch = new Watch(job, port);
    port.postMessage({});
    let status;
    let isReusable = false;
    try {
      status = run(JSON.stringify(job.words));
      isReusable = memory().length < LARGEST_KEPT;
    } catch (error) {
      status = error.status ?? 1; // `os._exit` gives one.
      if (BEYOND_A_BROWSER.test(error.message)) watch.reached = "BROWSER";
    }
    watch.flush();
    port.postMessage({ status, reached: status ? watch.reached : "", isReusable });
  };
}

onmessage = ({ data, ports: [port] }) => {
  const ready = serve(data, port);
  ready.catch(() => {}); // The run that waits for it reports the failure.
  port.onmessage = ({ data: job }) =>
    ready.then((perform) => perform(job)).catch((error) => port.postMessage({ failure: String(error.message) }));
};

// Runs one student's program under the tracer, in a Python of its own. The first message starts
// Python, and the second brings the program.

import { download, gunzip } from "./downloads.js";
import { startPython } from "./python.js";

// The program gets real files for its input and its output, as it does on the desktop.
const RUN = `
import os, sys, tracer

def run(path, send):
    os.dup2(os.open("level.txt", os.O_RDONLY), 0)
    os.dup2(os.open("printed.txt", os.O_RDWR | os.O_CREAT), 1)
    sys.stdin = sys.__stdin__ = open(0, encoding="utf-8", closefd=False)
    sys.stdout = sys.__stdout__ = open(1, "w", encoding="utf-8", closefd=False)
    sys.path.append("/lib/students.zip")
    os.chdir("/program")
    tracer.Tracer(path, send).run()

run`;

let ready = null;

async function start() {
  const downloads = [download("tracer.py"), download("students.pack").then(gunzip)];
  const [python, tracer, modules] = await Promise.all([startPython({}), ...downloads]);
  python.FS.writeFile("/lib/students.zip", modules);
  python.FS.writeFile("tracer.py", tracer);
  python.FS.mkdir("/program");
  return { files: python.FS, run: python.runPython(RUN) };
}

function send(chunk) {
  const bytes = chunk.toJs();
  postMessage({ bytes }, [bytes.buffer]);
}

async function perform({ name, text, level }) {
  let state = "failed";
  try {
    const { files, run } = await ready;
    files.writeFile(`/program/${name}`, text);
    files.writeFile("level.txt", level);
    postMessage({ state: (state = "running") });
    run(`/program/${name}`, send);
    postMessage({ state: "ended" });
  } catch (error) {
    const isTooDeep = /call stack|too much recursion/i.test(error.message);
    if (state === "running") state = isTooDeep ? "too deep" : "ended";
    postMessage({ state, cause: String(error.message).slice(-200) });
  }
}

onmessage = ({ data }) => {
  if (ready) return perform(data);
  globalThis.settings = data;
  ready = start();
  ready.catch(() => {}); // The run that waits for it reports the failure.
};

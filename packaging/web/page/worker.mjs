// Runs a student's program under the tracer, in a Python of its own.

import { download } from "./downloads.mjs";
import { startPython } from "./python.mjs";

// Whatever the last program did to its input or its recursion limit is put right first.
const RUN = `
import os, sys, tracer

def run(path, send):
    level = os.open("level.txt", os.O_RDONLY)
    if level:
        os.dup2(level, 0)
        os.close(level)
    sys.stdin = open(0, encoding="utf-8", closefd=False)
    sys.setrecursionlimit(1000)
    tracer.Tracer(path, send).run()

run`;

let ready = null;

async function start() {
  const [python, tracer] = await Promise.all([startPython({}), download("tracer.py")]);
  python.FS.writeFile("tracer.py", tracer);
  python.FS.mkdir("/program");
  return { files: python.FS, run: python.runPython(RUN) };
}

function send(chunk) {
  const bytes = chunk.toJs();
  postMessage({ bytes }, [bytes.buffer]);
}

onmessage = async ({ data: { settings, name, text, level } }) => {
  globalThis.settings = settings;
  try {
    const { files, run } = await (ready ??= start());
    files.writeFile(`/program/${name}`, text);
    files.writeFile("level.txt", level);
    postMessage({ state: "running" });
    run(`/program/${name}`, send);
    postMessage({ state: "done" });
  } catch (error) {
    postMessage({ state: "failed", cause: String(error.message).slice(-200) });
  }
};

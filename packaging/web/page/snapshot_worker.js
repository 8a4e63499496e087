// Makes the snapshot in a Python of its own, which has seen no player and no saves.

import { addressOf } from "./downloads.js";
import { firstFiles } from "./first_files.js";
import { startPython } from "./python.js";
import { keepSnapshot } from "./snapshot.js";

const PYTHON = `
import gc
gc.disable()
import game.web.main, game.scenes.navigator
game.formats.catalog.campaign()
del game
gc.collect()
gc.freeze()
del gc`;
const IMPORTED_FILES = `"\\n".join(str(getattr(each, "__file__", "")) for each in __import__("sys").modules.values())`;

/** Bytecode that the memory holds is never read again. */
function stillNeeded(files, python) {
  const imported = new Set(python.runPython(IMPORTED_FILES).split("\n"));
  return new Map([...files].filter(([name]) => !(name.endsWith(".pyc") && imported.has(`/app/${name}`))));
}

onmessage = async ({ data }) => {
  globalThis.settings = data;
  try {
    importScripts(addressOf("pyodide.js"), addressOf("pyodide.asm.js"));
    const ready = await firstFiles();
    const python = await startPython(ready, { _makeSnapshot: true });
    python.runPython(PYTHON);
    const memory = python.makeMemorySnapshot();
    await keepSnapshot(memory, stillNeeded(ready.files, python));
  } catch (error) {
    console.warn("There is no snapshot, so the next start is as slow as this one.", error);
  }
  close();
};

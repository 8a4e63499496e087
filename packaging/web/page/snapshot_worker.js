// Makes the snapshot in a Python of its own, which has seen no player and no saves.

import { firstFiles } from "./first_files.js";
import { loadScripts, startPython } from "./python.js";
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

onmessage = async ({ data }) => {
  globalThis.settings = data;
  try {
    const [files] = await Promise.all([firstFiles(), loadScripts()]);
    const python = await startPython(files, { _makeSnapshot: true });
    python.runPython(PYTHON);
    await keepSnapshot(python.makeMemorySnapshot());
  } catch (error) {
    console.warn("There is no snapshot, so the next start is as slow as this one.", error);
  }
  close();
};

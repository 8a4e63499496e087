// Makes the snapshot in a Python of its own, which has seen no player and no saves.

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
    const [{ startPython }, { keepSnapshot }] = await Promise.all([import("./python.js"), import("./snapshot.js")]);
    const python = await startPython(() => {}, { _makeSnapshot: true });
    python.runPython(PYTHON);
    await keepSnapshot(python.makeMemorySnapshot());
  } catch (error) {
    console.warn("There is no snapshot, so the next start is as slow as this one.", error);
  }
  close();
};

// All that Python needs for its start: fetched, unpacked and compiled. This runs in workers.

import { download, gunzip, unpack } from "./downloads.js";

const NAMES = ["pyodide.asm.wasm", "pyodide-lock.json", "library.pack", "packages.pack", "game.pack"];

/** Resolve to the compiled Python and a map of files. `onProgress` is told the share that has come. */
export async function firstFiles(onProgress = () => {}) {
  const total = NAMES.reduce((sum, name) => sum + settings.files[name].size, 0);
  let received = 0;
  const downloads = NAMES.map((name) => download(name, (bytes) => onProgress((received += bytes) / total)));
  const ways = [WebAssembly.compile, (bytes) => bytes, gunzip, unpack, unpack];
  const [wasm, lock, library, packages, game] = await Promise.all(downloads.map((each, at) => each.then(ways[at])));
  return { wasm, files: new Map([["pyodide-lock.json", lock], ["library.pack", library], ...packages, ...game]) };
}

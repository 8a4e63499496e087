// Starting the game's own Python, with the game's files in it.

import { DownloadFailed, addressOf, download, gunzip, unpack } from "./downloads.js";
import { install } from "./parts.js";

export const FIRST_FILES = ["pyodide.asm.wasm", "pyodide-lock.json", "library.pack", "packages.pack", "game.pack"];
const ENVIRONMENT = { HOME: "/app", BACKTRACK_HOME: "/saves", SDL_VIDEODRIVER: "dummy", PYGAME_HIDE_SUPPORT_PROMPT: "1" };
// They are linked before Python starts. So they lie at the same addresses each time, as a snapshot needs.
const LIBRARIES = ["pygame/base.so", "msgspec/_core.so", "page_pixels.so"];

/** `options` go to Pyodide, and may be a promise. */
export async function startPython(onBytes, options) {
  const [wasm, lock, library, ...packed] = FIRST_FILES.map((name) => download(name, onBytes));
  const [packages, game] = packed.map((pack) => pack.then(unpack));
  const scripts = Promise.all(["pyodide.js", "pyodide.asm.js"].map((name) => import(addressOf(name))))
    .catch((error) => Promise.reject(new DownloadFailed(error.message)));

  // Pyodide would fetch these itself, and would tell of neither progress nor failure.
  const fetched = new Map([
    ["pyodide.asm.wasm", wasm],
    ["pyodide-lock.json", lock],
    ["library.pack", library.then(gunzip)],
    ...LIBRARIES.map((name) => [name, packages.then((files) => files.get(name))]),
  ]);
  const plainFetch = globalThis.fetch;
  const headers = { "Content-Type": "application/wasm" };
  globalThis.fetch = (address, settings) => {
    const name = [...fetched.keys()].find((each) => String(address).endsWith(`/${each}`));
    return name ? fetched.get(name).then((bytes) => new Response(bytes, { headers })) : plainFetch(address, settings);
  };
  const starting = scripts.then(async () => {
    const createModule = globalThis._createPyodideModule;
    const dynamicLibraries = LIBRARIES.map((name) => `/app/${name}`);
    globalThis._createPyodideModule = (settings) => createModule(Object.assign(settings, { dynamicLibraries }));
    return loadPyodide({
      indexURL: new URL(".", addressOf("pyodide.js")).href,
      stdLibURL: addressOf("library.pack"),
      env: ENVIRONMENT,
      ...(await options),
    });
  });
  const [python, ...folders] = await Promise.all([starting, packages, game, ...fetched.values()]);
  globalThis.fetch = plainFetch;
  for (const contents of folders.slice(0, 2)) install(python.FS, contents);
  return python;
}

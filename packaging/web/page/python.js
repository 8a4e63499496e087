// Starting the game's own Python.

import { DownloadFailed, addressOf, download, gunzip } from "./downloads.js";

export const PYTHON_FILES = ["pyodide.asm.wasm", "pyodide-lock.json", "library.pack"];

export async function startPython(env, onBytes) {
  const [wasm, lock, library] = PYTHON_FILES.map((name) => download(name, onBytes));
  const scripts = Promise.all(["pyodide.js", "pyodide.asm.js"].map((name) => import(addressOf(name))))
    .catch((error) => Promise.reject(new DownloadFailed(error.message)));

  // Pyodide would fetch these three itself, and would tell of neither progress nor failure.
  const fetched = new Map([
    [addressOf("pyodide.asm.wasm"), wasm],
    [addressOf("pyodide-lock.json"), lock],
    [addressOf("library.pack"), library.then(gunzip)],
  ]);
  const plainFetch = globalThis.fetch;
  const headers = { "Content-Type": "application/wasm" };
  globalThis.fetch = (address, options) =>
    fetched.get(String(address))?.then((bytes) => new Response(bytes, { headers })) ??
    plainFetch(address, options);
  const starting = scripts.then(() =>
    loadPyodide({
      indexURL: new URL(".", addressOf("pyodide.js")).href,
      stdLibURL: addressOf("library.pack"),
      env,
    }),
  );
  const [python] = await Promise.all([starting, ...fetched.values()]);
  globalThis.fetch = plainFetch;
  return python;
}

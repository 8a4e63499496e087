// Starting the game's own Python, with the game's files in it.

import { addressOf } from "./downloads.js";
import { install } from "./parts.js";

const ENVIRONMENT = { HOME: "/app", BACKTRACK_HOME: "/saves", SDL_VIDEODRIVER: "dummy", PYGAME_HIDE_SUPPORT_PROMPT: "1" };
// They are linked before Python starts. So they lie at the same addresses each time, as a snapshot needs.
const LIBRARIES = ["pygame/base.so", "msgspec/_core.so", "page_pixels.so"];

/** It takes what `firstFiles` gives, and options for Pyodide. Pyodide's two scripts must have run. */
export async function startPython({ wasm, files }, options) {
  // Pyodide would fetch these itself, and would tell of neither progress nor failure.
  const fetched = ["pyodide.asm.wasm", "pyodide-lock.json", "library.pack", ...LIBRARIES];
  const { fetch, _createPyodideModule } = globalThis;
  const { instantiateStreaming } = WebAssembly;
  globalThis.fetch = async (address) => {
    const bytes = files.get(fetched.find((name) => String(address).endsWith(`/${name}`)));
    return { ok: true, arrayBuffer: async () => bytes.slice().buffer, json: async () => JSON.parse(new TextDecoder().decode(bytes)) };
  };
  WebAssembly.instantiateStreaming = async (_file, imports) => ({ module: wasm, instance: await WebAssembly.instantiate(wasm, imports) });
  const dynamicLibraries = LIBRARIES.map((name) => `/app/${name}`);
  globalThis._createPyodideModule = (given) => _createPyodideModule(Object.assign(given, { dynamicLibraries }));
  try {
    const indexURL = new URL(".", addressOf("pyodide.js")).href;
    const python = await loadPyodide({ indexURL, stdLibURL: addressOf("library.pack"), env: ENVIRONMENT, ...options });
    install(python.FS, files);
    return python;
  } finally {
    Object.assign(globalThis, { fetch, _createPyodideModule });
    Object.assign(WebAssembly, { instantiateStreaming });
  }
}

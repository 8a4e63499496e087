// Load Python and the game, and hand them to the frame loop.

import { DownloadFailed, addressOf, download, gunzip, unpack } from "./downloads.mjs";
import { Frames } from "./frames.mjs";
import { Places } from "./places.mjs";
import { listenForInput } from "./input.mjs";
import { Services } from "./services.mjs";
import { Sound } from "./sound.mjs";
import { Storage } from "./storage.mjs";

const FIRST_FILES = ["pyodide.asm.wasm", "pyodide-lock.json", "library.pack", "packages.pack", "game.pack"];
const DOWNLOADS_SHARE = 0.85; // Starting Python takes the rest of the progress bar.
const canvas = document.getElementById("canvas");
const progress = document.getElementById("progress");

async function loadPython() {
  const total = FIRST_FILES.reduce((sum, name) => sum + settings.files[name].size, 0);
  const count = (bytes) => (progress.value += (DOWNLOADS_SHARE * bytes) / total);
  const downloads = FIRST_FILES.map((name) => download(name, count));
  const [wasm, lock, library, ...packs] = downloads;
  const unpacked = Promise.all(packs.map((pack) => pack.then(unpack)));
  const scripts = Promise.all(["pyodide.mjs", "pyodide.asm.js"].map((name) => import(addressOf(name))))
    .catch((error) => Promise.reject(new DownloadFailed(error.message)));

  // Pyodide would fetch these three itself, and would tell of neither progress nor failure.
  const fetched = new Map([
    [addressOf("pyodide.asm.wasm"), wasm],
    [addressOf("pyodide-lock.json"), lock],
    [addressOf("library.pack"), library.then(gunzip)],
  ]);
  const plainFetch = window.fetch;
  const headers = { "Content-Type": "application/wasm" };
  window.fetch = (address, options) =>
    fetched.get(String(address))?.then((bytes) => new Response(bytes, { headers })) ??
    plainFetch(address, options);
  const starting = scripts.then(([{ loadPyodide }]) =>
    loadPyodide({
      indexURL: new URL(".", addressOf("pyodide.mjs")).href,
      stdLibURL: addressOf("library.pack"),
      env: { HOME: "/app", BACKTRACK_HOME: "/saves", SDL_VIDEODRIVER: "dummy", PYGAME_HIDE_SUPPORT_PROMPT: "1" },
    }),
  );
  const [python, folders] = await Promise.all([starting, unpacked, ...fetched.values()]);
  window.fetch = plainFetch;
  for (const [name, bytes] of folders.flatMap((files) => [...files])) {
    python.FS.mkdirTree(`/app/${name}`.replace(/\/[^/]*$/, ""));
    python.FS.writeFile(`/app/${name}`, bytes, { canOwn: true });
  }
  return python;
}

async function start() {
  const python = await loadPython();
  performance.mark("python");
  progress.value = 0.92;
  canvas.getContext("2d", { alpha: false });
  python.canvas.setCanvas2D(canvas);

  const frames = new Frames(canvas);
  const page = {
    frames,
    places: new Places(frames),
    services: new Services(frames, python.FS),
    sound: new Sound(),
    storage: new Storage(),
  };
  python.pyimport("gc").disable(); // Nothing dies before the first frame.
  const game = python.pyimport("game.web.main").WebGame(page, location.hash);
  window.backtrack = { python, game, ...page }; // For the tests, and for the curious.
  listenForInput(canvas, frames, page.services);
  frames.start(game);
  document.getElementById("cover").hidden = true;
  canvas.focus();
  await new Promise(requestAnimationFrame);
  performance.mark("first frame");

  await page.sound.load();
  // It needs HTTPS or localhost. Without it the game still runs, but not offline.
  await navigator.serviceWorker?.register("offline.js").catch(() => {});
}

start().catch((error) => showFailure(error instanceof DownloadFailed ? "download" : "fault", error));

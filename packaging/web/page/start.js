// Load Python and the game, and hand them to the frame loop.

import { DownloadFailed, download, unpack } from "./downloads.js";
import { Editor } from "./editor.js";
import { Frames } from "./frames.js";
import { Parts, install } from "./parts.js";
import { Places } from "./places.js";
import { listenForInput } from "./input.js";
import { PYTHON_FILES, startPython } from "./python.js";
import { Services } from "./services.js";
import { Sound } from "./sound.js";
import { Storage } from "./storage.js";

const PACKS = ["packages.pack", "game.pack"];
const ENVIRONMENT = { HOME: "/app", BACKTRACK_HOME: "/saves", SDL_VIDEODRIVER: "dummy", PYGAME_HIDE_SUPPORT_PROMPT: "1" };
const DOWNLOADS_SHARE = 0.85; // Starting Python takes the rest of the progress bar.
const canvas = document.getElementById("canvas");
const progress = document.getElementById("progress");

async function loadPython() {
  const total = [...PYTHON_FILES, ...PACKS].reduce((sum, name) => sum + settings.files[name].size, 0);
  const count = (bytes) => (progress.value += (DOWNLOADS_SHARE * bytes) / total);
  const starting = startPython(ENVIRONMENT, count);
  const unpacked = Promise.all(PACKS.map((name) => download(name, count).then(unpack)));
  const [python, folders] = await Promise.all([starting, unpacked]);
  for (const contents of folders) install(python.FS, contents);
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
    editor: new Editor(frames),
    parts: new Parts(python.FS),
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

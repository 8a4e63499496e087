// Load Python and the game, and hand them to the frame loop.

import { DownloadFailed, addressOf } from "./downloads.js";
import { Editor } from "./editor.js";
import { Frames } from "./frames.js";
import { Mirror } from "./mirror.js";
import { Parts } from "./parts.js";
import { Places } from "./places.js";
import { listenForInput } from "./input.js";
import { startPython } from "./python.js";
import { Services } from "./services.js";
import { forgetSnapshot, keptSnapshot, makeSnapshot } from "./snapshot.js";
import { Sound } from "./sound.js";
import { Storage } from "./storage.js";

const DOWNLOADS_SHARE = 0.85; // Starting Python takes the rest of the progress bar.
const canvas = document.getElementById("canvas");
const progress = document.getElementById("progress");

const QUIET_MS = 1500; // The game gets so long to settle before a snapshot is made.
let isRestored = false;

function loadFiles() {
  const worker = new Worker(addressOf("loading_worker.js"));
  worker.postMessage(settings);
  return new Promise((resolve, reject) => {
    worker.onerror = () => reject(new DownloadFailed("loading_worker.js"));
    worker.onmessage = ({ data }) => {
      if (data.share) progress.value = DOWNLOADS_SHARE * data.share;
      else if (data.files) resolve(data);
      else reject(new (data.isDownload ? DownloadFailed : Error)(data.failure));
    };
  });
}

async function loadPython() {
  const hasBeenHere = navigator.serviceWorker?.controller;
  const snapshot = hasBeenHere && (await keptSnapshot());
  isRestored = Boolean(snapshot);
  const ready = snapshot || (await loadFiles());
  await pyodideLoaded;
  return startPython(ready, { _loadSnapshot: ready.memory });
}

async function start() {
  const python = await loadPython();
  performance.mark("python");
  progress.value = 0.92;
  canvas.getContext("2d", { alpha: false });
  python.canvas.setCanvas2D(canvas);

  const frames = new Frames(canvas);
  const mirror = new Mirror(frames);
  const page = {
    frames,
    mirror,
    editor: new Editor(frames, mirror),
    parts: new Parts(python.FS),
    places: new Places(frames),
    services: new Services(frames, python.FS),
    sound: new Sound(),
    storage: new Storage(),
  };
  python.pyimport("gc").disable(); // Nothing dies before the first frame.
  const game = python.pyimport("game.web.main").WebGame(page, location.hash);
  window.backtrack = { python, game, isRestored, ...page }; // For the tests, and for the curious.
  listenForInput(canvas, mirror, frames, page.services);
  frames.start(game);
  document.getElementById("cover").hidden = true;
  mirror.focus();
  await new Promise(requestAnimationFrame);
  performance.mark("first frame");

  await page.sound.load();
  // It needs HTTPS or localhost. Without it the game still runs, but not offline.
  const canKeepFiles = await navigator.serviceWorker?.register("offline.js").catch(() => false);
  if (canKeepFiles && !isRestored) setTimeout(makeSnapshot, QUIET_MS);
}

start().catch(async (error) => {
  if (error instanceof DownloadFailed) return showFailure("download", error);
  if (isRestored && (await forgetSnapshot())) return location.reload();
  showFailure("fault", error);
});

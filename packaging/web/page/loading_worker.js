// Gets a first visit's files ready, which would take the page itself a second on a slow phone.

import { DownloadFailed } from "./downloads.js";
import { firstFiles } from "./first_files.js";

onmessage = async ({ data }) => {
  globalThis.settings = data;
  let told = 0;
  const tell = (share) => share - told > 0.02 && postMessage({ share: (told = share) });
  try {
    const { wasm, files } = await firstFiles(tell);
    const buffers = new Set([...files.values()].map((bytes) => bytes.buffer));
    postMessage({ wasm, files }, [...buffers]);
  } catch (error) {
    postMessage({ failure: error.message, isDownload: error instanceof DownloadFailed });
  }
  close();
};

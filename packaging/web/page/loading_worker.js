// Gets the start's files ready, which would take the page itself a second on a slow phone.

import { DownloadFailed } from "./downloads.js";
import { firstFiles } from "./first_files.js";
import { keptSnapshot } from "./snapshot.js";

onmessage = async ({ data }) => {
  globalThis.settings = data;
  let told = 0;
  const tell = (share) => share - told > 0.02 && postMessage({ share: (told = share) });
  try {
    const [files, snapshot] = await Promise.all([firstFiles(tell), keptSnapshot()]);
    const packs = [files.packages, files.game].map((pack) => [...pack.values()][0]);
    const buffers = [files.library, snapshot, ...packs].filter(Boolean).map((bytes) => bytes.buffer);
    postMessage({ files, snapshot }, buffers);
  } catch (error) {
    postMessage({ failure: error.message, isDownload: error instanceof DownloadFailed });
  }
  close();
};

// Fetching the game's files, all at once and with real progress.

const STALLED_MS = 30_000;

export class DownloadFailed extends Error {}

export const addressOf = (name) => new URL(settings.files[name].path, settings.base).href;

/** Resolve to a file's bytes. `onBytes` is told of each piece as it comes. */
export async function download(name, onBytes = () => {}) {
  const aborter = new AbortController();
  let timer;
  const stillAlive = () => {
    clearTimeout(timer);
    timer = setTimeout(() => aborter.abort(), STALLED_MS);
  };
  try {
    stillAlive();
    const response = await fetch(addressOf(name), { signal: aborter.signal });
    if (!response.ok) throw new Error(`HTTP ${response.status}`);
    const bytes = new Uint8Array(settings.files[name].size);
    const reader = response.body.getReader();
    let received = 0;
    for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
      bytes.set(piece.value, received);
      received += piece.value.length;
      onBytes(piece.value.length);
      stillAlive();
    }
    if (received < bytes.length) throw new Error("it was cut short");
    return bytes;
  } catch (error) {
    throw new DownloadFailed(`${name}: ${error.message}`);
  } finally {
    clearTimeout(timer);
  }
}

export async function gunzip(bytes) {
  const stream = new Response(bytes).body.pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

/** Return a map of the files in a pack: a line of JSON with each name and size, and then the files. */
export function filesIn(pack) {
  let at = pack.indexOf("\n".charCodeAt(0)) + 1;
  const files = new Map();
  for (const [name, size] of JSON.parse(new TextDecoder().decode(pack.subarray(0, at)))) {
    files.set(name, pack.subarray(at, at + size));
    at += size;
  }
  return files;
}

export const unpack = (bytes) => gunzip(bytes).then(filesIn);

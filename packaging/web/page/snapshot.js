// A copy of Python's memory with the whole game imported, and the game's files unpacked. With it, a
// return visit skips both starts.
//
// It is made on the device, as it is larger than the whole site. Losing it only costs time.

import { addressOf, filesIn } from "./downloads.js";

const PAGE = 2 ** 16; // bytes
const cacheName = () => `backtrack-snapshot ${new URL(".", settings.base)}`;
const address = () => new URL(`snapshot-${settings.snapshot}`, settings.base).href; // It differs with each release.

/** It finds what a disk has damaged. */
function checksum(bytes) {
  const numbers = new Uint32Array(bytes.buffer, bytes.byteOffset, bytes.length >>> 2);
  let sum = bytes.length;
  for (let at = 0; at < numbers.length; at++) sum = (Math.imul(sum, 31) + numbers[at]) | 0;
  return sum;
}

/** Return the pages that hold more than zeros, with their offsets. */
function usedPages(bytes) {
  const offsets = Array.from({ length: Math.ceil(bytes.length / PAGE) }, (_, page) => page * PAGE);
  return offsets.map((at) => [at, bytes.subarray(at, at + PAGE)]).filter(([, page]) => page.some(Boolean));
}

/** Through a blob, a large file comes twice as quickly. */
const bytesOf = async (response) => new Uint8Array(await (await response.blob()).arrayBuffer());

async function readSnapshot(kept) {
  const bytes = await bytesOf(kept);
  const { sum, length, offsets, filesAt } = JSON.parse(kept.headers.get("Layout"));
  if (checksum(bytes) !== sum) throw new Error("the snapshot is damaged");
  const memory = new Uint8Array(length);
  const pages = bytes.subarray(0, filesAt);
  offsets.forEach((at, index) => memory.set(pages.subarray(index * PAGE, (index + 1) * PAGE), at));
  return { memory, files: filesIn(bytes.subarray(filesAt)) };
}

/** Resolve to what `firstFiles` gives and the memory, or to undefined if there is no sound snapshot. */
export async function keptSnapshot() {
  try {
    const [wasm, snapshot] = await Promise.all([
      caches.match(addressOf("pyodide.asm.wasm")).then(bytesOf).then(WebAssembly.compile),
      caches.match(address(), { cacheName: cacheName() }).then(readSnapshot),
    ]);
    return { wasm, ...snapshot };
  } catch {
    return undefined;
  }
}

export async function keepSnapshot(memory, files) {
  const used = usedPages(memory);
  const pages = new Blob(used.map(([, page]) => page));
  const contents = JSON.stringify([...files].map(([name, bytes]) => [name, bytes.length]));
  const bytes = new Uint8Array(await new Blob([pages, contents, "\n", ...files.values()]).arrayBuffer());
  const layout = { sum: checksum(bytes), length: memory.length, offsets: used.map(([at]) => at), filesAt: pages.size };
  await caches.delete(cacheName());
  const cache = await caches.open(cacheName());
  await cache.put(address(), new Response(bytes, { headers: { Layout: JSON.stringify(layout) } }));
}

export const forgetSnapshot = () => caches.delete(cacheName());

export function makeSnapshot() {
  new Worker(addressOf("snapshot_worker.js")).postMessage(settings);
}

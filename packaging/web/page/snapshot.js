// A copy of Python's memory with the whole game imported. With it, a return visit skips both starts.
//
// It is made on the device, as it is larger than the whole site. Losing it only costs time.

import { addressOf } from "./downloads.js";

const PAGE = 2 ** 16; // bytes
const cacheName = () => `backtrack-snapshot ${new URL(".", settings.base)}`;
const address = () => new URL(`snapshot-${settings.snapshot}`, settings.base).href; // It differs with each release.

/** It finds what a disk has damaged. */
function checksum(bytes) {
  const numbers = new Uint32Array(bytes.buffer, bytes.byteOffset, bytes.length >>> 2);
  let sum = bytes.length;
  for (let at = 0; at < numbers.length; at++) sum = (Math.imul(sum, 31) + numbers[at]) | 0;
  return String(sum);
}

/** Return the pages that hold more than zeros, with their offsets. */
function usedPages(bytes) {
  const offsets = Array.from({ length: Math.ceil(bytes.length / PAGE) }, (_, page) => page * PAGE);
  return offsets.map((at) => [at, bytes.subarray(at, at + PAGE)]).filter(([, page]) => page.some(Boolean));
}

/** Resolve to its bytes, or to undefined if there is no sound one. */
export async function keptSnapshot() {
  try {
    const kept = await caches.match(address(), { cacheName: cacheName() });
    const bytes = new Uint8Array(await kept.arrayBuffer());
    const { sum, length, offsets } = JSON.parse(kept.headers.get("Layout"));
    if (checksum(bytes) !== sum) return undefined;
    const whole = new Uint8Array(length);
    offsets.forEach((at, index) => whole.set(bytes.subarray(index * PAGE, (index + 1) * PAGE), at));
    return whole;
  } catch {
    return undefined;
  }
}

export async function keepSnapshot(whole) {
  const pages = usedPages(whole);
  const bytes = new Uint8Array(await new Blob(pages.map(([, page]) => page)).arrayBuffer());
  const layout = { sum: checksum(bytes), length: whole.length, offsets: pages.map(([at]) => at) };
  await caches.delete(cacheName());
  const cache = await caches.open(cacheName());
  await cache.put(address(), new Response(bytes, { headers: { Layout: JSON.stringify(layout) } }));
}

export const forgetSnapshot = () => caches.delete(cacheName());

export function makeSnapshot() {
  if (globalThis.caches) new Worker(addressOf("snapshot_worker.js"), { type: "module" }).postMessage(settings);
}

// A copy of Python's memory with the whole game imported. With it, a return visit skips both starts.
//
// It is made on the device, as it is larger than the whole site. Losing it only costs time.

import { addressOf } from "./downloads.js";

const cacheName = () => `backtrack-snapshot ${new URL(".", settings.base)}`;
const address = () => new URL(`snapshot-${settings.snapshot}`, settings.base).href; // It differs with each release.

/** It finds what a disk has damaged. */
function checksum(bytes) {
  const numbers = new Uint32Array(bytes.buffer, bytes.byteOffset, bytes.length >>> 2);
  let sum = bytes.length;
  for (let at = 0; at < numbers.length; at++) sum = (Math.imul(sum, 31) + numbers[at]) | 0;
  return String(sum);
}

/** Resolve to its bytes, or to undefined if there is no sound one. */
export async function keptSnapshot() {
  try {
    const kept = await caches.match(address(), { cacheName: cacheName() });
    const bytes = new Uint8Array(await kept.arrayBuffer());
    return checksum(bytes) === kept.headers.get("Checksum") ? bytes : undefined;
  } catch {
    return undefined;
  }
}

export async function keepSnapshot(bytes) {
  await caches.delete(cacheName());
  const cache = await caches.open(cacheName());
  await cache.put(address(), new Response(bytes, { headers: { Checksum: checksum(bytes) } }));
}

export const forgetSnapshot = () => caches.delete(cacheName());

export function makeSnapshot() {
  if (globalThis.caches) new Worker(addressOf("snapshot_worker.js"), { type: "module" }).postMessage(settings);
}

// The service worker. It keeps one whole version of the site, so that the game starts offline.
//
// A new version is fetched in the background, and is used only once every file is there and has
// its checksum. A game that is running is left alone; the next start gets the new version.

const RELEASE = $release;
const FAMILY = `backtrack-arcade ${registration.scope} `;
const CACHE = FAMILY + RELEASE.version;
const ON_REQUEST = "/reports.pack";

async function keep(cache, path, integrity) {
  const hasHashInItsPath = path.includes("/");
  const known = hasHashInItsPath && (await caches.match(path));
  const response = known || (await fetch(path, { integrity, cache: hasHashInItsPath ? "default" : "reload" }));
  if (!response.ok) throw new Error(`${path}: HTTP ${response.status}`);
  // Some hosts redirect index.html to its folder, and a page may not be a redirected response.
  await cache.put(path, response.redirected ? new Response(response.body, response) : response);
}

/** What only a teacher needs is kept from the first time that it is asked for. */
async function wanted() {
  const earlier = await Promise.all((await caches.keys()).filter((name) => name.startsWith(FAMILY)).map((name) => caches.open(name)));
  const kept = (await Promise.all(earlier.map((cache) => cache.keys()))).flat();
  const isTeachers = kept.some((request) => request.url.endsWith(ON_REQUEST));
  return Object.entries(RELEASE.checksums).filter(([path]) => isTeachers || !path.endsWith(ON_REQUEST));
}

async function install() {
  const files = await wanted();
  const cache = await caches.open(CACHE);
  await Promise.all(files.map((file) => keep(cache, ...file)));
  await skipWaiting();
}

async function activate() {
  // The version before stays, as a page of it may still be loading.
  const others = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  await Promise.all(others.slice(0, -1).map((name) => caches.delete(name)));
  await clients.claim();
}

async function answer(request) {
  const address = request.url.split(/[?#]/)[0];
  const path = address === registration.scope ? "index.html" : address;
  const kept = (await caches.match(path, { cacheName: CACHE })) ?? (await caches.match(path));
  const name = address.slice(registration.scope.length);
  if (kept || !(name.endsWith(ON_REQUEST) && name in RELEASE.checksums)) return kept ?? fetch(request);
  await keep(await caches.open(CACHE), name, RELEASE.checksums[name]);
  return caches.match(name);
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(activate()));
addEventListener("fetch", (event) => event.respondWith(answer(event.request)));

// The service worker. The build puts BUILD, a hash, and FILES, the app's files, before this line.
const CACHE = `referee-${BUILD}`;
const PATIENCE_MS = 3000;
const NOT_THE_APP = /^\/(api\/|static\/|healthz)/;

self.addEventListener("install", (event) => {
  event.waitUntil(stock().then(() => self.skipWaiting()));
});

self.addEventListener("activate", (event) => {
  event.waitUntil(clearOut().then(() => self.clients.claim()));
});

self.addEventListener("fetch", (event) => {
  const { request } = event;
  const { origin, pathname } = new URL(request.url);
  if (request.method !== "GET" || origin !== location.origin || NOT_THE_APP.test(pathname)) return;
  if (request.mode === "navigate") event.respondWith(page(request));
  else if (pathname.startsWith("/assets/")) event.respondWith(asset(request));
});

/** All or nothing: if it fails, the worker before this one stays. */
async function stock() {
  const cache = await caches.open(CACHE);
  await cache.addAll([new Request("/", { cache: "no-cache" }), ...FILES]);
}

/** The build before this one stays, because an open page may still load its late screens. */
async function clearOut() {
  const others = (await caches.keys()).filter((name) => name !== CACHE);
  await Promise.all(others.slice(0, -1).map((name) => caches.delete(name)));
}

/** The service's page if it answers soon, so that an upgrade shows at once; otherwise the kept one. */
async function page(request) {
  const fresh = fetch(request, { cache: "no-cache" });
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  const response = await Promise.race([fresh.catch(() => undefined), late]);
  if (response && response.status < 500) return response;
  return (await caches.match("/", { cacheName: CACHE, ignoreVary: true })) ?? fresh;
}

async function asset(request) {
  return (await caches.match(request, { ignoreVary: true })) ?? fetch(request);
}

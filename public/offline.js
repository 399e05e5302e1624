// The service worker. scripts/build puts RELEASE, the id and files of one release, in front of it.
//
// A release is cached whole or not at all, and a newer one waits until the player asks for it.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;

// One host may serve Parlour under several paths, and they share their caches.
const FAMILY = `parlour ${scope} `;
const CACHE = FAMILY + RELEASE.id;

/** @returns {Promise<void>} */
async function install() {
  const cache = await caches.open(CACHE);
  await cache.addAll(RELEASE.files.map((file) => new Request(file, { cache: "no-cache" })));
  const page = await (await cache.match(scope))?.text();
  if (!page?.includes(RELEASE.id)) throw new Error("The host is between two releases.");
}

/**
 * Drops earlier releases, unless another tab may still be running one.
 * @returns {Promise<void>}
 */
async function tidy() {
  if ((await worker.clients.matchAll()).length > 1) return;
  const names = (await caches.keys()).filter((name) => name.startsWith(FAMILY));
  await Promise.all(names.slice(0, Math.max(0, names.indexOf(CACHE))).map((name) => caches.delete(name)));
}

/**
 * @param {FetchEvent} event
 * @returns {Promise<Response>}
 */
async function answer(event) {
  const { request } = event;
  const isPage = [scope, `${scope}index.html`].includes(request.url.replace(/[?#].*/, ""));
  // By the time that a tab asks for code, it counts among the clients.
  if (request.url.includes(RELEASE.id)) event.waitUntil(tidy());
  const own = await caches.match(isPage ? scope : request, { cacheName: CACHE, ignoreVary: true });
  // Code has its release in its address, so an older tab finds its own in an older cache.
  return own ?? (await caches.match(request, { ignoreVary: true })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("message", () => worker.skipWaiting());
worker.addEventListener("fetch", (event) => event.respondWith(answer(event)));

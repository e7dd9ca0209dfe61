/// <reference lib="webworker" />
import { build, files, prerendered, version } from '$service-worker';

const worker = self as unknown as ServiceWorkerGlobalScope;

const CACHE = `arcade-${version}`;
const PRECACHED = [
  ...build,
  ...prerendered,
  ...files.filter((path) => !path.startsWith('/cards/')),
];
/** On a network that hangs, the cached page is shown after this long. */
const NETWORK_TIMEOUT_MS = 3000;

// There is no `skipWaiting`: a release takes over only when every tab of the last one has closed,
// so a running game never loses the files that it may still ask for.
worker.addEventListener('install', (event) => {
  event.waitUntil(caches.open(CACHE).then((cache) => cache.addAll(PRECACHED)));
});

worker.addEventListener('activate', (event) => {
  event.waitUntil(dropOtherReleases().then(() => worker.clients.claim()));
});

worker.addEventListener('fetch', (event) => {
  const { origin, pathname } = new URL(event.request.url);
  if (
    event.request.method === 'GET' &&
    origin === location.origin &&
    PRECACHED.includes(pathname)
  ) {
    event.respondWith(respond(event.request, pathname));
  }
});

async function dropOtherReleases(): Promise<void> {
  for (const name of await caches.keys()) if (name !== CACHE) await caches.delete(name);
}

/** Built files never change. Pages come from the network first, so a reload gets a new release. */
async function respond(request: Request, path: string): Promise<Response> {
  const cached = await caches.match(path, { cacheName: CACHE, ignoreVary: true });
  if (!cached) return fetch(request);
  if (build.includes(path)) return cached;
  return new Promise((resolve) => {
    fetch(request).then(resolve, () => resolve(cached));
    setTimeout(resolve, NETWORK_TIMEOUT_MS, cached);
  });
}

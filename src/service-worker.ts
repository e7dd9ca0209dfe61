/// <reference lib="webworker" />
import { build, files, prerendered, version } from '$service-worker';

const worker = self as unknown as ServiceWorkerGlobalScope;

const CACHE = `arcade-${version}`;
const PRECACHED = [
  ...build.filter((path) => !path.includes('/on-demand.')),
  ...prerendered,
  ...files.filter((path) => !path.startsWith('/cards/')),
];
const OFFLINE_PAGE = '/offline';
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
  const { request } = event;
  const { origin, pathname } = new URL(request.url);
  if (request.method !== 'GET' || origin !== location.origin) return;
  if (build.includes(pathname) || PRECACHED.includes(pathname)) {
    event.respondWith(respond(request, pathname));
  } else if (request.mode === 'navigate' && !pathname.startsWith('/api/')) {
    event.respondWith(fromNetwork(request, OFFLINE_PAGE));
  }
});

async function dropOtherReleases(): Promise<void> {
  for (const name of await caches.keys()) if (name !== CACHE) await caches.delete(name);
}

const fromCache = (path: string): Promise<Response | undefined> =>
  caches.match(path, { cacheName: CACHE, ignoreVary: true });

/** A server that answers with an error of its own, such as a proxy's 502, counts as down. */
async function fromNetwork(request: Request, fallbackPath: string): Promise<Response> {
  const response = await fetch(request).catch(() => undefined);
  if (response && response.status < 500) return response;
  return (await fromCache(fallbackPath)) ?? response ?? Response.error();
}

/** Built files never change. Pages come from the network first, so a reload gets a new release. */
async function respond(request: Request, path: string): Promise<Response> {
  const cached = await fromCache(path);
  if (!cached) return fetch(request);
  if (build.includes(path)) return cached;
  return new Promise((resolve) => {
    void fromNetwork(request, path).then(resolve);
    setTimeout(resolve, NETWORK_TIMEOUT_MS, cached);
  });
}

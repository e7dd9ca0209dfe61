import type { Handle, HandleFetch, HandleServerError } from '@sveltejs/kit';
import names from '$lib/languages/names.json';

/** Tells the first script in app.html which languages there are. */
export const handle: Handle = ({ event, resolve }) => {
  const languages = event.route.id === '/admin' ? ['en'] : Object.keys(names);
  return resolve(event, {
    transformPageChunk: ({ html }) => html.replace('%languages%', languages.join(' ')),
  });
};

/** SvelteKit's own would also print the path of every 404, which is whatever a stranger typed. */
export const handleError: HandleServerError = ({ error, status }) => {
  if (status < 500) return;
  console.error(JSON.stringify({ event: 'internal', cause: (error as Error).stack }));
};

/** Pages fetch nothing but the API. `vite dev` has no platform, and proxies it instead. */
export const handleFetch: HandleFetch = ({ event, request, fetch }) =>
  event.platform?.env.api(request.url) ?? fetch(request);

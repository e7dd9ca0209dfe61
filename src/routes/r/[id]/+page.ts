import { error } from '@sveltejs/kit';
import { ApiError, isFinal, readReply, route } from '$lib/client/server/api';
import { speakerFor } from '../../link-speaker';
import type { PageLoad } from './$types';

// Chat apps read a link's title and description from the HTML, without running scripts.
// A server-only `load` would add 3 KB of SvelteKit to every page.
export const prerender = false;

export const load: PageLoad = async ({ params, url, fetch }) => {
  const request = route('GET /runs/{id}/summary', { params });
  const response = await fetch(request.url);
  const speaker = await speakerFor(url);
  try {
    return { run: await readReply(request, response), speaker };
  } catch (cause) {
    if (!(cause instanceof ApiError)) throw cause;
    const { reason } = cause.detail;
    // The error page words this in the visitor's language, which the server does not know.
    error(isFinal(cause) && !reason ? 404 : cause.status, reason ?? 'unknown');
  }
};

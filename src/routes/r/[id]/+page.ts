import { error } from '@sveltejs/kit';
import { ApiError, isFinal, readReply, route } from '$lib/client/server/api';
import type { PageLoad } from './$types';

// Chat apps read a link's title and description from the HTML, without running scripts.
// A server-only `load` would add 3 KB of SvelteKit to every page.
export const prerender = false;

const GONE = {
  hidden: 'This run has been removed.',
  erased: 'This run has been erased.',
  pruned: 'This old run has been removed to make room.',
};

export const load: PageLoad = async ({ params, fetch }) => {
  const request = route('GET /runs/{id}/summary', { params });
  const response = await fetch(request.url);
  try {
    return { run: await readReply(request, response) };
  } catch (cause) {
    if (!(cause instanceof ApiError)) throw cause;
    const { reason } = cause.detail;
    error(
      isFinal(cause) && !reason ? 404 : cause.status,
      reason ? GONE[reason] : 'No finished run has this link.',
    );
  }
};

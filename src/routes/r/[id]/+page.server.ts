import { error } from '@sveltejs/kit';
import { ApiError, readReply, route } from '$lib/client/server/api';
import type { PageServerLoad } from './$types';

// Chat apps read a link's title and description from the HTML, without running scripts.
export const prerender = false;

export const load: PageServerLoad = async ({ params, platform, fetch }) => {
  const request = route('GET /runs/{id}/summary', { params });
  // `vite dev` has no platform, and proxies the API instead.
  const response = await (platform?.env.api ?? fetch)(request.url);
  try {
    return { run: await readReply(request, response) };
  } catch (cause) {
    if (cause instanceof ApiError) error(cause.status, cause.message);
    throw cause;
  }
};

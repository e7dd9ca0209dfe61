import type { Reroute } from '@sveltejs/kit';
import { browser } from '$app/environment';
import { loadWords } from './locales/main.loader';

/** It changes no route. It is the one hook that SvelteKit waits for before it runs the next page's code. */
export const reroute: Reroute = async ({ url }) => {
  if (browser) await loadWords(url.pathname);
};

import type { HandleClientError } from '@sveltejs/kit';

/** With no network, a page that does not load is no fault, and the error page explains it. */
export const handleError: HandleClientError = ({ error }) => {
  if (navigator.onLine) console.error(error);
};

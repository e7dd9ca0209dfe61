import type { ClientInit, HandleClientError } from '@sveltejs/kit';
import { loadWords } from './locales/main.loader';

/** A module may have messages at its top level, so the words come before any page's code runs. */
export const init: ClientInit = () => loadWords(location.pathname);

/** With no network, a page that does not load is no fault, and the error page explains it. */
export const handleError: HandleClientError = ({ error }) => {
  if (navigator.onLine) console.error(error);
};

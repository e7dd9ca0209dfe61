import type { ClientInit, HandleClientError } from '@sveltejs/kit';

/** Hydrating would keep the prerendered English. With it gone, Svelte renders the page afresh. */
export const init: ClientInit = () => {
  const { classList } = document.documentElement;
  if (!classList.contains('untranslated')) return;
  // Scripts stay, since they hold what the server fetched for the page.
  document.body.replaceChildren(...document.body.querySelectorAll('script'));
  for (const tag of document.querySelectorAll('title~title,[property],[name=description]'))
    tag.remove();
  classList.remove('untranslated');
};

/** With no network, a page that does not load is no fault, and the error page explains it. */
export const handleError: HandleClientError = ({ error }) => {
  if (navigator.onLine) console.error(error);
};

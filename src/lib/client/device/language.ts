import type { Language } from '../../languages/language';
import { save } from './storage';

export { currentLanguage, type Language } from '../../languages/language';

/** Loads the page anew in `language`, and remembers it. Rejects if the site cannot be had. */
export async function switchLanguage(language: Language): Promise<void> {
  // With neither a network nor the service worker's cache, a reload would lose the page.
  const { ok } = await fetch(`/manifests/${language}.webmanifest`, { cache: 'no-store' });
  if (!ok) throw new Error('The language did not load.');
  save('language', language);
  // Where storage is denied, this carries the choice over the reload.
  history.replaceState({ ...history.state, language }, '');
  location.reload();
}

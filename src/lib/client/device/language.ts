import type { Language } from '../../languages/language';
import { scriptPathIn } from '../../languages/script-path';
import { save } from './storage';

export { currentLanguage, type Language } from '../../languages/language';

/** Loads the page anew in `language`, and remembers it. Rejects if its scripts cannot be had. */
export async function switchLanguage(language: Language): Promise<void> {
  const { ok } = await fetch(scriptPathIn(language, import.meta.url));
  if (!ok) throw new Error('The language did not load.');
  save('language', language);
  // Where storage is denied, this carries the choice over the reload.
  history.replaceState({ ...history.state, language }, '');
  location.reload();
}

// A page has one language for life, but the server answers each link in its sharer's.
import { fill } from './fill';
import type { Language } from './language';
import names from './names.json';

export interface Speaker {
  language: Language;
  /** Translates a message, and puts `values` in the places of `{0}`, `{1}`… */
  say(english: string, ...values: string[]): string;
}

/** For the server, from a link's `lang`, such as `de` or `DE-at`. Any other speaks English. */
export async function loadSpeaker(tag?: string | null): Promise<Speaker> {
  const language = tag?.trim().toLowerCase().split(/[-_]/)[0] as Language;
  if (language === 'en' || !Object.hasOwn(names, language)) return { language: 'en', say: fill };
  const catalogue: Record<string, string> = (await import(`./catalogues/${language}.json`)).default;
  return { language, say: (english, ...values) => fill(catalogue[english] || english, ...values) };
}

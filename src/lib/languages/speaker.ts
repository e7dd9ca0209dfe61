// A page has one language for life, but the server answers each link in its sharer's.
import { fill } from './fill';
import type { Language } from './language';
import names from './names.json';

export interface Speaker {
  language: Language;
  /** Translates a message, and puts each value in the place of its `{name}`. */
  say(english: string, values?: Record<string, string>): string;
}

/** What wuchale compiles from the catalogues: the English in `keys`, and a language in the same order in `c`. */
interface Compiled {
  keys: (string | { text: string; context: string })[];
  c: string[];
}

const compiled = (name: string): Promise<Compiled> =>
  import(`../../locales/.wuchale/main.main.${name}.js`);

/** The code that is `tag`, or else one for the same language. src/app.html chooses by the same rule. */
export function matchLanguage(tag: string, codes: string[]): string | undefined {
  const wanted = tag.trim().toLowerCase().replaceAll('_', '-');
  return (
    codes.find((code) => code.toLowerCase() === wanted) ??
    codes.find((code) => code.split('-')[0] === wanted.split('-')[0])
  );
}

/** For the server, from a link's `lang`, such as `de` or `DE-at`. Any other speaks English. */
export async function loadSpeaker(tag?: string | null): Promise<Speaker> {
  const language = (matchLanguage(tag ?? '', Object.keys(names)) ?? 'en') as Language;
  if (language === 'en') return { language, say: fill };
  const { keys } = await compiled('manifest');
  const { c: translations } = await compiled(`${language}.compiled`);
  const catalogue = new Map(
    keys.map((key, index) => [
      typeof key === 'string' ? key : `${key.text} | ${key.context}`,
      translations[index],
    ]),
  );
  return { language, say: (english, values) => fill(catalogue.get(english) ?? english, values) };
}

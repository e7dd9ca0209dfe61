import { currentLanguage } from './language';

/** A link whose preview is in `language`. Whoever opens it still gets the page in their own. */
export function linkIn(url: string, language = currentLanguage()): string {
  if (language === 'en') return url;
  const link = new URL(url);
  link.searchParams.set('lang', language);
  return link.href;
}

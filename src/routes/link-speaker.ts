import { fill } from '$lib/languages/fill';
import { currentLanguage } from '$lib/languages/language';
import { loadSpeaker, type Speaker } from '$lib/languages/speaker';

/** The server speaks the link's language. In the browser, wuchale has already translated. */
export const speakerFor = async (url: URL): Promise<Speaker> =>
  import.meta.env.SSR
    ? loadSpeaker(url.searchParams.get('lang'))
    : { language: currentLanguage(), say: fill };

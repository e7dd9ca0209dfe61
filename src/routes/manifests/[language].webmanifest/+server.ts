import { json } from '@sveltejs/kit';
import names from '$lib/languages/names.json';
import { loadSpeaker } from '$lib/languages/speaker';
import type { EntryGenerator, RequestHandler } from './$types';

export const prerender = true;

export const entries: EntryGenerator = () => Object.keys(names).map((language) => ({ language }));

/** All languages have one `id`, so they install as one app. */
export const GET: RequestHandler = async ({ params }) => {
  const { language, say } = await loadSpeaker(params.language);
  return json({
    lang: language,
    name: 'Replay Arcade',
    short_name: say('Arcade'),
    description: say('Free games, no sign-up. Every high score is a replay that you can watch.'),
    id: '/',
    start_url: '/',
    display: 'standalone',
    background_color: '#0b0a1a',
    theme_color: '#0b0a1a',
    icons: [
      { src: '/icon-192.png', sizes: '192x192', type: 'image/png' },
      { src: '/icon-512.png', sizes: '512x512', type: 'image/png' },
      { src: '/icon-512.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
    ],
  });
};

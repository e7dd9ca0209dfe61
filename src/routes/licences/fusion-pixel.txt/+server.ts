import { text } from '@sveltejs/kit';
import licence from '@fontsource/fusion-pixel-12px-proportional-sc/LICENSE?raw';

// The font's licence asks to travel with the font.
export const prerender = true;

export const GET = (): Response => text(licence);

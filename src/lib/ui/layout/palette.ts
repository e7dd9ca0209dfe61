import type { About } from '../../kit/about';

/** An inline style that dresses everything inside an element in a game's colours. */
export const paletteStyle = ({ palette }: About): string =>
  `--accent:${palette.accent};--glow:${palette.glow};--shade:${palette.shade}`;

import cyrillic from '@fontsource/press-start-2p/files/press-start-2p-cyrillic-400-normal.woff';
import moreCyrillic from '@fontsource/press-start-2p/files/press-start-2p-cyrillic-ext-400-normal.woff';
import greek from '@fontsource/press-start-2p/files/press-start-2p-greek-400-normal.woff';
import latin from '@fontsource/press-start-2p/files/press-start-2p-latin-400-normal.woff';
import moreLatin from '@fontsource/press-start-2p/files/press-start-2p-latin-ext-400-normal.woff';
import opentype, { type Font } from 'opentype.js';
import chinese from './fusion-pixel-chinese.woff';

/** The Chinese font has only the cards' own words: see scripts/font.ts. */
const FILES = [latin, moreLatin, cyrillic, moreCyrillic, greek, chinese];
const FONTS = FILES.map((file) => opentype.parse(file));

const fontOf = (character: string): Font | undefined =>
  FONTS.find((font) => font.charToGlyphIndex(character) > 0);

export const canDraw = (text: string): boolean => text !== '' && [...text].every(fontOf);

export interface Line {
  x: number;
  /** The baseline. */
  y: number;
  /** Letters are as wide as they are high, and shrink until the line fits `width`. */
  size: number;
  width: number;
  colour: string;
}

/** A line of text as SVG outlines, so that it is never markup. Empty if a letter is missing. */
export function outlineText(text: string, { x, y, size, width, colour }: Line): string {
  if (!canDraw(text)) return '';
  const characters = [...text];
  // The font is drawn on a grid of eight, and is crisp at multiples of it.
  const step = Math.min(size, Math.floor(width / characters.length / 8) * 8);
  const outlines = characters.map((character, index) =>
    fontOf(character)!
      .charToGlyph(character)
      .getPath(x + index * step, y, step)
      .toPathData(1),
  );
  return `<path fill="${colour}" d="${outlines.join('')}"/>`;
}

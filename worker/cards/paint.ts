import { initWasm, Resvg } from '@resvg/resvg-wasm';
import resvg from '@resvg/resvg-wasm/index_bg.wasm';
import { CARD, CARD_MESSAGE } from '../../src/lib/protocol/card';
import { SEAL_PATH } from '../../src/lib/protocol/seal';
import { canDraw, outlineText } from './text-outline';

export interface CardText {
  /** The game's, where it is not the English one that the static card has. */
  title?: string;
  name: string;
  /** In place of a name that the font cannot draw, so that the card is still a sentence. */
  somebody: string;
  /** Between the name and the score. */
  verb: string;
  score: string;
  /** What an unbroken run's seal says. */
  seal?: string;
  invitation: string;
  palette: { accent: string; glow: string; shade: string };
}

/** Emoji only decorate a name, so the rest of it is still drawn. */
const EMOJI =
  /[\p{Extended_Pictographic}\p{Emoji_Modifier}\p{RI}\u{e0061}-\u{e007f}]|\u200d|\ufe0f/gu;
/** resvg fetches nothing itself: it is handed the picture under this name. */
const ART = 'https://art.invalid';

const TITLE = { top: 104, baseline: 168 };

const ready = initWasm(resvg);

/** Writes a run over the message of its game's static card. Returns a PNG. */
export async function paintCard(
  staticCard: Uint8Array,
  text: CardText,
): Promise<Uint8Array<ArrayBuffer>> {
  const { x, y, width, height } = CARD_MESSAGE;
  const { accent, glow, shade } = text.palette;
  const name = text.name.replace(EMOJI, '').trim();
  const line = (words: string, down: number, size: number, colour: string): string =>
    outlineText(words, { x, y: y + down, size, width, colour });
  const seal = (words: string): string => `
    <path d="${SEAL_PATH}" transform="translate(${x - 6} ${y + 272}) scale(1.5)" fill="none" stroke="${glow}" stroke-width="2"/>
    ${outlineText(words, { x: x + 38, y: y + 300, size: 16, width: width - 38, colour: '#d9d4f2' })}`;
  const title = (words: string): string => `
    <rect x="${x}" y="${TITLE.top}" width="${width}" height="${y - TITLE.top}" fill="${shade}"/>
    ${outlineText(words, { x, y: TITLE.baseline, size: 40, width, colour: accent })}`;
  const svg = `
    <svg xmlns="http://www.w3.org/2000/svg" width="${CARD.width}" height="${CARD.height}">
      <image href="${ART}" width="${CARD.width}" height="${CARD.height}" image-rendering="optimizeSpeed"/>
      <rect x="${x}" y="${y}" width="${width}" height="${height}" fill="${shade}"/>
      ${text.title && canDraw(text.title) ? title(text.title) : ''}
      ${line(canDraw(name) ? name : text.somebody, 76, 56, '#fff')}
      ${line(text.verb, 130, 24, '#d9d4f2')}
      ${line(text.score, 256, 104, glow)}
      ${text.seal ? seal(text.seal) : ''}
      ${line(text.invitation, 350, 24, accent)}
    </svg>`;

  await ready;
  const renderer = new Resvg(svg);
  renderer.resolveImage(ART, staticCard);
  const image = renderer.render();
  const png = image.asPng() as Uint8Array<ArrayBuffer>;
  image.free();
  renderer.free();
  return png;
}

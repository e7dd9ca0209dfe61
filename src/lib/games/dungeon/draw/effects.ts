import { clamp, easeIn, easeOut } from '../../../kit/easing';
import type { Effects } from '../../../kit/effects';
import type { Point } from '../../../kit/shapes';
import { legible } from '../../../kit/text';
import type { Event } from '../rules/state';
import { gainText, NAMES } from '../text';
import { BLOOD, BONE, EMBER, GOLD, INK, MINT } from './palette';
import { TILE } from './picture';
import { centreOf, FIELD } from './stone';
import { drawTile } from './tiles';

const TEXT_SIZE = 14;

/** Adds an event's particles and floating text, at the tile where it happened. */
export function addEffect(effects: Effects, event: Event): void {
  if (!('place' in event)) return;
  const at = centreOf(event.place);
  const say = (text: string, colour: string, rise = 14): void => {
    const margin = (text.length * legible(TEXT_SIZE)) / 2 + 4;
    const x = clamp(at.x, margin, FIELD.width - margin);
    const where: Point = { x, y: Math.max(at.y - rise, 44) };
    effects.float(text, where, { size: TEXT_SIZE, colour, outline: INK });
  };
  const sparks = (count: number, ...colours: string[]): void =>
    effects.burst(at, { colours, count, speed: 90 + count * 6, size: 5, seconds: 0.6 });
  /** The thing that was there shrinks away; a door rises like a portcullis. */
  const vanish = (tile: string, keepsWidth = false): void =>
    effects.add(0.3, (ctx, progress) => {
      const left = 1 - easeIn(progress);
      ctx.translate(at.x, at.y + TILE / 2 - TILE * (keepsWidth ? 1 - left : easeOut(progress)));
      ctx.scale(keepsWidth ? 1 : left, left);
      drawTile(ctx, tile, 0);
    });

  switch (event.type) {
    case 'loot':
      vanish(event.tile);
      sparks(6, GOLD, BONE);
      return say(event.gain ? gainText(event.gain) : NAMES[event.tile]!, GOLD);
    case 'door':
      return vanish(event.tile, true);
    case 'box':
      return sparks(16, GOLD, EMBER, BONE);
    case 'fight':
      vanish(event.tile);
      sparks(16, BLOOD, EMBER, BONE);
      return event.cost > 0 ? say(`-${event.cost} HP`, BLOOD) : say('Unhurt', MINT);
    case 'level':
      sparks(30, GOLD, MINT);
      return say('Level up!', MINT, 40);
    case 'buy':
      return say(gainText(event.gain), MINT);
  }
}

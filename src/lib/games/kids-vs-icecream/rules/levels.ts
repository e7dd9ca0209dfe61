import { below, between, pick, shuffled, type Random } from '../../../engine/random';
import { TICKS_PER_SECOND } from '../../../engine/time';
import { KID_WIDTH, type Kid, type State, type UndrawnKid } from './state';
import { KINDS, type Kind, type Tuning } from './tuning';

const LOOKS = 0x1_0000;
/** A kid's random extra speed comes in hundredths of a percent. */
const STEPS_PER_PERCENT = 100;

function newKid(random: Random, kind: Kind, wants: number, speed: number): Kid {
  const pxPerTick = speed / TICKS_PER_SECOND;
  return { kind, x: -KID_WIDTH, pxPerTick, wants, look: below(random, LOOKS) };
}

function drawKid(
  { kinds, openingLevels }: Tuning,
  random: Random,
  level: number,
  undrawn: UndrawnKid,
): Kid {
  if (undrawn !== 'any')
    return newKid(random, undrawn, kinds[undrawn].scoops, kinds[undrawn].speed);
  const kind = pick(random, KINDS);
  const { lateScoops, speed } = kinds[kind];
  const mostPercent = level - openingLevels.length;
  const percent = between(random, 0, mostPercent * STEPS_PER_PERCENT) / STEPS_PER_PERCENT;
  return newKid(random, kind, between(random, ...lateScoops), speed * (1 + percent / 100));
}

/** A level's kids. Their number is shown at once. */
export function createLevel(tuning: Tuning, random: Random, level: number): State['waiting'] {
  const counts = tuning.openingLevels[level - 1];
  const crowd = counts
    ? KINDS.flatMap((kind, index) => Array<UndrawnKid>(counts[index]!).fill(kind))
    : Array<UndrawnKid>(between(random, 2 * (level - 1), 3 * (level - 1))).fill('any');
  if (tuning.drawsAtEntry) return crowd;
  const inOrder = counts ? shuffled(random, crowd) : crowd;
  return inOrder.map((undrawn) => drawKid(tuning, random, level, undrawn));
}

/** Takes the next to enter from those who wait. */
export function takeKid({ tuning, random, level, waiting }: State): Kid {
  const next = waiting.splice(tuning.drawsAtEntry ? below(random, waiting.length) : 0, 1)[0]!;
  return typeof next === 'string' ? drawKid(tuning, random, level, next) : next;
}

export function entryGapTicks({ entryTicks, openingLevels }: Tuning, level: number): number {
  const { opening, late, lessPerLevel, least } = entryTicks;
  const lateLevelsDone = level - openingLevels.length - 1;
  if (lateLevelsDone < 0) return opening;
  return Math.max(least, Math.floor(late - lessPerLevel * lateLevelsDone));
}

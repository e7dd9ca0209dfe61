import { below, between, pick, shuffled, type Random } from '../../../engine/random';
import { TICKS_PER_SECOND } from '../../../engine/time';
import { KID_WIDTH, type Kid } from './state';
import { KINDS, type Kind, type Tuning } from './tuning';

const LOOKS = 0x1_0000;
/** A kid's random extra speed comes in hundredths of a percent. */
const STEPS_PER_PERCENT = 100;

function newKid(random: Random, kind: Kind, wants: number, speed: number): Kid {
  const pxPerTick = speed / TICKS_PER_SECOND;
  return { kind, x: -KID_WIDTH, pxPerTick, wants, look: below(random, LOOKS) };
}

/** A level's kids, in the order in which they enter. */
export function createLevel(
  { kinds, openingLevels }: Tuning,
  random: Random,
  level: number,
): Kid[] {
  const counts = openingLevels[level - 1];
  if (counts) {
    const crowd = KINDS.flatMap((kind, index) => Array<Kind>(counts[index]!).fill(kind));
    return shuffled(random, crowd).map((kind) =>
      newKid(random, kind, kinds[kind].scoops, kinds[kind].speed),
    );
  }
  const mostPercent = level - openingLevels.length;
  return Array.from({ length: between(random, 2 * (level - 1), 3 * (level - 1)) }, () => {
    const kind = pick(random, KINDS);
    const { lateScoops, speed } = kinds[kind];
    const percent = between(random, 0, mostPercent * STEPS_PER_PERCENT) / STEPS_PER_PERCENT;
    return newKid(random, kind, between(random, ...lateScoops), speed * (1 + percent / 100));
  });
}

export function entryGapTicks({ entryTicks, openingLevels }: Tuning, level: number): number {
  const { opening, late, lessPerLevel, least } = entryTicks;
  const lateLevelsDone = level - openingLevels.length - 1;
  if (lateLevelsDone < 0) return opening;
  return Math.max(least, Math.floor(late - lessPerLevel * lateLevelsDone));
}

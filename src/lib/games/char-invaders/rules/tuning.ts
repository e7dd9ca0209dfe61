export type Bonus = 'fivefold' | 'slower' | 'destroyer';

export interface Tuning {
  firstGapMs: number;
  /** Each level divides the gap by this percentage, and multiplies the hit value by the next. */
  gapPercent: number;
  hitPercent: number;
  firstHitValue: number;
  /** In px a second, the fastest first. */
  speeds: readonly { fromLevel: number; speed: number }[];
  lastLevel: number;
  placeTries: number;
  missCostInHits: number;
  jamTicks: number;
  /** A new meteor carries a given bonus with a chance of its `lots` in `bonusLots`. */
  bonusLots: number;
  bonuses: readonly { bonus: Bonus; lots: number; fromLevel: number }[];
  fivefoldHits: number;
  slow: { ticks: number; speed: number; gapMs: number };
  /** Whether every meteor takes as many numbers from the letters' stream, however the run is played. */
  sameForAll?: true;
  /** On the first `levels`, a meteor lets its turn pass unless the sky is empty, for up to `mostGaps`. */
  gentle?: { levels: number; mostGaps: number };
  /** Whether a meteor's letter is drawn as it appears, so that a fresh seed changes the very next one. */
  drawsAtSpawn?: true;
}

/** A drill keeps pace with its player: a meteor comes after `emptyGapMs` if the sky is empty. */
export const DRILL = { gapMs: 2500, emptyGapMs: 300, extraCopies: 3 };

const FIRST: Tuning = {
  firstGapMs: 700,
  gapPercent: 102,
  hitPercent: 110,
  firstHitValue: 100,
  speeds: [
    { fromLevel: 9, speed: 160 },
    { fromLevel: 6, speed: 120 },
    { fromLevel: 3, speed: 80 },
    { fromLevel: 1, speed: 40 },
  ],
  lastLevel: 99,
  placeTries: 20,
  missCostInHits: 3,
  jamTicks: 15,
  bonusLots: 30,
  bonuses: [
    { bonus: 'fivefold', lots: 3, fromLevel: 2 },
    { bonus: 'slower', lots: 1, fromLevel: 4 },
    { bonus: 'destroyer', lots: 1, fromLevel: 5 },
  ],
  fivefoldHits: 5,
  slow: { ticks: 300, speed: 40, gapMs: 900 },
};

const SECOND: Tuning = { ...FIRST, sameForAll: true, gentle: { levels: 2, mostGaps: 3 } };

/** By rules version. A released row never changes, so that its replays keep playing. */
export const TUNINGS: Readonly<Record<number, Tuning>> = {
  1: FIRST,
  2: SECOND,
  3: { ...SECOND, drawsAtSpawn: true },
};

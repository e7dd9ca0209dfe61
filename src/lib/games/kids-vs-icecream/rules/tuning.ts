export type Kind = 'foot' | 'skates' | 'bike';
export const KINDS: readonly Kind[] = ['foot', 'skates', 'bike'];

export interface Tuning {
  /** `speed` is in px a second. `lateScoops` is the least and the most, after the opening levels. */
  kinds: Record<Kind, { scoops: number; speed: number; lateScoops: [number, number] }>;
  /** How many of each kind, in the order of `KINDS`, on the levels that are always the same. */
  openingLevels: [number, number, number][];
  entryTicks: { opening: number; late: number; lessPerLevel: number; least: number };
  /** In px a second, and px a second squared. */
  scoopSpeed: number;
  gravity: number;
  pushBackPx: number;
  reloadTicks: number;
  /** Each scoop on the ground slows the reload, until the launcher has rested to wipe it off. */
  spill: { reloadTicks: number; most: number; wipeTicks: number };
  /** The next-level screen ignores presses this long, so that the last clicks do not skip it. */
  cheerTicks: number;
  driveTicks: number;
  /** On level 1 a kid slows to `speed` past `fromX`, which a quick player never lets one reach. */
  dawdle?: { fromX: number; speed: number };
  /** Whether a kid is drawn as they enter, so that a fresh seed changes the very next one. */
  drawsAtEntry?: true;
}

const FIRST: Tuning = {
  kinds: {
    foot: { scoops: 1, speed: 150, lateScoops: [1, 5] },
    skates: { scoops: 3, speed: 180, lateScoops: [3, 8] },
    bike: { scoops: 5, speed: 210, lateScoops: [5, 10] },
  },
  openingLevels: [
    [4, 0, 0],
    [10, 0, 0],
    [0, 4, 0],
    [0, 5, 0],
    [0, 8, 0],
    [6, 10, 0],
    [0, 0, 8],
    [6, 5, 5],
  ],
  entryTicks: { opening: 60, late: 90, lessPerLevel: 1.5, least: 30 },
  scoopSpeed: 470,
  gravity: 610,
  pushBackPx: 20,
  reloadTicks: 10,
  spill: { reloadTicks: 4, most: 8, wipeTicks: 18 },
  cheerTicks: 45,
  driveTicks: 120,
};

const SECOND: Tuning = { ...FIRST, dawdle: { fromX: 340, speed: 21 } };

/** By rules version. A released row never changes. */
export const TUNINGS: Record<number, Tuning> = {
  1: FIRST,
  2: SECOND,
  3: { ...SECOND, drawsAtEntry: true },
};

/** After this many draws, the generator starts from this seed. */
export type Reseed = [draws: number, seed: string];

type Words = [number, number, number, number];

/** A xoshiro128** generator. Plain data, so that it can live in a game's state. */
export type Random = [...words: Words, draws: number, reseeds?: Reseed[]];

export interface SeedSetup {
  /** 32 hex digits. */
  seed: string;
  /** The fresh seeds that were dealt after pauses, oldest first. */
  reseeds?: Reseed[];
}

/** Ten times the pauses that the longest run can have and keep its seal. */
export const MAX_RESEEDS = 180;

const SEED_PATTERN = /^[0-9a-f]{32}$/;
const WORD_VALUES = 0x1_0000_0000;
const DRAWS = 4;
const RESEEDS = 5;

const isSeed = (seed: unknown): boolean => typeof seed === 'string' && SEED_PATTERN.test(seed);

const isReseed = (reseed: unknown): boolean =>
  Array.isArray(reseed) && Number.isSafeInteger(reseed[0]) && reseed[0] >= 0 && isSeed(reseed[1]);

export function isSeedSetup(setup: unknown): setup is SeedSetup {
  const { seed, reseeds = [] } = (setup ?? {}) as Partial<SeedSetup>;
  return (
    isSeed(seed) &&
    Array.isArray(reseeds) &&
    reseeds.length <= MAX_RESEEDS &&
    reseeds.every(isReseed)
  );
}

function wordsOf(seed: string): Words {
  const word = (index: number): number => parseInt(seed.slice(index * 8, index * 8 + 8), 16) | 0;
  const words: Words = [word(0), word(1), word(2), word(3)];
  // From all zeros the generator would yield zeros for ever.
  return words.some(Boolean) ? words : [1, 2, 3, 4];
}

export function seedRandom(seed: string): Random {
  return [...wordsOf(seed), 0];
}

export const drawsOf = (random: Random): number => random[DRAWS];

/** Has the generator take each of these seeds when its turn comes. Of two at one turn, the later counts. */
export function followReseeds(random: Random, reseeds: Reseed[]): void {
  random[RESEEDS] = reseeds;
}

const rotate = (word: number, bits: number): number => (word << bits) | (word >>> (32 - bits));

/** The next unsigned 32-bit output. */
export function nextWord(random: Random): number {
  for (const [draws, seed] of random[RESEEDS] ?? []) {
    if (draws === random[DRAWS]) Object.assign(random, wordsOf(seed));
  }
  random[DRAWS]++;
  const output = Math.imul(rotate(Math.imul(random[1], 5), 7), 9);
  const shifted = random[1] << 9;
  random[2] ^= random[0];
  random[3] ^= random[1];
  random[1] ^= random[2];
  random[0] ^= random[3];
  random[2] ^= shifted;
  random[3] = rotate(random[3], 11);
  return output >>> 0;
}

/** An integer from 0 to `count - 1`. */
export function below(random: Random, count: number): number {
  return Math.floor((nextWord(random) / WORD_VALUES) * count);
}

/** An integer from `least` to `most`, both included. */
export function between(random: Random, least: number, most: number): number {
  return least + below(random, most - least + 1);
}

export function pick<Item>(random: Random, items: readonly Item[]): Item {
  return items[below(random, items.length)]!;
}

export function shuffled<Item>(random: Random, items: readonly Item[]): Item[] {
  const result = [...items];
  for (let last = result.length - 1; last > 0; last--) {
    const other = below(random, last + 1);
    [result[last], result[other]] = [result[other]!, result[last]!];
  }
  return result;
}

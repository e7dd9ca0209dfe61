import { pick, seedRandom } from '../../engine/random';
import { PRACTICE_WORDS } from './practice-words';
import type { Options, Setup } from './rules/setup';
import { setupsFor } from './rules/vocabulary';

/** Used when a challenge falls back to practice, as the player then chose no category or length. */
const DEFAULT_OPTIONS: Options = { category: 'animals', length: 6 };

export function dealPractice(seed: string, options: unknown): Setup {
  const chosen = { ...DEFAULT_OPTIONS, ...(options as Partial<Options>) };
  return pick(seedRandom(seed), setupsFor(PRACTICE_WORDS, chosen));
}

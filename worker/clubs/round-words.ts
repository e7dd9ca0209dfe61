// Chooses the words that a round asks, and deals them as one run.
import { z } from 'zod';
import { deal, hasOptions, Refusal } from '../../src/lib/engine/deal';
import { seedRandom, shuffled } from '../../src/lib/engine/random';
import type { WordSetup } from '../../src/lib/engine/word-setup';
import type { WordEntry } from '../../src/lib/engine/words';
import type { RulebookEntry } from '../../src/lib/games/rulebook';
import type { NewRound } from '../../src/lib/protocol/club-schemas';
import { ApiError } from '../api-error';
import { newSeed, sha256 } from '../random';
import { copyOf } from '../store/round-words';
import type { WordPlan } from '../store/rounds';
import { noSuchList, readWordList } from '../store/word-lists';
import { readRoundOutcomes } from '../store/word-results';

const SEED_LENGTH = 32;

/** These options ask for the next word of a list, or with `list` for all of it. */
const FromClub = z.object({ category: z.string().trim().toLowerCase().pipe(z.literal('club')) });
const ClubOptions = z.strictObject({ ...FromClub.shape, list: z.boolean().optional() });

interface Choice extends Pick<WordPlan, 'list' | 'usesNextWord' | 'missedIn'> {
  asked: WordEntry[];
  /** The whole list, with those that are asked. */
  entries: WordEntry[];
}

export const asksForWords = ({ words, missedIn, options }: NewRound): boolean =>
  words !== undefined || missedIn !== undefined || FromClub.safeParse(options).success;

async function chooseMissed(db: D1Database, club: string, missedIn: string): Promise<Choice> {
  const round = await readRoundOutcomes(db, club, missedIn, { extent: 'list' });
  if (!round) throw new ApiError('not_found', 'missedIn: this club has no round with this id.');
  const everybody = [...round.outcomes.values()];
  const asked = round.asked.filter(({ word }) =>
    everybody.some((own) => own.get(word) === 'wrong'),
  );
  if (asked.length === 0) {
    throw new ApiError('nothing_missed', 'Nobody got a word wrong in that round.');
  }
  return { asked, entries: [...round.asked, ...round.unasked], list: round.list, missedIn };
}

async function choose(db: D1Database, club: string, round: NewRound): Promise<Choice> {
  const { words: title, missedIn, options } = round;
  const { data } = ClubOptions.safeParse(options);
  if (!data && hasOptions(options)) {
    throw new ApiError('invalid_options', "A club's words take two options: category and list.");
  }
  if (missedIn !== undefined) return chooseMissed(db, club, missedIn);
  const list = await readWordList(db, club, title);
  if (!list && title !== undefined) throw noSuchList();
  if (!list?.entries.length) throw new ApiError('invalid_options', 'This club has no words yet.');
  const { entries, wordsDealt } = list;
  if (!data || data.list) return { asked: entries, entries, list };

  // Each pass through the list is shuffled by the club's secret id, so members cannot predict it.
  const seed = await sha256(`${club} ${Math.floor(wordsDealt / entries.length)}`);
  const order = shuffled(seedRandom(seed.slice(0, SEED_LENGTH)), entries);
  return { asked: [order[wordsDealt % order.length]!], entries, list, usesNextWord: true };
}

export async function planWords(
  db: D1Database,
  club: string,
  { about, wordMode }: RulebookEntry,
  round: NewRound,
): Promise<WordPlan> {
  if (!wordMode) throw new ApiError('invalid_options', `${about.title} takes no words.`);
  const { asked, entries, ...source } = await choose(db, club, round);
  const others = entries.filter((entry) => !asked.includes(entry));
  const words = shuffled(seedRandom(newSeed()), asked);
  const options = { calm: round.calm || undefined, others };
  const dealt = deal({ seed: newSeed(), options, words }, wordMode.dealer);
  if (dealt instanceof Refusal) throw new ApiError(dealt.problem, dealt.message);
  const setup = dealt.setup as WordSetup;
  return { ...source, setup, copy: copyOf(setup, entries) };
}

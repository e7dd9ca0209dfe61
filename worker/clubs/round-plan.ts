// Turns what a host asks for into a round's times and setups.
import { z } from 'zod';
import { alphabetOf, isSpeltIn } from '../../src/lib/engine/alphabets';
import { seedRandom, shuffled } from '../../src/lib/engine/random';
import type { Setup } from '../../src/lib/games/hangman/rules/setup';
import type { RulebookEntry } from '../../src/lib/games/rulebook';
import { DAY_MS } from '../../src/lib/protocol/calendar';
import { MAX_OPEN_DAYS, ROUND_COUNTDOWN_MS } from '../../src/lib/protocol/club-limits';
import type { NewRound } from '../../src/lib/protocol/club-schemas';
import { ApiError } from '../api-error';
import { deal } from '../dealers';
import { requireGame } from '../games';
import { newSeed, sha256 } from '../random';
import { readList } from '../store/lists';
import { readWordsDealt, type RoundPlan } from '../store/rounds';
import type { ClubWord } from './word-list';

const SEED_LENGTH = 32;
/** As JSON. They are stored as they were sent, and passed on to every member. */
const MAX_OPTIONS_LENGTH = 500;

const FromClub = z.object({ category: z.string().trim().toLowerCase().pipe(z.literal('club')) });
const ClubOptions = z.strictObject({ ...FromClub.shape, list: z.boolean().optional() });

/** Where it can, a word takes the whole list's alphabet, lest the keys give away which it is. */
function setupsOf(words: ClubWord[]): Setup[] {
  const shared = alphabetOf(words.map(({ word }) => word).join(''));
  return words.map(({ word, clue }) => {
    const language = shared && isSpeltIn(shared, word) ? shared : alphabetOf(word);
    return { category: 'club', word, language, clue };
  });
}

async function dealClubWords(
  db: D1Database,
  club: string,
  options: unknown,
): Promise<Pick<RoundPlan, 'setups' | 'list' | 'dealsWord'>> {
  const { data } = ClubOptions.safeParse(options);
  if (!data) throw new ApiError('invalid_options', "A club's words take one more option: list.");
  const setups = setupsOf(await readList<ClubWord>(db, club));
  if (setups.length === 0) throw new ApiError('invalid_options', 'This club has no words yet.');
  if (data.list) return { setups: shuffled(seedRandom(newSeed()), setups), list: true };

  // Each pass through the list has an order of its own, which only the club's secret id gives.
  const dealt = await readWordsDealt(db, club);
  const seed = await sha256(`${club} ${Math.floor(dealt / setups.length)}`);
  const order = shuffled(seedRandom(seed.slice(0, SEED_LENGTH)), setups);
  return { setups: [order[dealt % order.length]], list: false, dealsWord: true };
}

function dealOne({ about, rules, dealWithOptions }: RulebookEntry, options: unknown): unknown {
  if (!dealWithOptions) return deal(rules, options).setup;
  const setup = dealWithOptions(newSeed(), options);
  if (setup) return setup;
  throw new ApiError('invalid_options', `${about.title} does not take these options.`);
}

function timesOf(
  { seconds, closesAt }: NewRound,
  now: number,
): Pick<RoundPlan, 'opensAt' | 'closesAt'> {
  if (seconds) {
    const opensAt = now + ROUND_COUNTDOWN_MS;
    return { opensAt, closesAt: opensAt + seconds * 1000 };
  }
  const time = Date.parse(closesAt!);
  if (time > now && time <= now + MAX_OPEN_DAYS * DAY_MS) return { opensAt: now, closesAt: time };
  throw new ApiError('invalid_request', `closesAt: must be within the next ${MAX_OPEN_DAYS} days`);
}

export async function planRound(db: D1Database, club: string, asked: NewRound): Promise<RoundPlan> {
  const game = requireGame(asked.game);
  const { about, rules } = game;
  const { options, seconds, attempts = 1 } = asked;
  const isSecret = rules.clock === 'referee';
  if (isSecret && attempts > 1) {
    const message = `${about.title} shows its secret at the end, so it has one attempt.`;
    throw new ApiError('invalid_options', message);
  }
  if (JSON.stringify(options ?? null).length > MAX_OPTIONS_LENGTH) {
    throw new ApiError('invalid_options', `options: at most ${MAX_OPTIONS_LENGTH} characters.`);
  }
  const times = timesOf(asked, Date.now());
  const takesWords = rules.accepts({ category: 'club', word: 'WORD' });
  const dealt =
    takesWords && FromClub.safeParse(options).success
      ? await dealClubWords(db, club, options)
      : { setups: [dealOne(game, options)], list: false };
  return {
    ...{ game: about.id, version: rules.version, options, seconds, ...dealt, ...times },
    attempts: dealt.list ? dealt.setups.length : attempts,
  };
}

// Turns what a host asks for into a round's times and setups.
import { z } from 'zod';
import { alphabetOf } from '../../src/lib/engine/alphabets';
import type { Dealer } from '../../src/lib/engine/deal';
import { seedRandom, shuffled } from '../../src/lib/engine/random';
import { typedForm } from '../../src/lib/engine/spelling';
import type { WordEntry } from '../../src/lib/engine/words';
import { DAY_MS } from '../../src/lib/protocol/calendar';
import { MAX_OPEN_DAYS, ROUND_COUNTDOWN_MS } from '../../src/lib/protocol/club-limits';
import type { NewRound } from '../../src/lib/protocol/club-schemas';
import { ApiError } from '../api-error';
import { dealSetup, requireGame } from '../games';
import { newSeed, sha256 } from '../random';
import type { RoundPlan } from '../store/rounds';
import { readWordList } from '../store/word-lists';

const SEED_LENGTH = 32;
/** As JSON. They are stored as they were sent, and passed on to every member. */
const MAX_OPTIONS_LENGTH = 500;

/** These options ask for the club's words, in any game that takes words. */
const FromClub = z.object({ category: z.string().trim().toLowerCase().pipe(z.literal('club')) });
const ClubOptions = z.strictObject({ ...FromClub.shape, list: z.boolean().optional() });

/** Each run gets one word: every word in turn, or else the next that the club has not yet played. */
async function dealClubWords(
  db: D1Database,
  club: string,
  dealer: Dealer | undefined,
  options: unknown,
): Promise<Pick<RoundPlan, 'setups' | 'list' | 'dealsFrom'>> {
  const { data } = ClubOptions.safeParse(options);
  if (!data) throw new ApiError('invalid_options', "A club's words take one more option: list.");
  const { id, entries = [], wordsDealt: dealt = 0 } = (await readWordList(db, club)) ?? {};
  const words = entries.map((entry) => ({ ...entry, word: typedForm(entry.word) }));
  if (words.length === 0) throw new ApiError('invalid_options', 'This club has no words yet.');
  // The whole list's alphabet, if it has one. A word's own could give away which word it is.
  const language = alphabetOf(words.map(({ word }) => word).join(''));
  const setupOf = (entry: WordEntry): unknown =>
    dealSetup(dealer, { options: { language }, words: [entry] });
  if (data.list) return { setups: shuffled(seedRandom(newSeed()), words).map(setupOf), list: true };

  // Each pass through the list is shuffled by the club's secret id, so members cannot predict it.
  const seed = await sha256(`${club} ${Math.floor(dealt / words.length)}`);
  const order = shuffled(seedRandom(seed.slice(0, SEED_LENGTH)), words);
  return { setups: [setupOf(order[dealt % order.length]!)], list: false, dealsFrom: id };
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
  const dealer = game.dealWithOptions ?? game.dealer;
  const dealt =
    about.takesWords && FromClub.safeParse(options).success
      ? await dealClubWords(db, club, dealer, options)
      : { setups: [dealSetup(dealer, { options })], list: false };
  return {
    ...{ game: about.id, version: rules.version, options, seconds, ...dealt, ...times },
    attempts: dealt.list ? dealt.setups.length : attempts,
  };
}

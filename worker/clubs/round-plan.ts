// Turns what a host asks for into a round's times and setup.
import { DAY_MS } from '../../src/lib/protocol/calendar';
import { MAX_OPEN_DAYS, ROUND_COUNTDOWN_MS } from '../../src/lib/protocol/club-limits';
import type { NewRound } from '../../src/lib/protocol/club-schemas';
import { ApiError } from '../api-error';
import { dealSetup, requireGame } from '../games';
import type { RoundPlan } from '../store/rounds';
import { asksForWords, planWords } from './round-words';

/** As JSON. They are stored as they were sent, and passed on to every member. */
const MAX_OPTIONS_LENGTH = 500;

export function requireCloseTime(closesAt: string, now: number): number {
  const time = Date.parse(closesAt);
  if (time > now && time <= now + MAX_OPEN_DAYS * DAY_MS) return time;
  throw new ApiError('invalid_request', `closesAt: must be within the next ${MAX_OPEN_DAYS} days`);
}

function timesOf(
  { seconds, closesAt }: NewRound,
  now: number,
): Pick<RoundPlan, 'opensAt' | 'closesAt'> {
  if (seconds) {
    const opensAt = now + ROUND_COUNTDOWN_MS;
    return { opensAt, closesAt: opensAt + seconds * 1000 };
  }
  return { opensAt: now, closesAt: requireCloseTime(closesAt!, now) };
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
  const plan = { game: about.id, version: rules.version, options, seconds, attempts, ...times };
  if (asksForWords(asked)) return { ...plan, words: await planWords(db, club, game, asked) };
  if (asked.calm) throw new ApiError('invalid_options', 'Only a round of words can be calm.');
  return { ...plan, setup: dealSetup(game.dealWithOptions ?? game.dealer, { options }) };
}

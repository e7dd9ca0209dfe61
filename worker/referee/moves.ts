// Plays the moves of a game whose setup is secret. Its rules run only here, and
// each move is stamped with the time of its arrival.
import { advance, MAX_TICKS, viewOf, type Progress } from '../../src/lib/engine/advance';
import { QUIT, type Input } from '../../src/lib/engine/log';
import type { Replay, Rules } from '../../src/lib/engine/rules';
import { MS_PER_TICK, TICKS_PER_SECOND } from '../../src/lib/engine/time';
import { verify } from '../../src/lib/engine/verify';
import type { Move, PlayerView } from '../../src/lib/protocol/schemas';
import { requireGame, rulesOf } from '../games';
import { ApiError } from '../api-error';
import { lastTickOf } from './play-limit';
import type { Run } from './run';

export function isSecret({ game }: Pick<Run, 'game'>): boolean {
  return requireGame(game).rules.clock === 'referee';
}

/** Refuses a request to the route that this run's clock does not use. */
export function requireRoute<Known extends Pick<Run, 'game'>>(
  run: Known,
  route: 'moves' | 'inputs',
): Known {
  const wanted = isSecret(run) ? 'moves' : 'inputs';
  if (route === wanted) return run;
  throw new ApiError('invalid_input', `A run of ${run.game} takes ${wanted}, not ${route}.`);
}

function idle(rules: Rules, progress: Progress, to: number): Progress {
  while (progress.tick < to && !progress.ending) advance(rules, progress, [], progress.tick + 1);
  return progress;
}

/** Lets the time up to `now` pass. A run whose time is up stops at its deadline. */
export function catchUp(run: Run, progress: Progress, now: number): Progress {
  const elapsedTicks = Math.floor(((now - run.startedAt) * TICKS_PER_SECOND) / 1000);
  return idle(rulesOf(run), progress, Math.min(elapsedTicks, lastTickOf(run)));
}

const timeOfTick = (run: Run, tick: number): number =>
  run.startedAt + Math.ceil(tick * MS_PER_TICK);

/** When play reached `progress`. That is before `now` if the time ran out while nobody looked. */
export function reachedAt(run: Run, progress: Progress, now: number): number {
  return Math.min(now, timeOfTick(run, progress.tick));
}

/** When the run will end if no more moves come. It plays `progress` to that end. */
export function deadlineOf(run: Run, progress: Progress): number {
  return timeOfTick(run, idle(rulesOf(run), progress, Math.min(MAX_TICKS, lastTickOf(run))).tick);
}

function checkSequence({ seq }: Move, { inputCount }: Progress): void {
  if (seq <= inputCount) return;
  throw new ApiError('out_of_step', `The next move is number ${inputCount}, not ${seq}.`);
}

/** Plays a move onto `progress` if it is the next one, and returns what the log gains. */
export function playMove(run: Run, progress: Progress, move: Move, now: number): Input[] {
  const rules = rulesOf(run);
  const { seq, action } = move;
  checkSequence(move, progress);
  if (action !== undefined && action !== QUIT && !rules.knows(action)) {
    throw new ApiError('invalid_input', `action: ${rules.id} does not know ${action}.`);
  }
  catchUp(run, progress, now);
  const isNext = seq === progress.inputCount;
  const played = progress.tick >= lastTickOf(run) ? QUIT : isNext ? action : undefined;
  if (played === undefined || progress.ending) return [];
  // Playing the last move took up its tick, so two moves never share one.
  const inputs: Input[] = [[progress.tick, played]];
  advance(rules, progress, inputs, progress.tick + 1);
  return inputs;
}

export function playerViewOf(rules: Rules, progress: Progress): PlayerView {
  return { seq: progress.inputCount, tick: progress.tick, view: viewOf(rules, progress) };
}

/** The answer to a move for a run of which only the replay is left. */
export function lastPlayerView(replay: Replay, move: Move): PlayerView {
  const rules = rulesOf(replay);
  const progress = verify(rules, replay);
  checkSequence(move, progress);
  return playerViewOf(rules, progress);
}

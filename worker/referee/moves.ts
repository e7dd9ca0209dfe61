// Plays the moves of a game whose setup is secret. Its rules run only here, and
// each move is stamped with the time of its arrival.
import { advance, viewOf, type Progress } from '../../src/lib/engine/advance';
import { QUIT, type Input } from '../../src/lib/engine/log';
import type { Replay, Rules } from '../../src/lib/engine/rules';
import { MS_PER_TICK, TICKS_PER_SECOND } from '../../src/lib/engine/time';
import { verify } from '../../src/lib/engine/verify';
import type { Move, PlayerView } from '../../src/lib/protocol/schemas';
import { requireGame, rulesOf } from '../games';
import { ApiError } from '../api-error';
import { lastTickOf, timeUpAt } from './play-limit';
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

const isWaiting = (rules: Rules, { state, ending }: Progress): boolean =>
  !ending && !!rules.waits?.(state);

function idle(rules: Rules, progress: Progress, to: number): Progress {
  while (progress.tick < to && !progress.ending && !isWaiting(rules, progress)) {
    advance(rules, progress, [], progress.tick + 1);
  }
  return progress;
}

const timeOfTick = ({ startedAt, stoodMs = 0 }: Run, tick: number): number =>
  startedAt + stoodMs + Math.ceil(tick * MS_PER_TICK);

/** Lets the time up to `now` pass. A run stops at its deadline, or where its rules wait. */
export function catchUp(run: Run, progress: Progress, now: number): Progress {
  const elapsedTicks = Math.floor(((now - timeOfTick(run, 0)) * TICKS_PER_SECOND) / 1000);
  return idle(rulesOf(run), progress, Math.min(elapsedTicks, lastTickOf(run)));
}

/** The run with its clock stopped from when its rules began to wait, until `now` or its time is up. */
function withWait(run: Run, progress: Progress, now: number): Run {
  if (!isWaiting(rulesOf(run), progress)) return run;
  const waitedMs = Math.min(now, timeUpAt(run)) - timeOfTick(run, progress.tick);
  return { ...run, stoodMs: (run.stoodMs ?? 0) + Math.max(0, waitedMs) };
}

/** When the run will end if no more moves come, which may be never. It plays `progress` that far. */
export function deadlineOf(run: Run, progress: Progress): number {
  const rules = rulesOf(run);
  idle(rules, progress, lastTickOf(run));
  return isWaiting(rules, progress) ? timeUpAt(run) : timeOfTick(run, progress.tick);
}

function checkSequence({ seq }: Move, { inputCount }: Progress): void {
  if (seq <= inputCount) return;
  throw new ApiError('out_of_step', `The next move is number ${inputCount}, not ${seq}.`);
}

export interface PlayedMove {
  /** With its clock as the move left it. */
  run: Run;
  /** What the log gains. */
  inputs: Input[];
  /** When play got this far. That is before now if the time ran out while nobody looked. */
  playedAt: number;
}

/** Plays a move onto `progress` if it is the next one. */
export function playMove(before: Run, progress: Progress, move: Move, now: number): PlayedMove {
  const rules = rulesOf(before);
  const { seq, action } = move;
  checkSequence(move, progress);
  if (action !== undefined && action !== QUIT && !rules.knows(action)) {
    throw new ApiError('invalid_input', `action: ${rules.id} does not know ${action}.`);
  }
  const run = withWait(before, catchUp(before, progress, now), now);
  const isNext = seq === progress.inputCount;
  const played = progress.tick >= lastTickOf(run) ? QUIT : isNext ? action : undefined;
  const inputs: Input[] = played === undefined || progress.ending ? [] : [[progress.tick, played]];
  // Playing the last move took up its tick, so two moves never share one.
  if (inputs.length > 0) advance(rules, progress, inputs, progress.tick + 1);
  const playedAt = Math.min(now, timeOfTick(run, progress.tick));
  return { run: { ...run, heardAt: now }, inputs, playedAt };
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

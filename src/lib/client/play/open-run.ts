// The ways to get a run to play: from a referee, made up here for practice, or from storage.
import { rulesForVersion, type Rules } from '../../engine/rules';
import { MS_PER_TICK } from '../../engine/time';
import type { Game } from '../../kit/game';
import type { NewRun } from '../../protocol/schemas';
import { randomHex } from '../device/random';
import { isContest, optionsOf, RANKED, type RunRequest } from '../run/request';
import { newRun, type LocalRun, type Run } from '../run/run';
import { loadRun } from '../run/saved';
import { REFEREE_TIMEOUT_MS, route, send } from '../server/api';
import { replayRun } from './local-match';

/** The code that plays a version of a game. An older version's is downloaded only now. */
export async function loadRules({ rules, loadOldRules }: Game, version: number): Promise<Rules> {
  const oldRules = version < rules.version ? await loadOldRules?.() : undefined;
  return rulesForVersion({ rules, oldRules }, version);
}

export async function startRefereed(
  game: Game,
  playerKey: string,
  request: Exclude<RunRequest, { mode: 'practice' }>,
): Promise<Run> {
  const body: NewRun = { game: game.rules.id, version: game.rules.version, ...request };
  const started = await send(route('POST /runs', { key: playerKey, body }), REFEREE_TIMEOUT_MS);
  const run = newRun(started, { playerKey, request, refereed: true });
  // A daily may have been begun before, here or on another device.
  const saved = await loadPlayableRun(game, run.id);
  return saved ?? (started.tick && run.kind === 'local' ? fromReferee(game, run) : run);
}

/** The run as far as its referee has it. Whatever time is left over was spent paused. */
async function fromReferee(game: Game, run: LocalRun): Promise<LocalRun> {
  const request = route('GET /runs/{id}/state', { key: run.playerKey, params: { id: run.id } });
  const state = await send(request, REFEREE_TIMEOUT_MS);
  if (!('inputs' in state) || state.tick <= run.tick) return run;
  const { inputs, tick, elapsedMs } = state;
  const pausedMs = Math.max(0, Math.round(elapsedMs - tick * MS_PER_TICK));
  const clocks = { startedAt: Date.now() - elapsedMs, pausedMs, pausedSince: null };
  const caughtUp = { ...run, ...clocks, inputs, tick, sentTick: tick };
  const rules = await loadRules(game, run.version);
  return { ...caughtUp, score: rules.score(replayRun(rules, caughtUp).state) };
}

/** A run with no referee. It keeps `asked`, so that Play again asks for a ranked run once more. */
export function startPractice(game: Game, playerKey: string, asked: RunRequest): Run {
  const { id, version } = game.rules;
  const request = isContest(asked) ? RANKED : asked;
  const seed = randomHex();
  const setup = game.dealPractice?.(seed, optionsOf(request)) ?? { seed };
  return newRun(
    { id: randomHex(), game: id, version, setup },
    { playerKey, request, refereed: false },
  );
}

/** A saved run. One whose log no longer plays is set aside as damaged. */
export async function loadPlayableRun(game: Game, id: string): Promise<Run | undefined> {
  const saved = loadRun(id);
  if (saved?.kind !== 'local') return saved;
  const rules = await loadRules(game, saved.version);
  return loadRun(id, (run) => replayRun(rules, run as LocalRun));
}

/** Another tab may have sent more than it saved, and what the referee has cannot be rewritten. */
export async function catchUpWithReferee(game: Game, run: Run): Promise<Run> {
  return run.refereed && run.kind === 'local' ? fromReferee(game, run).catch(() => run) : run;
}

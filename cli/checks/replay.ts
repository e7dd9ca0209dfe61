import { advance } from '../../src/lib/engine/advance';
import { InvalidLog } from '../../src/lib/engine/log';
import type { Replay, Rules } from '../../src/lib/engine/rules';
import { beginReplay, checkOutcome } from '../../src/lib/engine/verify';
import { findRules, rulebook, rulesFor } from '../../src/lib/games/rulebook';
import { NotAReplay } from '../../src/lib/protocol/replay-file';
import type { FinishedRun } from '../../src/lib/protocol/schemas';

const TICKS_PER_REPORT = 3600;

export type CheckResult =
  | { outcome: 'verified'; game: string; score: number }
  | { outcome: 'mismatch' | 'skipped' | 'error'; message: string };

export type OnProgress = (done: number, total: number) => void;

export function failure(error: Error): CheckResult {
  const detail = error instanceof NotAReplay && (error.cause as Error | undefined)?.message;
  return { outcome: 'error', message: detail ? `${error.message} ${detail}` : error.message };
}

function playThrough(rules: Rules, replay: Replay, onProgress?: OnProgress): void {
  const progress = beginReplay(rules, replay);
  let rest = replay.inputs;
  for (let to = TICKS_PER_REPORT; to < replay.ticks; to += TICKS_PER_REPORT) {
    // Cut by position, not filtered by tick, so that an input out of order is still noticed.
    const later = rest.findIndex(([tick]) => tick >= to);
    const count = later < 0 ? rest.length : later;
    advance(rules, progress, rest.slice(0, count), to);
    rest = rest.slice(count);
    onProgress?.(to, replay.ticks);
  }
  advance(rules, progress, rest, replay.ticks);
  checkOutcome(rules, progress, replay);
}

export function checkReplay(replay: Replay, onProgress?: OnProgress): CheckResult {
  const { game, version, score } = replay;
  const entry = findRules(game);
  if (!entry) {
    const known = rulebook.map(({ about }) => about.id).join(', ');
    return { outcome: 'error', message: `The game "${game}" is not one of ${known}.` };
  }
  if (version > entry.rules.version) {
    const message = `This replay-arcade has no version ${version} of "${game}". A newer one may.`;
    return { outcome: 'error', message };
  }
  try {
    playThrough(rulesFor(entry, replay), replay, onProgress);
    return { outcome: 'verified', game, score };
  } catch (error) {
    if (!(error instanceof InvalidLog)) throw error;
    return { outcome: 'mismatch', message: error.message };
  }
}

type Claim = Pick<Replay, 'game' | 'score'>;

/** Checks a run's replay, and that it is the game and score shown for it, here and `elsewhere`. */
export function checkRun(
  run: FinishedRun,
  elsewhere: Claim[],
  onProgress?: OnProgress,
): CheckResult {
  if (!run.replay && run.mode === 'daily' && run.opensAt) {
    return { outcome: 'skipped', message: `The daily's replays are hidden until ${run.opensAt}.` };
  }
  if (!run.replay) return { outcome: 'mismatch', message: 'The site gives no replay of the run.' };
  const { game, score, setup } = run.replay;
  const shown = [run, ...elsewhere].find((claim) => claim.game !== game || claim.score !== score);
  if (!shown) return checkReplay({ ...run.replay, setup }, onProgress);
  const message = `The site shows ${shown.score} in ${shown.game}, but its replay is of ${score} in ${game}.`;
  return { outcome: 'mismatch', message };
}

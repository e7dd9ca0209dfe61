import { advance, begin, type Progress } from '../../src/lib/engine/advance';
import { decodeLog, encodeLog, inputsBetween, type Input } from '../../src/lib/engine/log';
import { rulesOf } from '../games';
import { nestContest, type ContestId } from '../store/runs';
import type { Run } from './run';

const KEY = 'run';
/** An earlier release kept each chunk under a key of its own, which ended in the chunk's last tick. */
const OLD_LOG_PREFIX = 'log:';

/** A chunk's packed inputs, after the tick at which it ends. */
type LogPart = [to: number, packed: string];

interface Play {
  log: LogPart[];
  cache?: { build: string; progress: Progress };
}

/** A run under its stored field names, which every release must be able to read. */
type SavedRun = Omit<Run, 'playerId' | 'contest' | 'verdict'> &
  ContestId & { player: string; outcome: Run['verdict']; play?: Play };

/** A referee's storage. It is one value, since each value written counts against a day's allowance. */
export class RunStorage {
  constructor(
    private readonly kv: SyncKvStorage,
    private readonly build: string,
  ) {}

  run(): Run | undefined {
    const saved = this.kv.get<SavedRun>(KEY);
    if (!saved) return undefined;
    const { player, outcome, ...run } = saved;
    delete run.play;
    return { ...nestContest(run), playerId: player, verdict: outcome };
  }

  save({ playerId, contest, verdict, ...run }: Run, play = this.#play()): void {
    this.kv.put<SavedRun>(KEY, { ...run, ...contest, player: playerId, outcome: verdict, play });
  }

  /** The inputs of ticks `from ≤ tick < to`. */
  inputs(from: number, to: number): Input[] {
    const parts = this.#play().log.filter(([end]) => end > from);
    return inputsBetween(
      parts.flatMap(([, packed]) => decodeLog(packed)),
      from,
      to,
    );
  }

  /** A copy of the game's state. After a deploy its shape may differ, so it is rebuilt from the log. */
  progress(run: Run): Progress {
    const { cache } = this.#play();
    if (cache?.build === this.build) return cache.progress;
    const rules = rulesOf(run);
    const progress = begin(rules, run.setup, run.version);
    advance(rules, progress, this.inputs(0, run.tick), run.tick);
    return progress;
  }

  append(run: Run, inputs: readonly Input[], progress: Progress): void {
    const { log } = this.#play();
    if (inputs.length > 0) log.push([run.tick, encodeLog(inputs)]);
    this.save(run, { log, cache: { build: this.build, progress } });
  }

  #play(): Play {
    return this.kv.get<SavedRun>(KEY)?.play ?? { log: this.#oldLog() };
  }

  #oldLog(): LogPart[] {
    const parts = [...this.kv.list<string>({ prefix: OLD_LOG_PREFIX })];
    return parts.map(([key, packed]) => [Number(key.slice(OLD_LOG_PREFIX.length)), packed]);
  }
}

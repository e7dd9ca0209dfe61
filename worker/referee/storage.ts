import { advance, begin, type Progress } from '../../src/lib/engine/advance';
import { decodeLog, encodeLog, inputsBetween, type Input } from '../../src/lib/engine/log';
import { rulesOf } from '../games';
import { nestContest, type ContestId } from '../store/runs';
import type { Run } from './run';

const LOG_PREFIX = 'log:';
const TICK_DIGITS = 8;

/** A chunk's inputs are filed under the tick at which it ends, padded so that keys sort. */
const logKey = (to: number): string => LOG_PREFIX + String(to).padStart(TICK_DIGITS, '0');

/** A run under its stored field names, which every release must be able to read. */
type SavedRun = Omit<Run, 'playerId' | 'contest' | 'verdict'> &
  ContestId & { player: string; outcome: Run['verdict'] };

interface Cache {
  build: string;
  progress: Progress;
}

/** A referee's storage. Every call is synchronous, so the writes of one request commit together. */
export class RunStorage {
  constructor(
    private readonly kv: SyncKvStorage,
    private readonly build: string,
  ) {}

  run(): Run | undefined {
    const saved = this.kv.get<SavedRun>('run');
    if (!saved) return undefined;
    const { player, outcome, ...run } = saved;
    return { ...nestContest(run), playerId: player, verdict: outcome };
  }

  save({ playerId, contest, verdict, ...run }: Run): void {
    this.kv.put<SavedRun>('run', { ...run, ...contest, player: playerId, outcome: verdict });
  }

  /** The inputs of ticks `from ≤ tick < to`. */
  inputs(from: number, to: number): Input[] {
    const chunks = this.kv.list<string>({ prefix: LOG_PREFIX, startAfter: logKey(from) });
    const inputs = [...chunks].flatMap(([, packed]) => decodeLog(packed));
    return inputsBetween(inputs, from, to);
  }

  /** A copy of the game's state. After a deploy its shape may differ, so it is rebuilt from the log. */
  progress(run: Run): Progress {
    const cache = this.kv.get<Cache>('cache');
    if (cache?.build === this.build) return cache.progress;
    const rules = rulesOf(run);
    const progress = begin(rules, run.setup, run.version);
    advance(rules, progress, this.inputs(0, run.tick), run.tick);
    return progress;
  }

  append(run: Run, inputs: readonly Input[], progress: Progress): void {
    if (inputs.length > 0) this.kv.put(logKey(run.tick), encodeLog(inputs));
    this.kv.put<Cache>('cache', { build: this.build, progress });
    this.save(run);
  }
}

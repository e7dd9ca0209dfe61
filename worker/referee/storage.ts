import { advance, begin, type Progress } from '../../src/lib/engine/advance';
import { decodeLog, encodeLog, inputsBetween, type Input } from '../../src/lib/engine/log';
import { rulesOf } from '../games';
import { logFault } from '../log';
import { ContestId } from '../store/runs';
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
  /** A finished run that the storage has refused. It is read from here, so that it can go on to D1. */
  #unsaved: SavedRun | undefined;

  constructor(
    private readonly durable: DurableObjectStorage,
    private readonly build: string,
  ) {}

  get isSaved(): boolean {
    return !this.#unsaved;
  }

  run(): Run | undefined {
    const saved = this.#read();
    if (!saved) return undefined;
    const { player, outcome, ...run } = saved;
    delete run.play;
    return { ...run, contest: ContestId.parse(run), playerId: player, verdict: outcome };
  }

  save({ playerId, contest, verdict, ...run }: Run, play = this.#play()): void {
    this.#write({ ...run, ...contest, player: playerId, outcome: verdict, play });
  }

  retrySave(): void {
    if (this.#unsaved) this.#write(this.#unsaved);
  }

  async free(): Promise<void> {
    await this.durable.deleteAll();
    this.#unsaved = undefined;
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

  #read(): SavedRun | undefined {
    return structuredClone(this.#unsaved) ?? this.durable.kv.get<SavedRun>(KEY);
  }

  #write(saved: SavedRun): void {
    try {
      this.durable.kv.put(KEY, saved);
      this.#unsaved = undefined;
    } catch (cause) {
      // Play that was not stored must not be acknowledged, or its page would never send it again.
      if (!saved.outcome) throw cause;
      this.#unsaved = saved;
      logFault('unavailable', { part: 'storage', cause: String(cause) });
    }
  }

  #play(): Play {
    return this.#read()?.play ?? { log: this.#oldLog() };
  }

  #oldLog(): LogPart[] {
    const parts = [...this.durable.kv.list<string>({ prefix: OLD_LOG_PREFIX })];
    return parts.map(([key, packed]) => [Number(key.slice(OLD_LOG_PREFIX.length)), packed]);
  }
}

import { indexAt, type Input } from '../../engine/log';
import type { Replay, Rules } from '../../engine/rules';
import { MS_PER_TICK, TICKS_PER_SECOND } from '../../engine/time';
import { plain } from '../../kit/detail';
import { loadModeFor } from '../../games/catalog';
import type { Game } from '../../kit/game';
import { loadRules } from '../play/open-run';
import { FixedTimestep, TURNS_PER_SECOND } from '../play/timestep';
import { Presenter } from '../play/presenter.svelte';
import { SeekableReplay } from './seekable-replay';
import { Timeline } from './timeline';

const LONGEST_FRAME_MS = 250;
/** While playing, the stats, the slider and the inputs are redrawn together, for one layout. */
const REPORT_EVERY_MS = { usual: 100, plain: 250 };
/** Faster than this, effects are only noise. */
const LOUDEST_SPEED = 2;
/** A log does not tell how long the rules waited for the player, so each wait is shown for this long. */
const WAIT_TICKS = 36;

/** Plays a finished run back, through the same rules that scored it. */
export class Playback {
  playing = $state(false);
  muted = $state(true);
  speed = $state(1);
  readonly presenter: Presenter;
  readonly ticksPerSecond: number;
  readonly timeline: Timeline;

  readonly #run: SeekableReplay;
  readonly #timestep = new FixedTimestep();
  /** How far to move the effects on at the next frame, for steps taken while paused. */
  #steppedMs = 0;
  #reportedTick = $state(0);
  #unreportedMs = 0;
  #restedMs = 0;
  #waitedTicks = 0;

  /** Starts playing at once. Rejects with `InvalidLog` if the replay does not verify. */
  static async open(game: Game, replay: Replay): Promise<Playback> {
    const mode = await loadModeFor(game, replay.setup);
    const playback = new Playback(mode, replay, await loadRules(mode, replay.version));
    playback.playing = true;
    return playback;
  }

  private constructor(
    readonly game: Game,
    readonly replay: Replay,
    rules: Rules,
  ) {
    const inTurns = game.rules.clock === 'turns';
    this.ticksPerSecond = inTurns ? TURNS_PER_SECOND : TICKS_PER_SECOND;
    this.#run = SeekableReplay.verified(rules, replay);
    this.timeline = new Timeline(replay, inTurns, game.leadInTicks?.(this.#run.view) ?? 0);
    // A replay has no panel to keep up to date.
    this.presenter = new Presenter({ ...game, Panel: undefined });
    this.#read();
  }

  /** Always exact, though components that read it are not woken for every tick that is played. */
  get tick(): number {
    void this.#reportedTick;
    return this.#run.tick;
  }

  get finished(): boolean {
    return this.tick === this.replay.ticks;
  }

  /** The last `count` inputs played, each with its place in the log. */
  latestInputs(count: number): { place: number; input: Input }[] {
    const end = indexAt(this.replay.inputs, this.tick);
    const start = Math.max(0, end - count);
    return this.replay.inputs.slice(start, end).map((input, at) => ({ place: start + at, input }));
  }

  toggle(): void {
    if (this.finished) this.seek(0);
    this.playing = !this.playing;
    this.#read();
  }

  seek(tick: number): void {
    this.presenter.resetScene();
    this.#run.seek(tick);
    this.#unreportedMs = Infinity;
    this.#read();
  }

  step(way: 1 | -1): void {
    this.playing = false;
    if (way < 0) return this.seek(this.tick - 1);
    this.#play(1);
    this.#steppedMs += (MS_PER_TICK * TICKS_PER_SECOND) / this.ticksPerSecond;
  }

  frame(ctx: CanvasRenderingContext2D, elapsedMs: number): void {
    const shownMs = Math.min(elapsedMs, LONGEST_FRAME_MS) * this.speed;
    if (this.playing) {
      this.#unreportedMs += elapsedMs;
      const beats = this.#timestep.beatsIn((shownMs * this.ticksPerSecond) / TICKS_PER_SECOND);
      if (this.game.rules.waits) this.#playWithWaits(beats);
      else this.#play(beats);
    }
    const effectsMs = this.playing || this.finished ? shownMs : this.#steppedMs;
    this.#steppedMs = 0;
    this.presenter.draw(ctx, this.playing ? this.#timestep.between : 0, effectsMs);
  }

  /** Like `frame`, but starts over once the end has been on show for `restMs`. */
  loop(ctx: CanvasRenderingContext2D, elapsedMs: number, restMs: number): void {
    this.#restedMs = this.finished ? this.#restedMs + elapsedMs : 0;
    if (this.#restedMs > restMs) this.toggle();
    this.frame(ctx, elapsedMs);
  }

  #playWithWaits(beats: number): void {
    for (let beat = 0; beat < beats; beat++) {
      if (this.game.rules.waits!(this.#run.state) && ++this.#waitedTicks < WAIT_TICKS) continue;
      this.#waitedTicks = 0;
      this.#play(1);
    }
  }

  #play(ticks: number): void {
    this.presenter.audible = !this.muted && this.speed <= LOUDEST_SPEED;
    this.#run.playTo(this.tick + ticks, this.presenter.react);
    this.#read();
  }

  #read(): void {
    const { view, score } = this.#run;
    if (this.finished) this.playing = false;
    const early = this.#unreportedMs < REPORT_EVERY_MS[plain ? 'plain' : 'usual'];
    if (this.playing && early) return this.presenter.updatePicture(view);
    this.presenter.update(view, score);
    this.#reportedTick = this.#run.tick;
    this.#unreportedMs = 0;
  }
}

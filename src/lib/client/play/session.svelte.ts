import type { Controller } from '../../kit/controls';
import type { Game } from '../../kit/game';
import { isTabStale } from '../device/updates';
import { GestureBuffer } from '../input/gestures';
import { aliasOf, roster } from '../player/players.svelte';
import type { Rival } from '../replay/rival';
import { challengeOf, RANKED, type RunRequest } from '../run/request';
import type { Run } from '../run/run';
import { forgetRun, saveRun } from '../run/saved';
import { ApiError } from '../server/api';
import type { Uploader } from '../server/chunk-uploader';
import { runToRestore, startUploader } from '../server/outbox.svelte';
import { LocalMatch } from './local-match';
import type { Match, MatchHost } from './match';
import {
  catchUpWithReferee,
  loadPlayableRun,
  loadRules,
  startPractice,
  startRefereed,
} from './open-run';
import { Presenter } from './presenter.svelte';
import { RemoteMatch } from './remote-match';
import { claimRun, isClaimedElsewhere } from './tabs';

export type Phase =
  | 'title'
  | 'loading'
  /** The site has had a release since this tab loaded. */
  | 'stale'
  | 'start_failed'
  | 'in_other_tab'
  | 'countdown'
  | 'playing'
  | 'paused'
  | 'over';

/** One visit to a game's page: which screen is up, and the run behind it. */
export class Session {
  phase: Phase = $state('title');
  request: RunRequest = $state.raw(RANKED);
  rival: Rival | null = $state.raw(null);
  match: Match | null = $state.raw(null);
  /** The game's own object for this run, which its controller, scene and panel share. */
  live: unknown = $state.raw();
  askingToEnd = $state(false);
  /** What the server said when it would not start a run; null if it did not answer. */
  startError: ApiError | null = $state.raw(null);
  readonly hands = new GestureBuffer();
  readonly presenter: Presenter;

  /** The run that was last on this page, which `takeOver` gets back from another tab. */
  #runId = '';
  #controller: Controller<unknown> = () => [];
  #uploader: Uploader | null = null;
  #endClaim: (() => void) | null = null;
  #closed = false;

  constructor(readonly game: Game) {
    this.presenter = new Presenter(game);
  }

  get underWay(): boolean {
    return this.phase === 'countdown' || this.phase === 'playing' || this.phase === 'paused';
  }

  /** Opens the page for a player: at their saved run if they have one, else at what `link` asks for. */
  open(playerKey: string, link?: RunRequest): void {
    if (this.underWay) return;
    const saved = runToRestore(this.game.rules.id, playerKey, link);
    if (saved) void this.#restore(saved).catch((error) => this.#fail(error));
    else if (link?.mode === 'challenge') void this.play(link);
    else if (link) this.request = link;
  }

  /** Goes on with a run that an earlier visit left unfinished, or awaiting its verdict. */
  async #restore(saved: Run): Promise<void> {
    this.phase = 'loading';
    // The run goes on even if its rival cannot be had.
    await this.#loadRival(saved.request).catch(console.warn);
    if (saved.endedAt !== null) return this.#showRun(saved);
    this.#runId = saved.id;
    if (await isClaimedElsewhere(saved.id)) this.phase = 'in_other_tab';
    else await this.#showRun(await loadPlayableRun(this.game, saved.id));
  }

  async takeOver(): Promise<void> {
    this.phase = 'loading';
    try {
      const saved = await loadPlayableRun(this.game, this.#runId);
      const isOpen = saved?.endedAt === null;
      await this.#showRun(isOpen ? await catchUpWithReferee(this.game, saved) : undefined);
    } catch (error) {
      this.#fail(error);
    }
  }

  /** Starts a run. With no request, it is one like the last. */
  async play(request = this.request): Promise<void> {
    this.request = request;
    if (request.mode === 'practice') return this.practise();
    this.phase = 'loading';
    if (await isTabStale()) {
      this.phase = 'stale';
      return;
    }
    try {
      await this.#loadRival(request);
      await this.#start(await startRefereed(this.game, roster.currentKey, request));
    } catch (error) {
      this.#fail(error);
    }
  }

  practise(): Promise<void> {
    this.rival = null;
    return this.#start(startPractice(this.game, roster.currentKey, this.request));
  }

  /** Call it whenever the player looks away. In a game whose clock cannot stop, it only saves. */
  pause(): void {
    this.hands.clear();
    if (!this.underWay) return;
    this.match?.pause();
    if (this.match?.pausable) this.phase = 'paused';
  }

  resume(): void {
    if (this.phase !== 'paused') return;
    if (this.game.rules.clock === 'pausable') this.phase = 'countdown';
    else this.startPlaying();
  }

  startPlaying(): void {
    // Presses made during the countdown are dropped, but what is still held goes on counting.
    this.hands.take();
    this.#controller = this.game.controls.createController(this.live);
    this.match?.resume();
    this.phase = 'playing';
  }

  askToEnd(): void {
    this.pause();
    this.askingToEnd = true;
  }

  answerEnd(confirmed: boolean): void {
    this.askingToEnd = false;
    if (confirmed) this.match?.quit();
    else this.resume();
    this.#readMatch();
  }

  /** Leaves the run saved, to be continued on a later visit. */
  close(): void {
    this.pause();
    this.#releaseRun();
    this.#closed = true;
  }

  /** Plays the time since the last frame, then draws. */
  frame(ctx: CanvasRenderingContext2D, elapsedMs: number): void {
    const { match } = this;
    if (!match) return;
    if (this.phase === 'playing') {
      match.frame(elapsedMs);
      this.#readMatch();
    }
    this.presenter.draw(ctx, match.between, elapsedMs);
  }

  #fail(error: unknown): void {
    this.startError = error instanceof ApiError ? error : null;
    this.phase = this.startError?.detail.code === 'stale_client' ? 'stale' : 'start_failed';
  }

  async #loadRival(request: RunRequest): Promise<void> {
    this.rival = null;
    const challenge = challengeOf(request);
    if (!challenge) return;
    const { loadRival } = await import('../replay/rival');
    this.rival = await loadRival(this.game, challenge);
  }

  async #start(run: Run): Promise<void> {
    await this.#showRun(run);
    // If the focus left while the run was being fetched, no blur event will come to pause it.
    if (document.hasFocus()) this.resume();
  }

  /** Puts a run on the page, paused if its clock can stop. With no run, shows the title screen. */
  async #showRun(run: Run | undefined): Promise<void> {
    const rules = run && (await loadRules(this.game, run.version));
    if (this.#closed) return;
    this.phase = run ? 'paused' : 'title';
    if (!run || !rules) return;
    this.request = run.request;
    this.#runId = run.id;
    this.#uploader = run.refereed && run.endedAt === null ? startUploader(run) : null;
    this.live = this.game.createLive?.(aliasOf(run.playerKey));
    this.presenter.resetScene(this.live);
    const host: MatchHost = {
      actions: (view) => this.#controller(view, this.hands.take()),
      emit: this.presenter.react,
      save: (now) => (now.refereed || now.endedAt === null ? saveRun(now) : forgetRun(now.id)),
      send: () => this.#uploader?.flush(),
    };
    this.match =
      run.kind === 'remote'
        ? new RemoteMatch(this.game.follower!, run, host)
        : new LocalMatch(rules, run, host);
    this.#endClaim = claimRun(run.id, () => {
      this.#uploader?.stop();
      this.#releaseRun();
      this.askingToEnd = false;
      this.phase = 'in_other_tab';
    });
    this.match.pause();
    if (!this.match.pausable) this.startPlaying();
    this.#readMatch();
  }

  #readMatch(): void {
    const { match } = this;
    if (!match) return;
    this.rival?.run.playTo(match.run.tick);
    this.presenter.update(match.view, match.run.score, this.rival?.run);
    if (!match.over) return;
    this.#releaseRun();
    this.askingToEnd = false;
    this.phase = 'over';
  }

  #releaseRun(): void {
    this.#endClaim?.();
    this.#endClaim = null;
  }
}

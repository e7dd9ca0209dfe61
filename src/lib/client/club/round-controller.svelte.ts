import type { Racer } from '../../kit/club';
import { CLAIM_MS, START_ALLOWANCE_MS } from '../../protocol/club-limits';
import { placesFor } from '../../protocol/club-places';
import type { Round } from '../../protocol/club-schemas';
import { now } from '../device/clock';
import type { Session } from '../play/session.svelte';
import { StageController } from '../play/stage-controller.svelte';
import type { RunRequest } from '../run/request';
import type { Run } from '../run/run';
import { forgetRun } from '../run/saved';
import { withJitter } from '../server/backoff';
import { runToRestore } from '../server/outbox.svelte';
import type { ClubGame } from './games';
import { MoveSocket } from './move-socket';
import { deadlineOf, phaseOf, raceOf, type RaceRow } from './race';
import type { ClubRoom } from './room.svelte';
import { claimOf, createRoundSession, lastTickOf } from './round-session';

const RETRY_MS = { first: 2000, longest: 8000 };
/** A start that has had no answer for this long may be lost. Its answer still counts if it comes. */
const UNANSWERED_MS = 20_000;
/** The referee counts only the turns that reach it in time, so an outage must find few unsent. */
const SEND_TURNS_MS = 15_000;
const LAST_SEND_LEFT_MS = 5000;

export interface RoundEvents {
  onbusy(underWay: boolean): void;
  /** `run` is the finished run that was on the screen, if there was one. */
  onleave(run?: Run): void;
}

/** A member's runs in one round: it starts them, keeps their clock, and ends them on time. */
export class RoundController extends StageController {
  readonly session: Session;
  readonly isSolo = false;
  override readonly isLive: boolean;
  /** The member's finished runs before the one on the screen. */
  playedBefore = $state(0);

  readonly #request: RunRequest;
  readonly #moves = new MoveSocket((runId) => this.room.moveAddress(runId));
  /** When the member's time in a live round is up, by this device's clock. */
  #playUntil = Infinity;
  /** The next run to appear starts at once: a live round has had its countdown. */
  #startsAtOnce = false;
  #tries = 0;
  #retryAt = Infinity;
  #sendAt = 0;
  #lastClaim = { at: -Infinity, text: '' };
  /** A secret run takes a moment to end, and must be told to only once. */
  #endedRun: Run | undefined;
  #takenRun: Run | undefined;
  #isClosed = false;

  constructor(
    private readonly room: ClubRoom,
    private readonly loaded: ClubGame,
    /** The round as it was first heard of. */
    private readonly first: Round,
    private readonly events: RoundEvents,
  ) {
    super();
    this.isLive = !!first.seconds;
    this.#request = { mode: 'round', round: first.id };
    this.playedBefore = room.played(first.id);
    this.session = createRoundSession(
      loaded,
      {
        racers: () => this.#racers,
        isTimeUp: () => this.#isTimeUp,
      },
      this.#moves,
    );
    if (!this.isLive) void room.refreshResults(first.id);
  }

  get round(): Round {
    return this.room.round(this.first.id) ?? this.first;
  }

  readonly rows: RaceRow[] = $derived.by(() => {
    const { club, results, claims } = this.room;
    return raceOf(this.round, club?.members ?? [], results[this.first.id], claims);
  });

  readonly #racers: Racer[] = $derived.by(() => {
    // The last to be under way are the slowest, so only those with a place are named.
    const named = this.round.calm ? [] : placesFor(this.rows, this.room.viewer).known;
    return this.rows.flatMap((row) => {
      const { id, playing } = row;
      const { spot, round } = this.room.claims[id] ?? {};
      const isShown = playing && round === this.first.id && id !== this.room.you?.id;
      return isShown && spot ? { id, name: named.includes(row) ? row.name : '', spot } : [];
    });
  });

  protected get watched(): unknown[] {
    return [this.room.now, this.round];
  }

  protected get playsTune(): boolean {
    return this.session.phase === 'playing';
  }

  get secondsToOpen(): number {
    return Math.max(0, Math.ceil((Date.parse(this.round.opensAt) - this.room.now) / 1000));
  }

  /** How long the member may still play. In a live round that counts from their first deal. */
  get leftMs(): number {
    const { seconds, endedAt } = this.round;
    const untilClose = deadlineOf(this.round) - this.room.now;
    if (endedAt) return 0;
    if (!seconds) return untilClose;
    if (this.#playUntil < Infinity) return this.#playUntil - now();
    return Math.min(seconds * 1000, untilClose + START_ALLOWANCE_MS);
  }

  /** Whether the member can have another word, or another attempt. */
  get hasNext(): boolean {
    const { room, round } = this;
    // Whoever has begun keeps their own time, which can outlast the round's.
    const hasOwnTime = this.#playUntil < Infinity && this.leftMs > 0;
    return (
      (hasOwnTime || phaseOf(round, room.now) === 'open') && room.played(round.id) < round.attempts
    );
  }

  /** Goes on with the member's saved run, or asks for a new one. */
  begin(): void {
    const { room, session, round } = this;
    this.playedBefore = room.played(round.id);
    this.#startsAtOnce = this.isLive;
    const saved = runToRestore(session.game.rules.id, room.key, this.#request);
    if (saved?.endedAt === null) session.open(room.key, this.#request);
    else void this.#askForRun();
  }

  leave(): void {
    this.events.onleave(this.session.phase === 'over' ? this.run : undefined);
  }

  override update(): void {
    if (this.#isClosed) return;
    if (this.round.cancelled) return this.#cancel();
    if (this.session.underWay) this.#play(this.run!);
    else if (this.isLive) this.#startLive();
    super.update();
  }

  override close(): void {
    this.#isClosed = true;
    super.close();
    this.#moves.close();
    this.room.activity = 'watching';
  }

  protected onRunChange(_run: Run | undefined, over: boolean): void {
    const { underWay, game } = this.session;
    const playing = game.rules.clock === 'referee' ? 'guessing' : 'playing';
    this.room.activity = underWay ? playing : 'watching';
    this.events.onbusy(underWay);
    if (over) this.room.notePlayed(this.first.id, this.playedBefore + 1);
  }

  get #isTimeUp(): boolean {
    const lastTick = lastTickOf(this.round, this.session.game);
    return this.leftMs <= 0 || (this.run?.tick ?? 0) >= lastTick;
  }

  async #askForRun(): Promise<void> {
    const tries = ++this.#tries;
    this.#retryAt = now() + withJitter(UNANSWERED_MS);
    await this.session.play(this.#request);
    if (tries !== this.#tries) return;
    const delayMs = Math.min(RETRY_MS.first * 2 ** (tries - 1), RETRY_MS.longest);
    this.#retryAt = now() + withJitter(delayMs);
  }

  #startLive(): void {
    const { phase, canRetry } = this.session;
    if (phase === 'title' && phaseOf(this.round, this.room.now) !== 'countdown') this.begin();
    if (phase === 'loading') return;
    this.isStartSlow = phase === 'start_failed' && this.leftMs > 0 && canRetry;
    if (this.isStartSlow && now() >= this.#retryAt) this.begin();
  }

  #play(run: Run): void {
    const { session } = this;
    if (run !== this.#takenRun) this.#takeRun(run);
    // Once the referee has refused or ended a run, more play can win nothing.
    const isDecided = run.kind === 'local' && (!run.refereed || this.upload?.state === 'judged');
    if (this.#isTimeUp || isDecided) return this.#end(run);
    if (this.#startsAtOnce) {
      this.#startsAtOnce = false;
      if (run.tick > 0) session.resume();
      else if (session.phase !== 'playing') session.startPlaying();
    }
    if (session.game.rules.clock === 'turns') this.#sendTurns();
    if (this.isLive) this.#claim();
  }

  #takeRun(run: Run): void {
    this.#takenRun = run;
    [this.#tries, this.#retryAt, this.isStartSlow] = [0, Infinity, false];
    // A later word or attempt does not wind the clock back.
    if (run.playUntil) this.#playUntil = run.playUntil = Math.min(run.playUntil, this.#playUntil);
    this.#planSend();
  }

  #end(run: Run): void {
    if (run === this.#endedRun) return;
    this.#endedRun = run;
    this.session.answerEnd(true);
  }

  #sendTurns(): void {
    if (now() < this.#sendAt) return;
    // A turn-based run has no clock to stop, so this only saves and sends.
    this.session.match!.pause();
    this.#planSend();
  }

  #planSend(): void {
    const untilLast = this.leftMs - LAST_SEND_LEFT_MS;
    const untilNext = this.isLive ? SEND_TURNS_MS : Infinity;
    this.#sendAt = now() + (untilLast > 0 ? Math.min(untilNext, untilLast) : Infinity);
  }

  #claim(): void {
    const gapMs = this.loaded.spotOf ? CLAIM_MS.spot : CLAIM_MS.score;
    if (now() - this.#lastClaim.at < gapMs) return;
    const claim = claimOf(this.session, this.loaded, this.round);
    const text = JSON.stringify(claim);
    if (text === this.#lastClaim.text) return;
    this.room.claim(claim);
    this.#lastClaim = { at: now(), text };
  }

  #cancel(): void {
    this.close();
    if (this.session.runId) forgetRun(this.session.runId);
    this.events.onleave();
  }
}

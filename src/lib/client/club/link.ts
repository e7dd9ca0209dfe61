// Keeps a club's page up to date: by a socket where one can be had, and meanwhile by polling.
import { POLL_MS } from '../../protocol/club-limits';
import type { Claim, ClubNews } from '../../protocol/club-schemas';
import { CLOSE_CODES, PING, PONG } from '../../protocol/club-socket';
import { errorCodeOf, isFinal, route, send } from '../server/api';
import { withJitter } from '../server/backoff';

/** A socket that has not opened by then may never do so. */
const FIRST_POLL_MS = 1500;
const PING_MS = 8000;
const FIRST_RETRY_MS = 1000;
const LONGEST_RETRY_MS = 120_000;
/** A page that is left open must not use up the day's requests, so after so long it polls seldom. */
const IDLE = { afterMs: 30 * 60_000, pollMs: 30_000 };

export interface LinkHost {
  key: string;
  /** It can change. */
  code(): string;
  hear(news: ClubNews): void;
  reached(isReached: boolean): void;
  /** The server no longer takes this player for a member at this code. */
  refused(): void;
}

export class ClubLink {
  #socket: WebSocket | undefined;
  #claim: Claim | undefined;
  #retryMs = FIRST_RETRY_MS;
  #usedAt = Date.now();
  #isClosed = false;
  /** Counts tries at a socket, so that a slow ticket for an earlier one is dropped. */
  #tries = 0;
  readonly #timers: Partial<Record<'poll' | 'retry' | 'ping', ReturnType<typeof setTimeout>>> = {};

  constructor(private readonly host: LinkHost) {
    this.reconnect();
  }

  get #isOpen(): boolean {
    return this.#socket?.readyState === 1;
  }

  /** Starts afresh, as when the network has come back. */
  reconnect(): void {
    this.#retryMs = FIRST_RETRY_MS;
    this.#drop();
    this.#after('poll', FIRST_POLL_MS, () => this.#poll());
    void this.#connect();
  }

  /** Somebody is at the page, or a round has begun. */
  wake(): void {
    const wasIdle = this.#isIdle;
    this.#usedAt = Date.now();
    if (wasIdle) void this.#poll();
  }

  claim(claim: Claim): void {
    if (this.#isOpen) this.#socket!.send(JSON.stringify(claim));
    else this.#claim = claim;
  }

  close(): void {
    this.#isClosed = true;
    this.#drop();
    for (const timer of Object.values(this.#timers)) clearTimeout(timer);
  }

  get #isIdle(): boolean {
    return Date.now() - this.#usedAt > IDLE.afterMs;
  }

  async #connect(): Promise<void> {
    const attempt = ++this.#tries;
    const { key } = this.host;
    const code = this.host.code();
    try {
      const { ticket } = await send(route('POST /clubs/{code}/tickets', { key, params: { code } }));
      if (this.#isClosed || attempt !== this.#tries) return;
      const origin = location.origin.replace(/^http/, 'ws');
      this.#listenTo(new WebSocket(`${origin}/api/clubs/${code}/live?ticket=${ticket}`));
    } catch {
      if (attempt === this.#tries) this.#fallBack();
    }
  }

  #listenTo(socket: WebSocket): void {
    this.#socket = socket;
    let isSilent = false;
    // A phone that changes network leaves its socket open, and deaf.
    const ping = (): void => {
      if (isSilent || !this.#isOpen) return this.#fallBack();
      // Only a socket that has lasted counts as working, or a proxy's hang-ups would cause a storm.
      this.#retryMs = FIRST_RETRY_MS;
      isSilent = true;
      socket.send(PING);
      this.#after('ping', PING_MS, ping);
    };
    this.#after('ping', PING_MS, ping);
    // When workerd closes a socket that has never sent anything, it holds the line for 10 s more.
    socket.onopen = () => socket.send(PING);
    socket.onmessage = ({ data }: MessageEvent<string>) => {
      isSilent = false;
      if (data === PONG) return;
      this.host.reached(true);
      this.host.hear(JSON.parse(data) as ClubNews);
    };
    socket.onclose = ({ code }) => {
      // Polling at once would count as a guess at the code, from every page of a deleted club.
      if (code === CLOSE_CODES.notMember) return this.host.refused();
      if (code === CLOSE_CODES.tooMany) this.#retryMs = LONGEST_RETRY_MS;
      this.#fallBack();
    };
  }

  #fallBack(): void {
    this.#drop();
    this.#after('poll', 0, () => this.#poll());
    this.#after('retry', withJitter(this.#retryMs), () => this.#connect());
    this.#retryMs = Math.min(2 * this.#retryMs, LONGEST_RETRY_MS);
  }

  #drop(): void {
    clearTimeout(this.#timers.ping);
    clearTimeout(this.#timers.retry);
    if (!this.#socket) return;
    this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = undefined;
  }

  async #poll(): Promise<void> {
    if (this.#isOpen) return;
    this.#after('poll', this.#isIdle ? IDLE.pollMs : POLL_MS, () => this.#poll());
    if (document.hidden) return;
    const { host } = this;
    const asked = { key: host.key, params: { code: host.code() }, body: { claim: this.#claim } };
    this.#claim = undefined;
    try {
      const news = await send(route('POST /clubs/{code}/polls', asked));
      if (this.#isClosed || this.#isOpen) return;
      host.reached(true);
      host.hear(news);
    } catch (error) {
      if (this.#isClosed || this.#isOpen) return;
      if (isFinal(error) || errorCodeOf(error) === 'rate_limited') host.refused();
      else host.reached(false);
    }
  }

  #after(name: 'poll' | 'retry' | 'ping', ms: number, work: () => unknown): void {
    clearTimeout(this.#timers[name]);
    if (!this.#isClosed) this.#timers[name] = setTimeout(work, ms);
  }
}

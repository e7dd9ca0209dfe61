import { DurableObject } from 'cloudflare:workers';
import {
  MAX_MESSAGE_LENGTH,
  MAX_SOCKETS_PER_MEMBER,
  MESSAGE_RATE,
  POLL_MS,
} from '../../src/lib/protocol/club-limits';
import { Claim, type ClubNews } from '../../src/lib/protocol/club-schemas';
import { CLOSE_CODES, PING, PONG } from '../../src/lib/protocol/club-socket';
import type { Env } from '../env';
import { logFault } from '../log';
import { NewsDesk, type Change } from './news';

/** Running scores, and who is here, are gathered for this long and sent together. */
const RELAY_MS = 250;
/** So are changes in D1, for longer, since each batch of them is read again. */
const READ_MS = 700;
const RETRY_MS = 5000;
/** A page that polls is here until it has missed a few turns. */
const POLLER_MS = 3 * POLL_MS;

interface Seat {
  member: string;
  openedAt: number;
}

const seatOf = (socket: WebSocket): Seat => socket.deserializeAttachment() as Seat;

function parseClaim(message: string): Claim | undefined {
  try {
    return Claim.parse(JSON.parse(message));
  } catch {
    return undefined;
  }
}

/**
 * Makes a club prompt: it relays to its members' pages who is here, their running scores, and what
 * has changed in D1. It stores nothing, and while nothing happens it hibernates and costs nothing.
 */
export class Club extends DurableObject<Env> {
  readonly #desk = new NewsDesk(this.env.DB);
  readonly #claims = new Map<string, Claim>();
  readonly #polledAt = new Map<string, number>();
  readonly #messageCounts = new Map<WebSocket, number>();
  readonly #timers = new Set<string>();
  #unsentClaims: Record<string, Claim> = {};
  #hereAsSent = '';

  constructor(ctx: DurableObjectState, env: Env) {
    super(ctx, env);
    ctx.setWebSocketAutoResponse(new WebSocketRequestResponsePair(PING, PONG));
  }

  /** Takes a socket whose ticket the Worker has checked. */
  async fetch(request: Request): Promise<Response> {
    const { club = '', member = '' } = Object.fromEntries(new URL(request.url).searchParams);
    const own = this.#sockets(member).sort((a, b) => seatOf(b).openedAt - seatOf(a).openedAt);
    for (const oldest of own.slice(MAX_SOCKETS_PER_MEMBER - 1)) {
      oldest.close(CLOSE_CODES.tooMany, `A member has at most ${MAX_SOCKETS_PER_MEMBER} sockets.`);
    }
    const { 0: theirs, 1: ours } = new WebSocketPair();
    this.ctx.acceptWebSocket(ours, [member]);
    ours.serializeAttachment({ member, openedAt: Date.now() } satisfies Seat);
    // It listens first, so that no change falls between the reading and the listening.
    await this.#desk.everything(club).then(
      (news) => this.#send(this.#withPresence(news), member),
      () => ours.close(CLOSE_CODES.tryAgain, 'The database is not answering.'),
    );
    this.#relaySoon();
    return new Response(null, { status: 101, webSocket: theirs });
  }

  /** For a page with no socket. */
  async poll(club: string, member: string, claim?: Claim): Promise<ClubNews> {
    this.#polledAt.set(member, Date.now());
    if (claim) this.#takeClaim(member, claim);
    this.#relaySoon();
    return this.#withPresence(await this.#desk.everything(club));
  }

  async changed(club: string, change: Change): Promise<void> {
    if (change.reseated) for (const socket of this.#sockets(change.reseated)) this.#showOut(socket);
    // A page that is about to connect must not be told what was true before.
    if (!change.round || this.#here().length === 0) this.#desk.forget();
    if (this.#here().length === 0) return;
    this.#desk.note(change);
    if (change.urgent) await this.#sendChanges(club);
    else this.#after('read', READ_MS, () => this.#sendChanges(club));
  }

  webSocketMessage(socket: WebSocket, message: string | ArrayBuffer): void {
    const count = (this.#messageCounts.get(socket) ?? 0) + 1;
    this.#messageCounts.set(socket, count);
    const { messages, seconds } = MESSAGE_RATE;
    this.#after('count', seconds * 1000, () => this.#messageCounts.clear());
    if (count > messages) {
      return socket.close(CLOSE_CODES.policy, `Send at most ${messages} messages in ${seconds} s.`);
    }
    if (typeof message !== 'string' || message.length > MAX_MESSAGE_LENGTH) {
      const reason = `A message is text of at most ${MAX_MESSAGE_LENGTH} characters.`;
      return socket.close(CLOSE_CODES.tooBig, reason);
    }
    const claim = parseClaim(message);
    if (!claim) return socket.close(CLOSE_CODES.policy, 'A message is JSON: {round, score}.');
    this.#takeClaim(seatOf(socket).member, claim);
    this.#relaySoon();
  }

  webSocketClose(): void {
    this.#relaySoon();
  }

  webSocketError(): void {
    this.#relaySoon();
  }

  #sockets(member?: string): WebSocket[] {
    return this.ctx.getWebSockets(member).filter(({ readyState }) => readyState === WebSocket.OPEN);
  }

  #here(): string[] {
    for (const [member, at] of this.#polledAt) {
      if (Date.now() - at > POLLER_MS) this.#polledAt.delete(member);
    }
    const connected = this.#sockets().map((socket) => this.ctx.getTags(socket)[0]!);
    return [...new Set([...connected, ...this.#polledAt.keys()])].sort();
  }

  #withPresence(news?: ClubNews): ClubNews {
    const claims = Object.fromEntries(this.#claims);
    return { ...news, here: this.#here(), claims, now: Date.now() };
  }

  #takeClaim(member: string, claim: Claim): void {
    this.#claims.set(member, claim);
    this.#unsentClaims[member] = claim;
  }

  #relaySoon(): void {
    this.#after('relay', RELAY_MS, () => {
      const here = this.#here();
      const news: ClubNews = {};
      if (here.join() !== this.#hereAsSent) news.here = here;
      if (Object.keys(this.#unsentClaims).length > 0) news.claims = this.#unsentClaims;
      [this.#hereAsSent, this.#unsentClaims] = [here.join(), {}];
      if (news.here || news.claims) this.#send(news);
      // Nothing says when a poller has gone.
      if (this.#polledAt.size > 0) this.#after('pollers', POLL_MS, () => this.#relaySoon());
    });
  }

  async #sendChanges(club: string): Promise<void> {
    if (!this.#desk.hasChanges) return;
    let news: ClubNews | undefined;
    try {
      news = await this.#desk.changes(club);
    } catch (cause) {
      logFault('unavailable', { part: 'club', cause: String(cause) });
      if (this.#here().length > 0) this.#after('read', RETRY_MS, () => this.#sendChanges(club));
      return;
    }
    if (!news || news.club) this.#keepOnly(new Set(news?.club!.members.map(({ id }) => id)));
    if (!news) return;
    this.#send({ ...news, now: Date.now() });
    if (this.#desk.hasChanges) this.#after('read', READ_MS, () => this.#sendChanges(club));
  }

  #keepOnly(members: Set<string>): void {
    for (const socket of this.#sockets()) {
      if (!members.has(seatOf(socket).member)) this.#showOut(socket);
    }
    for (const known of [this.#claims, this.#polledAt]) {
      for (const member of known.keys()) if (!members.has(member)) known.delete(member);
    }
  }

  #showOut(socket: WebSocket): void {
    socket.close(CLOSE_CODES.notMember, 'You are no longer in this club.');
  }

  #send(news: ClubNews, member?: string): void {
    const message = JSON.stringify(news);
    for (const socket of this.#sockets(member)) socket.send(message);
  }

  /** Does `work` after `ms`, unless work of that `name` is waiting already. */
  #after(name: string, ms: number, work: () => unknown): void {
    if (this.#timers.has(name)) return;
    this.#timers.add(name);
    setTimeout(() => {
      this.#timers.delete(name);
      work();
    }, ms);
  }
}

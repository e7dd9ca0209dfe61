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
import type { Seat } from '../store/members';
import { closeEarly } from '../store/round-times';
import { NewsDesk, type Change } from './news';

/** Running scores, and who is here, are gathered for this long and sent together. */
const RELAY_MS = 250;
/** So are changes in D1, for longer, since each batch of them is read again. */
const READ_MS = 700;
/** D1 can be out until midnight, so after a minute the pages are left to ask for themselves. */
const RETRY = { ms: 5000, times: 12 };
/**
 * A page that polls is here until it has missed a few turns. That is less than the 10 s of quiet
 * after which the object hibernates, so it forgets nobody who is here.
 */
const POLLER_MS = 3 * POLL_MS;
/** A round waits this long for its last player, whose page may only be reloading. */
const RETURN_MS = 5000;
/** Sockets are told at most this often that the pollers are still here. */
const RENEW_MS = 1000;

interface Attachment extends Seat {
  club: string;
  openedAt: number;
}

const seatOf = (socket: WebSocket): Attachment => socket.deserializeAttachment() as Attachment;

function parseClaim(message: string): Claim | undefined {
  try {
    return Claim.parse(JSON.parse(message));
  } catch {
    return undefined;
  }
}

/**
 * Makes a club prompt: it relays to its members' pages who is here, their running scores, and what
 * has changed in D1. It stores nothing. Cloudflare bills it for as long as a timer is pending, so
 * it sets one only when it has something to send.
 */
export class Club extends DurableObject<Env> {
  readonly #desk = new NewsDesk(this.env.DB);
  readonly #claims = new Map<string, Claim>();
  readonly #pollersUntil = new Map<string, number>();
  readonly #allowances = new WeakMap<WebSocket, { at: number; left: number }>();
  /** The sockets whose seats are yet to be checked. They hear nothing until then. */
  readonly #arriving = new Set<WebSocket>();
  readonly #timers = new Set<string>();
  #unsentClaims: Record<string, Claim> = {};
  #hereAsSent = '';
  #hereSentAt = -Infinity;
  #failedReads = 0;
  #dailyAt: number | undefined;

  constructor(ctx: DurableObjectState, env: Env) {
    super(ctx, env);
    ctx.setWebSocketAutoResponse(new WebSocketRequestResponsePair(PING, PONG));
  }

  /** Takes a socket whose ticket the Worker has checked. */
  async fetch(request: Request): Promise<Response> {
    const query = Object.fromEntries(new URL(request.url).searchParams);
    const { club = '', member = '', player = '' } = query;
    const own = this.#sockets(member).sort((a, b) => seatOf(b).openedAt - seatOf(a).openedAt);
    for (const oldest of own.slice(MAX_SOCKETS_PER_MEMBER - 1)) {
      oldest.close(CLOSE_CODES.tooMany, `A member has at most ${MAX_SOCKETS_PER_MEMBER} sockets.`);
    }
    const { 0: theirs, 1: ours } = new WebSocketPair();
    this.ctx.acceptWebSocket(ours, [member]);
    ours.serializeAttachment({ club, member, player, openedAt: Date.now() } satisfies Attachment);
    this.#arriving.add(ours);
    // It listens first, so that no change falls between the reading and the listening.
    await this.#desk.everything(club).then(
      (news) => this.#welcome(ours, news),
      () => this.#putOff(ours),
    );
    this.#arriving.delete(ours);
    this.#relaySoon();
    return new Response(null, { status: 101, webSocket: theirs });
  }

  /** For a page with no socket. */
  async poll(club: string, seat: Seat, claim?: Claim): Promise<ClubNews> {
    const { member } = seat;
    this.#pollersUntil.set(member, Date.now() + POLLER_MS);
    if (claim) this.#takeClaim(member, claim);
    if (Math.abs(Date.now() - this.#hereSentAt) >= RENEW_MS) this.#sendHere();
    else if (this.#here().join() !== this.#hereAsSent) this.#relaySoon();
    const news = this.#withPresence(await this.#desk.everything(club));
    return this.#desk.isSeated(seat) ? this.#desk.newsFor(member, news) : {};
  }

  async changed(club: string, change: Change): Promise<void> {
    // A page that is about to connect must not be told what was true before.
    if (!change.round || this.#here().length === 0) this.#desk.forget();
    if (this.#here().length === 0) return;
    this.#desk.note(change);
    if (change.urgent) await this.#sendChanges(club);
    else this.#after('read', READ_MS, () => this.#sendChanges(club));
  }

  /** A member has finished a daily. Only the pages that show its points need read anything. */
  dailyFinished(): void {
    this.#dailyAt = Date.now();
    this.#send({ dailyAt: this.#dailyAt });
  }

  webSocketMessage(socket: WebSocket, message: string | ArrayBuffer): void {
    const { messages, seconds } = MESSAGE_RATE;
    if (!this.#maySend(socket)) {
      return socket.close(CLOSE_CODES.policy, `Send at most ${messages} messages in ${seconds} s.`);
    }
    if (typeof message !== 'string' || message.length > MAX_MESSAGE_LENGTH) {
      const reason = `A message is text of at most ${MAX_MESSAGE_LENGTH} characters.`;
      return socket.close(CLOSE_CODES.tooBig, reason);
    }
    const claim = parseClaim(message);
    if (!claim) return socket.close(CLOSE_CODES.policy, 'A message is JSON: {round, score}.');
    this.#takeClaim(seatOf(socket).member, claim);
  }

  /** The runtime leaves a hibernatable socket half open until this side has closed it too. */
  webSocketClose(socket: WebSocket): void {
    socket.close(CLOSE_CODES.normal);
    this.#relaySoon();
    if (!this.#desk.finishedRound(this.#here())) return;
    const { club } = seatOf(socket);
    this.#after('close', RETURN_MS, () => this.#closeIfAllFinished(club));
  }

  webSocketError(): void {
    this.#relaySoon();
  }

  /**
   * A socket saves up what it does not use of its rate. A busy server or a stalled network delivers
   * many seconds' messages at once, and that must not look like a flood.
   */
  #maySend(socket: WebSocket): boolean {
    const { messages, seconds, mostSaved } = MESSAGE_RATE;
    const { at, left } = this.#allowances.get(socket) ?? {
      at: seatOf(socket).openedAt,
      left: messages,
    };
    const earned = (Math.max(0, Date.now() - at) * messages) / (seconds * 1000);
    const allowed = Math.min(left + earned, mostSaved);
    this.#allowances.set(socket, { at: Date.now(), left: allowed - 1 });
    return allowed >= 1;
  }

  #sockets(member?: string): WebSocket[] {
    return this.ctx.getWebSockets(member).filter(({ readyState }) => readyState === WebSocket.OPEN);
  }

  /** The members who have the club open, by socket or by polling. */
  #here(): string[] {
    for (const [member, until] of this.#pollersUntil) {
      if (Date.now() > until) this.#pollersUntil.delete(member);
    }
    const connected = this.#sockets().map((socket) => this.ctx.getTags(socket)[0]!);
    return [...new Set([...connected, ...this.#pollersUntil.keys()])].sort();
  }

  /** Nothing wakes the object when a poller has gone, so each page is told when to drop them. */
  #presence(): Required<Pick<ClubNews, 'here' | 'hereUntil'>> {
    const here = this.#here();
    const pollers = [...this.#pollersUntil].filter(([id]) => this.#sockets(id).length === 0);
    return { here, hereUntil: Object.fromEntries(pollers) };
  }

  #withPresence(news?: ClubNews): ClubNews {
    const claims = Object.fromEntries(this.#claims);
    return { ...news, ...this.#presence(), claims, dailyAt: this.#dailyAt, now: Date.now() };
  }

  #takeClaim(member: string, claim: Claim): void {
    this.#claims.set(member, claim);
    this.#unsentClaims[member] = claim;
    this.#relaySoon();
  }

  #sendHere(): void {
    const presence = this.#presence();
    [this.#hereAsSent, this.#hereSentAt] = [presence.here.join(), Date.now()];
    this.#send(presence);
  }

  #relaySoon(): void {
    if (this.#sockets().length === 0) return;
    this.#after('relay', RELAY_MS, () => {
      if (this.#here().join() !== this.#hereAsSent) this.#sendHere();
      if (Object.keys(this.#unsentClaims).length > 0) this.#send({ claims: this.#unsentClaims });
      this.#unsentClaims = {};
    });
  }

  async #sendChanges(club: string): Promise<void> {
    if (!this.#desk.hasChanges) return;
    let news: ClubNews | undefined;
    try {
      news = await this.#desk.changes(club);
    } catch (cause) {
      logFault('unavailable', { part: 'club', cause: String(cause) });
      return this.#readAgainLater(club);
    }
    this.#failedReads = 0;
    this.#dropUnseated();
    if (!news) return;
    this.#send({ ...news, now: Date.now() });
    if (news.results) await this.#closeIfAllFinished(club);
    if (this.#desk.hasChanges) this.#after('read', READ_MS, () => this.#sendChanges(club));
  }

  /** Only this object knows who is here. If it fails, the round ends at its time or by its host. */
  async #closeIfAllFinished(club: string): Promise<void> {
    const round = this.#desk.finishedRound(this.#here());
    const hasClosed =
      round && (await closeEarly(this.env.DB, round, Date.now()).catch(() => false));
    if (hasClosed) await this.changed(club, {});
  }

  #readAgainLater(club: string): void {
    if (this.#sockets().length > 0 && ++this.#failedReads <= RETRY.times) {
      return this.#after('read', RETRY.ms, () => this.#sendChanges(club));
    }
    this.#failedReads = 0;
    this.#desk.forget();
    for (const socket of this.#sockets()) this.#putOff(socket);
  }

  /** A seat can be lost between the check of its ticket and the socket's arrival. */
  #welcome(socket: WebSocket, news?: ClubNews): void {
    const seat = seatOf(socket);
    if (!this.#desk.isSeated(seat)) return this.#showOut(socket);
    if (socket.readyState !== WebSocket.OPEN) return;
    socket.send(JSON.stringify(this.#desk.newsFor(seat.member, this.#withPresence(news))));
  }

  #listeners(): WebSocket[] {
    return this.#sockets().filter((socket) => !this.#arriving.has(socket));
  }

  #dropUnseated(): void {
    for (const socket of this.#listeners()) {
      if (!this.#desk.isSeated(seatOf(socket))) this.#showOut(socket);
    }
    for (const known of [this.#claims, this.#pollersUntil]) {
      for (const member of known.keys()) if (!this.#desk.isMember(member)) known.delete(member);
    }
  }

  #showOut(socket: WebSocket): void {
    socket.close(CLOSE_CODES.notMember, 'You are no longer in this club.');
  }

  #putOff(socket: WebSocket): void {
    socket.close(CLOSE_CODES.tryAgain, 'The database is not answering.');
  }

  #send(news: ClubNews): void {
    const message = JSON.stringify(news);
    for (const socket of this.#listeners()) {
      const own = this.#desk.newsFor(this.ctx.getTags(socket)[0]!, news);
      socket.send(own === news ? message : JSON.stringify(own));
    }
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

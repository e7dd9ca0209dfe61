// A class plays one round, on the metered Worker's wound clock.
import { once } from 'node:events';
import { WebSocket } from 'ws';
import type { View } from '../src/lib/games/hangman/rules/word-view';
import { CLAIM_MS } from '../src/lib/protocol/club-limits';
import type { Round } from '../src/lib/protocol/club-schemas';
import { playerRandom } from '../tests/bots/bot';
import { newKey } from '../tests/browser/support/seeding';
import { playFairRun, type Post } from './bot-run';
import { ask } from './costs';
import { newPupil } from './lesson-pupil';

const MS_PER_GUESS = 2400;
const BETWEEN_WORDS_MS = 5000;
/** The games whose pages also tell where their player is. */
const WITH_SPOTS = ['maze'];

export type Call = (method: string, path: string, body?: object) => ReturnType<Post>;
type Sleep = (ms: number) => Promise<void>;

/** One club's pages, and the clock that they share. */
export class Classroom {
  /** The server's time. */
  now = 0;
  /** Of the club's routes. */
  path = '';
  readonly newsAt: number[] = [];
  readonly sent = { guesses: 0, socketMoves: 0, claims: 0 };
  /** How far the server's clock has yet to be wound, which the next request does. */
  #owedMs = 0;

  constructor(
    private readonly site: URL,
    readonly hasSockets: boolean,
  ) {}

  newCaller(): Call {
    const key = newKey();
    return (method, path, body) =>
      ask(new URL(`/api/${path}`, this.site), { method, key, body, waitMs: this.#takeOwed() });
  }

  pass(ms: number): void {
    this.now += ms;
    this.#owedMs += ms;
  }

  async connect(call: Call, path: string): Promise<WebSocket> {
    const { ticket } = await call('POST', `${this.path}/tickets`);
    const socket = new WebSocket(`ws://${this.site.host}/api/${path}/live?ticket=${ticket}`);
    await once(socket, 'open');
    return socket;
  }

  /** Resolves to when each pupil finished. Whoever's next move is due first goes next. */
  play(pupils: Call[], round: Round): Promise<number[]> {
    const waiting: { at: number; wake(): void }[] = [];
    const next = (): void => {
      const [first] = waiting.sort((a, b) => a.at - b.at).splice(0, 1);
      if (first) this.pass(first.at - this.now);
      first?.wake();
    };
    const turn: Sleep = (ms) => new Promise((wake) => waiting.push({ at: this.now + ms, wake }));
    const sleep: Sleep = (ms) => {
      const due = turn(ms);
      next();
      return due;
    };
    const playing = pupils.map(async (call, index) => {
      await turn(0);
      await (round.words ? this.#guess : this.#race).call(this, call, sleep, round, index);
      const finishedAt = this.now;
      this.newsAt.push(finishedAt);
      next();
      return finishedAt;
    });
    next();
    return Promise.all(playing);
  }

  /** Its running score is taken to change all the time. */
  async #race(call: Call, sleep: Sleep, round: Round, index: number): Promise<void> {
    const opensAt = this.now;
    let last: { result?: unknown } = {};
    // The referee ends a run at the limit, and its bot plays on unheard.
    const post: Post = async (path, body, ms) => {
      if (last.result) return last;
      await sleep(ms);
      const enter = { game: round.game, round: round.id };
      return (last = await call('POST', path, path === 'runs' ? enter : body));
    };
    await playFairRun(post, round.game, index);
    const gapMs = WITH_SPOTS.includes(round.game) ? CLAIM_MS.spot : CLAIM_MS.score;
    const until = Math.min(this.now, Date.parse(round.closesAt));
    for (let at = opensAt; at < until; at += gapMs) this.#claim(at);
  }

  /** As `MoveSocket` does, it sends the first move by HTTP while the socket opens. */
  async #guess(call: Call, sleep: Sleep, round: Round, index: number): Promise<void> {
    const guessAt = newPupil(playerRandom(index));
    const run = await call('POST', 'runs', { game: round.game, round: round.id });
    let socket: WebSocket | undefined;
    let before: View | undefined;
    for (let reply = { ...run, seq: 0 }; !reply.result; this.sent.guesses++) {
      const { view, seq } = reply;
      if (view.points !== before?.points) this.#claim(this.now);
      await sleep(MS_PER_GUESS + (view.number === before?.number ? 0 : BETWEEN_WORDS_MS));
      before = view;
      const move = { seq, action: guessAt(view) };
      reply = await (socket
        ? this.#send(socket, move)
        : call('POST', `runs/${run.id}/moves`, move));
      if (this.hasSockets) socket ??= await this.connect(call, `runs/${run.id}`);
    }
  }

  async #send(socket: WebSocket, move: object): ReturnType<Post> {
    const waitMs = this.#takeOwed();
    if (waitMs > 0) await ask(new URL('/wait', this.site), { waitMs });
    this.sent.socketMoves++;
    socket.send(JSON.stringify(move));
    const [reply] = await once(socket, 'message');
    return JSON.parse(String(reply));
  }

  #claim(at: number): void {
    this.sent.claims++;
    this.newsAt.push(at);
  }

  #takeOwed(): number {
    const waitMs = Math.round(this.#owedMs);
    this.#owedMs -= waitMs;
    return waitMs;
  }
}

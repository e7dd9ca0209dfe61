// Live rounds against `serve`, in real time: bots with sockets, running scores and refereed runs.
import { once } from 'node:events';
import { Agent, request, type IncomingMessage } from 'node:http';
import { json } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { WebSocket } from 'ws';
import { advance, begin } from '../src/lib/engine/advance';
import { inputsBetween, QUIT, type Input } from '../src/lib/engine/log';
import { MS_PER_TICK, TICKS_PER_SECOND } from '../src/lib/engine/time';
import { rules } from '../src/lib/games/colorstack/rules';
import { sendsAfter } from '../src/lib/client/play/local-match';
import { MAX_MEMBERS } from '../src/lib/protocol/club-limits';
import type { ClubNews, Round, RoundResults } from '../src/lib/protocol/club-schemas';
import type { ChunkReply } from '../src/lib/protocol/schemas';
import { playerRandom, SKILLS } from '../tests/bots/bot';
import { bots } from '../tests/bots/colorstack';
import { newKey } from '../tests/browser/support/seeding';
import { Server } from '../tests/browser/support/server';
import { ms, percentile, type Row } from './row';

const ROUND_SECONDS = 40;
const GIVE_UP_MS = 60_000;
/** For the news of the last to join to go round, before Start is pressed. */
const LOBBY_MS = 2000;
const CLASSES = { clubs: 20, members: 30 };

type Ask = (method: string, path: string, body?: object) => ReturnType<Response['json']>;

interface Race {
  /** From the first member who was told of the start to the last. */
  spreadMs: number;
  /** From each running score's sending to each other member's hearing it. */
  relayMs: number[];
  verdictMs: number[];
  /** The members whose own score is in the round's table. */
  listed: number;
  errors: string[];
}

function asker(url: string, agent: Agent): Ask {
  const headers = { authorization: `Bearer ${newKey()}` };
  return async (method, path, body) => {
    const signal = AbortSignal.timeout(GIVE_UP_MS);
    const asking = request(`${url}/api/${path}`, { method, headers, agent, signal });
    const [reply] = (await once(asking.end(JSON.stringify(body)), 'response')) as [IncomingMessage];
    const answer = await json(reply);
    if (reply.statusCode! >= 400) throw new Error(JSON.stringify(answer));
    return answer;
  };
}

/** Plays a second at a time, as a page does, and resolves to the score. */
async function play(
  ask: Ask,
  round: Round,
  index: number,
  claim: (score: number, second: number) => void,
  verdictMs: number[],
): Promise<number> {
  await sleep(Date.parse(round.opensAt) - Date.now() + 5);
  const askedAt = Date.now();
  const { id, setup } = await ask('POST', 'runs', { game: round.game, round: round.id });
  const startedAt = Date.now();
  const bot = bots.skilled(SKILLS.fair, playerRandom(index));
  const progress = begin(rules, setup);
  const inputs: Input[] = [];
  let sent = { tick: 0, reply: Promise.resolve<Partial<ChunkReply>>({}) };
  const isTimeUp = (): boolean =>
    startedAt + progress.tick * MS_PER_TICK >= Date.parse(round.closesAt);
  while (!progress.ending) {
    do {
      const { state, tick } = progress;
      const written = (isTimeUp() ? [QUIT] : bot(state, tick)).map((action): Input => [
        tick,
        action,
      ]);
      inputs.push(...written);
      advance(rules, progress, written, tick + 1);
    } while (progress.tick % TICKS_PER_SECOND > 0 && !progress.ending);
    await sleep(startedAt + progress.tick * MS_PER_TICK - Date.now());
    const [from, to, score] = [sent.tick, progress.tick, rules.score(progress.state)];
    if (!progress.ending) claim(score, to / TICKS_PER_SECOND);
    if (!progress.ending && !sendsAfter(rules.clock, to)) continue;
    // As on a page, the wait for the deal counts too, since the referee's clock was running.
    const waitedMs = (): number => Math.max(0, Date.now() - askedAt - to * MS_PER_TICK);
    const chunk = { from, to, score, inputs: inputsBetween(inputs, from, to) };
    const reply = sent.reply.then(() =>
      ask('POST', `runs/${id}/inputs`, { ...chunk, waitedMs: waitedMs() }),
    );
    // It is awaited at the end, since play never waits for the referee.
    reply.catch(() => {});
    sent = { tick: to, reply };
  }
  const endedAt = performance.now();
  const { result } = await sent.reply;
  if (result?.reason && result.reason !== 'no_score')
    throw new Error(`A run was ${result.reason}.`);
  verdictMs.push(performance.now() - endedAt);
  return rules.score(progress.state);
}

/** Gathers a club at a loopback address of its own, as each school has one. Returns its Start button. */
async function gather(url: string, size: number, school: number): Promise<() => Promise<Race>> {
  const localAddress = `127.0.1.${school + 1}`;
  const agent = new Agent({ keepAlive: true, timeout: 2000, localAddress });
  const asks = Array.from({ length: size }, () => asker(url, agent));
  const { code } = await asks[0]!('POST', 'clubs', { name: 'Bots', memberName: 'Bot 0' });
  const race: Race = { spreadMs: 0, relayMs: [], verdictMs: [], listed: 0, errors: [] };
  const [sentAt, toldAt] = [new Map<string, number>(), [] as number[]];

  async function join(ask: Ask, index: number): Promise<() => Promise<[string, number]>> {
    const { id } = await ask('POST', `clubs/${code}/members`, { name: `Bot ${index}` });
    const { ticket } = await ask('POST', `clubs/${code}/tickets`);
    const address = `${url.replace('http', 'ws')}/api/clubs/${code}/live?ticket=${ticket}`;
    const socket = new WebSocket(address, { localAddress });
    const told = new Promise<Round>((resolve, reject) => {
      socket.on('close', (reason) => reject(new Error(`A socket closed with ${reason}.`)));
      socket.on('message', (data) => {
        const heardAt = performance.now();
        const { club, claims = {} }: ClubNews = JSON.parse(String(data));
        if (club?.rounds[0]) {
          toldAt[index] ??= heardAt;
          resolve(club.rounds[0]);
        }
        for (const [member, { pace }] of Object.entries(claims)) {
          if (member !== id) race.relayMs.push(heardAt - sentAt.get(`${member} ${pace}`)!);
        }
      });
    });
    await once(socket, 'open');
    return async () => {
      const round = await told;
      const claim = (score: number, pace: number): void => {
        sentAt.set(`${id} ${pace}`, performance.now());
        socket.send(JSON.stringify({ round: round.id, score, pace }));
      };
      const score = await play(ask, round, index, claim, race.verdictMs);
      if (socket.readyState !== WebSocket.OPEN) throw new Error('A socket closed in the round.');
      return [id, score];
    };
  }
  const players = [];
  for (const [index, ask] of asks.entries()) players.push(await join(ask, index));

  return async () => {
    await sleep(LOBBY_MS);
    const body = { game: rules.id, seconds: ROUND_SECONDS };
    const [round, outcomes] = await Promise.all([
      asks[0]!('POST', `clubs/${code}/rounds`, body),
      Promise.allSettled(players.map((player) => player())),
    ]);
    const { entries }: RoundResults = await asks[0]!('GET', `rounds/${round.id}`);
    for (const outcome of outcomes) {
      if (outcome.status === 'rejected') race.errors.push(String(outcome.reason));
      else if (
        entries.some(({ id, score }) => id === outcome.value[0] && score === outcome.value[1])
      )
        race.listed++;
    }
    return { ...race, spreadMs: Math.max(...toldAt) - Math.min(...toldAt) };
  };
}

/** Each club's round, all at once, on a new server. */
async function raceClubs(clubs: number, members: number): Promise<Race> {
  const server = new Server();
  await server.start();
  try {
    const starts = [];
    for (let school = 0; school < clubs; school++)
      starts.push(await gather(server.url, members, school));
    const races = await Promise.all(starts.map((start) => start()));
    for (const error of new Set(races.flatMap(({ errors }) => errors))) console.warn(error);
    return {
      spreadMs: Math.max(...races.map(({ spreadMs }) => spreadMs)),
      relayMs: races.flatMap(({ relayMs }) => relayMs),
      verdictMs: races.flatMap(({ verdictMs }) => verdictMs),
      listed: races.reduce((sum, { listed }) => sum + listed, 0),
      errors: races.flatMap(({ errors }) => errors),
    };
  } finally {
    await server.remove();
  }
}

export async function clubRace(): Promise<Row[]> {
  const pair = await raceClubs(1, 2);
  const full = await raceClubs(1, MAX_MEMBERS);
  const many = await raceClubs(CLASSES.clubs, CLASSES.members);
  const slow = (times: number[]): number => percentile(times, 0.99);
  const outcome = ({ listed, errors, verdictMs }: Race): string =>
    `${listed} in the table, ${errors.length} errors, 99th percentile verdict ${ms(slow(verdictMs))}`;
  return [
    {
      what: `${MAX_MEMBERS} bots in one live round`,
      measured: outcome(full),
      baseline: `two bots: ${outcome(pair)}`,
      target: 'all in the table',
      met: full.listed === MAX_MEMBERS,
    },
    {
      what: 'From the first of them told of the start to the last',
      measured: ms(full.spreadMs),
      baseline: `two bots: ${ms(pair.spreadMs)}`,
      target: 'at most 250 ms',
      met: full.spreadMs <= 250,
    },
    {
      what: 'A running score reaches the others, 99th percentile',
      measured: ms(slow(full.relayMs)),
      baseline: `two bots: ${ms(slow(pair.relayMs))}`,
      target: 'under 1,500 ms',
      met: slow(full.relayMs) < 1500,
    },
    {
      what: `${CLASSES.clubs} clubs of ${CLASSES.members}, starting together`,
      measured: `${outcome(many)}, running score ${ms(slow(many.relayMs))}`,
      baseline: '',
      target: 'no error',
      met: many.errors.length === 0 && many.listed === CLASSES.clubs * CLASSES.members,
    },
  ];
}

import { env, runInDurableObject, SELF } from 'cloudflare:test';
import { expect, test } from 'vitest';
import { QUIT } from '$lib/engine/log';
import { Referee } from '../../worker/referee/referee';
import { call, ORIGIN, start } from './support/api';
import { pass, SECOND } from './support/clock';
import { enter, newClub } from './support/clubs';
import { inReferee } from './support/storage';

const ticketOf = async (member) => (await member.ask('POST', '/tickets')).body.ticket;
const knock = ({ id }, ticket, headers = { Upgrade: 'websocket' }) =>
  SELF.fetch(`${ORIGIN}/api/runs/${id}/live?ticket=${ticket}`, { headers });

async function connect(member, run) {
  const socket = (await knock(run, await ticketOf(member))).webSocket;
  const next = (type) =>
    new Promise((heard) => socket.addEventListener(type, heard, { once: true }));
  const closed = next('close');
  socket.accept();
  async function send(move) {
    const reply = next('message');
    socket.send(JSON.stringify(move));
    return JSON.parse((await reply).data);
  }
  /** Guesses each letter in turn, and resolves to the last reply. */
  async function guess(letters, seq = 0) {
    let reply;
    for (const letter of letters) reply = await send({ seq: seq++, action: letter.charCodeAt(0) });
    return reply;
  }
  return { socket, closed, send, guess };
}

async function lesson(terms = {}) {
  const club = await newClub('Ana', 'Bo');
  const [ana, bo] = club.members;
  await club.host.ask('PUT', '/words', { title: 'Weather', text: 'thunder' });
  const round = await club.round({ game: 'hangman', words: 'Weather', ...terms });
  const run = await enter(ana, round);
  const post = async (body) => call('POST', `/runs/${run.id}/moves`, { key: ana.key, body });
  return { club, ana, bo, round, run, post, ...(await connect(ana, run)) };
}

const writtenMoves = (run) => inReferee(run, ({ kv }) => kv.get('run').play.log.length);

/** Hibernation leaves a referee its storage and its sockets, but nothing that it had in memory. */
const afterHibernation = (run, work) =>
  runInDurableObject(env.REFEREE.getByName(run.id), (_, state) =>
    work(new Referee(state, env), state.storage.kv.get('run').player),
  );

test('a run played by socket is written every fifth move, and counts with all its moves', async () => {
  const { club, round, run, guess, closed } = await lesson({ calm: true });
  await guess('XYTH');
  expect(await writtenMoves(run)).toBe(0);
  await guess('UND', 4);
  expect(await writtenMoves(run)).toBe(5);
  const { seq, result } = await guess('ER', 7);
  expect([seq, result.score, result.url]).toEqual([9, 1, `${ORIGIN}/r/${run.id}`]);
  expect((await closed).code).toBe(1000);
  expect((await club.results(round)).entries).toMatchObject([{ name: 'Ana', score: 1 }]);
});

test.each([[{}], [{ calm: true }]])(
  'hibernation forgets no guess, and no time, with %j',
  async (terms) => {
    const { run, guess, send } = await lesson(terms);
    await guess('XTHUN');
    pass(10 * SECOND);
    await guess('YZ', 5);
    pass(SECOND);
    const awake = await send({ seq: 7 });
    const { reply } = await afterHibernation(run, (referee, player) =>
      referee.state(run.id, player),
    );
    expect(reply.view.wrong).toBe('XYZ');
    expect(reply).toMatchObject(awake);
  },
);

test('moves that HTTP has written meanwhile are not played again after hibernation', async () => {
  const { run, guess, post } = await lesson();
  await guess('XY');
  await post({ seq: 2, action: 'Z'.charCodeAt(0) });
  const { reply } = await afterHibernation(run, (referee, player) => referee.state(run.id, player));
  expect([reply.seq, reply.view.wrong]).toEqual([3, 'XYZ']);
});

test('a move that is sent again by HTTP is played once, and the next follows it', async () => {
  const { guess, post } = await lesson();
  await guess('XY');
  expect((await post({ seq: 1, action: 'Y'.charCodeAt(0) })).body.seq).toBe(2);
  expect((await post({ seq: 2, action: 'Z'.charCodeAt(0) })).body.view.wrong).toBe('XYZ');
  expect((await guess('Q', 3)).view.wrong).toBe('XYZQ');
});

test('a socket that closes has its moves written', async () => {
  const { run, guess, socket, closed } = await lesson();
  await guess('XY');
  socket.close();
  await closed;
  expect(await writtenMoves(run)).toBe(2);
});

test('a second socket closes the first, and goes on from its moves', async () => {
  const { ana, run, guess, closed } = await lesson();
  await guess('XY');
  const second = await connect(ana, run);
  expect([(await closed).code, await writtenMoves(run)]).toEqual([4429, 2]);
  expect((await second.guess('Z', 2)).view.wrong).toBe('XYZ');
});

test("a host's End keeps the moves that were not yet written", async () => {
  const { club, round, guess, send } = await lesson({ seconds: 60 });
  await guess('XT');
  await club.host.ask('POST', `/rounds/${round.id}/end`);
  pass(4 * SECOND);
  const { view, result } = await send({ seq: 2 });
  expect([view.wrong, view.right, result.score]).toEqual(['X', 'T', 0]);
});

test("only a fresh ticket of the run's own player opens a socket, and only in a round", async () => {
  const { club, ana, bo, run, send } = await lesson();
  const own = await ticketOf(ana);
  for (const ticket of ['', ana.key, await ticketOf(bo), await ticketOf(club.host)]) {
    expect((await knock(run, ticket)).status).toBe(403);
  }
  const others = [
    await start({ key: ana.key, game: 'hangman' }),
    await enter(ana, await club.round()),
  ];
  for (const other of [...others, { id: 'none' }])
    expect((await knock(other, own)).status).toBe(403);
  expect((await knock(run, own, {})).status).toBe(422);
  pass(61 * SECOND);
  expect((await knock(run, own)).status).toBe(403);
  expect((await send({ seq: 0, action: QUIT })).result).toBeDefined();
});

test.each([
  ['a move out of step', ['{"seq":9}'], 1008, /out_of_step/],
  ['what is no move', ['{"seq":"next"}'], 1008, /seq, action/],
  ['a long message', ['x'.repeat(257)], 1009, /256 characters/],
  ['a flood', Array(100).fill('{"seq":0}'), 1008, /100 messages in 10 s/],
])(
  '%s closes the socket with the reason, and loses no guess',
  async (_, messages, code, reason) => {
    const { run, guess, socket, closed } = await lesson();
    await guess('X');
    for (const message of messages) socket.send(message);
    expect(await closed).toMatchObject({ code, reason: expect.stringMatching(reason) });
    expect(await writtenMoves(run)).toBe(1);
  },
);

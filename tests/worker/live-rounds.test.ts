import { env } from 'cloudflare:test';
import { describe, expect, test, vi } from 'vitest';
import { QUIT } from '$lib/engine/log';
import { expectRefusal, get, scoring } from './support/api';
import { pass, SECOND } from './support/clock';
import { enter, listen, newClub, play, tryToEnter } from './support/clubs';
import { keptBy, ringAlarm } from './support/storage';

const timeAfterOpening = (time, { opensAt }) => Date.parse(time) - Date.parse(opensAt);

/** Ten seconds of play, for 5 points. */
const TEN_SECONDS = {
  from: 0,
  to: 601,
  inputs: [
    [0, 5],
    [600, QUIT],
  ],
  score: 5,
};

describe('a live round', () => {
  const inputs = [
    [100, 7],
    [599, 2],
    [600, 50],
    [650, 900],
  ];

  test('ends a run at the play limit, with the score that it had then', async () => {
    const club = await newClub();
    const run = await enter(club.host, await club.round({ seconds: 10 }));
    pass(20 * SECOND);
    const chunk = { from: 0, to: 1200, inputs, score: 959 };
    const { body } = await run.send(chunk);
    expect(body).toMatchObject({ tick: 601, result: { score: 9, status: 'ranked' } });
    expect((await run.send(chunk)).body).toEqual(body);
    expect((await get(`/runs/${run.id}`, club.host.key)).replay.inputs.at(-1)).toEqual([600, QUIT]);
  });

  test('gives the whole time to a run that is dealt late in a crowd', async () => {
    const club = await newClub();
    const round = await club.round({ seconds: 10 });
    pass(7 * SECOND);
    const run = await enter(club.host, round);
    expect(run.playMs).toBe(10 * SECOND);
    pass(4 * SECOND);
    expect((await get(`/runs/${run.id}/state`, run.key)).playMs).toBe(6 * SECOND);
    pass(7 * SECOND);
    const { body } = await run.send({ from: 0, to: 660, inputs, score: 959 });
    expect(body).toMatchObject({ tick: 601, result: { score: 9, status: 'ranked' } });
  });

  test('gives a late arrival what is left until 30 s after its close', async () => {
    const club = await newClub();
    const round = await club.round({ seconds: 120 });
    pass(110 * SECOND);
    const run = await enter(club.host, round);
    expect(run.playMs).toBe(40 * SECOND);
    pass(50 * SECOND);
    expect((await run.send({ from: 0, to: 3000, inputs, score: 959 })).body.tick).toBe(2401);
  });

  test("gives a member's attempts one time between them", async () => {
    const club = await newClub();
    const round = await club.round({ seconds: 60, attempts: 3 });
    pass(10 * SECOND);
    await play(club.host, round, 1);
    pass(55 * SECOND);
    expect((await play(club.host, round, 2)).playMs).toBe(5 * SECOND);
    pass(5 * SECOND);
    expectRefusal(await tryToEnter(club.host, round), 409, 'closed');
  });

  test('deals again after its close to a page that lost the reply', async () => {
    const club = await newClub();
    const round = await club.round({ seconds: 10 });
    pass(8 * SECOND);
    const { id } = await enter(club.host, round);
    pass(4 * SECOND);
    expect(await enter(club.host, round)).toMatchObject({ id, playMs: 10 * SECOND });
  });

  test('is the only one, though a host presses Start in two windows', async () => {
    const club = await newClub();
    const start = () => club.host.ask('POST', '/rounds', { game: 'maze', seconds: 60 });
    const replies = (await Promise.all([start(), start()])).sort((a, b) => a.status - b.status);
    expect(replies[0].status).toBe(201);
    expectRefusal(replies[1], 409, 'round_under_way');
    await club.round();
    vi.setSystemTime(replies[0].body.closesAt);
    expect((await start()).status).toBe(201);
  });

  test.each([
    [59, 'ranked', 1],
    [60, 'unranked', 0],
  ])('a result %i s after the close is %s', async (late, status, entrants) => {
    const club = await newClub();
    const round = await club.round({ seconds: 10 });
    const run = await enter(club.host, round);
    pass((10 + late) * SECOND);
    const { body } = await run.send({ ...scoring(5), waitedMs: (10 + late) * SECOND });
    expect(body.result.status).toBe(status);
    expect((await club.results(round)).entries).toHaveLength(entrants);
  });

  test('counts what a player had sent before they vanished', async () => {
    const club = await newClub();
    const round = await club.round({ seconds: 60 });
    const run = await enter(club.host, round);
    pass(15 * SECOND);
    await run.send({ from: 0, to: 900, inputs: [[1, 6]], score: 6 });
    await ringAlarm(run);
    expect(Date.now()).toBe(Date.parse(round.closesAt) + 60 * SECOND);
    expect((await club.results(round)).entries).toMatchObject([{ score: 6 }]);

    // Their page comes back with the rest, and is told what counted.
    const rest = { from: 900, to: 1000, inputs: [[950, 4]], score: 10 };
    expect((await run.send(rest)).body.result).toMatchObject({ score: 6 });
    expect(await keptBy(run)).toEqual([]);
  });

  test('waits for members who have not begun, and ends when the last has finished', async () => {
    const club = await newClub('Ana');
    const round = await club.round({ game: 'turns', seconds: 300 });
    const closesAfter = async () => timeAfterOpening((await club.results(round)).closesAt, round);
    await play(club.members[0], round, 1);
    expect(await closesAfter()).toBe(300 * SECOND);
    pass(40 * SECOND);
    const run = await play(club.host, round, 2);
    expect(await closesAfter()).toBe(40 * SECOND);
    expectRefusal(await tryToEnter(await club.join('Bo'), round), 409, 'closed');
    expect((await get(`/runs/${run.id}`)).replay.score).toBe(2);
  });

  test("adds to the evening's total, which starts again after an hour's break", async () => {
    const club = await newClub('Ana');
    const eveningAfter = async (hostScore) => {
      const round = await club.round({ seconds: 10 });
      await play(club.host, round, hostScore);
      await play(club.members[0], round, 5);
      return (await club.results(round)).evening.map(({ name, points }) => [name, points]);
    };
    vi.setSystemTime('2100-01-04T23:50:00Z');
    expect(await eveningAfter(1)).toEqual([
      ['Ana', 2],
      ['Host', 1],
    ]);
    pass(20 * 60 * SECOND);
    expect(await eveningAfter(2)).toEqual([
      ['Ana', 4],
      ['Host', 2],
    ]);
    pass(61 * 60 * SECOND);
    expect(await eveningAfter(9)).toEqual([
      ['Host', 2],
      ['Ana', 1],
    ]);
  });
});

describe('a live round with pages open', () => {
  async function classAtPlay() {
    const club = await newClub('Ana', 'Bo', 'Absent');
    const [ana, bo] = club.members;
    const [projector, , bos] = await Promise.all(
      [club.host, ana, bo].map((member) => listen(club.code, member)),
    );
    const round = await club.round({ game: 'turns', seconds: 120 });
    const closesAfter = async () => timeAfterOpening((await club.results(round)).closesAt, round);
    const hearsClose = (seconds) =>
      projector.heard(
        ({ results }) =>
          results && timeAfterOpening(results[0].closesAt, round) === seconds * SECOND,
      );
    await play(ana, round, 1);
    await projector.heard(({ results }) => results?.[0].entries.length === 1);
    pass(40 * SECOND);
    return { club, bo, bos, round, closesAfter, hearsClose };
  }

  test('waits for a pupil who is here, but not for the absent or a host who watches', async () => {
    const { bo, round, closesAfter, hearsClose } = await classAtPlay();
    expect(await closesAfter()).toBe(120 * SECOND);
    await play(bo, round, 2);
    await hearsClose(40);
  });

  test('closes without a pupil who has dropped out, whose result still counts', async () => {
    const { club, bo, bos, round, hearsClose } = await classAtPlay();
    const run = await enter(bo, round);
    bos.socket.close();
    await hearsClose(40);
    pass(70 * SECOND);
    expect((await get(`/runs/${run.id}/state`, bo.key)).playMs).toBe(40 * SECOND);
    await run.send(scoring(2));
    expect((await club.results(round)).entries).toMatchObject([{ name: 'Bo' }, { name: 'Ana' }]);
    expect(await club.results(round)).toSatisfy(
      ({ closesAt, settlesAt }) => settlesAt === closesAt,
    );
  });
});

describe('a slow run', () => {
  async function playLate(lateMs) {
    const club = await newClub('Ana');
    const [ana] = club.members;
    const round = await club.round({ seconds: 10 });
    const run = await enter(ana, round);
    pass(10 * SECOND + lateMs);
    const { result } = (await run.send(TEN_SECONDS)).body;
    const runsFor = async ({ ask }) =>
      (await ask('GET', `/rounds/${round.id}/runs?member=${ana.id}`)).body.runs;
    const report = async () => (await club.host.ask('GET', '/report')).body.rounds[0];
    const strike = ({ ask }, struck) =>
      ask('PUT', `/rounds/${round.id}/runs/${run.id}`, { struck });
    return { club, ana, round, result, runsFor, report, strike };
  }

  test('counts, and is marked for hosts alone', async () => {
    const { club, ana, round, result, runsFor, report } = await playLate(4500);
    expect(result.status).toBe('ranked');
    expect(await club.table()).toContainEqual(['Ana', 1]);
    expect(await runsFor(club.host)).toMatchObject([{ counts: true, slow: true }]);
    expect((await report()).entries).toMatchObject([{ name: 'Ana', slow: true }]);
    const forAna = [await runsFor(ana), await ana.ask('GET', `/rounds/${round.id}`), result];
    expect(JSON.stringify(forAna)).not.toContain('slow');
  });

  test('is not one that came a second late', async () => {
    const { report } = await playLate(1000);
    expect((await report()).entries[0]).not.toHaveProperty('slow');
  });

  test('is marked though its page calls the time a pause', async () => {
    const club = await newClub();
    const run = await enter(club.host, await club.round({ seconds: 10 }));
    pass(20 * SECOND);
    await run.send({ ...TEN_SECONDS, pausedMs: 10 * SECOND });
    expect((await club.host.ask('GET', '/report')).body.rounds[0].entries[0].slow).toBe(true);
  });

  test('can be struck by a host, and put back', async () => {
    const { club, ana, round, runsFor, report, strike } = await playLate(4500);
    expectRefusal(await strike(ana, true), 403, 'forbidden');
    await strike(club.host, true);
    expect(await club.table()).toContainEqual(['Ana', 0]);
    expect(await runsFor(ana)).toMatchObject([{ counts: false, struck: true }]);
    expect((await report()).others).toContainEqual(expect.objectContaining({ struck: true }));
    await strike(club.host, false);
    expect((await club.results(round)).entries).toMatchObject([{ name: 'Ana', points: 1 }]);
  });

  test("cannot be struck by another club's host", async () => {
    const { result } = await playLate(4500);
    const other = await newClub();
    const path = `/rounds/${(await other.round()).id}/runs/${result.url.split('/').at(-1)}`;
    expectRefusal(await other.host.ask('PUT', path, { struck: true }), 404, 'not_found');
  });
});

describe('a round in turns', () => {
  const FIRST = { from: 0, to: 1, inputs: [[0, 3]], score: 3 };
  const REST = {
    from: 1,
    to: 3,
    inputs: [
      [1, 40],
      [2, QUIT],
    ],
    score: 43,
  };

  test.each([
    [4.5, 43],
    [11, 3],
  ])('whose last moves arrive %f s after its time scores %i', async (late, score) => {
    const club = await newClub();
    const round = await club.round({ game: 'turns', seconds: 60 });
    const run = await enter(club.host, round);
    await run.send(FIRST);
    pass((60 + late) * SECOND);
    expect((await run.send(REST)).body.result).toMatchObject({ score, status: 'ranked' });
    expect((await club.results(round)).entries).toMatchObject([{ score }]);
  });

  test('gives no more time to a page that asks for its deal again', async () => {
    const club = await newClub();
    const round = await club.round({ game: 'turns', seconds: 60 });
    await enter(club.host, round);
    pass(25 * SECOND);
    expect((await enter(club.host, round)).playMs).toBe(35 * SECOND);
  });
});

describe('a round that its host ends', () => {
  test('closes, and its runs keep what they had three seconds later', async () => {
    const club = await newClub('Ana', 'Bo');
    const [ana, bo] = club.members;
    const round = await club.round({ seconds: 300 });
    const run = await enter(ana, round);
    pass(7 * SECOND);
    expectRefusal(await ana.ask('POST', `/rounds/${round.id}/end`), 403, 'forbidden');
    await club.host.ask('POST', `/rounds/${round.id}/end`);
    const { closesAt, endedAt } = await club.results(round);
    expect([timeAfterOpening(closesAt, round), endedAt]).toEqual([7 * SECOND, closesAt]);
    expectRefusal(await tryToEnter(bo, round), 409, 'closed');

    pass(20 * SECOND);
    const inputs = [
      [599, 2],
      [601, 50],
    ];
    const { body } = await run.send({ from: 0, to: 1600, inputs, score: 52 });
    expect(body).toMatchObject({ tick: 601, result: { score: 2, status: 'ranked' } });
    expect((await club.results(round)).settlesAt).toBe(closesAt);
    await club.round({ seconds: 60 });
  });

  test.each([
    ['POST', '/end', 'endedAt'],
    ['DELETE', '', 'cancelled'],
  ])('by %s is heard of, though ten rounds were set after it', async (method, path, field) => {
    const club = await newClub();
    const round = await club.round();
    for (let later = 0; later < 10; later++) await club.round();
    const { heard } = await listen(club.code, club.host);
    await club.host.ask(method, `/rounds/${round.id}${path}`);
    await heard(({ results }) => results?.some((each) => each.id === round.id && each[field]));
  });

  test.each([
    ['since', 'latest_run'],
    ['before', 'NULL'],
  ])(
    'counts a minute later what a silent page had sent, begun %s migration 0009',
    async (_, latestRun) => {
      const club = await newClub();
      const round = await club.round();
      const run = await enter(club.host, round);
      await env.DB.exec(`UPDATE entries SET latest_run = ${latestRun}`);
      await run.send({ from: 0, to: 2, inputs: [[1, 6]], score: 6 });
      await club.host.ask('POST', `/rounds/${round.id}/end`);
      await ringAlarm(run);
      expect(Date.now()).toBe(Date.parse(round.opensAt) + 60 * SECOND);
      expect((await club.results(round)).entries).toMatchObject([{ score: 6 }]);
    },
  );
});

// The real referee with its storage and D1 in memory, which is what lets 2,000 runs be quick.
// tests/worker/honest.slow.test.ts puts further runs through the whole Worker.
import { vi } from 'vitest';
import { ERROR_STATUS } from '$lib/protocol/errors';
import { Chunk, Move } from '$lib/protocol/schemas';
import { enterContest } from '../../worker/contests';
import { requireGame } from '../../worker/games';
import { Referee } from '../../worker/referee/referee';
import { testHonestRuns } from './suite';

vi.mock('cloudflare:workers', () => ({
  DurableObject: class {
    constructor(ctx, env) {
      Object.assign(this, { ctx, env });
    }
  },
}));

vi.mock('../../worker/store/verdicts', () => ({
  recordRun: async (db, { id }, verdict) => db.set(id, verdict).get(id),
  readVerdict: async (db, { id }) => db.get(id),
}));

vi.mock('../../worker/store/dailies', async (original) => ({
  ...(await original()),
  readOrCreateDaily: async (db, game, _day, deal) => (db[game] ??= deal),
  isFinished: async () => false,
}));

vi.mock('../../worker/clubs/announce');

function newReferee() {
  const kept = new Map();
  const kv = {
    get: (key) => structuredClone(kept.get(key)),
    put: (key, value) => kept.set(key, structuredClone(value)),
    list: () => [],
  };
  return new Referee(
    { storage: { kv, async setAlarm() {} }, getWebSockets: () => [] },
    { DB: new Map(), BUILD: { id: '' } },
  );
}

const referees = {};
const dailies = {};

async function ask(path, player, body) {
  const [, , id, route] = path.split('/');
  if (route === 'inputs') return referees[id].submit(id, player, Chunk.parse(body));
  if (route === 'resume') return referees[id].resume(id, player, body.tick);
  if (route === 'moves') return referees[id].move(id, player, Move.parse(body));
  const dealt = await enterContest(dailies, requireGame(body.game), player, body);
  return (referees[dealt.id] ??= newReferee()).open(dealt);
}

async function serve(path, player, body) {
  const { reply, error } = await ask(path, player, body);
  if (error) return { status: ERROR_STATUS[error.code], body: { error } };
  const { verdict, ...rest } = reply;
  return { status: 200, body: { ...rest, result: verdict } };
}

testHonestRuns(serve, { first: 0, count: 2000 });

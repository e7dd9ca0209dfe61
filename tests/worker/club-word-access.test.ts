import { env } from 'cloudflare:test';
import { expect, test, vi } from 'vitest';
import { loadSpeaker } from '$lib/languages/speaker';
import { cardText } from '../../worker/cards/card-text';
import { readRun } from '../../worker/store/runs';
import { call, expectRefusal, get, newKey } from './support/api';
import { newClub, play, playWord } from './support/clubs';
import { runPerWordRound } from './support/word-rounds';

/** Ana has played both words of a list, Bo the first, and Cy neither. */
async function lesson() {
  const club = await newClub('Ana', 'Bo', 'Cy');
  const [ana, bo, cy] = club.members;
  const round = await runPerWordRound(club, [
    { word: 'GIRAFFE', clue: 'long neck' },
    { word: 'ZEBRA', clue: 'black stripes' },
  ]);
  const [first, second] = [await playWord(ana, round), await playWord(ana, round)];
  await playWord(bo, round);
  const keys = { host: club.host.key, ana: ana.key, bo: bo.key, cy: cy.key };
  async function whoSees({ id }) {
    const seeing = [];
    for (const [name, key] of Object.entries({ ...keys, stranger: newKey(), nobody: undefined })) {
      const seen = JSON.stringify([
        await get(`/runs/${id}`, key),
        await get(`/runs/${id}/summary`),
      ]);
      if (/GIRAFFE|ZEBRA|long neck|black stripes/.test(seen)) seeing.push(name);
    }
    return seeing;
  }
  return { ...club, ana, bo, cy, round, first, second, whoSees };
}

const challenge = ({ id }, key = newKey()) =>
  call('POST', '/runs', { key, body: { game: 'hangman', challenge: id } });

test.each([
  ['is cancelled', ({ host, round }) => host.ask('DELETE', `/rounds/${round.id}`)],
  ['has settled', ({ round }) => vi.setSystemTime(round.settlesAt)],
])('once a round %s, a word reaches only hosts and who played it', async (_, end) => {
  const given = await lesson();
  const { first, second, whoSees, cy } = given;
  expect(await whoSees(first)).toEqual(['host', 'ana']);
  await end(given);
  expect(await whoSees(first)).toEqual(['host', 'ana', 'bo']);
  expect(await whoSees(second)).toEqual(['host', 'ana']);
  expect(await get(`/runs/${first.id}`)).toMatchObject({ private: true, replay: null });
  expectRefusal(await challenge(first), 409, 'sealed');
  expectRefusal(await challenge(first, cy.key), 409, 'sealed');
});

test("a member's report of a run for each word has only the words that they have played", async () => {
  const { bo, round } = await lesson();
  const { words } = (await bo.ask('GET', `/rounds/${round.id}/words`)).body;
  expect(words).toMatchObject([{ word: 'GIRAFFE', right: ['Bo'] }]);
});

test("a deleted club's word stays with the run's own player", async () => {
  const { host, first, whoSees } = await lesson();
  await host.ask('DELETE', '');
  expect(await whoSees(first)).toEqual(['ana']);
  expectRefusal(await challenge(first), 409, 'sealed');
});

test('a seat on a new device brings along the words that it has played', async () => {
  const { host, bo, asker, round, first, second } = await lesson();
  const { seat } = (await host.ask('POST', `/members/${bo.id}/seat`)).body;
  const key = newKey();
  await asker(key)('POST', '/members', { seat });
  vi.setSystemTime(round.settlesAt);
  expect((await get(`/runs/${first.id}`, key)).replay.setup.word).toBe(first.word);
  expect((await get(`/runs/${second.id}`, key)).replay).toBeNull();
});

test('a key that has given up its seat keeps only its own runs', async () => {
  const { host, bo, asker, round, first, whoSees } = await lesson();
  vi.setSystemTime(round.settlesAt);
  const [card] = (await host.ask('POST', '/seats', { text: 'Ana\nBo' })).body.seats;
  expect(await whoSees(first)).toEqual(['host', 'ana', 'bo']);
  await bo.ask('DELETE', '/seat');
  await asker(newKey())('POST', '/members', card);
  expect(await whoSees(first)).toEqual(['host', 'ana']);
});

test("a stored challenge on a club's word is kept as close as the run that it answered", async () => {
  const { ana, round, first, second, whoSees } = await lesson();
  vi.setSystemTime(round.settlesAt);
  const asChallenge = `
    UPDATE runs SET mode = 'challenge', challenge = ?1, root = ?1, round = NULL, member = NULL,
      setup = (SELECT setup FROM runs WHERE id = ?1) WHERE id = ?2`;
  await env.DB.prepare(asChallenge).bind(first.id, second.id).run();
  expect(await whoSees(second)).toEqual(['host', 'ana', 'bo']);
  expectRefusal(await challenge(second, ana.key), 409, 'sealed');
});

test("a settled round's card invites to watch, unless its word is the club's", async () => {
  const { round, first } = await lesson();
  const club = await newClub();
  const other = await play(club.host, await club.round(), 7);
  vi.setSystemTime(round.settlesAt);
  const invitation = async ({ id }) =>
    cardText(await readRun(env.DB, id), await loadSpeaker()).invitation;
  expect(await invitation(first)).toBe('');
  expect(await invitation(other)).toBe('Watch it, then beat it');
  expect((await get(`/runs/${other.id}`)).replay.score).toBe(7);
});

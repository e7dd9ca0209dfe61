import { expect, test } from 'vitest';
import { isOffensive } from '../../worker/offensive';
import { namesOf } from '../../worker/display-names';
import { onPlayer } from './support/admin';
import { call, expectRefusal, finish, get, newKey, rename } from './support/api';
import { rows } from './support/storage';

/** Model-written. */
const REAL = `Dickson, Analia, Analía, Scunthorpe, Fukuda, Emily Dickinson, Dickens, Dick Van Dyke,
  Riddick, Cockburn, Hancock, Hitchcock, Cockermouth, Cummings, Cumberbatch, Cumhur, Penistone,
  Clitheroe, Sussex, Middlesex, Sexton, Arsenal, Arsène, Assange, Assunção, Hassan, Cassandra,
  Annalise, Anushka, Janus, Fukuoka, Fukushima, Takeshita, Yamashita, Shital, Kshitij, Harshit,
  Akshita, Nigel, Nigeria, Niger, Montenegro, Titus, Titicaca, Pissarro, Fagan, Kuntz, Shakuntala,
  Wankhede, Dykstra, Hooker, Pornchai, Siriporn, Phúc, Phuket, Ngọc Bích, Semenya, Draper,
  Gaylord, Cuckfield, Slutsky, Nazir, J. R. R., dickson_99, FUKUDA, Фёдор, 福田, محمد, Player 1`;

test('real names and places pass', () => {
  expect(REAL.split(/,\s+/).filter(isOffensive)).toEqual([]);
});

test('an obscenity is caught in disguise, and beside or inside a real name', () => {
  const rude = ['FUCK', 'sh1t', 'fuuuck', 'ｆｕｃｋ', 'fück', 'f u c k', 'f.u.c.k', 'fu\u200dck'];
  const sheltered = ['Dickson fuck', 'Fukudafuck', 'dickhead', 'xXbitchXx'];
  expect([...rude, ...sheltered].filter((name) => !isOffensive(name))).toEqual([]);
});

test('an offensive name shows as Unknown, and costs no score', async () => {
  const run = await finish(9);
  await rename(run.key, 'Ada');
  expect(await rename(run.key, 'sh1t')).toMatchObject({ status: 200, body: { name: 'Unknown' } });
  expect((await get('/boards/pausable')).entries).toMatchObject([{ name: 'Unknown', score: 9 }]);
  expect((await get(`/runs/${run.id}`)).name).toBe('Unknown');
});

const renameStrictly = (key, name) => call('PUT', '/me', { key, body: { name, strict: true } });

test('asked strictly, an offensive name is refused and the present one stays', async () => {
  const key = newKey();
  await renameStrictly(key, 'Ada');
  expectRefusal(await renameStrictly(key, 'sh1t'), 422, 'name_refused');
  expect((await get('/me', key)).name).toBe('Ada');
});

test('a reset name stays refused in any case, after a second reset and after erasing', async () => {
  const player = { key: newKey() };
  for (const name of ['Љубе', 'Straße']) {
    await rename(player.key, name);
    await onPlayer(player, 'reset-name');
  }
  await call('DELETE', '/me', player);
  expect(JSON.stringify([await rows('players'), await rows('reset_names')])).not.toMatch(/Љ|Stra/i);

  for (const name of ['Љубе', 'ЉУБЕ', 'љу бе.', 'STRASSE']) {
    expectRefusal(await renameStrictly(player.key, name), 422, 'name_refused');
    expect((await rename(player.key, name)).body.name).toBe('Unknown');
  }
  expect((await rename(player.key, 'Љубен')).body.name).toBe('Љубен');
  expect((await rename(newKey(), 'Љубе')).body.name).toBe('Љубе');
});

test('a made-up name is picked by the first eight digits of the id', () => {
  // 0x1e is the 31st of 32 colours, and 0x1c the 29th of 48 animals.
  expect(namesOf('001e001c'.padEnd(64, 'f'))).toEqual({
    name: 'Unknown',
    displayName: 'Teal Otter',
  });
});

test('an unnamed player has one made-up name everywhere, until they choose their own', async () => {
  const { id, key } = await finish(9);
  async function namesShown() {
    const [board, hall] = [await get('/boards/pausable', key), await get('/hall', key)];
    const { record } = hall.games.find(({ game }) => game === 'pausable');
    const places = [
      board.entries[0],
      board.me,
      hall.me,
      record,
      await get(`/runs/${id}`),
      await get('/me', key),
    ];
    return [...new Set(places.map(({ name, displayName }) => `${name}, ${displayName}`))];
  }
  expect(await namesShown()).toEqual([expect.stringMatching(/^Unknown, [A-Z][a-z]+ [A-Z][a-z]+$/)]);
  await rename(key, 'Ada');
  expect(await namesShown()).toEqual(['Ada, Ada']);
});

import { MS_PER_TICK } from '../../src/lib/engine/time';
import { chunkKnowing } from '../bots/word-run';
import { expectAccessible } from './support/accessible';
import { button, field, keyOf, open, playUntil } from './support/arcade';
import { addMember, foundClub, joinClub, openTab, rowsOf } from './support/clubs';
import { callAs } from './support/seeding';
import { expect, PHONE, test } from './support/test';

/** Best first. Each knows one word fewer than the one before. */
const NAMES = `Amira Ben Chiara Dimitar Elif Finn Greta Hao Ilija Jana Kofi Lena
  Mateo Nora Omar Petra Quentin Rosa Stefan Tara Umut Vera Wen Yusuf`.split(/\s+/);
const KNOWN = Object.fromEntries(NAMES.map((name, index) => [name, 24 - index]));
const WORDS = NAMES.map((_, index) => `word ${index} = clue ${index}`).join('\n');

/** A class of 24 with a projector. Lena, the twelfth, and Wen, the last but one, have phones. */
async function newClass({ page, server, newVisitor }) {
  const code = await foundClub(page);
  const hostKey = await keyOf(page);
  const asHost = (...request) => callAs(server, hostKey, ...request);
  await asHost('PUT', `clubs/${code}/words`, { title: 'Week 1', text: WORDS });
  await page.setViewportSize({ width: 960, height: 540 });
  await page.goto('about:blank');
  const [keys, phones] = [{}, {}];
  await Promise.all(
    NAMES.map(async (name) => {
      if (['Lena', 'Wen'].includes(name)) {
        phones[name] = await joinClub(await newVisitor(PHONE), `/c/${code}`, name);
        keys[name] = await keyOf(phones[name]);
        // An open page would start the pupil's run by itself.
        await phones[name].goto('about:blank');
      } else keys[name] = await addMember(server, code, name);
    }),
  );

  /** `known` is each player's right words. Those in `playing` only report a running score. */
  async function playRound({ calm, known = KNOWN, playing = [] }) {
    const body = { game: 'maze', words: 'Week 1', seconds: 900, calm };
    const { id } = await asHost('POST', `clubs/${code}/rounds`, body);
    await server.wait(5000);
    const runs = await Promise.all(
      Object.entries(known).map(async ([name, right]) => {
        const run = await callAs(server, keys[name], 'POST', 'runs', { game: 'maze', round: id });
        return { name, run, chunk: chunkKnowing(run.setup, right) };
      }),
    );
    await server.wait(Math.max(...runs.map(({ chunk }) => chunk.to)) * MS_PER_TICK);
    await Promise.all(
      runs.map(({ name, run, chunk }) => {
        const send = (...request) => callAs(server, keys[name], 'POST', ...request);
        return playing.includes(name)
          ? send(`clubs/${code}/polls`, { claim: { round: id, score: chunk.score } })
          : send(`runs/${run.id}/inputs`, chunk);
      }),
    );
    return id;
  }
  return { code, phones, playRound, asHost };
}

/** The pupils whose names are on the screen, but for the list of who is here. */
async function namedOn(page) {
  const texts = await page.locator('bdi:not([aria-label="Here now"] bdi)').allTextContents();
  return NAMES.filter((name) => texts.some((text) => text.includes(name)));
}
const FIRST_FIVE = NAMES.slice(0, 5);
const expectNamed = (page, names) => expect.poll(() => namedOn(page)).toEqual(names);

test.slow();

test('only the teacher can read who is in the lower half, until the club shows everybody', async ({
  page,
  server,
  newVisitor,
}) => {
  const { code, phones, playRound, asHost } = await newClass({ page, server, newVisitor });
  const { Lena: upper, Wen: lower } = phones;
  await asHost('POST', `rounds/${await playRound({ known: { Wen: 1 } })}/end`);
  const round = await playRound({ playing: ['Ben', 'Dimitar', 'Elif', 'Omar', 'Vera'] });
  await open(page, `/c/${code}/screen`);
  await expect(page.getByText('Finished: 19 of 24')).toBeVisible();
  await expectNamed(page, FIRST_FIVE);
  for (const phone of [upper, lower]) await open(phone, `/c/${code}`);
  await expectNamed(upper, [...FIRST_FIVE, 'Lena']);
  await expectNamed(lower, FIRST_FIVE);

  await asHost('POST', `rounds/${round}/end`);
  await server.wait(4000);
  await playUntil(lower, lower.getByText('Better than your last score'));
  await expect(lower.getByText('Your score:')).toBeVisible();
  await expect(lower.locator('tr.you')).toHaveCount(0);
  await expect(upper.getByRole('table', { name: 'This round' }).locator('tr.you')).toBeVisible();
  await expectAccessible(lower, "a pupil's own progress");

  await openTab(lower, 'Table');
  await expect(lower.getByText('You have played 2 rounds in this month.')).toBeVisible();
  await button(lower, 'Results').first().click();
  await expect(lower.getByRole('dialog')).toContainText('Your score:');
  expect((await namedOn(lower)).filter((name) => NAMES.indexOf(name) >= 12)).toEqual([]);
  await button(lower, 'Close').click();

  const table = (viewer) => rowsOf(viewer.getByRole('table', { name: "The month's table" }));
  await open(page, `/c/${code}#table`);
  await expect.poll(() => table(page)).toHaveLength(25);
  await openTab(page, 'Members');
  await page.getByLabel("Show everybody's place").click();
  await playUntil(lower, async () => (await table(lower)).length === 25);
});

test('a calm round has one bar, and no clock, name or place', async ({
  page,
  server,
  newVisitor,
}) => {
  const { code, phones, playRound, asHost } = await newClass({ page, server, newVisitor });
  const { Lena: finished, Wen: playing } = phones;
  const round = await playRound({ calm: true, playing: ['Amira', 'Ben', 'Wen'] });
  await open(page, `/c/${code}/screen`);
  // 24 + 23 + … + 1 of 24 × 24.
  await expect(page.getByText('300 of 576 words right')).toBeVisible();
  await expect(page.getByText('Finished: 21 of 24')).toBeVisible();
  await open(finished, `/c/${code}`);
  await open(playing, `/c/${code}`);
  await expect(playing.locator('canvas').first()).toBeAttached();
  await playUntil(playing, field(playing));
  for (const viewer of [page, finished, playing]) {
    await expect(viewer.getByRole('progressbar').first()).toBeVisible();
    await expect(viewer.getByRole('timer')).toHaveCount(0);
    await expectNamed(viewer, []);
  }
  await expectAccessible(page, 'a calm round');

  await asHost('POST', `rounds/${round}/end`);
  await server.wait(4000);
  await playUntil(page, page.getByText('Everybody who took part gets one point.'));
  await expect(finished.getByText('You got 13 of 24 words right.')).toBeVisible();
  await server.wait(10_000);
  for (const viewer of [page, finished]) await expectNamed(viewer, []);
});

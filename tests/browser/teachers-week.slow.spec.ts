// The whole of a teacher's week, on plain http with no internet, and each person in another language.
import { nextAction } from '../bots/hangman-words';
import { button, heading, link, open, playUntil } from './support/arcade';
import { callAsPage, rowsOf } from './support/clubs';
import { expectLanguage, translated } from './support/languages';
import { callAs, newKey } from './support/seeding';
import { expect, PHONE, test } from './support/test';
import { playList } from './support/word-games';

const ENTRIES = Object.entries({
  ...{ 'der Hund': 'the dog', heißen: 'to be called', süß: 'sweet', Öl: 'oil', Ei: 'egg' },
  ...{ Aal: 'eel', Uhu: 'eagle owl', Kuh: 'cow', See: 'lake', Tee: 'tea' },
  ...{ Eis: 'ice', Oma: 'grandma', Opa: 'grandpa', Bär: 'bear', Tür: 'door' },
}).map(([word, clue]) => ({ word, clue }));
const HARD = ['der Hund', 'heißen'];
const NAMES = ['Ана', '王芳', ...Array.from({ length: 23 }, (_, at) => `Kind ${at + 1}`)];
const DEVICES = [
  { ...PHONE, viewport: { width: 320, height: 568 }, locale: 'mk' },
  { locale: 'zh' },
];
const DAY_MS = 86_400_000;

/** Notes each click, into a field too, and each key. What is typed or pasted has no key here. */
async function watchPresses(page) {
  const presses = [];
  await page.exposeFunction('notePress', (what) => presses.push(what));
  await page.addInitScript(() => {
    for (const type of ['pointerdown', 'keydown'])
      addEventListener(type, ({ key, target }) => window.notePress(key ?? target.innerText), true);
  });
  return presses;
}

/** Puts text where the focus already is. */
async function enter(page, label, text) {
  await expect(page.getByLabel(translated(page, label))).toBeFocused();
  await page.keyboard.insertText(text);
}

/** A pupil with no browser, on a device that has never been here. */
async function playByCard(server, code, seat, round, missed) {
  const key = newKey();
  const post = (path, body) => callAs(server, key, 'POST', path, body);
  await post(`clubs/${code}/members`, { seat });
  const run = await post('runs', { game: 'hangman', round });
  for (let reply = run; !reply.result;) {
    const action = nextAction(reply.view, ENTRIES, (word) => !missed.includes(word));
    reply = await post(`runs/${run.id}/moves`, { seq: reply.seq ?? 0, action });
  }
}

test.use({ locale: 'de' });

test('a teacher is in a live round in under ten presses, and the next day sees who improved', async ({
  page,
  server,
  clock,
  newVisitor,
}) => {
  test.slow();
  const site = server.url.replace('127.0.0.1', 'classroom.test');
  expectLanguage(page, 'de');
  const presses = await watchPresses(page);
  await page.addInitScript(() => (window.print = () => {}));

  await open(page, site);
  await link(page, 'Found a club').click();
  await enter(page, "The club's name", 'Klasse 5b');
  await page.keyboard.press('Tab');
  await enter(page, 'Your name in it', 'Frau Roth');
  await button(page, 'Found the club').click();
  await link(page, 'Class cards').click();
  const classList = "Paste the class list: a name on each line, or a spreadsheet's columns";
  await enter(page, classList, NAMES.join('\n'));
  await button(page, 'Print the cards').click();
  const cards = page.getByRole('list', { name: translated(page, 'Cards') }).locator('code');
  await expect(cards).toHaveCount(25);
  const seats = await cards.allTextContents();
  await link(page, 'Add a word list').click();
  const spreadsheet = ENTRIES.map(({ word, clue }) => `${word}\t${clue}`).join('\n');
  await enter(page, 'Paste a list, or drop a file here', spreadsheet);
  await button(page, 'Save the list').click();
  await button(page, 'Play this list').click();

  async function sitDown(at) {
    const pupil = expectLanguage(await newVisitor(DEVICES[at]), DEVICES[at].locale);
    await open(pupil, `${site}/clubs`);
    await pupil.getByLabel(translated(pupil, "The club's code, or your card's")).fill(seats[at]);
    await button(pupil, 'Find').click();
    await expect(button(pupil, "I'm done here")).toBeVisible();
    return pupil;
  }
  const pupils = [await sitDown(0), await sitDown(1)];
  await button(page, 'Start').click();
  await playUntil(page, button(page, 'End now'), 1000);
  expect(presses.length, presses.join(', ')).toBeLessThan(10);

  const code = new URL(page.url()).pathname.split('/')[2];
  async function restPlay(missedBy) {
    const [{ id }] = (await callAsPage(server, page, 'GET', `clubs/${code}`)).rounds;
    const play = (seat, at) => playByCard(server, code, seat, id, missedBy(at + 1));
    await Promise.all(seats.slice(2).map(play));
  }
  await restPlay((kid) => (kid === 1 ? HARD : []));
  await expect(pupils[0].locator('dt').first()).toContainText(NAMES[0]);
  await playList(pupils[0], 'hangman', ENTRIES, { missed: HARD });
  await playList(pupils[1], 'hangman', ENTRIES, { missed: ['heißen'] });
  await playUntil(page, button(page, 'Missed words as homework'), 1000);
  const toLearn = pupils[0].getByRole('list', { name: translated(pupils[0], 'Words you missed') });
  await playUntil(page, toLearn, 1000);
  await expect(toLearn.getByRole('listitem')).toHaveCount(2);
  await button(page, 'Missed words as homework').click();
  await expect(heading(page, 'Open rounds')).toBeVisible();

  for (const pupil of pupils) await pupil.close();
  await clock.jump(DAY_MS);
  const homework = ENTRIES.filter(({ word }) => HARD.includes(word));
  for (const at of DEVICES.keys()) {
    const pupil = await sitDown(at);
    await button(pupil, 'Play').click();
    await expect(pupil.getByText(translated(pupil, 'You have one attempt.'))).toBeVisible();
    await button(pupil, 'Play').click();
    await playList(pupil, 'hangman', homework);
    await playUntil(
      pupil,
      pupil.getByText(translated(pupil, 'Checked by replay.'), { exact: true }),
    );
    await pupil.close();
  }
  await restPlay((kid) => (kid === 1 ? HARD : []));

  await open(page, `${site}/c/${code}`);
  await button(page, 'Who improved').click();
  const sheet = page.getByRole('region', { name: translated(page, 'Who improved') });
  await expect(sheet.locator('tbody tr')).toHaveCount(25);
  const rows = await rowsOf(sheet);
  expect(rows).toContainEqual(['Kind 1', '0 von 2', '0 von 2', '0']);
  expect(rows.filter((row) => row[3] !== '0')).toEqual([
    ['Ана', '0 von 2', '2 von 2', '+2'],
    ['王芳', '1 von 2', '2 von 2', '+1'],
  ]);
});

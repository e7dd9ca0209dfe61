import { entryShown, nextAction } from '../bots/hangman-words';
import { expectAccessible } from './support/accessible';
import { button, field, figure, letPlay, playUntil } from './support/arcade';
import { callAsPage, foundClub, joinClub } from './support/clubs';
import { layoutFaults, showOn, watchCanvasText } from './support/layout';
import { expect, PHONE, test } from './support/test';

const ENTRIES = [
  {
    word: 'Über Omas Kuchen freuen wir uns wirklich',
    clue: 'We were very glad yesterday, said the children to their grandmother, who had come all the way from Vienna by slow train',
  },
  { word: 'heißen', clue: 'to be called' },
  { word: "l'été", clue: 'лето' },
];
const SCREENS = [
  { width: 320, height: 568 },
  { width: 667, height: 375 },
  { width: 1280, height: 720 },
  PHONE.viewport,
];

test('a pupil begins a list as homework, and finishes it the next day', async ({
  page,
  server,
  clock,
  newVisitor,
}) => {
  const code = await foundClub(page);
  const text = ENTRIES.map(({ word, clue }) => `${word}\t${clue}`).join('\n');
  await callAsPage(server, page, 'PUT', `clubs/${code}/words`, { text, title: 'Week 1' });
  const asked = { game: 'hangman', words: 'Week 1', closesAt: '2100-01-12T00:00:00Z' };
  await callAsPage(server, page, 'POST', `clubs/${code}/rounds`, asked);
  await page.close();

  const ana = await newVisitor(PHONE);
  await ana.addInitScript(watchCanvasText);
  await joinClub(ana, `/c/${code}`, 'Ana');
  await button(ana, 'Play').click();
  await expect(ana.getByText('This round is open until')).toBeVisible();
  const dealt = ana.waitForResponse('**/api/runs');
  await button(ana, 'Play').click();
  const { id } = await (await dealt).json();
  const read = () => callAsPage(server, ana, 'POST', `runs/${id}/moves`, { seq: 0 });
  let { seq, view } = await read();
  await expect(field(ana)).toBeVisible();

  const told = (words) => ana.getByRole('status').filter({ hasText: words });
  /** Moves may go by socket, so the referee is asked what came of each. */
  async function tap(key) {
    await ana.getByRole('button', { name: key, exact: true }).tap();
    let state;
    await playUntil(ana, async () => (state = await read()).seq !== seq, 20);
    ({ seq, view } = state);
  }
  async function playWord(knows) {
    const { word, clue } = entryShown(view, ENTRIES);
    await expect(told(`Word ${view.number} of 3`)).toContainText(clue);
    for (const screen of SCREENS) {
      await showOn(ana, screen);
      const faults = await layoutFaults(ana, '.panel button, .clue, canvas', screen);
      expect.soft(faults, `${word} at ${screen.width}`).toEqual([]);
    }
    for (const { settled } = view; view.settled === settled;) {
      const key = String.fromCharCode(nextAction(view, ENTRIES, () => knows));

      await tap(key);
    }
    return word;
  }

  const missed = await playWord(false);
  await playUntil(ana, told(`The word was ${missed}`), 20);
  await letPlay(ana, 3800);
  await expect(ana.locator('.missed')).toContainText(missed);
  await expectAccessible(ana, 'a list in Hangman');

  await clock.jump(86_400_000);
  await playUntil(ana, told('The time ran out.'));
  await tap('Go on');
  await playUntil(ana, () => told('The time ran out.').isHidden(), 20);
  const found = await playWord(true);
  await playUntil(ana, told(`Right: ${found}.`), 20);
  await playUntil(ana, async () => (await figure(ana, 'Word').textContent()) === '3/3');
  await playWord(true);
  await playUntil(ana, ana.getByRole('heading', { name: '2 of 3 words found' }));
});

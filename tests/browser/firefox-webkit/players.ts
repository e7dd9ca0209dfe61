// For each game, the keys that take a fresh run to a score.
import { rules as maze } from '../../../src/lib/games/maze/rules';
import { DROP, LEFT, RIGHT } from '../../../src/lib/games/colorstack/rules/state';
import { likeliestLetter } from '../../bots/hangman';
import { routeFrom } from '../../bots/maze';
import { letPlay, nextTick, playUntil, TICK_MS } from '../support/arcade';
import { lettersOf } from '../support/char-invaders';
import { planStacking } from '../support/colorstack';
import { movesOf } from '../support/dungeon';
import { HEADINGS } from '../support/maze';

const playUntilFigure = (tab, label, value, stepMs) =>
  playUntil(tab, async () => (await tab.figure(label)) === value.toLocaleString('en'), stepMs);

async function stackColours(tab, { setup }) {
  const keys = { [LEFT]: 'ArrowLeft', [RIGHT]: 'ArrowRight', [DROP]: 'ArrowDown' };
  for (const { actions, clears } of planStacking(setup, 1)) {
    for (const action of actions) {
      await tab.press(keys[action]);
      await letPlay(tab, 50);
    }
    if (clears) await letPlay(tab, 900);
  }
}

async function shootLetters(tab, deal) {
  // The second meteor comes at 2.8 s, having waited for the first to be shot.
  await letPlay(tab, 3100);
  for (const letter of lettersOf(deal).slice(0, 2)) {
    await tab.press(letter.toLowerCase());
    await nextTick(tab);
  }
}

async function serveKids(tab) {
  // Down to where the whole arc is at a kid's height.
  for (let degree = 0; degree < 9; degree++) {
    await tab.press('ArrowDown');
    await letPlay(tab, 50);
  }
  await tab.hold('Enter', () => playUntilFigure(tab, 'Score', 4, 1000));
}

async function findWord(tab, deal) {
  // A word found within half a second is held.
  await letPlay(tab, 600);
  for (let reply = deal; !reply.result;) {
    const letter = likeliestLetter(reply.view).toLowerCase();
    reply = await tab.replyTo('/moves', async () => {
      await tab.press(letter);
      await nextTick(tab);
    });
  }
}

async function walkMaze(tab, { setup, version }) {
  const start = maze.start(setup, version);
  const keys = routeFrom(start.maze, start.tile).map((way) => `Arrow${HEADINGS[way].name}`);
  await playUntil(tab, async () => (await tab.figure('Time')) !== '0:00.00', 1050);
  // A flawless race that starts at once is held.
  await letPlay(tab, 1100);
  // One press may wait its turn, so they go in twos.
  for (let step = 0; step < keys.length; step += 2) {
    await tab.press(...keys.slice(step, step + 2));
    await playUntilFigure(tab, 'Steps', Math.min(step + 2, keys.length), 200);
  }
}

async function winFight(tab, deal) {
  const moves = movesOf(deal);
  const fight = moves.findIndex(({ score }) => score > 0);
  for (const code of moves.slice(0, fight + 1).flatMap(({ keys }) => keys)) {
    await tab.press(code.replace(/^Key(.)/, (_, letter) => letter.toLowerCase()));
    await letPlay(tab, 3 * TICK_MS);
  }
  await playUntilFigure(tab, 'Score', moves[fight].score, 450);
}

/** A run that does not end by itself is ended with the End button. */
export const PLAYERS = {
  colorstack: { play: stackColours },
  'char-invaders': { play: shootLetters },
  'kids-vs-icecream': { play: serveKids },
  hangman: { play: findWord, endsByItself: true },
  maze: { play: walkMaze, endsByItself: true },
  dungeon: { play: winFight },
};

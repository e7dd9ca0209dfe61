import { rules } from '../../../src/lib/games/maze/rules';
import { beside, waysOn } from '../../../src/lib/games/maze/rules/grid';
import { routeFrom } from '../../bots/maze';
import { field, figure, letPlay, playToVerdict, playUntil, playUntilFigure } from './arcade';

/** By action. */
export const HEADINGS = {
  1: { name: 'Left', x: -1, y: 0 },
  2: { name: 'Down', x: 0, y: 1 },
  3: { name: 'Right', x: 1, y: 0 },
  4: { name: 'Up', x: 0, y: -1 },
};

/** The route cut at its junctions: where each leg begins, its first way, and the steps by its end. */
export function legsOf({ setup }) {
  const { maze, tile: start } = rules.start(setup, rules.version);
  const legs = [];
  let tile = start;
  routeFrom(maze, start).forEach((way, step, route) => {
    if (step === 0 || waysOn(maze, tile, route[step - 1]).length > 1) legs.push({ tile, way });
    legs.at(-1).steps = step + 1;
    tile = beside(maze, tile, way);
  });
  return legs;
}

/** Passes the countdown that is part of the race. */
export const awaitStart = (page) =>
  playUntil(page, async () => (await figure(page, 'Time').textContent()) !== '0:00.00', 1050);

/** Looks at the maze before the first step. A flawless race that starts at once is held. */
export async function studyMaze(page) {
  await awaitStart(page);
  await letPlay(page, 1100);
}

/** Plays until the walker, who stops there, has taken `steps` in all. */
export const awaitSteps = (page, steps) => playUntilFigure(page, 'Steps', steps);

/** Clicks beside the walker on the side where a leg sets out. */
async function clickLeg(page, { tile, way }) {
  const box = await field(page).locator('canvas').boundingBox();
  const at = (index, offset) => ((index + 1 + offset) * box.width) / 32;
  const { x, y } = HEADINGS[way];
  await page.mouse.click(box.x + at(tile % 31, x), box.y + at(Math.floor(tile / 31), y));
}

/** Plays a fresh race to its end with the mouse. */
export async function scoreInMaze(page, deal) {
  await studyMaze(page);
  for (const leg of legsOf(deal)) {
    await clickLeg(page, leg);
    await awaitSteps(page, leg.steps);
  }
  await playToVerdict(page);
}

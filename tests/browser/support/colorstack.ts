import { expect } from '@playwright/test';
import { advance, begin } from '../../../src/lib/engine/advance';
import { rules } from '../../../src/lib/games/colorstack/rules';
import { SPAWN_COLUMN } from '../../../src/lib/games/colorstack/rules/cascade';
import { DROP, LEFT, RIGHT } from '../../../src/lib/games/colorstack/rules/state';
import { figure, letPlay, strike } from './arcade';

const KEYS = { [LEFT]: 'ArrowLeft', [RIGHT]: 'KeyD', [DROP]: 'KeyS' };
const HUMAN_PRESS_MS = 50;
const CLEARING_MS = 900;

/** The presses that stack each colour in a column of its own, block by block, until `score`. */
export function planStacking(setup, score) {
  const progress = begin(rules, setup);
  const play = (actions) => {
    const inputs = actions.map((action) => [progress.tick, action]);
    advance(rules, progress, inputs, progress.tick + 3);
  };
  const blocks = [];
  while (rules.score(progress.state) < score) {
    const shift = progress.state.phase.block.colour - 1 - SPAWN_COLUMN;
    const actions = [...Array(Math.abs(shift)).fill(shift < 0 ? LEFT : RIGHT), DROP];
    for (const action of actions) play([action]);
    const clears = progress.state.phase.name !== 'falling';
    while (progress.state.phase.name !== 'falling') play([]);
    blocks.push({ actions, clears });
  }
  return blocks;
}

/** Plays a fresh run to exactly `score`, by keys unless `press` says otherwise. */
export async function scoreInColorstack(
  page,
  { setup },
  score,
  press = (action) => strike(page, KEYS[action]),
) {
  const blocks = planStacking(setup, score);
  for (const block of blocks) {
    for (const action of block.actions) {
      await press(action);
      await letPlay(page, HUMAN_PRESS_MS);
    }
    if (block.clears) await letPlay(page, CLEARING_MS);
  }
  await expect(figure(page, 'Score')).toHaveText(String(score));
}

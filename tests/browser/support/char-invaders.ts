import { expect } from '@playwright/test';
import { begin } from '../../../src/lib/engine/advance';
import { rules } from '../../../src/lib/games/char-invaders/rules';
import { lettersOf as alphabetOf } from '../../../src/lib/games/char-invaders/rules/state';
import { figure, letPlay, nextTick, TICK_MS } from './arcade';

const GAP_MS = 700;
const SPARE_MS = 300;
const HIT_VALUE = 100;

/** The first level's letters, in the order that they will fall. */
export function lettersOf({ setup }) {
  const { state } = begin(rules, setup);
  const letters = [];
  while (state.level === 1 && letters.length < alphabetOf(setup.language).length) {
    const shots = state.meteors.map(({ letter }) => letter);
    letters.push(...shots.map((letter) => String.fromCharCode(letter)));
    rules.step(state, shots, () => {});
  }
  return letters;
}

/** Plays a fresh run to `score`, a few hundreds, with real keys unless `press` says otherwise. */
export async function scoreInCharInvaders(
  page,
  deal,
  score = HIT_VALUE,
  press = (letter) => page.keyboard.press(`Key${letter}`),
) {
  const letters = lettersOf(deal).slice(0, score / HIT_VALUE);
  await letPlay(page, SPARE_MS);
  for (const letter of letters) {
    // The next meteor keeps its turn only if this one is shot before then.
    await letPlay(page, GAP_MS - TICK_MS);
    await press(letter);
    await nextTick(page);
  }
  await expect(figure(page, 'Score')).toHaveText(score.toLocaleString('en'));
}

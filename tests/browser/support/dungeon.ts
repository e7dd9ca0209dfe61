import { advance, begin } from '../../../src/lib/engine/advance';
import { rules } from '../../../src/lib/games/dungeon/rules';
import { playRun } from '../../bots/bot';
import { followRoute } from '../../bots/dungeon';
import { letPlay, playUntilFigure, strike, TICK_MS } from './arcade';

/** By action. The route buys only defence, the shop's third row. */
const KEYS = { 1: 'KeyA', 2: 'ArrowDown', 3: 'KeyD', 4: 'ArrowUp', 8: 'Enter' };

/** The tower's winning route: for each move, its keys and how things stand after it. */
export function movesOf({ setup }) {
  const { inputs } = playRun(rules, setup, followRoute(setup)).replay;
  const progress = begin(rules, setup);
  return inputs.map(([tick, action]) => {
    const events = {};
    advance(rules, progress, [[tick, action]], tick + 1, (event) => (events[event.type] = event));
    const keys = [KEYS[action]];
    if (events.shop) keys.push('KeyS', 'KeyS');
    const leaves = (events.shop || events.buy) && inputs[tick + 1][1] !== 8;
    if (events.fight || leaves) keys.push('Escape');
    const { state } = progress;
    return { keys, events, hero: structuredClone(state.hero), score: rules.score(state) };
  });
}

/** Escape does nothing once a window has closed, so no press depends on timing. */
export async function pressMoves(page, moves) {
  const keys = moves.flatMap((move) => move.keys);
  await strike(page, ...keys);
  // The game takes one press a beat.
  await letPlay(page, keys.length * TICK_MS);
  await playUntilFigure(page, 'Score', moves.at(-1).score);
}

/** Plays a fresh run up to its first fight, and returns the score. */
export async function scoreInDungeon(page, deal) {
  const moves = movesOf(deal);
  const first = moves.findIndex(({ score }) => score > 0);
  await pressMoves(page, moves.slice(0, first + 1));
  return moves[first].score;
}

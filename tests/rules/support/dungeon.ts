import { rules } from '$lib/games/dungeon/rules';
import { nthSeed, playRun } from '../../bots/bot';
import { followRoute } from '../../bots/dungeon';

export const [LEFT, DOWN, RIGHT, UP, UNDO, BUY_HP, BUY_ATTACK, BUY_DEFENCE] = [
  1, 2, 3, 4, 5, 6, 7, 8,
];
export const toFloor = (floor) => 10 + floor;

export const tower = (index) => rules.start({ seed: nthSeed(index) }, 1);

/** A tower drawn for one test: floors parted by `|`, rows by spaces, `@` the hero, the rest wall. */
export function scene(map, hero = {}) {
  const state = tower(0);
  const tiles = map
    .split('|')
    .map((floor) => floor.split(' ').map((row) => row.padEnd(16, '#')))
    .map((rows) => rows.join('').padEnd(16 * 12, '#'))
    .join('');
  state.tiles = tiles.replace('@', '.');
  Object.assign(state.hero, hero, { place: tiles.indexOf('@') });
  return state;
}

/** Plays actions, and returns their events. */
export function act(state, ...actions) {
  const events = [];
  for (const action of actions) rules.step(state, [action], (event) => events.push(event));
  return events;
}

export const times = (count, ...actions) => Array(count).fill(actions).flat();

/** Of the first `count` towers, the setups of those that their own route does not win. */
export const towersLostByRoute = (count) =>
  Array.from({ length: count }, (_, index) => ({ seed: nthSeed(index) })).filter(
    (setup) => playRun(rules, setup, followRoute(setup)).end.ending !== 'rules',
  );

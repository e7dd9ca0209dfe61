import { expect, test } from 'vitest';
import { TUNINGS as INVADERS } from '$lib/games/char-invaders/rules/tuning';
import { game as invaders } from '$lib/games/char-invaders';
import { CANNON_XS } from '$lib/games/char-invaders/rules/state';
import { game as dungeon } from '$lib/games/dungeon';
import { BOSS, DOORS, KEYS, SHOP } from '$lib/games/dungeon/rules/tiles';
import { TUNINGS as DUNGEON } from '$lib/games/dungeon/rules/tuning';
import { game as hangman } from '$lib/games/hangman';
import { TUNINGS as HANGMAN } from '$lib/games/hangman/rules/tuning';
import { game as maze } from '$lib/games/maze';
import { MAX_SIDE, MIN_SIDE } from '$lib/games/maze/rules/state';
import { TUNINGS as MAZE } from '$lib/games/maze/rules/tuning';

// The help is plain text, which costs the fewest bytes. These tests tie its figures to the rules.

const WORDS = { 3: 'three', 5: 'five' };
const ORDINALS = { 3: 'third', 6: 'sixth' };

function expectHelp(game, ...phrases) {
  for (const phrase of phrases) expect(game.howToPlay.join(' ')).toContain(phrase);
}

test("Dungeon's help gives the scoring, the shops and the reach of Undo", () => {
  const { points, floors, undoDepth } = DUNGEON[dungeon.rules.version];
  const plans = floors.map((plan) => Object.values(plan).flat(2).join(''));
  const floorsWith = (tile) => plans.flatMap((plan, at) => (plan.includes(tile) ? [at + 1] : []));
  const count = (tiles) => [...plans.join('')].filter((tile) => tiles.includes(tile)).length;
  expectHelp(
    dungeon,
    `dragon on floor ${floorsWith(BOSS)}.`,
    `${points.floor} for each floor climbed and ${points.monster} for each monster`,
    `A win adds ${points.win.toLocaleString('en')} and your HP`,
    `Shops on floors ${new Intl.ListFormat('en-GB').format(floorsWith(SHOP).map(String))} sell`,
    'and everything since',
    `${undoDepth} times in a row`,
    'more doors than keys',
  );
  expect(count(DOORS)).toBeGreaterThan(count(KEYS));
});

test("Maze's help gives the route, the limit and the sizes", () => {
  const { routeSteps, limitTicks } = MAZE[maze.rules.version];
  const minutes = `${WORDS[limitTicks / 3600]} minutes`;
  expectHelp(maze, `${routeSteps} steps`, minutes, `from ${MIN_SIDE} to ${MAX_SIDE} tiles`);
  expect(maze.epilogue({ phase: 'late' }).detail).toContain(minutes);
});

test("Hangman's help gives the points and the lives", () => {
  const { pointsPerPlace, hintPoints, lives } = HANGMAN[hangman.rules.version];
  expectHelp(
    hangman,
    `worth ${pointsPerPlace} points`,
    `costs ${hintPoints} points`,
    `The ${ORDINALS[lives]} loses`,
  );
});

test("Char Invaders' help gives the cost of a miss, the bonus and both endings", () => {
  const { missCostInHits, fivefoldHits, lastLevel } = INVADERS[invaders.rules.version];
  expectHelp(
    invaders,
    `costs ${WORDS[missCostInHits]} hits`,
    `pays ${WORDS[fivefoldHits]} times`,
    `ends with the ${ORDINALS[CANNON_XS.length]}`,
    `level ${lastLevel} wins`,
  );
});

import { describe, expect, test } from 'vitest';
import { GestureBuffer } from '$lib/client/input/gestures';
import { controls } from '$lib/games/dungeon/controls';
import { centreOf } from '$lib/games/dungeon/draw/stone';
import { createUiState, applyEvent } from '$lib/games/dungeon/ui-state.svelte';
import { rowsOf } from '$lib/games/dungeon/menus';
import { act, BUY_ATTACK, DOWN, RIGHT, scene, times, toFloor, UNDO, UP } from './support/dungeon';

/** A player at the controls of a drawn tower. */
function sitAt(map, hero = {}) {
  const [state, ui, hands, log] = [scene(map, hero), createUiState(''), new GestureBuffer(), []];
  const controller = controls.createController(ui);
  const wait = (beats = 60) => {
    for (let beat = 0; beat < beats; beat++) {
      const actions = controller(state, hands.take());
      log.push(...actions);
      for (const event of act(state, ...actions)) applyEvent(ui, event);
    }
  };
  const press = (...intents) => {
    for (const intent of intents) hands.press(intent);
    for (const intent of intents) hands.release(intent);
    wait(intents.length);
  };
  const tap = (place, beats?) => {
    hands.tap(centreOf(place));
    wait(beats);
  };
  const click = (row, beats?) => {
    ui.menu.clicked = row;
    wait(beats);
  };
  return { state, ui, hands, log, wait, press, tap, click };
}

test.each(['1', 'y', '?', '>'])('a held key walks on, but stops before %s', (tile) => {
  const { hands, log, wait } = sitAt(`@.C.${tile}`, { keys: [1, 0, 0] });
  hands.press('right');
  wait();
  expect(log).toEqual([RIGHT, RIGHT, RIGHT]);
});

test('a tap walks around monsters, a step at a time', () => {
  const { log, tap } = sitAt('@1. ...');
  tap(2);
  expect(log).toEqual([DOWN, RIGHT, RIGHT, UP]);
});

describe('the second half of a double tap', () => {
  /** 250 ms. */
  const GAP = 15;

  test('on a window does not reach the map', () => {
    const { log, press, tap } = sitAt('@..');
    press('menu', 'back');
    tap(1);
    expect(log).toEqual([]);
    tap(1);
    expect(log).toEqual([RIGHT]);
  });

  test('on the shop buys nothing, however long the tapping goes on', () => {
    const { ui, log, tap, click, wait } = sitAt('@&', { gold: 500 });
    tap(1, GAP);
    for (let count = 0; count < 5; count++) click(1, GAP);
    expect([log, ui.menu.selected]).toEqual([[RIGHT], 0]);
    wait(GAP);
    click(1);
    expect(log).toEqual([RIGHT, BUY_ATTACK]);
  });

  test('on an offer does not buy the dearer one that takes its place', () => {
    const { state, tap, click } = sitAt('@&', { gold: 500 });
    tap(1);
    click(1, GAP);
    click(1);
    expect(state.hero.gold).toBe(480);
  });

  test.each([
    ['Book', 'menu'],
    ['Stairs', 'confirm'],
    ['Undo', 'extra'],
  ])('on %s chooses nothing in its window', (_, intent) => {
    const { state, ui, log, press, click, wait } = sitAt('@y>|<', { keys: [1, 0, 0] });
    act(state, RIGHT, RIGHT, RIGHT);
    press(intent);
    wait(GAP);
    click(0);
    expect([log, ui.menu === undefined]).toEqual([[], false]);
  });

  test('on the battle window opens no door', () => {
    const { log, press, tap, wait } = sitAt('y@1', { keys: [1, 0, 0] });
    press('right');
    wait(30);
    tap(0, GAP);
    tap(0);
    expect(log).toEqual([RIGHT]);
  });

  test('on the stairs opens no box on the next floor', () => {
    const { log, tap } = sitAt('@>|<?');
    tap(1, GAP);
    tap(1);
    expect(log).toEqual([RIGHT]);
  });
});

describe('Undo', () => {
  /** Opens the door on the right, plays `actions`, and presses Undo. */
  function undoAfter(map, actions) {
    const player = sitAt(map, { keys: [1, 0, 0] });
    act(player.state, RIGHT, ...actions);
    player.press('extra');
    return player;
  }

  test('takes back 12 steps and two items at once, and says that more than the door went', () => {
    const { ui, log } = undoAfter('@yCC.........', times(12, RIGHT));
    expect([log, ui.menu, ui.notice]).toEqual([[UNDO], undefined, 'Undone, and everything since.']);
  });

  test.each([
    ['a floor', '@yC>|<', times(3, RIGHT), 'floors 1, items 1'],
    ['a floor that was left again', '@y>|<', [RIGHT, RIGHT, toFloor(1)], 'floors 1, items 0'],
    ['three items', '@yCYH', times(4, RIGHT), 'floors 0, items 3'],
    ['13 steps', '@y............', times(13, RIGHT), 'floors 0, items 0'],
  ])('asks before it loses %s', (_, map, actions, lost) => {
    const { state, ui, log } = undoAfter(map, actions);
    expect(log).toEqual([]);
    expect(rowsOf(state, ui.menu)[0].details.slice(1)).toEqual([
      'You will stand on floor 1.',
      `Lost: ${lost}.`,
    ]);
  });

  test('is not confirmed by its own key, and can be declined or confirmed', () => {
    const { state, ui, log, press } = undoAfter('@y>|<', [RIGHT, RIGHT]);
    press('extra', 'extra', 'down', 'confirm');
    expect([log, ui.menu]).toEqual([[], undefined]);
    press('extra', 'confirm');
    expect([log, ui.menu, state.hero.topFloor]).toEqual([[UNDO], undefined, 0]);
  });
});

test('a tap behind a door opens nothing, and says why', () => {
  const { ui, log, tap } = sitAt('@y.', { keys: [1, 0, 0] });
  tap(2);
  expect([log, ui.notice]).toEqual([[], 'No open way leads there.']);
});

test('one tap on a monster previews the fight, and a second commits', () => {
  const { state, ui, log, tap } = sitAt('@.2', { attack: 10 });
  tap(2);
  expect(log).toEqual([]);
  expect(ui.notice).toContain('costs 64 of your 100 HP');
  tap(2);
  expect(state.hero.hp).toBe(36);
});

test.each([
  ['a junction', '@...... ###.', 3],
  ['a door at the side', '@...... ....y..', 4],
  ['a monster ahead', '@..1', 2],
])('a swipe walks as far as %s', (_, map, steps) => {
  const { hands, log, wait } = sitAt(map);
  hands.swipe('right');
  wait();
  expect(log).toEqual(Array(steps).fill(RIGHT));
});

describe('the battle window', () => {
  test('closes by itself', () => {
    const { ui, press, wait } = sitAt('@1');
    press('right');
    expect(ui.battle).toMatchObject({ tile: '1', blows: 17 });
    wait(120);
    expect(ui.battle).toBeUndefined();
  });

  test('is skipped by a key, which does nothing else', () => {
    const { ui, log, press } = sitAt('@1');
    press('right', 'right');
    expect([ui.battle, log]).toEqual([undefined, [RIGHT]]);
  });

  test('plays the fight with the boss before the run ends', () => {
    const { state, ui, press, wait } = sitAt('@9', { attack: 2000 });
    press('right');
    expect([ui.battle.tile, state.won]).toEqual(['9', false]);
    wait(120);
    expect(state.won).toBe(true);
  });
});

describe('the shop window', () => {
  test('moves its selection up and down, stops at the ends, and logs nothing for it', () => {
    const { ui, log, press } = sitAt('@& .');
    press('right');
    const keys = ['up', 'down', 'down', 'down', 'down', 'up'];
    expect(keys.map((key) => (press(key), ui.menu.selected))).toEqual([0, 1, 2, 3, 3, 2]);
    expect(log).toEqual([RIGHT]);
  });

  test('buys what is selected, shows the next offers, and closes on Leave', () => {
    const { state, ui, press } = sitAt('@&', { gold: 30 });
    press('right', 'down', 'confirm', 'confirm');
    expect(state.hero).toMatchObject({ attack: 7, gold: 10 });
    expect(ui.notice).toBe('Too little gold. You need 40.');
    const labels = rowsOf(state, ui.menu).map(({ label }) => label);
    expect(labels).toEqual(['+200 HP', '+2 attack', '+4 defence', 'Leave']);
    press('down', 'down', 'confirm');
    expect(ui.menu).toBeUndefined();
  });
});

test("the book gives each of the floor's monsters, its cost, and the attack that lowers it", () => {
  const { state, ui, press } = sitAt('@.422|3', { attack: 10 });
  press('menu');
  const [slime, skeleton, close] = rowsOf(state, ui.menu);
  expect(slime.label).toBe('Slime: costs 64 HP');
  // ⌈100 ÷ 7⌉ − 1 = 14 blows of 4.
  expect(slime.details).toContain('With +1 attack it costs 56 HP');
  expect([skeleton.label, close.label]).toEqual(['Skeleton: cannot be hurt', 'Close']);
});

test('the stairs window offers the floors seen, and goes to the one chosen', () => {
  const { state, ui, log, press } = sitAt('@>|<>|<');
  press('right', 'confirm');
  expect(rowsOf(state, ui.menu).map(({ action }) => action)).toEqual([11, 12, undefined]);
  press('up', 'confirm');
  expect([log, ui.menu]).toEqual([[RIGHT, toFloor(1)], undefined]);
});

import { expect, test } from 'vitest';
import { DEFAULT_BINDINGS, isReserved, keyLabel, rebind } from '$lib/client/input/bindings';
import { controlsDown, createAxisFilter } from '$lib/client/input/gamepad';
import { GestureBuffer } from '$lib/client/input/gestures';
import { letterOf } from '$lib/client/input/keyboard';

test.each([
  ['lower case', 'q', 'KeyQ', 'Q'],
  ['Caps Lock', 'Q', 'KeyQ', 'Q'],
  ['AZERTY', 'a', 'KeyQ', 'A'],
  ['AZERTY, off the letter keys', 'm', 'Semicolon', 'M'],
  ['Cyrillic', 'й', 'KeyQ', 'Q'],
  ['Greek, which has no letter there', ';', 'KeyQ', 'Q'],
])('a letter is read under %s', (_, key, code, letter) => {
  expect(letterOf({ key, code })).toBe(letter.charCodeAt(0));
});

test.each([
  ['1', 'Digit1'],
  ['Enter', 'Enter'],
  ['ж', 'Semicolon'],
  [',', 'KeyM'],
  [';', 'KeyZ'],
  ['é', 'KeyW'],
  ['Dead', 'KeyE'],
])('%s is no letter', (key, code) => expect(letterOf({ key, code })).toBeUndefined());

test('a tap within one beat is pressed, though never held', () => {
  const hands = new GestureBuffer();
  hands.press('left');
  hands.release('left');
  expect(hands.take()).toMatchObject({ pressed: ['left'], held: [] });
  expect(hands.take().pressed).toEqual([]);
});

test('an intent is held until both of its keys are up', () => {
  const hands = new GestureBuffer();
  hands.press('left');
  hands.press('left');
  hands.release('left');
  expect(hands.take().held).toEqual(['left']);
});

test('binding a key that is in use swaps the two', () => {
  expect(rebind(DEFAULT_BINDINGS, 'KeyA', 'KeyD')).toMatchObject({
    left: ['KeyD', 'ArrowLeft'],
    right: ['KeyA', 'ArrowRight'],
  });
});

test('keys that pause or make shortcuts cannot be bound', () => {
  const codes = ['Space', 'Escape', 'ControlLeft', 'F5', '', 'KeyF', 'ShiftLeft'];
  expect(codes.filter((code) => !isReserved(code))).toEqual(['KeyF', 'ShiftLeft']);
});

test('keys have short labels', () => {
  expect(['KeyJ', 'Digit4', 'ArrowUp', 'Numpad8'].map(keyLabel)).toEqual([
    'J',
    '4',
    '↑',
    'Numpad 8',
  ]);
});

test.each([
  [[0.2, 0.3], []],
  [[-0.8, 0.6], ['left']],
  [[0.3, 0.9], ['down']],
])('a stick at %j means %j', (axes, controls) => {
  expect(controlsDown({ buttons: [], axes })).toEqual(controls);
});

test('an unmapped axis counts only once it has rested in the middle', () => {
  const trusted = createAxisFilter();
  const read = (axes, mapping = '') => trusted({ index: 0, mapping, axes });
  for (let frame = 0; frame < 30; frame++) expect(read([0, -1])).toEqual([0, 0]);
  // A trigger passes through the middle as it is pulled and let go.
  for (const pulled of [0, 1, 0, -1]) expect(read([1, pulled])).toEqual([1, 0]);
  expect(read([0, -1], 'standard')).toEqual([0, -1]);
});

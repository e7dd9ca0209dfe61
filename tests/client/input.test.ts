import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { DEFAULT_BINDINGS, isReserved, rebind } from '$lib/client/input/bindings';
import { controlsDown, createAxisFilter } from '$lib/client/input/gamepad';
import { GestureBuffer } from '$lib/client/input/gestures';
import { keyLabel } from '$lib/client/input/key-names';
import { isForBrowser, Keyboard, letterOf } from '$lib/client/input/keyboard';
import { keyOf, layoutFrom, QWERTY } from '$lib/client/input/layout';
import { controls as dungeon } from '$lib/games/dungeon/controls';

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

test.each([
  ['ß', 'KeyS', false],
  ['Dead', 'KeyU', false],
  ['d', 'KeyD', true],
  ['é', 'Digit2', true],
])('with Option or Alt, whether %s on %s is left to the browser is %s', (key, code, isLeft) => {
  vi.stubGlobal('Element', class {});
  onTestFinished(() => vi.unstubAllGlobals());
  expect(isForBrowser({ key, code, altKey: true, getModifierState: () => false })).toBe(isLeft);
});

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
  expect(['KeyJ', 'Digit4', 'ArrowUp', 'Numpad8'].map((key) => keyLabel(key, QWERTY))).toEqual([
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

const keyEvent = (code, key) => ({ code, key, preventDefault() {} });

function intentsOf(event, layout, bindings = DEFAULT_BINDINGS) {
  const hands = new GestureBuffer();
  new Keyboard(dungeon, hands, () => {}).keyDown(event, bindings, layout, undefined);
  return hands.take().pressed;
}

const LAYOUTS = {
  QWERTZ: { KeyY: 'z', KeyZ: 'y', Semicolon: 'ö', Minus: 'ß', Slash: '-' },
  AZERTY: { KeyQ: 'a', KeyW: 'z', KeyA: 'q', KeyZ: 'w', Semicolon: 'm', KeyM: ',', Comma: ';' },
  Macedonian: { KeyW: 'њ', KeyA: 'а', KeyS: 'с', KeyD: 'д', KeyZ: 'з', KeyB: 'б', Semicolon: 'ч' },
};

describe.for(Object.keys(LAYOUTS))('on %s', (name) => {
  const real = { ...QWERTY, ...LAYOUTS[name] };
  /** The key with this on its cap. A Cyrillic keyboard has QWERTY's letters too. */
  function keyMarked(label) {
    const [code] = [real, QWERTY].flatMap((caps) =>
      Object.keys(caps).filter((each) => caps[each] === label.toLowerCase()),
    );
    return keyEvent(code, real[code]);
  }

  describe.for([
    ['tells the layout', layoutFrom(Object.entries(real))],
    ['does not tell it', QWERTY],
  ])('in a browser that %s', ([, layout]) => {
    test('each letter in the legend does its job', () => {
      for (const intent of ['up', 'left', 'down', 'right', 'extra', 'menu']) {
        const label = keyLabel(DEFAULT_BINDINGS[intent][0], layout);
        expect(intentsOf(keyMarked(label), layout), label).toEqual([intent]);
      }
    });

    test('a rebound key is named by its cap, and works', () => {
      const event = keyEvent('Semicolon', real.Semicolon);
      const bindings = rebind(DEFAULT_BINDINGS, 'KeyB', keyOf(event, layout));
      expect(keyLabel(bindings.menu[0], layout)).toBe(real.Semicolon.toUpperCase());
      expect(intentsOf(event, layout, bindings)).toEqual(['menu']);
    });

    test('a binding that was saved by its place still works there', () => {
      const saved = { ...DEFAULT_BINDINGS, menu: ['Semicolon'] };
      expect(intentsOf(keyEvent('Semicolon', real.Semicolon), layout, saved)).toEqual(['menu']);
    });
  });
});

test('where the browser tells of AZERTY, the keys that move stay together', () => {
  const layout = layoutFrom(Object.entries(LAYOUTS.AZERTY));
  const labels = ['KeyW', 'KeyA', 'KeyS', 'KeyD'].map((key) => keyLabel(key, layout));
  expect(labels).toEqual(['Z', 'Q', 'S', 'D']);
});

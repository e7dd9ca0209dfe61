import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cleanName, isTooLong } from '$lib/protocol/names';

const FAMILY = '👨\u200d👩\u200d👧\u200d👦';
const SCOTLAND = '🏴\u{e0067}\u{e0062}\u{e0073}\u{e0063}\u{e0074}\u{e007f}';

test.each([
  ['Cyrillic and emoji', 'Марина 🎮'],
  ['markup', '<b>&amp;</b>'],
  ['a joined emoji', FAMILY],
  ['a joined emoji with a variation selector', '❤\ufe0f\u200d🔥'],
  ['a flag made of tags', SCOTLAND],
  ['a Persian word with a non-joiner', 'علی\u200cرضا'],
  ['Hindi with three letters joined', 'स्त्री'],
  ['Burmese with four marks on a letter', 'ကျော်'],
])('a name keeps %s', (_, name) => {
  expect(cleanName(name)).toBe(name);
});

test.each([
  ['spaces are collapsed', ' Ada \t\n\u00a0 King ', 'Ada King'],
  ['accents are composed', 'Zoe\u0308', 'Zoë'],
  ['controls and a BOM are dropped', '\ufeffA\u0000d\u001ba', 'Ada'],
  ['direction overrides are dropped', '\u202eAda\u2066', 'Ada'],
  ['invisible characters are dropped', 'A\u200bd\u00ada\u{e0041}', 'Ada'],
  ['half a surrogate pair is dropped', 'Ada\ud83c', 'Ada'],
  ['joiners that join nothing are dropped', '\u200dAda\u200d \u200cK\u200d', 'Ada K'],
  ['marks are capped at four', 'x' + '\u0301'.repeat(30), 'x' + '\u0301'.repeat(4)],
  ['a long name is cut to 16', '<img src=x onerror=alert(1)>', '<img src=x onerr'],
  ['the cut counts graphemes', FAMILY.repeat(17), FAMILY.repeat(16)],
  ['letters joined without end are cut to six', 'क्'.repeat(500), 'क्'.repeat(6)],
  ['the cut leaves no trailing space', 'abcdefghijklmno pq', 'abcdefghijklmno'],
])('%s', (_, raw, cleaned) => {
  expect(cleanName(raw)).toBe(cleaned);
});

test.each(['', '   ', '\u3164', '\u2800\u2800', '\u200d\ufe0f', '\u0301'])(
  'a name with nothing to see (%j) is Unknown',
  (raw) => expect(cleanName(raw)).toBe('Unknown'),
);

test('cleaning twice changes nothing, so the browser and the server agree', () => {
  const unit = fc.constantFrom(...'ae 👩\u200d\u200c\ufe0f\u0301\u0323\u200b\u202e\n\u3164🏴क्');
  const twiceIsOnce = fc.property(fc.string({ unit, maxLength: 60, size: 'max' }), (raw) => {
    expect(cleanName(cleanName(raw))).toBe(cleanName(raw));
  });
  fc.assert(twiceIsOnce, { seed: 1, numRuns: 2000 });
});

test('a name is too long only if something visible would be cut', () => {
  const fitting = ['a'.repeat(16), ` ${'a'.repeat(16)}\u200b `, FAMILY.repeat(16)];
  expect(fitting.filter(isTooLong)).toEqual([]);
  expect(['a'.repeat(17), 'क्'.repeat(500)].map(isTooLong)).toEqual([true, true]);
});

import { describe, expect, test } from 'vitest';
import { ANIMALS, COLOURS, madeUpNameText, shownName } from '$lib/languages/made-up-names';
import languages from '$lib/languages/names.json';
import { loadSpeaker } from '$lib/languages/speaker';
import { cleanName, foldName } from '$lib/protocol/names';
import { isOffensive } from '../../worker/offensive';

const ENGLISH = Object.keys(COLOURS).flatMap((colour) =>
  Object.keys(ANIMALS).map((animal) => `${colour} ${animal}`),
);

describe.each(Object.keys(languages))('the made-up names in %s', async (language) => {
  const { say } = await loadSpeaker(language);
  const names = ENGLISH.map((name) => madeUpNameText(name, say));

  test('are all different', () => expect(new Set(names.map(foldName)).size).toBe(32 * 48));

  test('could each be chosen as a name: not too long, and not rude', () => {
    expect(names.filter((name) => cleanName(name) !== name || isOffensive(name))).toEqual([]);
  });
});

test.each([
  ['en', 'Scarlet Fox', 'Scarlet Tiger'],
  ['de', 'Feuer-Fuchs', 'Feuer-Tiger'],
  ['mk', 'Црвена лисица', 'Црвен тигар'],
  ['zh', '绯红狐狸', '绯红老虎'],
])('in %s, the colour agrees with the animal', async (language, fox, tiger) => {
  const { say } = await loadSpeaker(language);
  expect(madeUpNameText('Scarlet Fox', say)).toBe(fox);
  expect(madeUpNameText('Scarlet Tiger', say)).toBe(tiger);
});

test('a chosen name is not translated, even if it reads like a made-up one', async () => {
  const { say } = await loadSpeaker('de');
  expect(shownName({ name: 'Teal Otter', displayName: 'Teal Otter' }, say)).toBe('Teal Otter');
  expect(shownName({ name: 'Unknown', displayName: 'Teal Otter' }, say)).toBe('Türkis-Otter');
});

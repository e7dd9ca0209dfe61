import { readFileSync } from 'node:fs';
import opentype from 'opentype.js';
import { describe, expect, test } from 'vitest';
import { chineseOnCards } from '../../scripts/languages/card-letters';
import { fits, readCatalogue, TRANSLATED_LANGUAGES } from '../../scripts/languages/catalogues';
import { extractMessages, requiredMessages } from '../../scripts/languages/extract';
import { transformMessages } from '../../scripts/languages/transform';
import { ALPHABETS } from '../../src/lib/engine/alphabets';

const messages = await extractMessages();

function lettersMissingFrom(path, letters) {
  const font = opentype.parse(new Uint8Array(readFileSync(path)).buffer);
  return [...letters].filter((letter) => font.charToGlyphIndex(letter) <= 0);
}

describe.each(TRANSLATED_LANGUAGES)('the %s catalogue', (language) => {
  const catalogue = readCatalogue(language);
  const isTranslated = (message) => fits(message, language, catalogue[message.key]);

  test('has every message, with its values: run `npm run messages`', () => {
    const missing = requiredMessages(messages, isTranslated).filter((each) => !isTranslated(each));
    expect(missing.map(({ key }) => key)).toEqual([]);
  });

  test('has no message that the source has lost: run `npm run messages`', () => {
    const used = new Set(messages.map(({ key }) => key));
    expect(Object.keys(catalogue).filter((key) => !used.has(key))).toEqual([]);
  });
});

test("the cards' Chinese font has their words: run `npx tsx scripts/font.ts`", async () => {
  const letters = await chineseOnCards();
  expect(letters).toContain('迷');
  expect(letters, 'a made-up name').toContain('狐');
  expect(lettersMissingFrom('worker/cards/fusion-pixel-chinese.woff', letters)).toEqual([]);
});

test('the display font has every Macedonian letter', () => {
  const path =
    'node_modules/@fontsource/press-start-2p/files/press-start-2p-cyrillic-400-normal.woff';
  expect(lettersMissingFrom(path, ALPHABETS.mk + ALPHABETS.mk.toLowerCase())).toEqual([]);
});

test('a translation that loses a value, an element or a plural form does not fit', () => {
  const leads = { key: '', english: ['<0/> leads with {0}.'] };
  expect(fits(leads, 'de', 'Mit {0} führt <0/>.')).toBe(true);
  for (const text of ['<0/> führt.', 'Führt mit {0}.', '', undefined])
    expect(fits(leads, 'de', text), text).toBe(false);
  const runs = { key: '', english: ['# run', '# runs'] };
  expect(fits(runs, 'zh', { other: '# 局' })).toBe(true);
  expect(fits(runs, 'de', { other: '# Läufe' })).toBe(false);
});

test('a game may be in English alone, until one of its messages is translated', () => {
  const inGame = (key) => ({ key, english: [key], paths: ['src/lib/games/new/index.ts'] });
  const game = [inGame('Jump'), inGame('Duck')];
  expect(requiredMessages(game, () => false)).toEqual([]);
  expect(requiredMessages(game, ({ key }) => key === 'Jump')).toEqual(game);
});

test("a player's words are messages, and the program's strings are not", async () => {
  const source = `
    const words = ['You won!', 'GAME OVER', \`\${name} leads\`, plural(n, ['# run', '# runs'])];
    const codes = ['gold', 'ArrowLeft', 'UTC', route('GET /me'), { credit: { title: 'Old Game' } }];
    if (key === 'Home') throw new Error('For the programmer.');
    if (!file) throw new NotAReplay('For the player.');`;
  const nothing = { text: () => '0', parts: () => '0' };
  const found = (await transformMessages(source, 'src/lib/ui/some.ts', nothing)).messages;
  expect(found.map(({ key }) => key).sort()).toEqual(
    ['You won!', 'GAME OVER', '{0} leads', '# runs', 'For the player.'].sort(),
  );
});

test("a component with Windows' line ends has the same messages and code", async () => {
  const source = `<p>
    A sentence on
    two lines, by <b>{name}</b>.
    {#if won}
      You won!
    {/if}
  </p>`;
  const write = { text: JSON.stringify, parts: JSON.stringify };
  const transform = (text) => transformMessages(text, 'src/lib/ui/Some.svelte', write);
  const windows = await transform(source.replaceAll('\n', '\r\n'));
  expect(windows.messages.map(({ key }) => key)).toEqual([
    'A sentence on two lines, by <0/>.',
    'You won!',
  ]);
  expect(windows).toEqual(await transform(source));
});

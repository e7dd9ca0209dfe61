import { existsSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import opentype from 'opentype.js';
import PO from 'pofile';
import { describe, expect, test } from 'vitest';
import { getConfig, Hub } from 'wuchale';
import { chineseOnCards, isTranslated, TRANSLATED_LANGUAGES } from '../../scripts/catalogues';
import { ALPHABETS } from '../../src/lib/engine/alphabets';

/** What wuchale writes is kept here, so that a test changes no catalogue. */
const written = new Map();
const files = {
  read: (path) => written.get(path) ?? (existsSync(path) ? readFileSync(path, 'utf8') : null),
  write: (path, text) => void written.set(path, text),
  exists: existsSync,
  mkdir() {},
  unlink() {},
};
const config = { ...(await getConfig()), logLevel: 'error' };
const wuchale = await Hub.create('cli', () => config, '.', 0, files);
await wuchale.directVisit(false, false, false);

/** A catalogue, with what the source has gained or lost since `npm run messages`. */
const extracted = (language) => PO.parse(files.read(resolve(`src/locales/${language}.po`))).items;

const gameOf = (path) => /^src\/lib\/games\/([^/]+)\//.exec(path)?.[1];

/** A game may be in English alone, for as long as none of the messages that only it uses is translated. */
function required(messages) {
  const translatedGames = messages
    .filter(
      (message) => isTranslated(message) && new Set(message.references.map(gameOf)).size === 1,
    )
    .map(({ references }) => gameOf(references[0]));
  return messages.filter(({ references }) =>
    references.map(gameOf).some((game) => !game || translatedGames.includes(game)),
  );
}

const english = (messages) => messages.map(({ msgid }) => msgid);

function lettersMissingFrom(path, letters) {
  const font = opentype.parse(new Uint8Array(readFileSync(path)).buffer);
  return [...letters].filter((letter) => font.charToGlyphIndex(letter) <= 0);
}

describe.each(TRANSLATED_LANGUAGES)('the %s catalogue', (language) => {
  const messages = extracted(language);

  test('has every message, with its values: run `npm run messages`', () => {
    expect(messages.length).toBeGreaterThan(1000);
    expect(english(required(messages).filter((each) => !isTranslated(each)))).toEqual([]);
  });

  test('has no message that the source has lost: run `npm run messages`', () => {
    expect(english(messages.filter(({ obsolete }) => obsolete))).toEqual([]);
  });
});

test("the cards' Chinese font has their words: run `npx tsx scripts/font.ts`", () => {
  const letters = chineseOnCards();
  expect(letters).toContain('迷');
  expect(letters, 'a made-up name').toContain('狐');
  expect(lettersMissingFrom('worker/cards/fusion-pixel-chinese.woff', letters)).toEqual([]);
});

test('the display font has every Macedonian letter', () => {
  const path =
    'node_modules/@fontsource/press-start-2p/files/press-start-2p-cyrillic-400-normal.woff';
  expect(lettersMissingFrom(path, ALPHABETS.mk + ALPHABETS.mk.toLowerCase())).toEqual([]);
});

test('a translation that loses a value, an element or a plural form does not count', () => {
  const leads = (text) => isTranslated({ msgid: '<0/> leads with {0}.', msgstr: [text] });
  expect(leads('Mit {0} führt <0/>.')).toBe(true);
  for (const text of ['<0/> führt.', 'Führt mit {0}.', '']) expect(leads(text), text).toBe(false);
  expect(isTranslated({ msgid: '{colour} Fox', msgstr: ['{colour}-Fuchs'] })).toBe(true);
  expect(isTranslated({ msgid: '{colour} Fox', msgstr: ['{Farbe}-Fuchs'] })).toBe(false);
  const runs = (...msgstr) => isTranslated({ msgid: '# run', msgid_plural: '# runs', msgstr });
  expect([runs('# Lauf', '# Läufe'), runs('', '# Läufe'), runs('# Läufe')]).toEqual([
    true,
    false,
    false,
  ]);
});

test('a game may be in English alone, until one of its messages is translated', () => {
  const inGame = (msgid, text) => ({
    msgid,
    msgstr: [text],
    references: ['src/lib/games/new/index.ts'],
  });
  expect(required([inGame('Jump', ''), inGame('Duck', '')])).toEqual([]);
  expect(english(required([inGame('Jump', 'Spring'), inGame('Duck', '')]))).toEqual([
    'Jump',
    'Duck',
  ]);
});

test('an untranslated message is built in English, and stays blank in its catalogue', async () => {
  const path = resolve('src/locales/mk.po');
  const blank = PO.parse(files.read(path));
  for (const item of blank.items) item.msgstr = [''];
  const kept = new Map([[path, blank.toString()]]);
  const read = (file) => kept.get(file) ?? files.read(file);
  const write = (file, text) => void kept.set(file, text);
  await Hub.create('build', () => config, '.', 0, { ...files, read, write });
  const built = (code) =>
    kept
      .get(resolve(`src/locales/.wuchale/main.common.${code}.compiled.js`))
      .split('export let p')[0];
  expect(built('en')).toContain('"Play"');
  expect(built('mk')).toBe(built('en'));

  const options = {
    root: '.',
    localesDir: 'src/locales',
    locales: config.locales,
    sourceLocale: 'en',
  };
  const storage = await config.adapters.main.storage({ ...options, fs: { ...files, read, write } });
  await storage.save(await storage.load());
  expect(PO.parse(kept.get(path)).items.filter(isTranslated)).toEqual([]);
});

/** The messages that wuchale finds in a source, in order. */
async function messagesIn(content, filename) {
  const source = { content, filename, index: { get: () => 0 }, expr: { plain: 'load()' } };
  const { msgs } = await config.adapters.main.transform(source);
  return msgs.map(({ msgStr }) => msgStr.at(-1));
}

test("a player's words are messages, and the program's strings are not", async () => {
  const source = `
    const words = ['You won!', 'GAME OVER', \`\${name} leads\`, plural(n, ['# run', '# runs'])];
    const codes = ['gold', 'ArrowLeft', 'Escape', 'UTC', 'M0 0h4v4z', route('GET /me')];
    const marked = [/* @wc-include */ 'NEXT', /* @wc-ignore */ 'Old Game'];
    if (!file) throw new Error('For the programmer.');`;
  expect(await messagesIn(source, 'src/lib/ui/some.ts')).toEqual([
    'You won!',
    'GAME OVER',
    '{0} leads',
    '# runs',
    'NEXT',
  ]);
});

test("a component with Windows' line ends has the same messages", async () => {
  const source = `<p>
    A sentence on
    two lines, by <b>{name}</b>.
  </p>`;
  for (const text of [source, source.replaceAll('\n', '\r\n')])
    expect(await messagesIn(text, 'src/lib/ui/Some.svelte')).toEqual([
      'A sentence on two lines, by <0/>.',
    ]);
});

import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readWordFile } from '../../src/lib/client/club/word-file';
import { entriesOf, layoutOf, unusedColumns } from '../../src/lib/word-lists/entries';
import { listFile } from '../../src/lib/word-lists/download';
import { checkEntries } from '../../src/lib/word-lists/playable';
import { readTable } from '../../src/lib/word-lists/table';
import { workbook } from './workbook';

function read(text, chosen) {
  const table = readTable(text);
  return entriesOf(table, layoutOf(table, chosen)).map(({ word, clue }) =>
    clue ? [word, clue] : [word],
  );
}

const PAIRS = [
  ['die Möwe', 'a gull'],
  ['grüßen', 'to greet, to wave'],
  ['E-Mail', 'post; quick'],
];
const lines = (sign) => PAIRS.map((pair) => pair.join(sign)).join('\n');
const TABS = lines('\t');
const SEMICOLONS = 'die Möwe;a gull\r\ngrüßen;to greet, to wave\r\nE-Mail;"post; quick"\r\n';
const COMMAS = 'die Möwe,a gull\r\ngrüßen,"to greet, to wave"\r\nE-Mail,post; quick\r\n';
const before = (text, start) => text.replace(/^(?=.)/gm, start);
const numbered = (text, after) =>
  text
    .split('\n')
    .map((line, at) => `${at + 1}${after}${line}`)
    .join('\n');

test.each(
  Object.entries({
    'pasted columns': TABS,
    'clues lined up with tabs': TABS.replace('\t', '\t\t'),
    'quoted cells with spaces between': lines('", "').replace(/.+/g, '"$&"'),
    'equals signs': lines(' = '),
    dashes: lines(' – '),
    hyphens: lines(' - '),
    colons: lines(': '),
    'typed semicolons': lines('; '),
    'typed commas': lines(', '),
    'numbered lines': numbered(lines('='), '. '),
    "a word processor's numbers": numbered(lines(' – '), ')\t'),
    'a column of numbers': `Nr.\tWort\tHinweis\n${numbered(TABS, '\t')}`,
    'a CSV with commas': `\ufeff${COMMAS}`,
    'a CSV with semicolons': SEMICOLONS,
    "a CSV with Excel's hint": `sep=;\r\n${SEMICOLONS}`,
    'a heading': `Word,Clue\r\n${COMMAS}`,
    'a title, a heading and empty rows': `Unit 4;\r\n;\r\nGerman;English\r\n${SEMICOLONS};\r\n`,
    'a title alone': `At the sea\n\n${TABS}`,
    'an empty first column': before(TABS, '\t'),
    'a third column': TABS.replace(/$/gm, '\tunit4'),
    'clues first, by the heading': `Clue\tWord\n${PAIRS.map(([word, clue]) => `${clue}\t${word}`).join('\n')}`,
    'typed lines among pasted ones':
      'die Möwe = a gull\ngrüßen\tto greet, to wave\nE-Mail = post; quick',
    'a table from a chat': `\`\`\`md\n| Word | Clue |\n|---|---|\n${lines(' | ').replace(/.+/g, '| $& |')}\n\`\`\``,
    'a line break in a cell': COMMAS.replace('greet, to', 'greet,\nto'),
    flashcards: `#separator:tab\n#html:true\n#deck column:1\n#tags column:4\n${before(
      '<i>die M&ouml;we</i>\ta&nbsp;gull[sound:gull.mp3]\tsea\ngrüßen\tto greet,<br>to wave\t\nE-Mail\t<div>post; quick</div>\t',
      'Default\t',
    )}`,
  }),
)('words and clues are read from %s', (_, text) => {
  expect(read(text)).toEqual(PAIRS);
});

test.each([
  'crab\nsea horse\nl’huître',
  'crab, sea horse, l’huître',
  '◦ crab\n■ sea horse\n\uf0a7\tl’huître',
  '1\tcrab\n2\tsea horse\n3\tl’huître',
  'Words\ncrab\n"sea horse"\nl’huître.',
  'Week 3\n\ncrab,\nsea horse,\nl’huître',
])('%j is three words with no clue', (text) => {
  expect(read(text)).toEqual([['crab'], ['sea horse'], ['l’huître']]);
});

test('a single line is a word and its clue if it has two columns, and otherwise words', () => {
  expect(read('plum\tfruit')).toEqual([['plum', 'fruit']]);
  expect(read('plum,It has a stone')).toEqual([['plum', 'It has a stone']]);
  expect(read('plum = sweet; blue')).toEqual([['plum', 'sweet; blue']]);
  expect(read('plum\tfruit\tunit4')).toEqual([['plum', 'fruit']]);
  expect(read('plum,pear')).toEqual([['plum'], ['pear']]);
  expect(read('plum, pear, fig\nlime, date, kiwi')).toHaveLength(6);
});

test('a word with no clue is kept, in the first row too', () => {
  expect(read('fig\nplum;blue\npear;green')).toEqual([
    ['fig'],
    ['plum', 'blue'],
    ['pear', 'green'],
  ]);
});

test('a stray quote does not swallow the lines after it', () => {
  expect(read('cow\t"Moo, it says\npig\tOink')).toEqual([
    ['cow', '"Moo, it says'],
    ['pig', 'Oink'],
  ]);
});

test('an emoji in a clue stays whole', () => {
  expect(read('cook = 🧑\u200d🍳')).toEqual([['cook', '🧑\u200d🍳']]);
});

test('markup stays text unless the file says that it is HTML', () => {
  expect(read('bold\t<b> &amp; more')).toEqual([['bold', '<b> &amp; more']]);
});

test('the columns are swapped if only the second could be words, and a choice overrules each guess', () => {
  expect(read('苹果\tapple\n狗\tdog')).toEqual([
    ['apple', '苹果'],
    ['dog', '狗'],
  ]);
  expect(read('20\ttwenty\n35\tthirty-five')).toEqual([
    ['twenty', '20'],
    ['thirty-five', '35'],
  ]);
  expect(read('It has a long neck\tgiraffe')).toEqual([['giraffe', 'It has a long neck']]);
  expect(read('der Hund\tdog')).toEqual([['der Hund', 'dog']]);
  expect(read('der Hund\tdog', { swap: true })).toEqual([['dog', 'der Hund']]);
  expect(read('Wort\tword\nHund\tdog', { heading: false })).toHaveLength(2);
  expect(read('Tier\tanimal\nHund\tdog', { heading: true })).toEqual([['Hund', 'dog']]);
});

test('a list of languages has no heading', () => {
  expect(read('Deutsch\tGerman\nSpanisch\tSpanish')).toHaveLength(2);
});

test('columns that are not read are counted', () => {
  expect(unusedColumns(readTable('plum\tblue\tunit4\npear\tgreen\t'))).toBe(1);
  expect(unusedColumns(readTable('plum\t\tblue\t\npear\t\tgreen\t'))).toBe(0);
});

test.for(['\t', ',', ';'])('rows parted by %j keep their clues below more typed lines', (sign) => {
  const stored = [['APPLE', 'red, round'], ['PEAR'], ['PLUM', 'blue'], ['FIG']];
  const pasted = [
    ['cat', 'purrs'],
    ['dog', 'barks'],
  ];
  const text = [...stored.map((row) => row.join(' = ')), ...pasted.map((row) => row.join(sign))];
  expect(read(text.join('\n'))).toEqual([...stored, ...pasted]);
});

test.each([
  ['der Hund, -e = the dog\ngo, went, gone = gehen', 'der Hund, -e', 'go, went, gone'],
  ['der Hund, -e – dog\ndie Katze, -n – cat', 'der Hund, -e', 'die Katze, -n'],
  ['der Hund, -e\ndie Katze, -n', 'der Hund, -e', 'die Katze, -n'],
  ['der Hund, -e;dog\ndie Katze, -n;cat', 'der Hund, -e', 'die Katze, -n'],
  ['Guten Tag\nJa, bitte\nDanke', 'Guten Tag', 'Ja, bitte', 'Danke'],
  ['Ich bin da.\tI am here.\nusw.\tetc.', 'Ich bin da.', 'usw.'],
  ['Komm her!\nIch bin da.', 'Komm her!', 'Ich bin da.'],
  ['z. B. = e.g.\n(to) run = laufen', 'z. B.', '(to) run'],
  ['-ung\ta suffix\nHaus\thouse\n3-D\tdeep', '-ung', 'Haus', '3-D'],
  ['1. Mai\tMay Day\n3. Oktober\tUnity\n6. Januar\tKings', '1. Mai', '3. Oktober', '6. Januar'],
  ['3 Uhr = three\n12 Uhr = noon', '3 Uhr', '12 Uhr'],
  ['1 apple\n2 pear', 'apple', 'pear'],
  ['7. apple\n8. pear', 'apple', 'pear'],
  ['1 Uhr = one\n2 Uhr = two', '1 Uhr', '2 Uhr'],
  ['**der Hund** – dog\n**die Kuh** – cow', 'der Hund', 'die Kuh'],
  ['a) apple\nb) pear', 'apple', 'pear'],
  ['das Wort\tthe word\nder Satz\tthe sentence', 'das Wort', 'der Satz'],
  ['Ich spreche Deutsch;I speak German\nja;yes', 'Ich spreche Deutsch', 'ja'],
  ['Apollo 11\nSputnik', 'Apollo 11', 'Sputnik'],
  ["Wie geht's?\tКако си\nIch habe einen Hund\tИмам куче", "Wie geht's?", 'Ich habe einen Hund'],
  ['你好吗\tHow are you?\n我很好\tI am very well', 'How are you?', 'I am very well'],
])('the answers of %j keep their spelling and their side', (text, ...answers) => {
  expect(read(text).map(([word]) => word)).toEqual(answers);
});

test.each([
  ['Word', 'Clue'],
  ['Wort', 'Hinweis'],
  ['Збор', 'Трага'],
  ['单词', '线索'],
])('a download that is headed %s and %s reads back the same', async (...headings) => {
  const piece = fc.constantFrom(...`,;="'|:-#1.猫`.split(''), ' ', ' - ', 'a', 'word', 'clue');
  const text = fc.array(piece, { maxLength: 5 }).map((pieces) => pieces.join(''));
  const list = fc.array(fc.record({ word: text, clue: text }), { maxLength: 6 });
  await fc.assert(
    fc.asyncProperty(list, async (typed) => {
      const { words } = checkEntries(typed);
      const bytes = await listFile(headings, words).arrayBuffer();
      const saved = new TextDecoder('utf-16le').decode(bytes);
      expect(saved).not.toMatch(/(^|\t)"[=-]/m);
      expect(read(saved)).toEqual(words.map(({ word, clue }) => (clue ? [word, clue] : [word])));
    }),
    { numRuns: 200, seed: 1 },
  );
});

describe('a file', () => {
  const open = (bytes, name = 'list.csv') => readWordFile(new File([new Uint8Array(bytes)], name));
  const utf16 = () => Buffer.from(`\ufeff${TABS}`, 'utf16le');

  test.each(
    Object.entries({
      'UTF-8': Buffer.from(COMMAS),
      'UTF-8 with a mark': Buffer.from(`\ufeff${COMMAS}`),
      'UTF-16': utf16(),
      'big-endian UTF-16': utf16().swap16(),
      'Windows-1252': Buffer.from(SEMICOLONS, 'latin1'),
    }),
  )('in %s is read', async (_, bytes) => {
    expect(read((await open(bytes)).text)).toEqual(PAIRS);
  });

  test.each([
    ['Windows-1251', 'eaf3f7e53b646f670d0aece0f7eae03b636174', 'куче;dog\r\nмачка;cat'],
    ['GBK', '6170706c652cc6bbb9fb0d0a646f672cb9b7', 'apple,苹果\r\ndog,狗'],
    ['Mac Roman', '428a720d4c9a77650d4d9a7765', 'Bär\rLöwe\rMöwe'],
  ])('in %s is read', async (_, hex, text) => {
    expect(await open(Buffer.from(hex, 'hex'))).toEqual({ text });
  });

  test('from Excel gives its first sheet that holds a list, and names it if there are more', async () => {
    const one = await open(workbook({ Empty: [], Sea: PAIRS }), 'list.xlsx');
    expect([read(one.text), one.sheet]).toEqual([PAIRS, undefined]);
    expect(
      (await open(workbook({ About: [['An export']], Sea: PAIRS, Land: PAIRS }), 'list.XLSX'))
        .sheet,
    ).toBe('Sea');
  });

  test('that is neither text nor a workbook is refused', async () => {
    expect(await open(Buffer.from('%PDF-1.7\n'), 'list.pdf')).toBeUndefined();
    expect(await open(workbook({ Sea: PAIRS }).slice(0, 99), 'list.xlsx')).toBeUndefined();
  });
});

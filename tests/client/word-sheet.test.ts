import { expect, test } from 'vitest';
import {
  missedAsHomework,
  missedLive,
  sameAgain,
  secondsForWords,
} from '$lib/client/club/round-requests';
import { sheetOf } from '$lib/client/club/word-sheet';
import { improvementFile, wordsFile } from '$lib/ui/club/words/sheet-files';

const MEMBERS = [
  { name: 'Teacher', host: true },
  { name: 'Helper', host: true },
];
const REPORT = {
  words: [
    {
      word: 'heißen',
      clue: '=call',
      right: ['Helper'],
      wrong: ['Zoe'],
      unreached: ['Teacher', 'Ana'],
    },
    { word: 'cat', right: ['Zoe', 'Helper'], wrong: [], unreached: ['Teacher', 'Ana'] },
  ],
};

const linesOf = async (file) =>
  new TextDecoder('utf-16le').decode(await file.arrayBuffer()).split('\r\n');

test('the sheet has every pupil by name, and a host only if they played', () => {
  const { pupils, rows } = sheetOf(REPORT, MEMBERS);
  expect(pupils).toEqual([
    { name: 'Ana', right: 0 },
    { name: 'Helper', right: 2 },
    { name: 'Zoe', right: 1 },
  ]);
  expect(rows[0]).toMatchObject({ wrong: 1, outcomes: ['unreached', 'right', 'wrong'] });
});

test("the files have a row for each pupil, and a teacher's text stays text", async () => {
  expect((await linesOf(wordsFile(sheetOf(REPORT, MEMBERS)))).slice(0, 2)).toEqual([
    'Name\tWord\tClue\tResult',
    `"Ana"\t"heißen"\t"'=call"\t"Not reached"`,
  ]);
  const [, row] = await linesOf(improvementFile([{ name: '007', of: 5, first: 1, last: 4 }]));
  expect(row).toBe(`"'007"\t5\t1\t4\t3`);
});

test('a list gets half a minute a word and at least two, and a calm round the longest time', () => {
  expect([1, 10, 15, 500].map((count) => secondsForWords(count))).toEqual([120, 300, 600, 1800]);
  expect(secondsForWords(1, true)).toBe(1800);
});

test('a round that follows another keeps its game, its words and its calm', () => {
  const asked = {
    game: 'maze',
    seconds: 1800,
    attempts: 1,
    words: 'Pets',
    calm: true,
    missedIn: 'a',
  };
  const round = { ...asked, id: 'b', list: false, wordCount: 3 };
  expect(sameAgain(round)).toEqual(asked);
  const missed = { game: 'maze', calm: true, missedIn: 'b' };
  expect(missedLive(round, 2)).toEqual({ ...missed, seconds: 1800 });
  expect(missedAsHomework(round, 0)).toEqual({ ...missed, closesAt: '1970-01-08T00:00:00.000Z' });
});

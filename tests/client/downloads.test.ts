import { resolveObjectURL } from 'node:buffer';
import { expect, onTestFinished, test, vi } from 'vitest';
import { saveFile } from '../../src/lib/client/device/save-file';
import { asText } from '../../src/lib/tables/csv';
import { resultsCsv } from '../../src/lib/ui/club/results-csv';

test('a download can still be read a minute after the click, and is freed in the end', () => {
  const link = { click: vi.fn() };
  vi.useFakeTimers();
  vi.stubGlobal('document', { createElement: () => link });
  onTestFinished(() => void vi.useRealTimers().unstubAllGlobals());
  saveFile(new Blob(['a']), 'a.txt');
  expect(link.click).toHaveBeenCalledOnce();
  vi.advanceTimersByTime(60_000);
  expect(resolveObjectURL(link.href)).toBeDefined();
  vi.runAllTimers();
  expect(resolveObjectURL(link.href)).toBeUndefined();
});

test("a person's copy of the results is UTF-16 with a mark and tabs, which Excel splits in every region", async () => {
  const file = resultsCsv(
    '\ufeffname,round,game,opened_utc,runs,score,rank,points,link\r\n' +
      '"Љупчо ""Л"", 李;🦊",1,"maze","2100-01-04 12:00:00",1,7,1,2,"http://a/r/1"\r\n' +
      `"'007",1,"maze","2100-01-04 12:00:00",0,,,0,\r\n`,
  );
  expect(
    Buffer.from(await file.arrayBuffer())
      .toString('utf16le')
      .split('\r\n'),
  ).toEqual([
    '\ufeffName\tRound\tGame\tOpened (UTC)\tRuns\tScore\tRank\tPoints\tLink',
    '"Љупчо ""Л"", 李;🦊"\t1\t"Maze"\t"2100-01-04 12:00:00"\t1\t7\t1\t2\t"http://a/r/1"',
    `"'007"\t1\t"Maze"\t"2100-01-04 12:00:00"\t0\t\t\t0\t`,
    '',
  ]);
});

test('only a name that a spreadsheet would run or convert gets an apostrophe', () => {
  for (const name of [
    '=A1',
    '@me',
    '007',
    '5/3',
    '1e3',
    '(5)',
    'Jan 2',
    '3. Mai',
    'Мај 1',
    'True',
  ]) {
    expect(asText(name)).toBe(`'${name}`);
  }
  for (const name of ['Jan', 'Maria 2', '2 Fast', 'Trudy', '李雷']) expect(asText(name)).toBe(name);
});

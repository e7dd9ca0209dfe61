import type { OwnRun } from '../../protocol/board-schemas';

const COLUMNS = ['finishedAt', 'game', 'mode', 'status', 'score', 'unbroken'] as const;

/** No field is anybody's own text, or can hold a comma, so none needs quotes. */
export function historyCsv(runs: OwnRun[], origin: string): string {
  const rows = runs.map((run) => [
    ...COLUMNS.map((column) => run[column]),
    `${origin}/r/${run.run}`,
  ]);
  return [[...COLUMNS, 'link'], ...rows].map((row) => `${row.join()}\r\n`).join('');
}

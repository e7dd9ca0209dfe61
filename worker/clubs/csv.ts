import type { RoundResults } from '../../src/lib/protocol/club-schemas';

/** Without it, Excel reads the file in a local code page. */
const BYTE_ORDER_MARK = '\ufeff';
/** A spreadsheet would run a cell that starts so, even in quotes. */
const FORMULA_START = /^[=+\-@＝＋－＠]/;
/** It would turn these into numbers or dates: 007 into 7, and 5/3 into a day in May. */
const NUMBER_LIKE = /^\d[\d\s.,:/%-]*$/;
const COLUMNS = ['name', 'round', 'game', 'opened_utc', 'runs', 'score', 'rank', 'points', 'link'];

type Cell = string | number | undefined;

function cellText(cell: Cell): string {
  if (typeof cell !== 'string') return String(cell ?? '');
  return `"${cell.replaceAll('"', '""')}"`;
}

const asText = (name: string): string =>
  FORMULA_START.test(name) || NUMBER_LIKE.test(name) ? `'${name}` : name;

/** A row for each member and round. `rounds` are newest first, and are numbered from the oldest. */
export function resultsCsv(rounds: RoundResults[], origin: string): string {
  const rows = [...rounds].reverse().flatMap(({ game, opensAt, entries, others }, index) => {
    const round = [index + 1, game, opensAt.slice(0, 19).replace('T', ' ')];
    return [
      ...entries.map(({ name, finished, score, rank, points, run }): Cell[] => {
        return [asText(name), ...round, finished, score, rank, points, `${origin}/r/${run}`];
      }),
      ...others.map(({ name, finished }): Cell[] => {
        return [asText(name), ...round, finished, undefined, undefined, 0, undefined];
      }),
    ];
  });
  const lines = [COLUMNS.join(), ...rows.map((row) => row.map(cellText).join())];
  return `${BYTE_ORDER_MARK}${lines.join('\r\n')}\r\n`;
}

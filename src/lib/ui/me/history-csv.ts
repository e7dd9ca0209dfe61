import { findGame } from '../../games/catalog';
import type { OwnRun } from '../../protocol/board-schemas';
import type { RunMode, RunStatus } from '../../protocol/schemas';
import { spreadsheetFile, timeCell } from '../../tables/csv';

const HEADINGS = ['Finished (UTC)', 'Game', 'Mode', 'Status', 'Score', 'Sealed', 'Link'];
const MODES: Record<RunMode, string> = {
  ranked: 'Ranked',
  daily: 'Daily',
  challenge: 'Challenge',
  round: 'Round',
};
const STATUSES: Record<RunStatus, string> = {
  ranked: 'Ranked',
  unranked: 'Not ranked',
  held: 'Not ranked yet',
  hidden: 'Not shown',
};

const yesOrNo = (answer: boolean): string => (answer ? 'Yes' : 'No');

export function historyCsv(runs: OwnRun[], origin: string): Blob {
  const rows = runs.map(({ finishedAt, game, mode, status, score, unbroken, run }) => [
    timeCell(finishedAt),
    findGame(game)?.about.title ?? game,
    MODES[mode],
    STATUSES[status],
    score,
    unbroken === undefined ? undefined : yesOrNo(unbroken),
    `${origin}/r/${run}`,
  ]);
  return spreadsheetFile(HEADINGS, rows);
}

import { rulebook } from '../src/lib/games/rulebook';
import { startRun } from '../tests/browser/support/arcade';
import { weigh } from '../tests/browser/support/weight';
import { kb, type Row } from './row';
import { onStage } from './stage';

const TARGET_BYTES = 85_000;
const MOST_BYTES = 93_000;

export const weight = (): Promise<Row[]> =>
  onStage(async ({ visit }) => {
    const rows: Row[] = [];
    for (const { id, title } of rulebook.map(({ about }) => about)) {
      const { scripts, everything } = await visit((page) =>
        weigh(page, () => page.goto(`/play/${id}`).then(() => startRun(page))),
      );
      rows.push({
        what: `Everything to play, gzipped: ${title}`,
        measured: `${kb(everything)}, of which scripts ${kb(scripts)}`,
        baseline: `${kb(MOST_BYTES)}, the original 2048 (quoted)`,
        target: `at most ${kb(TARGET_BYTES)}`,
        met: everything <= TARGET_BYTES,
      });
    }
    return rows;
  });

// The sheets as files that a spreadsheet opens with a double click.
import type { WordSheet } from '../../../client/club/word-sheet';
import type { ListProgress } from '../../../protocol/word-schemas';
import { asText, spreadsheetFile } from '../../../tables/csv';
import { OUTCOME_NAMES } from './texts';

export function wordsFile({ pupils, rows }: WordSheet): Blob {
  const cells = rows.flatMap(({ word, clue, outcomes }) => {
    const entry = [asText(word), clue && asText(clue)];
    return pupils.map(({ name }, at) => [asText(name), ...entry, OUTCOME_NAMES[outcomes[at]!]]);
  });
  return spreadsheetFile(['Name', 'Word', 'Clue', 'Result'], cells);
}

export function improvementFile(pupils: ListProgress['members']): Blob {
  const cells = pupils.map(({ name, of, first, last }) =>
    of > 0 ? [asText(name), of, first, last, last - first] : [asText(name), of],
  );
  return spreadsheetFile(['Name', 'Words', 'First time', 'Last time', 'Difference'], cells);
}

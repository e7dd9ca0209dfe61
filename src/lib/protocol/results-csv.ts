/** The headings of a club's `results.csv`, in order. */
export const RESULT_COLUMNS = [
  'name',
  'round',
  'game',
  'opened_utc',
  'runs',
  'score',
  'rank',
  'points',
  'link',
] as const;

export type ResultColumn = (typeof RESULT_COLUMNS)[number];

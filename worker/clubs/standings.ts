// Ranks and points, from scores. Nothing here reads or stores anything.
import type { MistakeCounts, MistakeKind } from '../../src/lib/engine/mistakes';
import type {
  ClubDaily,
  ClubRecords,
  ClubReport,
  NamedMember,
  Round,
  RoundResults,
  TableEntry,
} from '../../src/lib/protocol/club-schemas';
import type { EntryRow, SheetRow } from '../store/club-scores';

/** A report lists this many of each kind of mistake. */
const MOST_MISSED = 15;

/** One member's result in one round or daily. */
export interface SheetScore {
  day: string;
  /** A round's id, or a name for one day's daily. */
  round: string;
  /** Left out of a list's total, which cannot be compared with a single run. */
  game?: string;
  member: string;
  score: number;
}

function groupBy<Item>(items: Item[], keyOf: (item: Item) => string): Map<string, Item[]> {
  const groups = new Map<string, Item[]>();
  for (const item of items) {
    const group = groups.get(keyOf(item));
    if (group) group.push(item);
    else groups.set(keyOf(item), [item]);
  }
  return groups;
}

/**
 * Highest first. Those who are level share a rank. Each gets one point for taking part, and one for
 * each entrant with a lower score.
 */
function ranked<Item extends { score: number }>(
  items: Item[],
): { item: Item; rank: number; points: number }[] {
  const sorted = items.toSorted((a, b) => b.score - a.score);
  const lastIndexes = new Map(sorted.map(({ score }, index) => [score, index]));
  let rank = 0;
  return sorted.map((item, index) => {
    if (item.score !== sorted[index - 1]?.score) rank = index + 1;
    return { item, rank, points: sorted.length - lastIndexes.get(item.score)! };
  });
}

export function resultsOf(round: Round, members: NamedMember[], rows: EntryRow[]): RoundResults {
  const byMember = new Map(rows.map((row) => [row.member, row]));
  const scored = [];
  const others = [];
  for (const { id, name } of members) {
    const { begun = 0, finished = 0, score, run } = byMember.get(id) ?? {};
    if (run) scored.push({ id, name, score: score!, run, begun, finished });
    else others.push({ id, name, begun, finished });
  }
  // In a calm round all are level, and stay in the order of the members.
  const places = round.calm ? scored.map((item) => ({ item, rank: 1, points: 1 })) : ranked(scored);
  const entries = places.map(({ item, rank, points }) => ({ rank, ...item, points }));
  return { ...round, entries, others };
}

export function scoresOn(sheets: SheetRow[], withDailies = false): SheetScore[] {
  const found: SheetScore[] = [];
  for (const { day, scores } of sheets) {
    for (const [member, own] of Object.entries(scores)) {
      for (const [key, score] of Object.entries(own)) {
        const [game, id] = key.split('/') as [string, string];
        if (score === null || (id === 'daily' && !withDailies)) continue;
        const round = id === 'daily' ? `${key}/${day}` : id;
        found.push({ day, round, game: game === 'list' ? undefined : game, member, score });
      }
    }
  }
  return found;
}

/** Every member, by the points that these scores earn. */
export function tableOf(members: NamedMember[], scores: SheetScore[]): TableEntry[] {
  const totals = new Map<string, number>();
  for (const round of groupBy(scores, ({ round }) => round).values()) {
    for (const { item, points } of ranked(round)) {
      totals.set(item.member, (totals.get(item.member) ?? 0) + points);
    }
  }
  const rows = members.map(({ id, name }) => ({
    member: { id, name },
    score: totals.get(id) ?? 0,
  }));
  return ranked(rows).map(({ item, rank }) => ({ rank, ...item.member, points: item.score }));
}

/** The dailies among these scores, newest first. */
export function dailiesOf(members: NamedMember[], scores: SheetScore[]): ClubDaily[] {
  const names = new Map(members.map(({ id, name }) => [id, name]));
  const own = scores.filter(({ round, member }) => round.includes('/daily/') && names.has(member));
  return [...groupBy(own, ({ round }) => round).values()]
    .map((daily) => ({
      day: daily[0]!.day,
      game: daily[0]!.game!,
      entries: ranked(daily).map(({ item: { member: id, score }, rank, points }) => {
        return { rank, id, name: names.get(id)!, score, points };
      }),
    }))
    .sort((a, b) => b.day.localeCompare(a.day) || a.game.localeCompare(b.game));
}

export function recordsOf(
  members: NamedMember[],
  scores: SheetScore[],
  thisMonth: string,
): ClubRecords {
  const months = [...groupBy(scores, ({ day }) => day.slice(0, thisMonth.length))]
    .filter(([month]) => month < thisMonth)
    .map(([month, own]) => ({
      month,
      winners: tableOf(members, own).filter(({ rank }) => rank === 1),
    }))
    .sort((a, b) => b.month.localeCompare(a.month));
  const byMember = groupBy(scores, ({ member }) => member);
  const bests = members.map(({ id, name }) => {
    const best: Record<string, number> = {};
    for (const { game, score } of byMember.get(id) ?? []) {
      if (game) best[game] = Math.max(best[game] ?? score, score);
    }
    return { id, name, scores: best };
  });
  return { months, bests };
}

export function mostMissed(runs: MistakeCounts[]): ClubReport['mistakes'] {
  const tally = (kind: MistakeKind): { item: string; count: number }[] => {
    const counts = new Map<string, number>();
    for (const [item, count] of runs.flatMap((run) => Object.entries(run[kind] ?? {}))) {
      counts.set(item, (counts.get(item) ?? 0) + count);
    }
    return [...counts]
      .map(([item, count]) => ({ item, count }))
      .sort((a, b) => b.count - a.count || a.item.localeCompare(b.item))
      .slice(0, MOST_MISSED);
  };
  return { words: tally('words'), letters: tally('letters'), wrongLetters: tally('wrongLetters') };
}

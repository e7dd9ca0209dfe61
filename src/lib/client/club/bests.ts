import { placesFor, type Viewer } from '../../protocol/club-places';
import type { ClubRecords } from '../../protocol/club-schemas';

type Bests = ClubRecords['bests'];

/** Each game's bests are a ranking too, so a member sees their own and the leaders'. */
export function bestsFor(bests: Bests, viewer: Viewer): Bests {
  const leadersIn = (game: string): string[] => {
    const rows = bests
      .flatMap(({ id, scores }) => (game in scores ? { id, score: scores[game]! } : []))
      .sort((a, b) => b.score - a.score)
      .map((row, _, all) => ({
        ...row,
        rank: all.findIndex(({ score }) => score === row.score) + 1,
      }));
    return placesFor(rows, viewer).listed.map(({ id }) => id);
  };
  const games = new Set(bests.flatMap(({ scores }) => Object.keys(scores)));
  const leaders = new Map([...games].map((game) => [game, leadersIn(game)]));
  return bests.flatMap((member) => {
    if (viewer.seesAll || member.id === viewer.you) return member;
    const shown = Object.entries(member.scores).filter(([game]) =>
      leaders.get(game)!.includes(member.id),
    );
    return shown.length > 0 ? { ...member, scores: Object.fromEntries(shown) } : [];
  });
}

import { pathTo } from './paths';
import type { State } from './rules/state';
import { floorOf, isLoot } from './rules/tiles';

/** Up to this much is lost without asking: about one room's worth. */
const FEW_ITEMS = 2;
const FEW_STEPS = 12;

/** What Undo would take back besides the last decision, in words, if it is enough to ask first. */
export function undoLoss({ tiles, hero, history }: State): string[] | undefined {
  const checkpoint = history.at(-1);
  if (!checkpoint) return undefined;
  const { place, topFloor } = checkpoint.hero;
  const floors = hero.topFloor - topFloor;
  const items = checkpoint.cleared.filter(([, tile]) => isLoot(tile)).length;
  const far =
    floorOf(place) !== floorOf(hero.place) || pathTo(tiles, hero.place, place).length > FEW_STEPS;
  if (floors === 0 && items <= FEW_ITEMS && !far) return undefined;
  return [
    `You will stand on floor ${floorOf(place) + 1}.`,
    `Lost: floors ${floors}, items ${items}.`,
  ];
}

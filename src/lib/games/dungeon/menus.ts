import type { Menu } from './ui-state.svelte';
import { costOf, monsterOf } from './rules/fights';
import { offerOf, priceOf } from './rules/shop';
import { BUY, TRAVEL, UNDO, type State } from './rules/state';
import { floorOf, isLoot, isMonster, SHOP, STAIRS_UP, tilesOfFloor } from './rules/tiles';
import { FLOOR_NAMES, gainText, NAMES } from './text';
import { undoLoss } from './undo-loss';

/** A line of a window. Choosing one with no action closes the window. */
export interface Row {
  label: string;
  icon?: string;
  details?: string[];
  action?: number;
}

/** How far ahead the book looks for an attack that makes a fight cheaper. */
const ATTACK_LOOKAHEAD = 40;

function shopRows(state: State): Row[] {
  return [...'HAD'].map((icon, offer) => ({
    icon,
    label: gainText(offerOf(state, offer)),
    details: [`${priceOf(state)} gold`],
    action: BUY + offer,
  }));
}

function stairsRows({ tiles, hero }: State): Row[] {
  return FLOOR_NAMES.slice(0, hero.topFloor + 1).map((name, floor) => {
    const left = [...tilesOfFloor(tiles, floor)];
    const label = `${floor + 1}. ${name}`;
    return {
      icon: left.includes(SHOP) ? SHOP : STAIRS_UP,
      label: floor === floorOf(hero.place) ? /* @wc-include */ `${label} (here)` : label,
      details: [
        `Left: items ${left.filter(isLoot).length}, monsters ${left.filter(isMonster).length}`,
      ],
      action: TRAVEL + floor,
    };
  });
}

function bookRow(state: State, tile: string): Row {
  const { hero } = state;
  const monster = monsterOf(state, tile);
  const { hp, attack, defence, experience, gold } = monster;
  const cost = costOf(hero, monster);
  const details = [
    `${hp} HP, ${attack} attack, ${defence} defence`,
    `Gives ${experience} experience, ${gold} gold`,
  ];
  for (let more = 1; more <= ATTACK_LOOKAHEAD; more++) {
    const cheaper = costOf({ ...hero, attack: hero.attack + more }, monster);
    if (cheaper === cost) continue;
    details.push(`With +${more} attack it costs ${cheaper} HP`);
    break;
  }
  const name = NAMES[tile]!;
  const label = cost === Infinity ? `${name}: cannot be hurt` : `${name}: costs ${cost} HP`;
  return { icon: tile, label, details };
}

/** The monsters left on this floor, weakest first. */
function bookRows(state: State): Row[] {
  const kinds = [...new Set(tilesOfFloor(state.tiles, floorOf(state.hero.place)))];
  return kinds
    .filter(isMonster)
    .sort()
    .map((tile) => bookRow(state, tile));
}

function undoRows(state: State): Row[] {
  const details = ['Your last fight, door or purchase, and everything since.', ...undoLoss(state)!];
  return [{ label: 'Take it back', details, action: UNDO }];
}

export const MENUS = {
  shop: { title: 'Shop', rows: shopRows, exit: 'Leave' },
  book: { title: 'Monster book', rows: bookRows, exit: 'Close' },
  stairs: { title: 'Stairs', rows: stairsRows, exit: 'Close' },
  undo: { title: 'Undo?', rows: undoRows, exit: 'Keep it' },
};

export function rowsOf(state: State, { kind }: Menu): Row[] {
  return [...MENUS[kind].rows(state), { label: MENUS[kind].exit }];
}

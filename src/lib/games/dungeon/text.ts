import type { Event, Hero, Refusal } from './rules/state';
import type { Gain } from './rules/tuning';

// prettier-ignore
export const FLOOR_NAMES = [
  'The Cellar', 'The Mossy Hall', 'The Crypt', 'The Cistern', 'The Library', 'The Armoury', 'The Furnace',
];

/** By tile. */
// prettier-ignore
export const NAMES: Record<string, string> = {
  1: 'Little star', 2: 'Slime', 3: 'Bat', 4: 'Skeleton', 5: 'Ghost',
  6: 'Warlock', 7: 'Ogre', 8: 'Iron knight', 9: 'Ember dragon',
  Y: 'Yellow key', P: 'Purple key', R: 'Red key',
  C: 'Coin', H: 'Potion', E: 'Elixir', A: 'Attack gem', D: 'Defence gem',
  S: 'Iron sword', T: 'Frost sword', U: 'Flame sword',
};

const GAINS: Record<keyof Gain, (amount: number) => string> = {
  hp: (amount) => `+${amount} HP`,
  attack: (amount) => `+${amount} attack`,
  defence: (amount) => `+${amount} defence`,
  gold: (amount) => `+${amount} gold`,
};

/** By the door's tile. */
const LOCKS: Record<string, string> = {
  y: 'Locked. You need a yellow key.',
  p: 'Locked. You need a purple key.',
  r: 'Locked. You need a red key.',
};

/** Such as "+2 attack". What was paid is left out. */
export const gainText = (gain: Gain): string =>
  Object.entries(gain)
    .filter(([, amount]) => amount > 0)
    .map(([stat, amount]) => GAINS[stat as keyof Gain](amount))
    .join(', ');

/** The hero's stats and keys, each with the tile that is its icon. */
export const heroStats = (hero: Hero): { icon: string; label: string; value: number }[] => [
  { icon: 'H', label: /* @wc-include */ 'HP', value: hero.hp },
  { icon: 'A', label: 'Attack', value: hero.attack },
  { icon: 'D', label: 'Defence', value: hero.defence },
  { icon: 'C', label: /* @wc-context: money */ 'Gold', value: hero.gold },
  { icon: 'Y', label: 'Yellow keys', value: hero.keys[0]! },
  { icon: 'P', label: 'Purple keys', value: hero.keys[1]! },
  { icon: 'R', label: 'Red keys', value: hero.keys[2]! },
];

export function refusalText(refusal: Refusal): string {
  switch (refusal.reason) {
    case 'armour':
      return `${NAMES[refusal.tile]}: you cannot hurt it. You need ${refusal.need} attack.`;
    case 'deadly':
      return `${NAMES[refusal.tile]}: you would not survive. You need ${refusal.need} HP.`;
    case 'locked':
      return LOCKS[refusal.tile]!;
    case 'gold':
      return `Too little gold. You need ${refusal.need}.`;
    case 'history':
      return 'There is nothing to undo.';
  }
}

export function eventText(event: Event): string | undefined {
  switch (event.type) {
    case 'refusal':
      return refusalText(event);
    case 'loot':
      return `${NAMES[event.tile]}${event.gain ? `: ${gainText(event.gain)}` : ''}.`;
    case 'fight':
      return `${NAMES[event.tile]} beaten, for ${event.cost} HP.`;
    case 'door':
      return 'The door opens.';
    case 'box':
      return `In the box: ${NAMES[event.tile]}. Undo cannot go back past this.`;
    case 'level':
      return `Level up! ${gainText(event.gain)}.`;
    case 'buy':
      return `Bought ${gainText(event.gain)}.`;
    case 'undo':
      return 'Undone, and everything since.';
    case 'shop':
    case 'stairs':
      return '';
  }
}

import type { Controls, Intent } from '../../../kit/controls';
import { BRANCHES, type Branch } from '../rules/forks';
import { LEFT, RIGHT, UP } from '../rules/grid';
import type { WordState } from '../rules/words';

export const INTENTS = { [LEFT]: 'left', [UP]: 'up', [RIGHT]: 'right' } as const;
export const ARROWS = { [LEFT]: '←', [UP]: '↑', [RIGHT]: '→' };

const waysOf = (intent: Intent): Branch[] => BRANCHES.filter((way) => INTENTS[way] === intent);

/** A held key chooses once, and a swipe not at all: one that began on a sign would choose that. */
export const controls: Controls<WordState> = {
  intents: { left: 'Left', up: 'Up', right: 'Right' },
  labelOf: (way) => ARROWS[way as Branch],
  touchHint: 'Tap the sign that answers the clue.',
  createController:
    () =>
    (_, { pressed }) =>
      pressed.flatMap(waysOf),
};

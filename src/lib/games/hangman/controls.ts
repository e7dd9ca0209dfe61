import { alphabetFor } from '../../engine/alphabets';
import type { Controls } from '../../kit/controls';
import { HINT } from './rules/state';
import type { View } from './rules/view';

/** Whether an action has been used, or is on its way to the referee. */
export function isUsed({ pattern, wrong, hintUsed, pending }: View, action: number): boolean {
  const used = action === HINT ? hintUsed : (pattern + wrong).includes(String.fromCharCode(action));
  return used || !!pending?.includes(action);
}

export const controls: Controls<View> = {
  // Hint has a key of its own in the panel: people press Enter after a letter out of habit.
  intents: {},
  letters: 'Guess',
  alphabetOf: ({ language }) => alphabetFor(language),
  pointer: 'Pick a letter',
  labelOf: (action) => (action === HINT ? 'Hint' : String.fromCharCode(action)),
  touchHint: 'Tap the letters below the blackboard.',
  createController:
    () =>
    (view, { letters, pressed }) => {
      const actions = pressed.includes('extra') ? [...letters, HINT] : letters;
      return [...new Set(actions)].filter((action) => !isUsed(view, action));
    },
};

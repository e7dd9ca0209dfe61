import type { Controller, Controls } from '../../../kit/controls';
import { readWordKey } from '../../../kit/word-keys';
import { controls as soloControls } from '../controls';
import { HINT } from '../rules/state';
import type { View } from '../rules/word-view';

export interface Live {
  /** Actions that wait their turn, since the one before may end the word that they were meant for. */
  typed: number[];
}

export const createLive = (): Live => ({ typed: [] });

export const unansweredIn = ({ pending = [] }: View, live?: Live): number[] => [
  ...pending,
  ...(live?.typed ?? []),
];

/** Whether an action has been used at this word, or is on its way to the referee. */
export function isUsed(view: View, live: Live, action: number): boolean {
  const { right, wrong, hintUsed } = view;
  const used = action === HINT ? hintUsed : (right + wrong).includes(String.fromCharCode(action));
  return used || unansweredIn(view, live).includes(action);
}

function createController(live: Live): Controller<View> {
  let number = 0;
  return (view, { letters, pressed }) => {
    if (view.number !== number || view.holdTicks > 0 || view.paused) live.typed = [];
    number = view.number;
    if (view.holdTicks > 0) return [];
    const isAnswered = !view.pending?.length;
    if (view.paused) return isAnswered && letters.length + pressed.length > 0 ? [HINT] : [];
    for (const action of pressed.includes('extra') ? [...letters, HINT] : letters) {
      if (!isUsed(view, live, action)) live.typed.push(action);
    }
    return isAnswered ? live.typed.splice(0, 1) : [];
  };
}

export const controls: Controls<View, Live> = {
  ...soloControls,
  intents: { confirm: 'Go on' },
  alphabetOf: ({ keys }) => keys.alphabet,
  readKey: ({ keys }, key) => readWordKey(keys, key),
  createController,
};

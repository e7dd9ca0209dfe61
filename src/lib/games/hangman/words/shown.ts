import { spell } from '../../../engine/spelling';
import { HIDDEN, type Outcome } from '../rules/state';
import type { View } from '../rules/word-view';

/** The word that is on the blackboard. It has a `word` once it is settled, or the run has ended. */
export interface Shown extends Pick<
  View,
  'number' | 'clue' | 'pattern' | 'right' | 'wrong' | 'hinted' | 'lives' | 'word'
> {
  outcome: Outcome | null;
}

/** The view has the next word at once, but the one before it stays for a moment. */
export function shownIn(view: View): Shown {
  const { last, holdTicks, settled, number, lives, wrong } = view;
  if (!last || (settled < number && (holdTicks === 0 || view.word)))
    return { ...view, outcome: null };
  return { ...last, number: settled, lives: lives + wrong.length - last.wrong.length };
}

/** How many characters are asked for. A digit that was there from the start is not. */
export const lengthShown = (pattern: string, right: string): number =>
  spell(pattern).filter(
    ({ text, keys }) => text === HIDDEN || [...keys].some((key) => right.includes(key)),
  ).length;

/** Whether the run waits for a key that will only make it go on. */
export const asksToGoOn = ({ paused, holdTicks, word }: View): boolean =>
  paused && holdTicks === 0 && !word;

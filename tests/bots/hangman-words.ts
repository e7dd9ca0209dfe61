// Players of Hangman's word mode. They see the view alone, so they can play through the API too.
import { ALPHABETS } from '../../src/lib/engine/alphabets';
import { spell, typedForm } from '../../src/lib/engine/spelling';
import { HINT } from '../../src/lib/games/hangman/rules/state';
import { rules } from '../../src/lib/games/hangman/rules/word-rules';
import { patternOf } from '../../src/lib/games/hangman/rules/word-state';
import type { Player } from './bot';

const BY_FREQUENCY = 'EARIOTNSLCUDPMHGBFYWKVXZJQ';

const everything: (word: string) => boolean = () => true;

function untried({ keys, right, wrong }) {
  const all = ALPHABETS[keys.alphabet] + keys.extra;
  return [...new Set(BY_FREQUENCY + all)].filter(
    (key) => all.includes(key) && !(right + wrong).includes(key),
  );
}

/** The entry of a list that fits what the view shows. */
export const entryShown = ({ pattern, clue, right, wrong }, entries) =>
  entries.find(
    (entry) =>
      entry.clue === clue &&
      patternOf(entry.word, right) === pattern &&
      !spell(entry.word).some(({ keys }) => [...keys].some((key) => wrong.includes(key))),
  );

/**
 * The next action of a pupil who has the list before them. They spell each word that they `know`,
 * and lose the others by trying keys that are not in them.
 */
export function nextAction(view, entries, knows = everything) {
  if (view.paused) return HINT;
  const { word } = entryShown(view, entries);
  const keys = typedForm(word);
  const open = untried(view);
  const right = [...keys].find((key) => open.includes(key));
  const key = knows(word) ? right : (open.find((key) => !keys.includes(key)) ?? right);
  return key.charCodeAt(0);
}

/** That pupil for `playRun`. Like the page, they wait while a settled word is shown. */
export function pupil(entries, { knows = everything, thinkTicks = 45 } = {}): Player<unknown> {
  let thought = 0;
  return (state) => {
    if (state.holdTicks > 0 || (!rules.waits(state) && ++thought < thinkTicks)) return [];
    thought = 0;
    return [nextAction(rules.view(state, false), entries, knows)];
  };
}

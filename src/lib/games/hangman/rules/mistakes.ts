import type { Mistake, MistakeFinder } from '../../../engine/mistakes';
import type { Event, State } from './state';

export function mistakeIn({
  type,
  letter,
}: {
  type: string;
  letter?: string;
}): Mistake | undefined {
  if (type === 'wrong') return ['wrongLetters', letter!];
  return type === 'hint' ? ['letters', letter!] : undefined;
}

export const mistakes: MistakeFinder<State, Event> = {
  inEvent: mistakeIn,

  /** A word that was cut short, as by the end of a round, says nothing of the player. */
  atEnd({ outcome, word, pattern }) {
    if (outcome === null || outcome === 'won') return [];
    const unfound = [...new Set(word)].filter((letter) => !pattern.includes(letter));
    return [['words', word], ...unfound.map((letter): Mistake => ['letters', letter])];
  },
};

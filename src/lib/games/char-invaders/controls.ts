import type { Controller, Controls } from '../../kit/controls';
import type { State } from './rules/state';

/** A letter typed this soon after its meteor was lost was meant for that meteor, and came late. */
const LATE_LETTER_BEATS = 20;

/** Passes letters on, but spares the player a miss for a meteor that landed or was swept away. */
function createController(): Controller<State> {
  const lastSeenAt = new Map<number, number>();
  let beat = 0;

  return ({ meteors }, { letters }) => {
    beat++;
    for (const { letter } of meteors) lastSeenAt.set(letter, beat);
    return letters.filter((letter) => {
      const goneBeats = beat - (lastSeenAt.get(letter) ?? -Infinity);
      lastSeenAt.delete(letter);
      return goneBeats === 0 || goneBeats > LATE_LETTER_BEATS;
    });
  };
}

export const controls: Controls<State> = {
  intents: {},
  letters: 'Shoot',
  alphabetOf: ({ language }) => language,
  labelOf: (letter) => String.fromCharCode(letter),
  touchHint: 'Tap each meteor’s letter on the keys below the sky.',
  createController,
};

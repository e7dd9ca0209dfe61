import type { MistakeFinder } from '../../../engine/mistakes';
import type { Event, State } from './state';

export const mistakes: MistakeFinder<State, Event> = {
  inEvent(event) {
    if (event.type === 'miss') return ['wrongLetters', String.fromCharCode(event.letter)];
    return event.type === 'land'
      ? ['letters', String.fromCharCode(event.meteor.letter)]
      : undefined;
  },
};

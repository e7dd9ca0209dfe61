import { jingle, type Sounds, type Tone } from '../../../kit/sound';
import { UP } from '../rules/grid';
import type { WordEvent } from '../rules/words';
import { sounds as race } from '../sounds';

/** The chime climbs with each right word in a row. */
const CHIMES = ['E5 B5', 'F#5 C#6', 'G5 D6', 'A5 E6', 'B5 E6 G6', 'B5 E6 G6 B6'];
const STEP_SECONDS = 0.11;

const patter = (count: number, back: boolean): Tone[] =>
  Array.from({ length: count }, (_, steps) =>
    race
      .effect({ type: 'step', steps, back })
      .map((tone) => ({ ...tone, delaySeconds: steps * STEP_SECONDS })),
  ).flat();

function effect(event: WordEvent): readonly Tone[] {
  switch (event.type) {
    case 'fork':
      return [{ wave: 'sine', hz: 660, toHz: 880, seconds: 0.1, gain: 0.14 }];
    case 'right': {
      const chime = CHIMES[Math.min(event.streak, CHIMES.length) - 1]!;
      return [...jingle('triangle', chime, 0.08, 0.3), ...patter(12, false)];
    }
    case 'stray':
      return patter(5, false);
    case 'deadEnd':
      return [
        ...race.effect({ type: 'bump', way: UP }),
        ...jingle('triangle', event.dizzy ? 'B4 G4 A#4 F#4 A4 F4' : 'G4 E4', 0.14, 0.22),
      ];
    case 'turn':
      return patter(5, true);
    case 'onward':
      return jingle('triangle', 'E5', 0.08, 0.22);
    case 'leave':
      return patter(12, false);
    case 'home':
      return race.effect({ type: 'home' });
  }
}

export const sounds: Sounds<WordEvent> = { tune: race.tune, effect };

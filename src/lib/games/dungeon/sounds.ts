import { jingle, type Sounds, type Tone, type Tune } from '../../kit/sound';
import type { Event } from './rules/state';
import { KEYS } from './rules/tiles';

/** The melody: sixteen slow bars in D minor, in six-eight time. */
const LEAD = `
  D4 -  F4 A4 -  -   G4 -  F4 E4 -  C4   D4 -  F4 A#4 - A4   A4 -  -  -  .  .
  D4 -  F4 A4 -  D5  C5 -  A4 F4 -  A4   G4 -  A#4 A4 - E4   D4 -  -  -  .  A4
  D5 -  -  F5 E5 D5  C5 -  -  A4 -  C5   A#4 - D5 G5 -  F5   E5 -  C#5 A4 - .
  F5 -  E5 D5 -  A4  A#4 - D5 F5 -  D5   E5 -  A4 C#5 - E5   D5 -  -  -  .  .`;

/** Each bar's root and fifth. */
const BASS = 'DA CG A#F AE DA FC GD DA A#F FC GD AE DA A#F AE DA'.replace(
  /(\w#?)(\w)/g,
  (_, root, fifth) => `${root}2 - . ${fifth}3 . ${root}3`,
);

const tune: Tune = {
  stepsPerMinute: 190,
  voices: [
    { wave: 'triangle', gain: 0.17, notes: LEAD },
    { wave: 'triangle', gain: 0.18, notes: BASS },
    { wave: 'sine', gain: 0.26, notes: 'D2 . . . . . D2 . . . . D2' },
    { wave: 'noise', gain: 0.04, notes: '. . . D7 . A7' },
  ],
};

const clash = (blow: number): Tone => ({
  wave: 'noise',
  hz: blow % 2 ? 900 : 5000,
  toHz: 500,
  seconds: 0.1,
  delaySeconds: blow * 0.18,
});

function effect(event: Event): readonly Tone[] {
  switch (event.type) {
    case 'step':
      return [{ wave: 'noise', hz: 300 + event.way * 60, seconds: 0.04, gain: 0.1 }];
    case 'bump':
      return [{ wave: 'triangle', hz: 120, toHz: 80, seconds: 0.06, gain: 0.2 }];
    case 'loot':
      if (KEYS.includes(event.tile)) return jingle('triangle', 'A6 D7 A6', 0.04);
      return event.gain?.hp
        ? jingle('sine', 'D4 A4 D5 F5', 0.05)
        : jingle('square', 'A5 E6', 0.06, 0.08);
    case 'door':
      return [{ wave: 'sawtooth', hz: 70, toHz: 150, seconds: 0.3, gain: 0.14 }, clash(0)];
    case 'box':
      return jingle('square', 'D5 F5 G#5 B5', 0.06, 0.08);
    case 'fight':
      return Array.from({ length: Math.min(5, 2 * event.blows - 1) }, (_, blow) => clash(blow));
    case 'level':
      return jingle('square', 'D5 F#5 A5 D6 A5 D6', 0.09, 0.1);
    case 'shop':
    case 'buy':
      return jingle('triangle', event.type === 'buy' ? 'E6 A6 E7' : 'A5 F5', 0.07);
    case 'refusal':
      return jingle('sawtooth', 'D3 G#2', 0.09, 0.12);
    case 'stairs':
      return jingle('triangle', 'D4 E4 F4 G4 A4', 0.05);
    case 'undo':
      return [{ wave: 'sine', hz: 900, toHz: 250, seconds: 0.22 }];
    case 'win':
      return jingle('square', 'D5 D5 D5 A5 F#5 A5 D6 F#6 D6', 0.14, 0.12);
  }
}

export const sounds: Sounds<Event> = { tune, effect };

import { jingle, type Sounds, type Tone, type Tune } from '../../kit/sound';
import type { Event } from './rules/state';

/** The melody: sixteen bars of a jig in E Dorian, six eighth notes to the bar. */
const LEAD = `
  E5 .  G5 B5 -  G5   A5 .  F#5 D5 -  F#5   E5 G5 B5 E6 -  D6    C#6 - A5 E5 -  .
  G5 .  B5 D6 -  B5   A5 F#5 A5 D6 -  A5    B5 A5 G5 F#5 - D5    E5 -  -  .  .  B5
  E6 -  B5 G5 B5 E6   D6 -  A5 F#5 A5 D6    D6 B5 G5 B5 -  D6    C#6 - E6 A5 -  .
  B5 D6 B5 G5 -  B5   A5 C#6 A5 E5 -  A5    F#5 B5 F#5 D5 E5 F#5 E5 -  -  -  .  .`;

/** Each bar's root and fifth. */
const CHORDS = { Em: ['E', 'B'], D: ['D', 'A'], A: ['A', 'E'], G: ['G', 'D'], Bm: ['B', 'F#'] };
// prettier-ignore
const BARS = ([
  'Em', 'D', 'Em', 'A', 'G', 'D', 'Bm', 'Em',
  'Em', 'D', 'G', 'A', 'G', 'A', 'Bm', 'Em',
] as const).map((name) => CHORDS[name]);

const BASS = BARS.map(([root, fifth]) => `${root}2 - . ${fifth}2 - .`).join(' ');
const PLUCKS = BARS.map(([root, fifth]) => `. ${fifth}4 ${root}4 . . ${fifth}4`).join(' ');

const tune: Tune = {
  stepsPerMinute: 330,
  voices: [
    { wave: 'triangle', gain: 0.15, notes: LEAD },
    { wave: 'triangle', gain: 0.24, notes: BASS },
    { wave: 'square', gain: 0.025, notes: PLUCKS },
    { wave: 'sine', gain: 0.26, notes: 'E2 . . . . . E2 . . . . E2' },
    { wave: 'noise', gain: 0.06, notes: '. . E8 E7 . E8' },
  ],
};

function effect(event: Event): readonly Tone[] {
  switch (event.type) {
    case 'count':
      return [{ wave: 'square', hz: 494, seconds: 0.14, gain: 0.12 }];
    case 'go':
      return jingle('square', 'B5 E6', 0.1, 0.13);
    case 'step': {
      // Steps alternate between two pitches, and are lower when the walker backtracks.
      const hz = (event.back ? 247 : 370) * (event.steps % 2 ? 1 : 1.12);
      return [{ wave: 'triangle', hz, toHz: hz * 0.7, seconds: 0.04, gain: 0.1 }];
    }
    case 'bump':
      return [
        { wave: 'noise', hz: 2600, toHz: 900, seconds: 0.14, gain: 0.2 },
        { wave: 'sine', hz: 140, toHz: 80, seconds: 0.08, gain: 0.25 },
      ];
    case 'home':
      return jingle('triangle', 'E5 G#5 B5 E6 B5 E6 G#6 B6', 0.08, 0.3);
    case 'late':
      return jingle('triangle', 'B4 G4 F#4 E4 B3', 0.22, 0.3);
  }
}

export const sounds: Sounds<Event> = { tune, effect };

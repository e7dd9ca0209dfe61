import { jingle, type Sounds, type Tone, type Tune } from '../../kit/sound';
import type { Event } from './rules/state';
import type { Kind } from './rules/tuning';

/** The melody: sixteen bars of an ice cream van's chime in C major, in six-eight time. */
const LEAD = `
  G5 -  E5 C6 -  G5   A5 G5 E5 G5 -  .    F5 -  A5 C6 -  A5   G5 E5 C5 E5 -  .
  D5 F5 A5 D6 -  C6   B5 -  G5 D5 -  F5   E5 G5 C6 E6 -  C6   D6 -  -  G5 -  .
  A5 -  C6 F6 -  C6   E6 -  C6 G5 -  .    F5 A5 D6 F6 E6 D6   C6 -  A5 E5 -  .
  A5 C6 A5 F5 -  A5   G5 C6 E6 G6 -  E6   D6 B5 G5 F5 A5 B5   C6 -  -  C5 -  .`;

/** Each bar's two bass notes, and the note of its chord that answers them. */
const CHORDS = {
  C: ['C3', 'G2', 'E4'],
  F: ['F2', 'C3', 'A4'],
  G: ['G2', 'D3', 'B4'],
  Am: ['A2', 'E3', 'C5'],
  Dm: ['D3', 'A2', 'F4'],
} as const;
// prettier-ignore
const BARS = ([
  'C', 'C', 'F', 'C', 'Dm', 'G', 'C', 'G',
  'F', 'C', 'Dm', 'Am', 'F', 'C', 'G', 'C',
] as const).map((name) => CHORDS[name]);

const tune: Tune = {
  stepsPerMinute: 330,
  voices: [
    { wave: 'triangle', gain: 0.15, notes: LEAD },
    {
      wave: 'triangle',
      gain: 0.24,
      notes: BARS.map(([root, fifth]) => `${root} - . ${fifth} - .`).join(' '),
    },
    {
      wave: 'square',
      gain: 0.03,
      notes: BARS.map(([, , third]) => `. . ${third} . . ${third}`).join(' '),
    },
    { wave: 'sine', gain: 0.25, notes: 'A1 . . . . .' },
    { wave: 'noise', gain: 0.06, notes: '. . A8 A6 . A8' },
  ],
};

const HONK = jingle('sawtooth', 'F4 F4', 0.12, 0.1);
const ARRIVALS: Record<Kind, readonly Tone[]> = {
  foot: jingle('sine', 'G4 C5', 0.05, 0.08),
  skates: [{ wave: 'noise', hz: 500, toHz: 1500, seconds: 0.25, gain: 0.1 }],
  bike: jingle('sine', 'E7 E7', 0.07, 0.08),
};

function effect(event: Event): readonly Tone[] {
  switch (event.type) {
    case 'enter':
      return ARRIVALS[event.kind];
    case 'fire': {
      // Each spill lowers the sound of a shot.
      const hz = 260 + 2 * event.aim - 18 * event.spills;
      return [{ wave: 'sine', hz, toHz: hz * 2.5, seconds: 0.08, gain: 0.25 }];
    }
    case 'hit': {
      if (event.kid.wants === 0) return jingle('triangle', 'E5 G5 C6 E6', 0.05, 0.25);
      const hz = 900 - 55 * event.kid.wants;
      return [{ wave: 'triangle', hz, toHz: hz / 2, seconds: 0.1, gain: 0.3 }];
    }
    case 'spill':
      return [
        { wave: 'noise', hz: 1300, toHz: 200, seconds: 0.16, gain: 0.25 },
        { wave: 'sine', hz: 140, toHz: 60, seconds: 0.1, gain: 0.25 },
      ];
    case 'wipe':
      return [
        { wave: 'sine', hz: 1900 - 90 * event.spills, toHz: 2400, seconds: 0.05, gain: 0.04 },
      ];
    case 'cleared':
      return jingle('square', 'C5 E5 G5 C6 G5 C6 E6', 0.09, 0.1);
    case 'driving':
      return [...HONK, { wave: 'sawtooth', hz: 50, toHz: 120, seconds: 1.8, gain: 0.12 }];
    case 'serving':
      return jingle('triangle', 'G5 C6', 0.1);
    case 'over':
      return jingle('sawtooth', 'G4 F#4 F4 E4 C4', 0.18, 0.12);
  }
}

export const sounds: Sounds<Event> = { tune, effect };

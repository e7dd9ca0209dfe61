import { cycle } from '../../kit/easing';
import { jingle, noteHz, type Sounds, type Tone, type Tune } from '../../kit/sound';
import type { Event } from './rules/state';
import type { Bonus } from './rules/tuning';

/** The melody: sixteen bars of eighth notes in D minor. */
const LEAD = `
  D5 .  D5 A5 -  -  G5 A5   F5 -  E5 D5 -  .  A4 C5   D5 .  D5 A#5 - -  A5 G5   G5 -  E5 C5 -  -  .  .
  D5 .  D5 A5 -  -  G5 A5   C6 -  A5 F5 -  .  F5 A5   A#5 - A5 G5 -  D5 F5 G5   E5 -  C#5 - A4 -  .  .
  F5 -  -  A#5 - -  D6 -    C6 -  -  G5 -  -  E5 G5   A5 -  C6 A5 -  F5 G5 A5   D6 -  -  A5 -  -  .  A5
  A#5 A#5 . D6 - A#5 G5 -   F5 F5 .  A#5 - F5 D5 -    E5 G5 A5 C#6 E6 - C#6 A5  D6 -  -  -  .  A5 F5 E5`;

const ROOTS = 'D D A# C D F G A A# C F D G A# A D'.split(' ');
const BASS = ROOTS.map((root) => `${root}2 ${root}2 ${root}3 ${root}2 `.repeat(2)).join('');
const BEACON = ROOTS.map((root) => `. . . ${root}6 . . ${root}5 .`).join(' ');

const tune: Tune = {
  stepsPerMinute: 288,
  voices: [
    { wave: 'sawtooth', gain: 0.06, notes: LEAD },
    { wave: 'triangle', gain: 0.22, notes: BASS },
    { wave: 'sine', gain: 0.05, notes: BEACON },
    { wave: 'sine', gain: 0.3, notes: 'G1 . . G1 G1 . . .' },
    { wave: 'noise', gain: 0.1, notes: '. . D6 . . . D6 . . . D6 . . D6 D6 D6' },
    { wave: 'noise', gain: 0.03, notes: 'D8' },
  ],
};

/** Each letter rings a note of the tune's pentatonic scale, so that fast typing makes a melody. */
const CHIMES = 'D5 F5 G5 A5 C6 D6 F6'.split(' ').map(noteHz);

const LASER: Tone = { wave: 'sawtooth', hz: 1900, toHz: 240, seconds: 0.12, gain: 0.1 };
const POP: Tone = { wave: 'noise', hz: 1500, toHz: 200, seconds: 0.25, gain: 0.25 };
const BOOM: readonly Tone[] = [
  { wave: 'noise', hz: 700, toHz: 60, seconds: 0.9, gain: 0.5 },
  { wave: 'sine', hz: 130, toHz: 30, seconds: 0.6, gain: 0.55 },
];

const REWARDS: Record<Bonus, readonly Tone[]> = {
  fivefold: jingle('square', 'D6 F6 A6 C7 D7', 0.05, 0.09),
  slower: [{ wave: 'triangle', hz: 1200, toHz: 110, seconds: 1, gain: 0.3 }],
  destroyer: [...BOOM, { wave: 'square', hz: 110, toHz: 1760, seconds: 0.4, gain: 0.1 }],
};

function effect(event: Event): readonly Tone[] {
  switch (event.type) {
    case 'spawn':
      return event.bonus ? jingle('sine', 'A6 D7', 0.07, 0.12) : [];
    case 'hit': {
      const { letter, bonus } = event.meteor;
      const hz = cycle(CHIMES, letter);
      const chime: Tone = { wave: 'triangle', hz, seconds: 0.2, gain: 0.15 };
      return [LASER, POP, chime, ...(bonus ? REWARDS[bonus] : [])];
    }
    case 'miss':
      return [104, 110].map((hz) => ({ wave: 'sawtooth', hz, seconds: 0.25, gain: 0.18 }));
    case 'blocked':
      return [{ wave: 'square', hz: 180, toHz: 90, seconds: 0.04, gain: 0.12 }];
    case 'land':
      return [...BOOM, ...jingle('square', 'A5 D#5 A5 D#5', 0.12, 0.06)];
    case 'level':
      return jingle('square', 'D5 A5 G5 A5 D6', 0.08, 0.1);
    case 'won':
      return jingle('square', 'D5 F#5 A5 D6 A5 D6 F#6 A6', 0.14, 0.14);
    case 'lost':
      return jingle('sawtooth', 'A4 G4 F4 E4 C#4 D3', 0.2, 0.14);
  }
}

export const sounds: Sounds<Event> = { tune, effect };

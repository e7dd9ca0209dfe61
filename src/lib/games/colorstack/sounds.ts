import { jingle, type Sounds, type Tone, type Tune } from '../../kit/sound';
import type { Event } from './rules/state';

/** The melody: sixteen bars of eighth notes in A minor. */
const LEAD = `
  E5 -  A5 E5 .  C5 D5 E5   F5 -  A5 F5 .  C5 D5 F5   E5 -  G5 E5 .  C5 D5 E5   D5 -  B4 G4 -  .  B4 D5
  E5 -  A5 E5 .  C5 D5 E5   F5 -  A5 C6 -  A5 G5 F5   D5 F5 A5 F5 B5 -  G#5 E5  A5 -  -  -  .  .  E5 G5
  A5 -  -  C6 -  -  A5 G5   B5 -  -  D6 -  -  B5 A5   G5 -  E5 G5 -  B5 -  G5   A5 -  E5 C5 -  .  D5 E5
  F5 -  A5 D6 -  C6 A5 F5   G5 -  B5 D6 -  C6 B5 G5   A5 C6 A5 F5 A5 -  F5 D5   E5 -  G#5 - B5 -  -  .`;

/** Each bar's chord, from its root up. */
const CHORDS = {
  Am: ['A3', 'C4', 'E4'],
  C: ['C4', 'E4', 'G4'],
  Dm: ['D4', 'F4', 'A4'],
  E: ['E3', 'G#3', 'B3'],
  Em: ['E3', 'G3', 'B3'],
  F: ['F3', 'A3', 'C4'],
  G: ['G3', 'B3', 'D4'],
} as const;
// prettier-ignore
const BARS = [
  'Am', 'F', 'C', 'G', 'Am', 'F', 'Dm', 'Am',
  'F', 'G', 'Em', 'Am', 'Dm', 'G', 'F', 'E',
] as const;

const octaveDown = (note: string): string => note.slice(0, -1) + (Number(note.at(-1)) - 1);

const BASS = BARS.map((name) => {
  const [high] = CHORDS[name];
  const low = octaveDown(high);
  return `${low} . ${high} ${low} . ${low} ${high} .`;
}).join(' ');

const ARPEGGIO = BARS.map((name) => {
  const [root, third, fifth] = CHORDS[name];
  // The seventh bar turns to E halfway, under the lead's G sharp, so second halves stay sparse.
  return `${root} ${third} ${fifth} ${third} ${root} . . .`;
}).join(' ');

const tune: Tune = {
  stepsPerMinute: 264,
  voices: [
    { wave: 'square', gain: 0.07, notes: LEAD },
    { wave: 'triangle', gain: 0.22, notes: BASS },
    { wave: 'sine', gain: 0.09, notes: ARPEGGIO },
    { wave: 'sine', gain: 0.3, notes: 'A1 . . . A1 . . . A1 . . . A1 . . A1' },
    { wave: 'noise', gain: 0.1, notes: '. . A6 . . . A6 . . . A6 . . . A6 A6' },
    { wave: 'noise', gain: 0.035, notes: '. A8' },
  ],
};

/** Each link of a chain rings higher than the last. */
const CHAIN_JINGLES = ['A4 C5 E5 A5', 'C5 E5 G5 C6 E6', 'E5 A5 C6 E6 A6', 'A5 C6 E6 A6 C7 E7'];

const THUD: Tone = { wave: 'sine', hz: 170, toHz: 55, seconds: 0.14, gain: 0.45 };
const CLINK: Tone = { wave: 'triangle', hz: 1760, seconds: 0.06, gain: 0.08 };
const WHOOSH: Tone = { wave: 'noise', hz: 3200, toHz: 400, seconds: 0.12, gain: 0.2 };
const SHATTER: Tone = { wave: 'noise', hz: 7000, toHz: 2500, seconds: 0.3, gain: 0.25 };
const ALARM = jingle('square', 'A#5 A#5', 0.09, 0.06);
const ALARM_ROWS = 3;

function effect(event: Event): readonly Tone[] {
  switch (event.type) {
    case 'spawn':
      return [{ wave: 'sine', hz: 660, toHz: 880, seconds: 0.05, gain: 0.05 }];
    case 'slide':
      return [{ wave: 'triangle', hz: 440 + 35 * event.column, seconds: 0.05, gain: 0.18 }];
    case 'bump':
      return [{ wave: 'triangle', hz: 130, toHz: 100, seconds: 0.05, gain: 0.15 }];
    case 'lock':
      return [
        THUD,
        event.droppedRows > 0 ? WHOOSH : CLINK,
        ...(event.block.row < ALARM_ROWS ? ALARM : []),
      ];
    case 'match':
      return jingle('triangle', CHAIN_JINGLES[event.chain - 1] ?? CHAIN_JINGLES.at(-1)!, 0.06, 0.3);
    case 'clear':
      return [SHATTER, CLINK];
    case 'settle':
      return [THUD];
    case 'over':
      return [
        { wave: 'noise', hz: 900, toHz: 80, seconds: 0.9, gain: 0.35 },
        ...jingle('square', 'E5 C5 A4 G#4 E4 A3', 0.15, 0.12),
      ];
  }
}

export const sounds: Sounds<Event> = { tune, effect };

import { jingle, noteHz, type Sounds, type Tone, type Tune } from '../../kit/sound';
import type { Event as SoloEvent, Outcome } from './rules/state';
import type { Event as WordEvent } from './rules/word-state';
import { HURRY_SECONDS } from './draw/clock';

type Event = SoloEvent | WordEvent;

/** The melody: sixteen bars of eighth notes in E minor. */
const LEAD = `
  E5 .  G5 .  B5 .  A#5 B5   G5 .  E5 .  B4 -  .  .    C5 .  E5 .  A5 .  G#5 A5   F#5 . D#5 . B4 -  .  .
  E5 .  G5 .  B5 .  C6 D6    E6 .  C6 .  G5 -  .  E5   F#5 G5 A5 . B5 .  D#5 .    E5 -  .  B4 E5 .  .  .
  C6 -  B5 A5 .  E5 A5 .     D6 -  C6 A5 .  F#5 A5 .   B5 -  A5 G5 .  D5 G5 B5    G5 .  E5 .  C5 -  .  .
  A4 C5 E5 A5 .  G5 F#5 E5   G5 .  B5 .  E6 -  .  B5   C6 B5 A5 G5 F#5 . D#5 .    E5 -  -  .  .  .  B4 D#5`;

/** Each bar's root and fifth, played in turn on the beat. */
const STEPS = 'EB EB AE BF# EB CG BF# EB AE DA GD CG AE EB BF# EB'.split(' ');
const BASS = STEPS.map((pair) => `${pair[0]}2 . ${pair.slice(1)}3 . `.repeat(2)).join('');

const tune: Tune = {
  stepsPerMinute: 232,
  voices: [
    { wave: 'triangle', gain: 0.14, notes: LEAD },
    { wave: 'triangle', gain: 0.2, notes: BASS },
    { wave: 'sine', gain: 0.22, notes: 'A1 . . . A1 . . .' },
    { wave: 'noise', gain: 0.05, notes: '. . E7 . . . E7 . . . E7 . . E7 E7 .' },
  ],
};

/** One note for each position in the word, rising from left to right. A long word goes round again. */
const CHIMES = 'E5 G5 A5 B5 D6 E6 G6 A6 B6'.split(' ').map(noteHz);
const CHALK_TAP: Tone = { wave: 'noise', hz: 3200, toHz: 1800, seconds: 0.06, gain: 0.16 };

const ENDINGS: Record<Outcome, readonly Tone[]> = {
  won: jingle('square', 'E5 G#5 B5 E6 B5 E6 G#6 B6', 0.1, 0.12),
  out_of_lives: [{ wave: 'sine', hz: 1100, toHz: 130, seconds: 0.8, delaySeconds: 0.15 }],
  out_of_time: jingle('square', 'B6 G6 '.repeat(7).trim(), 0.05, 0.07),
};

function effect(event: Event): readonly Tone[] {
  switch (event.type) {
    case 'right':
      return event.places.flatMap((place, index) => [
        { ...CHALK_TAP, delaySeconds: index * 0.08 },
        {
          wave: 'triangle',
          hz: CHIMES[place % CHIMES.length]!,
          seconds: 0.35,
          delaySeconds: index * 0.08,
        },
      ]);
    case 'hint':
      return jingle('sine', 'B5 E6 F#6 B6', 0.06);
    case 'wrong':
      return [
        { wave: 'noise', hz: 1400, toHz: 3400, seconds: 0.25, gain: 0.18 },
        { wave: 'sawtooth', hz: 230 - 18 * event.count, toHz: 80, seconds: 0.3, gain: 0.15 },
      ];
    case 'second': {
      const gain = event.secondsLeft < HURRY_SECONDS ? 0.16 : 0.03;
      return [{ wave: 'square', hz: event.secondsLeft % 2 ? 1300 : 950, seconds: 0.03, gain }];
    }
    case 'ended':
      return ENDINGS[event.outcome];
  }
}

export const sounds: Sounds<Event> = { tune, effect };

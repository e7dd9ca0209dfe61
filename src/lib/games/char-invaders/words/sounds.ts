import { jingle, noteHz, type Sounds, type Tone } from '../../../kit/sound';
import type { Meteor } from '../rules/state';
import type { WordEvent } from '../rules/word-state';
import { sounds as cabinet } from '../sounds';

const meteorOf = (letter: number): Meteor => ({ letter, x: 0, depth: 0, bonus: null });

const BURST: Tone = { wave: 'noise', hz: 900, toHz: 70, seconds: 0.55, gain: 0.35 };
const SHIELD: Tone = {
  wave: 'sine',
  hz: noteHz('D4'),
  toHz: noteHz('D3'),
  seconds: 0.4,
  gain: 0.2,
};

function effect(event: WordEvent): readonly Tone[] {
  switch (event.type) {
    case 'coming':
      return cabinet.effect({ type: 'spawn', bonus: event.again ? 'fivefold' : null });
    case 'shot': {
      const meteor = meteorOf(event.key);
      return cabinet.effect({ type: 'hit', meteor, cannon: 0, points: 0, swept: [] });
    }
    case 'copied':
      return jingle('triangle', 'A5', 0.05, 0.12);
    case 'slip':
      return cabinet.effect({ type: 'blocked' });
    case 'shielded':
      return [SHIELD];
    case 'shown':
      return jingle('triangle', 'A5 F5', 0.09, 0.15);
    case 'skipped':
      return jingle('triangle', 'F5 D5', 0.06, 0.12);
    case 'destroyed': {
      const notes = event.bonus > 0 ? 'D6 F6 A6 D7' : 'D6 A6';
      return [BURST, ...(event.streak > 0 ? jingle('square', notes, 0.06, 0.08) : [])];
    }
    case 'landed':
      return cabinet.effect({ type: 'land', meteor: meteorOf(0), cannon: 0 });
    case 'cleared':
      return cabinet.effect({ type: 'won' });
  }
}

export const sounds: Sounds<WordEvent> = { tune: cabinet.tune, effect };

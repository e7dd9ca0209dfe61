import type { Controller, Controls, Intent } from '../../kit/controls';
import { createRepeater, type Repeat } from '../../kit/repeat';
import { DROP, LEFT, RIGHT, type Falling, type State } from './rules/state';

const ACTIONS: Partial<Record<Intent, number>> = { left: LEFT, right: RIGHT, down: DROP };

/** Slower than the rules' limit, so that a held key never fills their queue. */
const SLIDE_REPEAT: Repeat = { intents: ['left', 'right'], delayBeats: 11, everyBeats: 4 };

/** A drop this soon after a block locked by itself was meant for that block, and came late. */
const LATE_DROP_BEATS = 10;

/** A worn key can close twice within 20 ms, which is far quicker than any finger. */
const BOUNCE_BEATS = 2;

function createController(): Controller<State> {
  const withRepeats = createRepeater(SLIDE_REPEAT);
  let watched: Falling | undefined;
  let dropped = false;
  let guardBeats = 0;
  let beatsSinceDrop = Infinity;

  return ({ phase, queue }, gestures) => {
    beatsSinceDrop++;
    const intents = withRepeats(gestures).filter((intent) => {
      if (intent !== 'down') return true;
      if (beatsSinceDrop <= BOUNCE_BEATS) return false;
      beatsSinceDrop = 0;
      return true;
    });
    const falling = phase.name === 'falling' ? phase : undefined;
    if (falling !== watched) {
      guardBeats = watched && !dropped ? LATE_DROP_BEATS : 0;
      watched = falling;
      dropped = queue.includes(DROP);
    } else if (guardBeats > 0) {
      guardBeats--;
    }
    if (!falling) return [];

    const actions = intents
      .flatMap((intent) => ACTIONS[intent] ?? [])
      .filter((action) => action !== DROP || guardBeats === 0);
    dropped ||= actions.includes(DROP);
    return actions;
  };
}

export const controls: Controls<State> = {
  intents: { left: 'Left', right: 'Right', down: 'Drop' },
  labelOf: (action) => (action === DROP ? '↓' : action === LEFT ? '←' : '→'),
  touchHint: 'Steer and drop with the three buttons below the well.',
  createController,
};

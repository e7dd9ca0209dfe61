import type { Controller, Controls, Intent } from '../../kit/controls';
import { clamp, TURN } from '../../kit/easing';
import type { Point } from '../../kit/shapes';
import { aimOf, fireAction, STEEPEST_AIM } from './rules/directions';
import { awaitsPress, LAUNCHER, type State } from './rules/state';

/** Where the player aims. It is never logged; until they move, the launcher stays as it was. */
export interface Aiming {
  aim?: number;
}

export const RADIANS_PER_DEGREE = TURN / 360;
/** Degrees a beat. The launcher points left, so turning it to the right raises it. */
const TURNS: Partial<Record<Intent, number>> = { up: 1, right: 1, down: -1, left: -1 };

const withinReach = (aim: number): number => clamp(aim, 0, STEEPEST_AIM);

function aimToward({ x, y }: Point): number {
  const radians = Math.atan2(Math.max(0, LAUNCHER.y - y), LAUNCHER.x - x);
  return withinReach(Math.round(radians / RADIANS_PER_DEGREE));
}

function createController(aiming: Aiming): Controller<State> {
  /** A click during the reload is kept, and fires as soon as it can. */
  let clicked = false;

  return (state, { pressed, held, pointer }) => {
    const turn = [...pressed, ...held].map((intent) => TURNS[intent]).findLast(Boolean) ?? 0;
    const aim = pointer ? aimToward(pointer) : (aiming.aim ?? state.lastAim);
    aiming.aim = withinReach(aim + turn);

    if (state.phase !== 'serving') {
      clicked = false;
      // Fire that is still held from the last level must not dismiss the next-level screen.
      return awaitsPress(state) && pressed.includes('confirm') ? [fireAction(aiming.aim)] : [];
    }
    clicked ||= pressed.includes('confirm');
    if (state.reloadTicks > 0 || !(clicked || held.includes('confirm'))) return [];
    clicked = false;
    return [fireAction(aiming.aim)];
  };
}

export const controls: Controls<State, Aiming> = {
  intents: { up: 'Higher', down: 'Lower', left: 'Turn left', right: 'Turn right', confirm: 'Fire' },
  pointer: 'Aim and fire',
  labelOf: (action) => `${aimOf(action)}°`,
  touchHint: 'Touch the pad below the street to fire, and slide along it to aim.',
  createController,
};

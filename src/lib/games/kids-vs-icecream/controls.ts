import type { Controller, Controls, Intent } from '../../kit/controls';
import { TURN } from '../../kit/easing';
import type { Point } from '../../kit/shapes';
import { aimOf, fireAction, STEEPEST_AIM } from './rules/directions';
import { awaitsPress, LAUNCHER, type State } from './rules/state';

/** Where the player aims. It is never logged; until they move, the launcher stays as it was. */
export interface Live {
  aim?: number;
}

export const RADIANS_PER_DEGREE = TURN / 360;
/** Degrees a beat. The launcher points left, so turning it to the right raises it. */
const TURNS: Partial<Record<Intent, number>> = { up: 1, right: 1, down: -1, left: -1 };

const withinReach = (aim: number): number => Math.min(STEEPEST_AIM, Math.max(0, aim));

function aimToward({ x, y }: Point): number {
  const radians = Math.atan2(Math.max(0, LAUNCHER.y - y), LAUNCHER.x - x);
  return withinReach(Math.round(radians / RADIANS_PER_DEGREE));
}

function createController(live: Live): Controller<State> {
  /** A click during the reload is kept, and fires as soon as it can. */
  let clicked = false;

  return (state, { pressed, held, pointer }) => {
    const turn = [...pressed, ...held].map((intent) => TURNS[intent]).findLast(Boolean) ?? 0;
    live.aim = withinReach((pointer ? aimToward(pointer) : (live.aim ?? state.lastAim)) + turn);

    if (state.phase !== 'serving') {
      clicked = false;
      // Fire that is still held from the last level must not dismiss the next-level screen.
      return awaitsPress(state) && pressed.includes('confirm') ? [fireAction(live.aim)] : [];
    }
    clicked ||= pressed.includes('confirm');
    if (state.reloadTicks > 0 || !(clicked || held.includes('confirm'))) return [];
    clicked = false;
    return [fireAction(live.aim)];
  };
}

export const controls: Controls<State, Live> = {
  intents: { up: 'Higher', down: 'Lower', left: 'Turn left', right: 'Turn right', confirm: 'Fire' },
  pointer: 'Aim and fire',
  labelOf: (action) => `${aimOf(action)}°`,
  touchHint: 'Touch the pad below the street to fire, and slide along it to aim.',
  createController,
};

import { below, between } from '../../../engine/random';
import { TICKS_PER_SECOND } from '../../../engine/time';
import { DEPTH_PER_PX, METEOR, WIDTH, type Emit, type State } from './state';
import type { Bonus } from './tuning';

const LEFTMOST = (WIDTH * 5) / 100;
const RIGHTMOST = (WIDTH * 90) / 100;
const CHARGE_PER_TICK = 1000;

/** Spawns a meteor once the gap has passed. Leftover time carries over, so the average gap is exact. */
export function spawnIfDue(state: State, emit: Emit): void {
  if (state.waiting.length === 0) return;
  const gap = (state.slowTicks > 0 ? state.tuning.slow.gapMs : state.gapMs) * TICKS_PER_SECOND;
  state.charge += CHARGE_PER_TICK;
  if (state.charge < gap) return;
  // Time saved up toward a slow gap must not come out as a burst when the slowing ends.
  state.charge = Math.min(state.charge - gap, CHARGE_PER_TICK);
  const bonus = rollBonus(state);
  state.meteors.push({ letter: state.waiting.pop()!, x: findPlace(state), depth: 0, bonus });
  emit({ type: 'spawn', bonus });
}

/** A random x that overlaps no meteor near the top. After `placeTries` tries, any x will do. */
function findPlace({ random, meteors, tuning }: State): number {
  const high = meteors.filter(({ depth }) => depth < METEOR.height * DEPTH_PER_PX);
  for (let tries = 1; ; tries++) {
    const x = between(random, LEFTMOST, RIGHTMOST);
    const clear = high.every((other) => Math.abs(other.x - x) >= METEOR.width);
    if (clear || tries === tuning.placeTries) return x;
  }
}

function rollBonus({ random, meteors, tuning, level, slowTicks }: State): Bonus | null {
  if (slowTicks > 0 || meteors.some(({ bonus }) => bonus)) return null;
  let lot = below(random, tuning.bonusLots);
  for (const { bonus, lots, fromLevel } of tuning.bonuses) {
    if (lot < lots) return level >= fromLevel ? bonus : null;
    lot -= lots;
  }
  return null;
}

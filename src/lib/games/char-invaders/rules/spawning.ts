import { below, between, shuffled, type Random } from '../../../engine/random';
import { TICKS_PER_SECOND } from '../../../engine/time';
import { DEPTH_PER_PX, METEOR, WIDTH, type Emit, type State } from './state';
import { DRILL, type Bonus, type Tuning } from './tuning';

const LEFTMOST = (WIDTH * 5) / 100;
const RIGHTMOST = (WIDTH * 90) / 100;
const CHARGE_PER_TICK = 1000;

/** Spawns a meteor once the gap has passed. Leftover time carries over, so the average gap is exact. */
export function spawnIfDue(state: State, emit: Emit): void {
  if (state.waiting.length === 0) return;
  const gap = gapMsOf(state) * TICKS_PER_SECOND;
  state.charge += CHARGE_PER_TICK;
  if (state.charge < gap || waitsForPlayer(state, gap)) return;
  // Time saved up toward a slow gap must not come out as a burst when the slowing ends.
  state.charge = isGentle(state)
    ? state.charge % gap
    : Math.min(state.charge - gap, CHARGE_PER_TICK);
  const bonus = rollBonus(state);
  state.meteors.push({ letter: takeLetter(state), x: findPlace(state), depth: 0, bonus });
  if (state.drill && state.waiting.length === 0) {
    state.waiting = lineUp(state.tuning, state.random, state.drill.letters);
  }
  emit({ type: 'spawn', bonus });
}

/** The letters that are yet to appear. Before version 3 their order was drawn at once. */
export function lineUp({ drawsAtSpawn }: Tuning, random: Random, letters: number[]): number[] {
  return drawsAtSpawn ? [...letters] : shuffled(random, letters);
}

function takeLetter({ tuning, random, waiting }: State): number {
  return waiting.splice(tuning.drawsAtSpawn ? below(random, waiting.length) : -1, 1)[0]!;
}

function gapMsOf({ drill, meteors, slowTicks, tuning, gapMs }: State): number {
  if (drill) return meteors.length > 0 ? DRILL.gapMs : DRILL.emptyGapMs;
  return slowTicks > 0 ? tuning.slow.gapMs : gapMs;
}

const isGentle = ({ tuning, drill, level }: State): boolean =>
  !drill && level <= (tuning.gentle?.levels ?? 0);

/** On a gentle level, a meteor comes only on a whole gap that finds the sky empty, or when overdue. */
function waitsForPlayer(state: State, gap: number): boolean {
  const { tuning, charge, meteors } = state;
  if (!isGentle(state) || charge >= tuning.gentle!.mostGaps * gap) return false;
  return meteors.length > 0 || charge % gap >= CHARGE_PER_TICK;
}

/** A random x that overlaps no meteor near the top. After `placeTries` tries, any x will do. */
function findPlace({ random, spare = random, meteors, tuning }: State): number {
  const high = meteors.filter(({ depth }) => depth < METEOR.height * DEPTH_PER_PX);
  for (let tries = 1; ; tries++) {
    const x = between(tries === 1 ? random : spare, LEFTMOST, RIGHTMOST);
    const clear = high.every((other) => Math.abs(other.x - x) >= METEOR.width);
    if (clear || tries === tuning.placeTries) return x;
  }
}

function rollBonus({ random, meteors, tuning, level, slowTicks }: State): Bonus | null {
  const barred = slowTicks > 0 || meteors.some(({ bonus }) => bonus);
  if (barred && !tuning.sameForAll) return null;
  let lot = below(random, tuning.bonusLots);
  if (barred) return null;
  for (const { bonus, lots, fromLevel } of tuning.bonuses) {
    if (lot < lots) return level >= fromLevel ? bonus : null;
    lot -= lots;
  }
  return null;
}

import { between, type Random } from '../../../engine/random';
import type { Clearing, Emit, Falling, Settling, State } from './state';
import { COLOURS, EMPTY, findLines, holdsAny, settle } from './well';

/** The fifth from the left. */
export const SPAWN_COLUMN = 4;

export const randomColour = (random: Random): number => between(random, 1, COLOURS);

export function newBlock(colour: number): Falling {
  return { name: 'falling', block: { colour, column: SPAWN_COLUMN, row: 0 }, charge: 0 };
}

/** Decides what follows once all blocks are at rest: a clear, the end, or the next block. */
export function resolve(state: State, chain: number, emit: Emit): void {
  const lines = findLines(state.well);
  if (lines.length > 0) {
    state.lines += lines.length;
    state.phase = { name: 'clearing', ticksLeft: state.tuning.clearTicks, chain, lines };
    // Queued presses were aimed at a well that is about to change.
    state.queue.length = 0;
    emit({ type: 'match', lines, chain });
  } else if (holdsAny(state.well, 0)) {
    state.phase = { name: 'over' };
    emit({ type: 'over' });
  } else {
    state.phase = newBlock(state.nextColour);
    state.nextColour = randomColour(state.random);
    emit({ type: 'spawn' });
  }
}

export function stepClearing(state: State, phase: Clearing, emit: Emit): void {
  if (--phase.ticksLeft > 0) return;
  const { lines, chain } = phase;
  for (const { cells } of lines) for (const cell of cells) state.well[cell] = EMPTY;
  emit({ type: 'clear', lines, chain });

  const fallen = settle(state.well);
  if (fallen.some(Boolean)) {
    state.phase = { name: 'settling', ticksLeft: state.tuning.settleTicks, chain, fallen };
  } else {
    resolve(state, chain + 1, emit);
  }
}

export function stepSettling(state: State, phase: Settling, emit: Emit): void {
  if (--phase.ticksLeft > 0) return;
  const cells: number[] = [];
  phase.fallen.forEach((rows, cell) => rows > 0 && cells.push(cell));
  emit({ type: 'settle', cells });
  resolve(state, phase.chain + 1, emit);
}

import { resolve } from './cascade';
import { DROP, LEFT, speedOf, type Block, type Emit, type Falling, type State } from './state';
import { cellAt, isFree, landingRow } from './well';

export function stepFalling(
  state: State,
  phase: Falling,
  actions: readonly number[],
  emit: Emit,
): void {
  const action = takeAction(state, actions);
  if (action === DROP) return lock(state, phase.block, emit);
  if (action) slide(state, phase.block, action === LEFT ? -1 : 1, emit);
  fall(state, phase, emit);
}

/** Queues this tick's presses, and returns the one whose turn has come, if any. */
function takeAction(state: State, actions: readonly number[]): number | undefined {
  const { queue, tuning } = state;
  for (let index = 0; index < actions.length && queue.length < tuning.queueLength; index++) {
    queue.push(actions[index]!);
  }
  if (state.cooldownTicks > 0 || queue.length === 0) return undefined;
  state.cooldownTicks = tuning.actionTicks;
  return queue.shift();
}

function slide(state: State, block: Block, direction: number, emit: Emit): void {
  if (!isFree(state.well, block.column + direction, block.row)) {
    return emit({ type: 'bump', direction });
  }
  block.column += direction;
  emit({ type: 'slide', column: block.column, direction });
}

function fall(state: State, phase: Falling, emit: Emit): void {
  const { block } = phase;
  const { rowTicks } = state.tuning;
  for (phase.charge += speedOf(state); phase.charge >= rowTicks; phase.charge -= rowTicks) {
    if (!isFree(state.well, block.column, block.row + 1)) {
      // Queued presses were meant for this block, and must not move the next one.
      state.queue.length = 0;
      return lock(state, block, emit);
    }
    block.row++;
  }
}

/** Fixes the block in the lowest free cell below it. */
function lock(state: State, block: Block, emit: Emit): void {
  const row = landingRow(state.well, block.column, block.row);
  state.well[cellAt(block.column, row)] = block.colour;
  emit({ type: 'lock', block: { ...block, row }, droppedRows: row - block.row });
  resolve(state, 1, emit);
}

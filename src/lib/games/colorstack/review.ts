import { perMinute, ratioText, type Moment, type Reviewer } from '../../kit/review';
import { SPAWN_COLUMN } from './rules/cascade';
import type { Event, State } from './rules/state';
import { cellAt, findLines, isFree, landingRow, stackHeight, type Well } from './rules/well';

/** A column in which a new block would make a line, if it can be steered there along the top row. */
export function clearingColumn(well: Well, colour: number): number | undefined {
  for (const way of [-1, 1]) {
    for (let column = SPAWN_COLUMN; isFree(well, column, 0); column += way) {
      const landed = well.with(cellAt(column, landingRow(well, column, 0)), colour);
      if (findLines(landed).length > 0) return column;
    }
  }
  return undefined;
}

export const reviewer: Reviewer<State, Event> = {
  momentsTitle: 'Clears that were missed',

  study({ state, steps, ticks }) {
    const moments: Moment[] = [];
    let heightSum = 0;
    let blocks = 0;
    let chains = 0;
    let chance: Moment | undefined;

    for (const { tick, events } of steps) {
      for (const event of events) {
        if (event.type === 'match' && event.chain === 2) chains++;
        if (event.type === 'lock') {
          blocks++;
          heightSum += stackHeight(state.well);
          if (chance && state.phase.name !== 'clearing') moments.push(chance);
        }
        if (event.type === 'spawn' && state.phase.name === 'falling') {
          const column = clearingColumn(state.well, state.phase.block.colour);
          chance = undefined;
          if (column === undefined) continue;
          const text = `This gem would have made a line in column ${column + 1}.`;
          chance = { tick: tick + 1, text };
        }
      }
    }

    const facts = [
      { label: 'Blocks a minute', value: perMinute(blocks, ticks) },
      { label: 'Blocks a point', value: ratioText(blocks, state.lines) },
      { label: 'Chains', value: chains },
      { label: 'Average stack height', value: ratioText(heightSum, blocks) },
    ];
    return { facts, moments };
  },
};

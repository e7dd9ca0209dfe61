import { below } from '../../src/lib/engine/random';
import { SPAWN_COLUMN } from '../../src/lib/games/colorstack/rules/cascade';
import { DROP, LEFT, RIGHT, type State } from '../../src/lib/games/colorstack/rules/state';
import {
  cellAt,
  COLUMNS,
  isFree,
  landingRow,
  ROWS,
} from '../../src/lib/games/colorstack/rules/well';
import { chance, drawReaction, type Bots } from './bot';

const FASTEST_PRESS_TICKS = 3;
/** Once a person has decided, each further press takes a fraction of their reaction time. */
const PRESSES_PER_REACTION = 4;

const isColumn = (column) => column >= 0 && column < COLUMNS;

/** How good a landing is: a line above all, then resting on or beside its own colour, then low. */
function worth(well, colour, column, row) {
  const alike = (across, down) => {
    const at = (n) =>
      isColumn(column + n * across) && well[cellAt(column + n * across, row + n * down)];
    return at(1) !== colour ? 0 : at(2) !== colour ? 1 : 2;
  };
  const [stacked, beside] = [alike(0, 1), alike(-1, 0) + alike(1, 0)];
  const lines = Number(stacked >= 2) + Number(beside >= 2);
  const [under, underThat] = [well[cellAt(column, row + 1)], well[cellAt(column, row + 2)]];
  const buries = under && !stacked ? (under === underThat ? 12 : 5) : 0;
  return lines * 100 + stacked * 10 + beside * 2 - buries - (ROWS - row) ** 2 / 10;
}

export function bestColumn({ well, phase: { block } }) {
  const reachable = [block.column];
  for (const way of [-1, 1]) {
    for (let column = block.column + way; isFree(well, column, block.row); column += way) {
      reachable.push(column);
    }
  }
  const worths = reachable.map((column) =>
    worth(well, block.colour, column, landingRow(well, column, block.row)),
  );
  return reachable[worths.indexOf(Math.max(...worths))];
}

/** Waits on seeing each block, chooses its column, then presses its way there and drops. */
export function steering(wait, choose, gap = () => wait() / PRESSES_PER_REACTION) {
  let watched, presses, dueTick;
  return (state, tick) => {
    const { phase } = state;
    if (phase.name !== 'falling') return [];
    if (phase !== watched) {
      [watched, presses, dueTick] = [phase, null, tick + wait()];
    }
    if (tick < dueTick) return [];
    if (!presses) {
      const shift = choose(state) - SPAWN_COLUMN;
      presses = [...Array(Math.abs(shift)).fill(shift < 0 ? LEFT : RIGHT), DROP];
    }
    dueTick = tick + Math.max(FASTEST_PRESS_TICKS, Math.round(gap()));
    return presses.splice(0, 1);
  };
}

export const bots: Bots<State> = {
  skilled: (skill, random) =>
    steering(
      () => drawReaction(skill, random),
      (state) => (chance(random, skill.errorRate) ? below(random, COLUMNS) : bestColumn(state)),
    ),
  mindless: {
    'dropping blindly': (random) =>
      steering(
        () => 0,
        () => below(random, COLUMNS),
      ),
    'only dropping': () =>
      steering(
        () => 0,
        () => SPAWN_COLUMN,
      ),
  },
};

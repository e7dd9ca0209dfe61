import type { LevelSetup } from '../../engine/options';
import { seedRandom } from '../../engine/random';
import type { Rules } from '../../engine/rules';
import { randomColour, newBlock, stepClearing, stepSettling } from './rules/cascade';
import { stepFalling } from './rules/falling';
import { isSetup } from './rules/setup';
import { DROP, LEFT, RIGHT, type Event, type State } from './rules/state';
import { TUNINGS } from './rules/tuning';
import { emptyWell } from './rules/well';

export const rules: Rules<LevelSetup, State, Event> = {
  id: 'colorstack',
  version: 1,
  clock: 'pausable',
  accepts: isSetup,

  start({ seed, level = 1 }, version) {
    const random = seedRandom(seed);
    return {
      tuning: TUNINGS[version]!,
      random,
      well: emptyWell(),
      phase: newBlock(randomColour(random)),
      nextColour: randomColour(random),
      lines: 0,
      firstLevel: level,
      queue: [],
      cooldownTicks: 0,
    };
  },

  knows: (action) => action === LEFT || action === RIGHT || action === DROP,

  step(state, actions, emit) {
    const { phase } = state;
    if (state.cooldownTicks > 0) state.cooldownTicks--;
    // With no block in play presses do nothing, so that none can drop a block not yet seen.
    if (phase.name === 'falling') stepFalling(state, phase, actions, emit);
    else if (phase.name === 'clearing') stepClearing(state, phase, emit);
    else if (phase.name === 'settling') stepSettling(state, phase, emit);
  },

  random: (state) => state.random,
  score: (state) => state.lines,
  over: (state) => state.phase.name === 'over',
};

import type { LevelSetup } from '../../engine/options';
import { seedRandom } from '../../engine/random';
import type { Rules } from '../../engine/rules';
import { aimOf, DIRECTIONS } from './rules/directions';
import { newScoop } from './rules/flight';
import { stepKids, stepScoops } from './rules/lane';
import { createLevel } from './rules/levels';
import { isSetup } from './rules/setup';
import { awaitsPress, FINISH_X, kidsLeft, type Emit } from './rules/state';
import type { Event, Kid, Phase, State } from './rules/state';
import { TUNINGS } from './rules/tuning';

const FIRST_AIM = 40;

const reloadTicksOf = ({ tuning, spills }: State): number =>
  tuning.reloadTicks + spills * tuning.spill.reloadTicks;

/** Reloads, fires or rests. */
function stepLauncher(state: State, action: number | undefined, emit: Emit): void {
  if (state.reloadTicks > 0) state.reloadTicks--;
  else if (action === undefined) rest(state, emit);
  else fire(state, aimOf(action), emit);
}

function fire(state: State, aim: number, emit: Emit): void {
  state.scoops.push(newScoop(state.tuning, aim, state.fired++));
  state.lastAim = aim;
  // The tick of the shot is the first of the reload.
  state.reloadTicks = reloadTicksOf(state) - 1;
  state.restTicks = 0;
  emit({ type: 'fire', aim, spills: state.spills });
}

function rest(state: State, emit: Emit): void {
  if (state.spills === 0 || ++state.restTicks < state.tuning.spill.wipeTicks) return;
  state.restTicks = 0;
  emit({ type: 'wipe', spills: --state.spills });
}

function anyArrived(kids: Kid[]): boolean {
  for (let index = 0; index < kids.length; index++) if (kids[index]!.x > FINISH_X) return true;
  return false;
}

function nextPhase(state: State, pressed: boolean): Phase | undefined {
  if (state.phase === 'serving') {
    if (anyArrived(state.kids)) return 'over';
    return kidsLeft(state) === 0 ? 'cleared' : undefined;
  }
  if (pressed && awaitsPress(state)) return 'driving';
  if (state.phase === 'driving' && state.phaseTicks === state.tuning.driveTicks) return 'serving';
  return undefined;
}

export const rules: Rules<LevelSetup, State, Event> = {
  id: 'kids-vs-icecream',
  version: 3,
  clock: 'pausable',
  accepts: isSetup,

  start({ seed, level = 1 }, version) {
    const tuning = TUNINGS[version]!;
    const random = seedRandom(seed);
    return {
      tuning,
      random,
      phase: 'serving',
      phaseTicks: 0,
      level,
      waiting: createLevel(tuning, random, level),
      kids: [],
      scoops: [],
      served: 0,
      fired: 0,
      lastAim: FIRST_AIM,
      reloadTicks: 0,
      spills: 0,
      restTicks: 0,
    };
  },

  knows: (action) => aimOf(action) in DIRECTIONS,

  step(state, actions, emit) {
    const serving = state.phase === 'serving';
    if (serving) stepKids(state, emit);
    stepLauncher(state, serving ? actions[0] : undefined, emit);
    stepScoops(state, emit);
    state.phaseTicks++;

    const phase = nextPhase(state, actions.length > 0);
    if (!phase) return;
    state.phase = phase;
    state.phaseTicks = 0;
    if (phase === 'driving') state.waiting = createLevel(state.tuning, state.random, ++state.level);
    emit({ type: phase });
  },

  random: (state) => state.random,
  score: (state) => state.served,
  over: (state) => state.phase === 'over',
};

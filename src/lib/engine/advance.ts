import { refuseLog, QUIT, type Input } from './log';
import { followSetup } from './reseeds';
import type { Rules } from './rules';
import { TICKS_PER_SECOND } from './time';

export const MAX_INPUTS = 50_000;
export const MAX_INPUTS_PER_TICK = 8;
export const MAX_TICKS = 30 * 60 * TICKS_PER_SECOND;

/** Why a run ended: by the game's own rules, by quitting, or at a cap. */
export type Ending = 'rules' | 'quit' | 'input_cap' | 'time_cap';

/** How far a run has come. Plain data, like the state inside it. */
export interface Progress<State = unknown> {
  state: State;
  /** The steps taken so far, which is also the next tick to be played. */
  tick: number;
  inputCount: number;
  ending: Ending | null;
}

const NO_ACTIONS: readonly number[] = [];
const ignore = (): void => {};

export function begin<Setup, State, Event>(
  rules: Rules<Setup, State, Event, unknown>,
  setup: Setup,
  version: number = rules.version,
): Progress<State> {
  const state = rules.start(setup, version);
  followSetup(rules, setup, state);
  return { state, tick: 0, inputCount: 0, ending: null };
}

/**
 * Plays the ticks from `progress.tick` up to, but not including, `to`. `inputs` are those ticks'
 * inputs and no others. Throws `InvalidLog`, and then `progress` must be thrown away.
 */
export function advance<Setup, State, Event>(
  rules: Rules<Setup, State, Event, unknown>,
  progress: Progress<State>,
  inputs: readonly Input[],
  to: number,
  emit: (event: Event) => void = ignore,
): void {
  checkOrder(inputs, progress.tick, to);
  let next = 0;
  while (progress.tick < to) {
    if (progress.ending) {
      refuseLog(`The run ended after ${progress.tick} ticks, but the log goes on.`);
    }
    const due = next < inputs.length ? inputs[next]![0] : to;
    if (progress.tick < due && rules.clock !== 'turns') {
      idle(rules, progress, due, emit);
    } else {
      const actions = actionsAt(inputs, next, progress.tick);
      next += actions.length;
      playTick(rules, progress, actions, emit);
    }
  }
}

/** What a player may see of a run. */
export function viewOf(rules: Rules, { state, ending }: Progress): unknown {
  return rules.view ? rules.view(state, ending !== null) : state;
}

export function isTimed(rules: Rules, state: unknown): boolean {
  return rules.clock !== 'turns' && !rules.waits && !rules.untimed?.(state);
}

/** Throws `InvalidLog` unless the inputs are in order, and all of ticks `from ≤ tick < to`. */
export function checkOrder(inputs: readonly Input[], from: number, to: number): void {
  if (!Number.isSafeInteger(to) || to < from) {
    refuseLog(`A run at tick ${from} cannot go on to tick ${to}.`);
  }
  let earliest = from;
  for (const [tick] of inputs) {
    if (!Number.isInteger(tick) || tick < earliest || tick >= to) {
      refuseLog(`Tick ${tick} is out of order, or outside ticks ${from} to ${to - 1}.`);
    }
    earliest = tick;
  }
}

function checkActions(rules: Rules, tick: number, actions: readonly number[]): void {
  if (rules.clock === 'turns' && actions.length !== 1) {
    refuseLog(`Tick ${tick} has ${actions.length} inputs; a turn has exactly one.`);
  }
  if (actions.length > MAX_INPUTS_PER_TICK) {
    refuseLog(`Tick ${tick} has more than ${MAX_INPUTS_PER_TICK} inputs.`);
  }
  for (let index = 0; index < actions.length; index++) {
    const action = actions[index]!;
    if (action === QUIT) {
      if (index < actions.length - 1) refuseLog(`Tick ${tick} goes on after a quit.`);
    } else if (!Number.isInteger(action) || !rules.knows(action)) {
      refuseLog(`Tick ${tick} has action ${action}, which ${rules.id} does not know.`);
    }
  }
}

/** The actions of `tick`, whose inputs begin at index `first`. */
function actionsAt(inputs: readonly Input[], first: number, tick: number): number[] {
  const actions = [];
  for (let at = first; at < inputs.length && inputs[at]![0] === tick; at++)
    actions.push(inputs[at]![1]);
  return actions;
}

/** Plays ticks without inputs, up to `to` or the run's end. Most of a replay's time is spent here. */
function idle<Setup, State, Event>(
  rules: Rules<Setup, State, Event, unknown>,
  progress: Progress<State>,
  to: number,
  emit: (event: Event) => void,
): void {
  const { step, over } = rules;
  const { state } = progress;
  do step(state, NO_ACTIONS, emit);
  while (++progress.tick < to && progress.tick < MAX_TICKS && !over(state));
  progress.ending = endingOf(rules, progress, false);
}

function endingOf(
  rules: Rules,
  { state, tick, inputCount }: Progress,
  quits: boolean,
): Ending | null {
  if (rules.over(state)) return 'rules';
  if (quits) return 'quit';
  if (inputCount >= MAX_INPUTS) return 'input_cap';
  return tick >= MAX_TICKS && isTimed(rules, state) ? 'time_cap' : null;
}

function playTick<Setup, State, Event>(
  rules: Rules<Setup, State, Event, unknown>,
  progress: Progress<State>,
  actions: readonly number[],
  emit: (event: Event) => void,
): void {
  checkActions(rules, progress.tick, actions);
  const quits = actions[actions.length - 1] === QUIT;
  if (!quits) rules.step(progress.state, actions, emit);
  // A quit alone takes no step, so it keeps exactly the score that the player saw.
  else if (actions.length > 1) rules.step(progress.state, actions.slice(0, -1), emit);
  progress.tick++;
  progress.inputCount += actions.length;
  progress.ending = endingOf(rules, progress, quits);
}

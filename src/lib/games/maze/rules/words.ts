// The word mode: a row of forks between the hedgehog and its home, one for each word.
import type { Rules } from '../../../engine/rules';
import type { WordSetup } from '../../../engine/word-setup';
import type { WordReporter } from '../../../engine/words';
import { BRANCHES, forksOf, isForkSetup, type Branch, type Fork } from './forks';
import {
  DIZZY_TICKS,
  MOST_SPEED_POINTS,
  QUICK_TICKS,
  RETURN_TICKS,
  RUSH_TICKS,
  SLOW_TICKS,
  STRAY_TICKS,
  STUCK_TICKS,
  WALK_TICKS,
  WORD_POINTS,
} from './word-tuning';

/** A wrong choice leads through `straying`, `stuck` or `dizzy`, and `returning` to `choosing`. */
export type Phase = 'walking' | 'choosing' | 'straying' | 'stuck' | 'dizzy' | 'returning' | 'home';

export interface WordState {
  seed: string;
  calm: boolean;
  forks: Fork[];
  /** The fork that the hedgehog is at, or is walking to. Home is the one after the last. */
  at: number;
  phase: Phase;
  phaseTicks: number;
  /** The first choice at each fork so far. */
  choices: Branch[];
  /** Whether this fork's first choice was a rushed guess. */
  rushed: boolean;
  /** The right way was chosen from the dead end, and is taken on coming back. */
  goesOn: boolean;
  rightCount: number;
  /** Right first choices in a row. */
  streak: number;
  score: number;
}

export type WordEvent =
  | { type: 'fork' | 'stray' | 'turn' | 'leave' | 'onward' | 'home' }
  | { type: 'right'; points: number; streak: number }
  | { type: 'deadEnd'; dizzy: boolean };

type Emit = (event: WordEvent) => void;

export const PHASE_TICKS: Record<Phase, number> = {
  walking: WALK_TICKS,
  choosing: Infinity,
  straying: STRAY_TICKS,
  stuck: STUCK_TICKS,
  dizzy: DIZZY_TICKS,
  returning: RETURN_TICKS,
  home: Infinity,
};

/** Whether the dead end has shown this fork's right pair. */
export const isRevealed = ({ choices, at, phase }: WordState): boolean =>
  choices.length > at && phase !== 'straying';

function enter(state: WordState, phase: Phase): void {
  state.phase = phase;
  state.phaseTicks = 0;
}

/** A whole run's speed points are worth less than one word, so more right words always win. */
function speedPoints({ forks, phaseTicks }: WordState): number {
  const most = Math.min(MOST_SPEED_POINTS, Math.floor((WORD_POINTS - 1) / forks.length));
  const share = (SLOW_TICKS - phaseTicks) / (SLOW_TICKS - QUICK_TICKS);
  return Math.round(most * Math.max(0, Math.min(1, share)));
}

function walkOn(state: WordState): void {
  state.at++;
  state.goesOn = false;
  enter(state, 'walking');
}

function chooseFirst(state: WordState, way: Branch, emit: Emit): void {
  state.choices.push(way);
  if (way !== state.forks[state.at]!.rightWay) {
    state.rushed = !state.calm && state.phaseTicks < RUSH_TICKS;
    enter(state, 'straying');
    return emit({ type: 'stray' });
  }
  const points = state.calm ? 1 : WORD_POINTS + speedPoints(state);
  state.score += points;
  state.rightCount++;
  emit({ type: 'right', points, streak: ++state.streak });
  walkOn(state);
}

function choose(state: WordState, way: Branch, emit: Emit): void {
  const fork = state.forks[state.at];
  if (!fork?.signs.some((sign) => sign.way === way)) return;
  if (!isRevealed(state)) {
    // A press on the way is dropped, or it would answer a clue that has not been seen.
    if (state.phase === 'choosing') chooseFirst(state, way, emit);
  } else if (way === fork.rightWay && !state.goesOn) {
    state.goesOn = true;
    emit({ type: 'onward' });
  }
}

function endPhase(state: WordState, emit: Emit): void {
  if (state.phase === 'walking') {
    const isHome = state.at === state.forks.length;
    enter(state, isHome ? 'home' : 'choosing');
    emit({ type: isHome ? 'home' : 'fork' });
  } else if (state.phase === 'straying') {
    state.streak = 0;
    enter(state, state.rushed ? 'dizzy' : 'stuck');
    emit({ type: 'deadEnd', dizzy: state.rushed });
  } else if (state.phase === 'returning') {
    enter(state, 'choosing');
  } else {
    enter(state, 'returning');
    emit({ type: 'turn' });
  }
}

export const wordRules: Rules<WordSetup, WordState, WordEvent> = {
  id: 'maze',
  version: 1,
  clock: 'running',
  accepts: isForkSetup,

  start: (setup) => ({
    seed: setup.seed,
    calm: setup.calm === true,
    forks: forksOf(setup),
    at: 0,
    phase: 'walking',
    phaseTicks: 0,
    choices: [],
    rushed: false,
    goesOn: false,
    rightCount: 0,
    streak: 0,
    score: 0,
  }),

  knows: (action) => BRANCHES.includes(action as Branch),

  step(state, actions, emit) {
    for (const action of actions) choose(state, action as Branch, emit);
    if (++state.phaseTicks >= PHASE_TICKS[state.phase]) endPhase(state, emit);
    if (state.goesOn && state.phase === 'choosing') {
      walkOn(state);
      emit({ type: 'leave' });
    }
  },

  score: ({ score }) => score,
  over: ({ phase }) => phase === 'home',
};

export const wordReporter: WordReporter<WordSetup, WordState> = {
  results: ({ forks, choices }) =>
    forks.map(({ word, rightWay }, index) => {
      if (index >= choices.length) return { word, outcome: 'unreached' };
      return { word, outcome: choices[index] === rightWay ? 'right' : 'wrong' };
    }),
};

// Hangman's word mode: a club's whole list, word after word, in one run.
import type { Rules } from '../../../engine/rules';
import { hasKey, isKey } from '../../../engine/spelling';
import { TICKS_PER_SECOND } from '../../../engine/time';
import { isWordSetup, type WordSetup } from '../../../engine/word-setup';
import { HINT, type Outcome } from './state';
import { wholeSeconds } from './view';
import { keysAt, keySetsFor } from './word-keys';
import {
  entryOf,
  hiddenKeys,
  lengthOf,
  placesOfKey,
  totalOf,
  waits,
  type Event,
  type State,
} from './word-state';
import { secondsFor, TUNINGS, type Tuning } from './word-tuning';
import { view, type View } from './word-view';

type Emit = (event: Event) => void;

const NO_GUESSES = { right: '', wrong: '', hinted: '' };

const ticksFor = (word: string, tuning: Tuning): number =>
  secondsFor(lengthOf(word), tuning) * TICKS_PER_SECOND;

const isOver = ({ results, words }: State): boolean => results.length === words.length;

/** Asks the first word that is not settled. */
function ask(state: State): void {
  const index = state.results.length;
  const ticksLeft = ticksFor(state.words[index]!.word, state.tuning);
  const restarted = index === state.index;
  Object.assign(state, NO_GUESSES, { index, ticksLeft, restarted, paused: false });
}

function scoreOfFound(state: State): number {
  const { tuning, calm, wrong, hinted, ticksLeft, restarted } = state;
  if (calm) return 1;
  // Letting the clock start again would otherwise buy time to think.
  const timeShare = restarted ? 0 : ticksLeft / ticksFor(entryOf(state).word, tuning);
  return (
    tuning.wordPoints +
    tuning.pointsPerLife * (tuning.lives - wrong.length) +
    Math.ceil(tuning.speedPoints * timeShare) -
    (hinted ? tuning.hintPoints : 0)
  );
}

function settle(state: State, outcome: Outcome, emit: Emit): void {
  const { right, wrong, hinted, tuning } = state;
  const score = outcome === 'won' ? scoreOfFound(state) : 0;
  state.results.push({ right, wrong, hinted, outcome, score });
  emit({ type: 'ended', outcome, word: entryOf(state).word, score });
  if (isOver(state)) return;
  if (outcome !== 'out_of_time') ask(state);
  state.holdTicks = outcome === 'won' ? tuning.foundTicks : tuning.missedTicks;
}

function fill(state: State, type: 'right' | 'hint', letter: string, emit: Emit): void {
  const { word } = entryOf(state);
  state.right += letter;
  emit({ type, letter, places: placesOfKey(letter, word) });
  if (hiddenKeys(word, state.right).length === 0) settle(state, 'won', emit);
}

function guess(state: State, letter: string, emit: Emit): void {
  if (!hasKey(keysAt(state), letter) || (state.right + state.wrong).includes(letter)) return;
  if (placesOfKey(letter, entryOf(state).word).length > 0) {
    return fill(state, 'right', letter, emit);
  }
  state.wrong += letter;
  emit({ type: 'wrong', letter, count: state.wrong.length });
  if (state.wrong.length === state.tuning.lives) settle(state, 'out_of_lives', emit);
}

/** A word of one letter has no hint, which would be all of it. */
function hint(state: State, emit: Emit): void {
  const { word } = entryOf(state);
  if (state.hinted || lengthOf(word) === 1) return;
  state.hinted = hiddenKeys(word, state.right)[0]!;
  fill(state, 'hint', state.hinted, emit);
}

function runClock(state: State, emit: Emit): void {
  const turnsOver = state.ticksLeft % TICKS_PER_SECOND === 0;
  state.ticksLeft--;
  if (turnsOver) emit({ type: 'second', secondsLeft: wholeSeconds(state.ticksLeft) });
  if (state.ticksLeft > 0) return;
  // Nobody may have been there to see a word at which nothing was tried.
  if (state.right || state.wrong) settle(state, 'out_of_time', emit);
  state.paused = !isOver(state);
}

export const rules: Rules<WordSetup, State, Event, View> = {
  id: 'hangman',
  version: 1,
  clock: 'referee',
  accepts: isWordSetup,

  start({ words, others = [], calm = false }, version) {
    const tuning = TUNINGS[version]!;
    return {
      ...{ tuning, calm, words, keySets: keySetsFor([...words, ...others]), index: 0, results: [] },
      ...NO_GUESSES,
      ticksLeft: ticksFor(words[0]!.word, tuning),
      ...{ holdTicks: 0, paused: false, restarted: false },
    };
  },

  knows: (action) => action === HINT || isKey(action),

  step(state, actions, emit) {
    // A page waits while a settled word is shown, but a program need not.
    if (actions.length > 0) state.holdTicks = 0;
    if (actions.length > 0 && state.paused) return ask(state);
    const settled = state.results.length;
    for (const action of actions) {
      if (action === HINT) hint(state, emit);
      else guess(state, String.fromCharCode(action), emit);
      if (state.results.length > settled) return;
    }
    if (state.holdTicks > 0) state.holdTicks--;
    else if (!waits(state)) runClock(state, emit);
  },

  score: totalOf,
  over: isOver,
  waits,
  view,
};

import { alphabetFor, isLetter, isSpeltIn } from '../../engine/alphabets';
import type { Rules } from '../../engine/rules';
import { TICKS_PER_SECOND } from '../../engine/time';
import { isSetup, type Setup } from './rules/setup';
import { HIDDEN, HINT, placesOf, type Event, type Outcome, type State } from './rules/state';
import { TUNINGS } from './rules/tuning';
import { scoreOf, secondsFor, view, wholeSeconds, type View } from './rules/view';

type Emit = (event: Event) => void;

function end(state: State, outcome: Outcome, emit: Emit): void {
  state.outcome = outcome;
  emit({ type: 'ended', outcome });
}

function fill(state: State, type: 'right' | 'hint', letter: string, emit: Emit): void {
  const { word, pattern, tuning } = state;
  const places = placesOf(letter, word);
  const points = type === 'hint' ? -tuning.hintPoints : places.length * tuning.pointsPerPlace;
  state.pattern = [...pattern]
    .map((shown, place) => (word[place] === letter ? letter : shown))
    .join('');
  state.points += points;
  emit({ type, letter, places, points });
  if (state.pattern === word) end(state, 'won', emit);
}

function guess(state: State, letter: string, emit: Emit): void {
  if (!isSpeltIn(alphabetFor(state.language), letter)) return;
  if (state.pattern.includes(letter) || state.wrong.includes(letter)) return;
  if (state.word.includes(letter)) return fill(state, 'right', letter, emit);
  state.wrong += letter;
  emit({ type: 'wrong', letter, count: state.wrong.length });
  if (state.wrong.length === state.tuning.lives) end(state, 'out_of_lives', emit);
}

function hint(state: State, emit: Emit): void {
  if (state.hinted) return;
  state.hinted = state.word[state.pattern.indexOf(HIDDEN)]!;
  fill(state, 'hint', state.hinted, emit);
}

function runClock(state: State, emit: Emit): void {
  const turnsOver = state.ticksLeft % TICKS_PER_SECOND === 0;
  state.ticksLeft--;
  if (turnsOver) emit({ type: 'second', secondsLeft: wholeSeconds(state.ticksLeft) });
  if (state.ticksLeft === 0) end(state, 'out_of_time', emit);
}

export const rules: Rules<Setup, State, Event, View> = {
  id: 'hangman',
  version: 1,
  clock: 'referee',
  accepts: isSetup,

  start({ category, word, language, clue, meaning }, version) {
    const tuning = TUNINGS[version]!;
    return {
      tuning,
      category,
      word,
      language,
      clue,
      meaning,
      pattern: HIDDEN.repeat(word.length),
      wrong: '',
      hinted: '',
      points: 0,
      ticksLeft: secondsFor(word.length, tuning) * TICKS_PER_SECOND,
      outcome: null,
    };
  },

  knows: (action) => action === HINT || isLetter(action),

  step(state, actions, emit) {
    for (const action of actions) {
      if (action === HINT) hint(state, emit);
      else guess(state, String.fromCharCode(action), emit);
      if (state.outcome) return;
    }
    runClock(state, emit);
  },

  score: scoreOf,
  over: (state) => state.outcome !== null,
  view,
};

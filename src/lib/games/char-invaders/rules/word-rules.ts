// The word mode. One meteor at a time carries a clue, and each right key of its answer is a shot.
import type { Rules } from '../../../engine/rules';
import { isKey, keySetFor, typedForm, type KeySet } from '../../../engine/spelling';
import { TICKS_PER_SECOND } from '../../../engine/time';
import { isWordSetup, type WordSetup } from '../../../engine/word-setup';
import type { WordEntry } from '../../../engine/words';
import { fallOf, KEY_TICKS, paceAfterLanding, paceAfterWord, workOf } from './word-pace';
import { answerOf, ASK, isOpen, questionOf } from './word-state';
import type { EmitWord, WordEvent, WordMeteor, WordState } from './word-state';

const WORD_POINTS = 1000;
/** A word earns one bonus at most, and a whole list's are together worth less than one word. */
const BONUS = { most: 100, forList: 900 };
const SLIPS = { most: 2, keysForEach: 3 };
/** A typist's fingers run on after a wrong key. So many keys, so close together, are one slip. */
const RUN_ON = { keys: 3, ticks: 24 };
const MOST_COMINGS = 3;
const WORDS_BEFORE_RETURN = 3;
const REST_TICKS = { destroyed: 45, skipped: 20, landed: 150, forEachLandedKey: 8 };
/** A second press sooner than this was not meant to take the answer away. */
const LEAST_READING_TICKS = 30;
const CLOSING_ENTER_TICKS = 2 * TICKS_PER_SECOND;
const DESERTED_TICKS = 5 * 60 * TICKS_PER_SECOND;

export const wordRules: Rules<WordSetup, WordState, WordEvent> = {
  id: 'char-invaders',
  version: 3,
  clock: 'pausable',
  accepts: isWordSetup,

  start({ words, others = [], calm }) {
    const list = {
      ...answersIn([...words, ...others]),
      questions: words.map((entry) => ({ ...entry, outcome: 'unreached' as const, comings: 0 })),
      queue: words.map((_, index) => index),
      keyTicks: KEY_TICKS.first,
    };
    return {
      ...list,
      meteor: launch(list),
      calm: !!calm,
      turn: 0,
      tick: 0,
      pressedAt: 0,
      waiting: true,
      leftover: '',
      enterDueUntil: 0,
      right: 0,
      streak: 0,
      score: 0,
      missedKeys: '',
      outcome: null,
    };
  },

  knows: (action) => action === ASK || (action > 0 && action <= 0xffff && isKey(action)),

  step(state, actions, emit) {
    for (const action of actions) press(state, action, emit);
    state.tick++;
    const { end } = state.meteor;
    if (end && state.tick >= end.until) goOn(state, emit);
    else if (!end && !state.calm) fall(state, emit);
  },

  score: (state) => state.score,
  over: (state) => state.outcome !== null,
};

function answersIn(entries: WordEntry[]): Pick<WordState, 'answers' | 'keySets'> {
  const words = entries.map(({ word }) => word);
  const scripts: boolean[] = [];
  const keySets: KeySet[] = [];
  const answers = entries.map((entry) => {
    const script = keySetFor(entry.word, []).alphabet === 'mk';
    if (!scripts.includes(script)) {
      scripts.push(script);
      keySets.push(keySetFor(entry.word, words));
    }
    return { ...entry, keys: typedForm(entry.word), keySet: scripts.indexOf(script) };
  });
  return { answers, keySets };
}

function launch(list: Pick<WordState, 'questions' | 'answers' | 'queue' | 'keyTicks'>): WordMeteor {
  const index = list.queue.shift()!;
  const [question, own] = [list.questions[index]!, list.answers[index]!];
  const alike = list.answers.filter(
    ({ clue, keys }) => clue && clue === own.clue && keys !== own.keys,
  );
  question.comings++;
  return {
    question: index,
    answers: [own, ...alike],
    typed: 0,
    slips: 0,
    touched: false,
    ...fallOf(list.keyTicks, workOf(question, own.keys)),
    flown: 0,
    depth: 0,
  };
}

function press(state: WordState, action: number, emit: EmitWord): void {
  state.pressedAt = state.tick;
  state.waiting = false;
  state.meteor.touched = true;
  if (action === ASK) ask(state, emit);
  else type(state, String.fromCharCode(action), emit);
}

function ask(state: WordState, emit: EmitWord): void {
  const { meteor, tick } = state;
  const { end, shownAt = -LEAST_READING_TICKS } = meteor;
  const closesAnswer = tick < state.enterDueUntil;
  state.enterDueUntil = 0;
  if (closesAnswer || tick - (end?.at ?? shownAt) < LEAST_READING_TICKS) return;
  if (end) end.until = tick;
  else if (isOpen(state)) lose(state, 'skipped', REST_TICKS.skipped, emit);
  else show(state, emit);
}

function type(state: WordState, key: string, emit: EmitWord): void {
  const { meteor, leftover } = state;
  const hit = meteor.answers.filter(({ keys }) => keys[meteor.typed] === key);
  if (meteor.end?.how === 'landed') {
    if (hit.includes(answerOf(state))) copy(state, key, emit);
  } else if (hit.length > 0 && !meteor.end) {
    meteor.answers = hit;
    shoot(state, key, emit);
  } else if (leftover.startsWith(key)) {
    state.leftover = leftover.slice(1);
  } else if (!meteor.end && isDigit(key) === isDigit(answerOf(state).keys)) {
    // Beside letters a digit is a sign, which may be typed or left out.
    slip(state, key, emit);
  }
}

const isDigit = (keys: string): boolean => /^\d/.test(keys);

function shoot(state: WordState, key: string, emit: EmitWord): void {
  const { meteor } = state;
  state.leftover = '';
  meteor.typed++;
  pushBack(meteor);
  emit({ type: 'shot', key: key.charCodeAt(0) });
  const whole = meteor.answers.find(({ keys }) => keys.length === meteor.typed);
  if (!whole) return;
  const longer = meteor.answers.find(({ keys }) => keys.length > meteor.typed);
  const tail = /\P{L}*$/u.exec(whole.word)![0].replace(/\D/g, '');
  state.leftover = longer?.keys.slice(meteor.typed) ?? (isDigit(whole.keys) ? '' : tail);
  meteor.answers = [whole];
  destroy(state, emit);
}

/** A pupil who copies a landed answer is given the time, or their keys would be slips at the next. */
function copy(state: WordState, key: string, emit: EmitWord): void {
  const { meteor, tick } = state;
  const isWhole = ++meteor.typed === answerOf(state).keys.length;
  meteor.end!.until = tick + (isWhole ? REST_TICKS.destroyed : meteor.shieldTicks);
  if (isWhole) state.enterDueUntil = tick + CLOSING_ENTER_TICKS;
  emit({ type: 'copied', key: key.charCodeAt(0) });
}

function pushBack(meteor: WordMeteor): void {
  meteor.depth = Math.min(meteor.depth, meteor.parTicks);
}

function slip(state: WordState, key: string, emit: EmitWord): void {
  const { meteor, tick } = state;
  const { slip: last, typed } = meteor;
  const runsOn = last && tick - last.at <= RUN_ON.ticks && last.keys < RUN_ON.keys;
  if (!runsOn) noteMissedKey(state);
  meteor.slip = { at: tick, keys: runsOn ? last.keys + 1 : 1, typed };
  if (runsOn) return;
  emit({ type: 'slip', key });
  const forgiven = Math.min(
    SLIPS.most,
    Math.floor(answerOf(state).keys.length / SLIPS.keysForEach),
  );
  if (++meteor.slips > forgiven && meteor.shownAt === undefined) show(state, emit);
}

/** A word that was never begun says nothing about its first letter. */
function noteMissedKey(state: WordState): void {
  const { typed, slip } = state.meteor;
  if (slip?.typed === typed || (typed === 0 && !isOpen(state))) return;
  state.missedKeys += answerOf(state).keys[typed];
}

function show(state: WordState, emit: EmitWord): void {
  miss(state);
  state.meteor.shownAt = state.tick;
  pushBack(state.meteor);
  emit({ type: 'shown' });
}

/** The word is wrong, and comes again. */
function miss(state: WordState): void {
  const { meteor, queue } = state;
  if (meteor.shownAt !== undefined) return;
  const question = questionOf(state);
  noteMissedKey(state);
  question.outcome = 'wrong';
  state.streak = 0;
  if (question.comings < MOST_COMINGS) queue.splice(WORDS_BEFORE_RETURN, 0, meteor.question);
}

function destroy(state: WordState, emit: EmitWord): void {
  const { meteor, calm, questions, tick } = state;
  const question = questionOf(state);
  const unaided = meteor.shownAt === undefined;
  const isRight = unaided && question.comings === 1;
  if (isRight) {
    question.outcome = 'right';
    state.right++;
  }
  if (unaided) {
    state.streak++;
    const work = workOf(question, answerOf(state).keys);
    if (!calm) state.keyTicks = paceAfterWord(state.keyTicks, meteor.flown, work);
  }
  const earnsBonus = !calm && unaided && (!isRight || meteor.flown <= meteor.parTicks);
  const bonus = earnsBonus ? Math.min(BONUS.most, Math.floor(BONUS.forList / questions.length)) : 0;
  const points = isRight ? (calm ? 1 : WORD_POINTS) : 0;
  state.score += points + bonus;
  state.enterDueUntil = tick + CLOSING_ENTER_TICKS;
  meteor.end = { how: 'destroyed', at: tick, until: tick + REST_TICKS.destroyed };
  emit({ type: 'destroyed', points, bonus, streak: state.streak });
}

function lose(state: WordState, how: 'landed' | 'skipped', rest: number, emit: EmitWord): void {
  miss(state);
  state.meteor.end = { how, at: state.tick, until: state.tick + rest };
  emit({ type: how });
}

function fall(state: WordState, emit: EmitWord): void {
  const { meteor } = state;
  if (state.waiting && 2 * meteor.depth >= meteor.parTicks) {
    if (state.tick - state.pressedAt >= DESERTED_TICKS) state.outcome = 'left';
    return;
  }
  meteor.depth++;
  if (++meteor.flown === meteor.parTicks + 1) emit({ type: 'shielded' });
  if (meteor.depth < meteor.parTicks + meteor.shieldTicks) return;

  const { keys } = answerOf(state);
  state.waiting = !meteor.touched;
  state.keyTicks = paceAfterLanding(state.keyTicks);
  lose(state, 'landed', REST_TICKS.landed + keys.length * REST_TICKS.forEachLandedKey, emit);
}

function goOn(state: WordState, emit: EmitWord): void {
  if (state.queue.length === 0) {
    state.outcome = 'cleared';
    return emit({ type: 'cleared' });
  }
  state.meteor = launch(state);
  state.turn++;
  emit({ type: 'coming', again: questionOf(state).comings > 1 });
}

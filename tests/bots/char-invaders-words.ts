import type { Random } from '../../src/lib/engine/random';
import { TICKS_PER_SECOND } from '../../src/lib/engine/time';
import { answerOf, ASK, isOpen } from '../../src/lib/games/char-invaders/rules/word-state';
import type { WordState } from '../../src/lib/games/char-invaders/rules/word-state';
import { chance, drawReaction, type Player } from './bot';

export interface Typist {
  keysPerMinute: number;
  /** The share of the list that they know, from 0 to 1. They learn a word once they have seen it. */
  known: number;
  /** The share of keys that go wrong. */
  errorRate?: number;
}

const RECALL_TICKS = 1.2 * TICKS_PER_SECOND;
const GIVE_UP_TICKS = 3 * TICKS_PER_SECOND;
const SPREAD = 0.3;

/** A pupil at the word mode, who presses Show me for a word that they do not know. */
export function typist(
  { keysPerMinute, known, errorRate = 0 }: Typist,
  random: Random,
): Player<WordState> {
  const keyGap = () =>
    drawReaction({ reactionMs: 60_000 / keysPerMinute, spread: SPREAD, errorRate }, random);
  let turn, knows, dueTick;

  return (state, tick) => {
    const { meteor, questions } = state;
    if (turn !== state.turn) {
      turn = state.turn;
      // The known words are spread evenly, so that their number is exact.
      const isKnown =
        Math.floor((meteor.question + 1) * known) > Math.floor(meteor.question * known);
      knows = isKnown || questions[meteor.question].comings > 1 || isOpen(state);
      dueTick = tick + (knows ? RECALL_TICKS + keyGap() : GIVE_UP_TICKS);
    }
    if (meteor.end || tick < dueTick) return [];
    dueTick = tick + keyGap();
    if (!knows && !isOpen(state)) {
      dueTick += RECALL_TICKS;
      return [ASK];
    }
    const key = answerOf(state).keys[meteor.typed];
    const wrongKey = key === 'X' ? 'Y' : 'X';
    return [(chance(random, errorRate) ? wrongKey : key).charCodeAt(0)];
  };
}

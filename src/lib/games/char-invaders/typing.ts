import type { Alphabet } from '../../engine/alphabets';
import { MS_PER_TICK } from '../../engine/time';
import type { Recording } from '../../kit/review';
import type { Event, Meteor, State } from './rules/state';

/** How a run was typed. */
export interface Typing {
  hits: number;
  misses: number;
  /** By letter: the mean time from its appearing, or from the hit before it if that was later. */
  reactionMs: Record<string, number>;
  /** How often each pair came up, by the lowest meteor's letter and then the letter typed: `QW`. */
  confusions: Record<string, number>;
  landings: { tick: number; letter: string }[];
}

/** What the review's keyboard shows. */
export interface KeyTimes extends Pick<Typing, 'reactionMs'> {
  alphabet: Alphabet;
}

const textOf = (letter: number): string => String.fromCharCode(letter);

export function studyTyping({ state, steps }: Recording<State, Event>): Typing {
  const typing: Typing = { hits: 0, misses: 0, reactionMs: {}, confusions: {}, landings: [] };
  const spawnedAt = new WeakMap<Meteor, number>();
  const reactions: Record<string, number[]> = {};
  let lastHitAt = 0;
  let lowest: Meteor | undefined;

  for (const { tick, events } of steps) {
    for (const event of events) {
      if (event.type === 'spawn') spawnedAt.set(state.meteors.at(-1)!, tick);
      if (event.type === 'land')
        typing.landings.push({ tick, letter: textOf(event.meteor.letter) });
      if (event.type === 'hit') {
        const since = Math.max(lastHitAt, spawnedAt.get(event.meteor)!);
        (reactions[textOf(event.meteor.letter)] ??= []).push(tick - since);
        typing.hits++;
        lastHitAt = tick;
      }
      if (event.type === 'miss') {
        typing.misses++;
        const pair = lowest && textOf(lowest.letter) + textOf(event.letter);
        if (pair) typing.confusions[pair] = (typing.confusions[pair] ?? 0) + 1;
      }
    }
    lowest = state.meteors[0];
  }

  for (const [letter, ticks] of Object.entries(reactions)) {
    const total = ticks.reduce((sum, each) => sum + each);
    typing.reactionMs[letter] = Math.round((total / ticks.length) * MS_PER_TICK);
  }
  return typing;
}

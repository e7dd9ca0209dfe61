import { alphabetFor } from '../../engine/alphabets';
import { perMinute, secondsBefore, shareText, UNKNOWN, type Reviewer } from '../../kit/review';
import ReactionKeys from './ReactionKeys.svelte';
import type { Event, State } from './rules/state';
import { studyTyping, type KeyTimes } from './typing';

const MOST_CONFUSIONS = 3;

export const reviewer: Reviewer<State, Event, KeyTimes> = {
  momentsTitle: 'Meteors that landed',
  Picture: ReactionKeys,

  study(recording) {
    const { hits, misses, reactionMs, confusions, landings } = studyTyping(recording);
    const confused = Object.entries(confusions)
      .sort(([, a], [, b]) => b - a)
      .slice(0, MOST_CONFUSIONS)
      .map(([[wanted, typed], count]) => `${wanted}→${typed}\u00a0×${count}`);
    const facts = [
      { label: 'Letters a minute', value: perMinute(hits, recording.ticks) },
      { label: 'Accuracy', value: shareText(hits, hits + misses) },
      { label: 'Keys confused (wanted→typed)', value: confused.join(', ') || UNKNOWN },
    ];
    const moments = landings.map(({ tick, letter }) => ({
      tick: secondsBefore(tick, 3),
      text: recording.state.drill ? `${letter} landed.` : `${letter} landed, and wrecked a cannon.`,
    }));
    const alphabet = alphabetFor(recording.state.language);
    return { facts, moments, picture: { alphabet, reactionMs } };
  },
};

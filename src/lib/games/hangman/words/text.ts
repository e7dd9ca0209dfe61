import { spell } from '../../../engine/spelling';
import type { Epilogue } from '../../../kit/game';
import { plural } from '../../../languages/plural';
import { spell as spellLetters } from '../text';
import type { View } from '../rules/word-view';

/** Character by character, for a screen reader. */
export const spellOut = (answer: string): string =>
  spell(answer)
    .map(({ text }) => {
      if (!text.trim()) return /* @wc-include */ 'space';
      return text.length > 1 ? text : spellLetters(text);
    })
    .join(', ');

export function epilogue({ word, last, outcome, found, count }: View): Epilogue | undefined {
  if (!word) return undefined;
  const title = plural(count, ['{0} of # word found', '{0} of # words found'], found);
  const isMissed = last && outcome && outcome !== 'won';
  return { title, detail: isMissed ? `The word was ${word}.` : undefined };
}

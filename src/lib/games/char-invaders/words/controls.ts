import { typedForm } from '../../../engine/spelling';
import type { Controls } from '../../../kit/controls';
import { readWordKey } from '../../../kit/word-keys';
import { answerOf, ASK, type WordState } from '../rules/word-state';

const codeOf = (character: string): number => character.charCodeAt(0);

/** Gives the character as it was typed. The controller makes keys of it: two of ß, and none of a sign. */
function createKeyReader(): Controls<WordState>['readKey'] {
  let accentIsDue = false;

  return ({ meteor, keySets }, event) => {
    const { key } = event;
    const isAccented = accentIsDue;
    // @wc-ignore
    if (key !== 'Shift') accentIsDue = key === 'Dead';
    // Outside a text field, some systems report a dead key and then the bare letter.
    const umlaut = `${key}\u0308`.normalize().toUpperCase();
    if (isAccented && meteor.answers.some(({ keys }) => keys[meteor.typed] === umlaut)) {
      return codeOf(umlaut);
    }
    // A sign is taken too, or an apostrophe would open Firefox's search.
    if (/^\P{L}$/u.test(key)) return codeOf(key);
    const reads = meteor.answers.map(({ keySet }) => readWordKey(keySets[keySet]!, event));
    const read = reads.find((each) => typeof each === 'number') ?? reads[0];
    return typeof read === 'number' && key.length === 1 ? codeOf(key) : read;
  };
}

export const controls: Controls<WordState> = {
  intents: { confirm: 'Show me' },
  letters: 'Shoot',
  typesSpaces: true,
  readKey: createKeyReader(),
  alphabetOf(state) {
    const { alphabet, extra } = state.keySets[answerOf(state).keySet]!;
    // A Russian list must not ask for a Macedonian keyboard.
    return /\p{L}/u.test(extra) ? undefined : alphabet;
  },
  labelOf: (action) => (action === ASK ? '?' : String.fromCharCode(action)),
  touchHint: 'Tap the answer to each meteor’s clue on the keys below the sky.',
  createController:
    () =>
    (_, { letters, pressed }) => [
      ...letters.flatMap((letter) => [...typedForm(String.fromCharCode(letter))].map(codeOf)),
      ...(pressed.includes('confirm') ? [ASK] : []),
    ],
};

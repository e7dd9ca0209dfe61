// What stands at each fork of the word mode: a clue, its answer, and wrong answers from the list.
import { Refusal, type Dealer } from '../../../engine/deal';
import { below, seedRandom, shuffled, type Random } from '../../../engine/random';
import { isWordSetup, type WordOptions, type WordSetup } from '../../../engine/word-setup';
import type { WordEntry } from '../../../engine/words';
import { LEFT, RIGHT, UP } from './grid';
import { CLUES_NEEDED } from './word-tuning';

export type Branch = typeof LEFT | typeof UP | typeof RIGHT;

export const BRANCHES: readonly Branch[] = [LEFT, UP, RIGHT];

export interface Sign {
  way: Branch;
  word: string;
}

export interface Fork {
  word: string;
  clue: string;
  /** From left to right. There are two if the list has only one answer that is surely wrong. */
  signs: Sign[];
  rightWay: Branch;
}

/** One answer of the list, which several entries may have. */
interface Answer {
  word: string;
  plain: string;
  /** All of its clues, and their parts: "big, large" has the senses "big" and "large". */
  clues: string[];
  senses: string[];
}

/** A fork's wrong answers are the likeliest of this many, so a long list is dealt quickly. */
const CANDIDATES = 12;
/** Chance adds less than this to a likeness, so a word does not always meet the same rivals. */
const LIKENESS_JITTER = 5;
const SENSE_BREAK = /[,;/、،]/;
const CYRILLIC = /\p{sc=Cyrillic}/u;

/** Without the differences that a reader would not count: case, spacing and a final stop. */
const plainOf = (text: string): string =>
  text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/\s+/g, ' ')
    .replace(/^ |[ .!?。]+$/g, '');

const sensesOf = (clue: string): string[] => clue.split(SENSE_BREAK).map(plainOf).filter(Boolean);

const hasClue = ({ clue = '' }: WordEntry): boolean => clue.trim() !== '';

/** An entry with no clue is left out: nothing says that it is not right as well. */
function answersOf({ words, others = [] }: WordSetup): Answer[] {
  const answers = new Map<string, Answer>();
  for (const { word, clue } of [...words, ...others].filter(hasClue)) {
    const plain = plainOf(word);
    const answer = answers.get(plain) ?? { word, plain, clues: [], senses: [] };
    answer.clues.push(plainOf(clue!));
    answer.senses.push(...sensesOf(plainOf(clue!)));
    answers.set(plain, answer);
  }
  return [...answers.values()];
}

/** Up to `most` answers that are wrong for an entry, looking from `answers[first]` onwards. */
function wrongAnswers(entry: WordEntry, answers: Answer[], most: number, first = 0): Answer[] {
  const clue = plainOf(entry.clue!);
  const [plain, senses] = [plainOf(entry.word), sensesOf(clue)];
  const unrelated: Answer[] = [];
  const related: Answer[] = [];
  for (let seen = 0; seen < answers.length && unrelated.length < most; seen++) {
    const answer = answers[(first + seen) % answers.length]!;
    if (answer.plain === plain || answer.clues.includes(clue)) continue;
    (answer.senses.some((sense) => senses.includes(sense)) ? related : unrelated).push(answer);
  }
  // A part that all clues share, as in "verb, to go", is a label and no sense.
  return unrelated.length > 0 ? unrelated : related.slice(0, most);
}

/** How easily one answer passes for another. The script counts most, then the shape. */
function likeness(one: string, other: string): number {
  const gap = Math.abs(one.length - other.length) / Math.max(one.length, other.length);
  return (
    (CYRILLIC.test(one) === CYRILLIC.test(other) ? 20 : 0) +
    (one.includes(' ') === other.includes(' ') ? 4 : 0) +
    (one[0] === other[0] ? 2 : 0) +
    (one.slice(-2) === other.slice(-2) ? 2 : 0) -
    Math.round(6 * gap)
  );
}

function forkFor(random: Random, entry: WordEntry, answers: Answer[]): Fork {
  const plain = plainOf(entry.word);
  const wrong = wrongAnswers(entry, answers, CANDIDATES, below(random, answers.length))
    .map((answer) => ({
      word: answer.word,
      rank: likeness(plain, answer.plain) + below(random, LIKENESS_JITTER),
    }))
    .sort((one, other) => other.rank - one.rank)
    .slice(0, BRANCHES.length - 1);
  const words = shuffled(random, [entry.word, ...wrong.map(({ word }) => word)]);
  const ways: readonly Branch[] = words.length === BRANCHES.length ? BRANCHES : [LEFT, RIGHT];
  return {
    word: entry.word,
    clue: entry.clue!,
    signs: words.map((word, index) => ({ way: ways[index]!, word })),
    rightWay: ways[words.indexOf(entry.word)]!,
  };
}

export function forksOf(setup: WordSetup): Fork[] {
  const random = seedRandom(setup.seed);
  const answers = shuffled(random, answersOf(setup));
  return setup.words.map((entry) => forkFor(random, entry, answers));
}

function askable(setup: WordSetup): WordEntry[] {
  const answers = answersOf(setup);
  return setup.words.filter((entry) => hasClue(entry) && wrongAnswers(entry, answers, 1)[0]);
}

export const isForkSetup = (setup: unknown): setup is WordSetup =>
  isWordSetup(setup) && askable(setup).length === setup.words.length;

export const dealForks: Dealer<WordSetup> = (seed, options, entries = []) => {
  const { calm, others: unasked = [] } = (options ?? {}) as WordOptions;
  const list = { seed, words: entries.filter(hasClue), others: unasked.filter(hasClue) };
  if (list.words.length + list.others.length < CLUES_NEEDED) {
    return new Refusal('too_few_words', `Maze needs ${CLUES_NEEDED} words that have clues.`);
  }
  if (list.words.length === 0) {
    return new Refusal('too_few_words', 'Maze asks by clues, and these words have none.');
  }
  const words = askable(list);
  if (words.length === 0) {
    return new Refusal('too_few_words', 'Maze needs words whose clues differ.');
  }
  // An entry that cannot be asked still says which answers are right for its clue.
  const others = [...list.words.filter((entry) => !words.includes(entry)), ...list.others];
  return { seed, words, ...(others.length > 0 && { others }), ...(calm && { calm }) };
};

import { describe, expect, test } from 'vitest';
import { verify } from '$lib/engine/verify';
import { practice } from '$lib/games/char-invaders/practice';
import { rules } from '$lib/games/char-invaders/rules';
import { dealWithOptions } from '$lib/games/char-invaders/rules/setup';
import { nthSeed, playerRandom, playRun, SKILLS } from '../bots/bot';
import { bots } from '../bots/char-invaders';

const seed = nthSeed(0);
const start = (options) => rules.start(dealWithOptions(seed, options), rules.version);
const sorted = (letters) => [...letters].sort().join('');
const textOf = (codes) => sorted(String.fromCharCode(...codes));

function type(state, letter) {
  const events = [];
  rules.step(state, [letter.charCodeAt(0)], ({ type }) => events.push(type));
  return events;
}

describe.for([
  ['mk', 'АБВГДЃЕЖЗЅИЈКЛЉМНЊОПРСТЌУФХЦЧЏШ', 'Q'],
  ['de', 'ABCDEFGHIJKLMNOPQRSTUVWXYZÄÖÜ', 'Љ'],
  [undefined, 'ABCDEFGHIJKLMNOPQRSTUVWXYZ', 'Ä'],
])('with the language %s', ([language, alphabet, foreign]) => {
  test('every level, and a drill, is that alphabet once over', () => {
    for (const options of [{}, { level: 5 }, { drill: true }])
      expect(textOf(start({ ...options, language }).waiting)).toBe(sorted(alphabet));
  });

  test('a letter of another alphabet is no miss, and one of its own is', () => {
    expect(type(start({ language }), foreign)).toEqual([]);
    expect(type(start({ language }), alphabet.at(-1))).toEqual(['miss']);
  });

  test('a run scores, and its replay plays to the same score', () => {
    const player = bots.skilled(SKILLS.novice, playerRandom(0));
    const { replay } = playRun(rules, dealWithOptions(seed, { language }), player);
    expect(replay.score).toBeGreaterThan(1000);
    expect(rules.score(verify(rules, replay).state)).toBe(replay.score);
  });
});

test('an unknown alphabet is refused, and so is favouring a letter of another', () => {
  expect(dealWithOptions(seed, { language: 'fr' })).toBeUndefined();
  expect(dealWithOptions(seed, { drill: true, favour: 'Ѓ' })).toBeUndefined();
  expect(dealWithOptions(seed, { drill: true, favour: 'Q', language: 'mk' })).toBeUndefined();
  expect(textOf(start({ drill: true, favour: 'Ѓ', language: 'mk' }).waiting)).toContain('ЃЃЃЃ');
});

test('the slowest letters are those of the alphabet being drilled', () => {
  const notes = Object.fromEntries([...'АБВГДЃЕЖЗЅABCDEFGHIJ'].map((letter, ms) => [letter, ms]));
  expect(practice.drill.slowest(notes, 'mk')).toBe('ЅЗЖЕЃ');
  expect(practice.drill.slowest(notes)).toBe('JIHGF');
});

import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { advance, begin, MAX_TICKS } from '$lib/engine/advance';
import { reportOn } from '$lib/engine/mistakes';
import { wordMode } from '$lib/games/char-invaders/rules/word-mode';
import { answerOf, ASK, questionOf } from '$lib/games/char-invaders/rules/word-state';
import { wrap } from '$lib/games/char-invaders/words/card';
import { controls } from '$lib/games/char-invaders/words/controls';
import { reviewer } from '$lib/games/char-invaders/words/review';
import { record } from '$lib/kit/review';
import { nthSeed, playerRandom, playRun } from '../bots/bot';
import { typist } from '../bots/char-invaders-words';

const { rules, dealer, wordReporter } = wordMode;
const SECOND = 60;
const entries = (lines) =>
  lines.map((line) => line.split(' = ')).map(([word, clue]) => ({ word, ...(clue && { clue }) }));
const setupOf = (lines, options?) => dealer(nthSeed(0), options, entries(lines));
const ANIMALS = ['Hund = dog', 'Katze = cat', 'Pferd = horse', 'Vogel = bird', 'Maus = mouse'];
const listOf = (count) =>
  Array.from({ length: count }, (_, index) => `${ANIMALS[index % 5]} ${index}`);

/** A run that is played through the game's controls, with keys named as a browser names them. */
function sit(lines, options?) {
  const setup = setupOf(lines, options);
  const progress = begin(rules, setup);
  const { state } = progress;
  const [inputs, events] = [[], []];
  const controller = controls.createController(undefined);
  function play(actions) {
    if (progress.ending) return;
    const written = actions.map((action) => [progress.tick, action]);
    inputs.push(...written);
    advance(rules, progress, written, progress.tick + 1, (event) => events.push(event.type));
  }
  function waitUntil(done) {
    while (!done() && !progress.ending) play([]);
  }
  function wait(ticks) {
    const until = progress.tick + ticks;
    waitUntil(() => progress.tick === until);
  }
  return {
    state,
    progress,
    events,
    wait,
    waitUntil,
    type(keys, gap = 30) {
      for (const key of keys) {
        const read = controls.readKey(state, { key, code: '' });
        play(controller(state, { letters: typeof read === 'number' ? [read] : [], pressed: [] }));
        wait(gap);
      }
    },
    ask: () => play(controller(state, { letters: [], pressed: ['confirm'] })),
    next: () => waitUntil(() => !state.meteor.end),
    outcomes: () => wordReporter.results(state).map(({ outcome }) => outcome),
    replay: () => ({ version: rules.version, setup, inputs, ticks: progress.tick }),
  };
}

describe('typing', () => {
  test.each([
    ['der Hund', ['Shift', ...'der Hund']],
    ['der Hund', 'DERHUND'],
    ["l'été", "l'été"],
    ["l'été", ['l', '’', 'Dead', 'e', 't', 'Dead', 'é']],
    ["l'été", 'lete'],
    ['H2O', 'H2O'],
    ['H2O', 'ho'],
    ['heißen', 'heißen'],
    ['heißen', 'heissen'],
    ['Maßstab', 'Maßstab'],
    ['sœur', 'sœur'],
    ['sœur', 'soeur'],
    ['Äpfel', ['Dead', 'Shift', ...'Apfel']],
    ['ќебе', 'Ќебе'],
    ['3.14', '3.14'],
  ])('%s can be typed as %j, with no slip', (word, keys) => {
    const run = sit([`${word} = clue`, '1984 = year']);
    run.type(keys);
    expect(run.outcomes()[0]).toBe('right');
    expect(run.events).not.toContain('slip');
  });

  test.each([
    ['heißen', 'heisen'],
    ['Bär', 'Bar'],
  ])('%s is not destroyed by %s', (word, keys) => {
    const run = sit([`${word} = clue`]);
    run.type(keys);
    expect(run.events).not.toContain('destroyed');
  });

  test.each([
    [['CO2 = gas', '1984 = year'], 'CO2'],
    [['carriage = Wagen', 'dog = Hund', 'car = Wagen'], 'carriage'],
  ])('in %j, the end of a slowly typed %s is no slip at the next word', (lines, keys) => {
    const run = sit(lines);
    run.type(keys, 2 * SECOND);
    expect(run.state.turn).toBe(1);
    expect(run.events).not.toContain('slip');
  });

  test('Enter after an answer does not give the next one away, but a second press does', () => {
    const run = sit(ANIMALS);
    run.type('Hund');
    run.next();
    run.ask();
    expect(run.events).not.toContain('shown');
    run.ask();
    expect(run.events).toContain('shown');
  });

  test('either answer to one clue will do, also one that this run does not ask', () => {
    const both = sit(['sofa = Sofa', 'couch = Sofa']);
    both.type('couch', SECOND);
    both.type('sofa');
    expect(both.outcomes()).toEqual(['right', 'right']);

    const others = entries(['софа = Sofa', 'dog = Hund']);
    expect(setupOf(['sofa = Sofa'], { others }).others).toEqual([others[0]]);
    const one = sit(['sofa = Sofa'], { others });
    one.type('софа');
    expect(one.outcomes()).toEqual(['right']);
  });

  test('a letter that the list has no key for is foreign, and no slip', () => {
    expect(controls.readKey(sit(ANIMALS).state, { key: 'ж', code: '' })).toBe('foreign');
  });
});

describe('which words are right', () => {
  test.each([
    ['ja', 0],
    ['Hund', 1],
    ['Schmetterling', 2],
  ])('%s is forgiven %i slips, and shown at the next', (word, forgiven) => {
    for (const slips of [forgiven, forgiven + 1]) {
      const run = sit([`${word} = clue`]);
      run.type('x'.repeat(slips) + word);
      expect(run.outcomes()).toEqual([slips > forgiven ? 'wrong' : 'right']);
      expect(run.events.includes('shown')).toBe(slips > forgiven);
    }
  });

  test('fingers that run on after a wrong key make one slip', () => {
    const run = sit(ANIMALS);
    run.type('Hindund', 8);
    expect(run.outcomes()[0]).toBe('right');
  });

  test.each([0, 5, 40])('trying every key, %i ticks apart, gets no word right', (gap) => {
    const run = sit(ANIMALS);
    while (!run.progress.ending) run.type('abcdefghijklmnopqrstuvwxyz', gap);
    expect(run.outcomes()).toEqual(Array(5).fill('wrong'));
  });

  test('a word that was shown comes again after three others, and stays wrong', () => {
    const run = sit(ANIMALS);
    run.ask();
    const asked = [];
    while (!run.progress.ending) {
      asked.push(questionOf(run.state).word);
      run.type(answerOf(run.state).word);
      run.next();
    }
    expect(asked).toEqual(['Hund', 'Katze', 'Pferd', 'Vogel', 'Hund', 'Maus']);
    expect(run.outcomes()).toEqual(['wrong', 'right', 'right', 'right', 'right']);
  });

  test('a meteor that lands is wrong, and comes three times in all', () => {
    const run = sit(['Hund = dog']);
    while (!run.progress.ending) {
      run.type('H');
      run.waitUntil(() => run.state.meteor.end);
      run.next();
    }
    expect(run.events.filter((type) => type === 'landed')).toHaveLength(3);
    expect([run.state.outcome, run.state.score]).toEqual(['cleared', 0]);
    expect(run.outcomes()).toEqual(['wrong']);
  });

  test('a landed answer stays while it is copied, however slowly, and earns nothing', () => {
    const run = sit(ANIMALS);
    run.type('H');
    run.waitUntil(() => run.state.meteor.end);
    run.type('Hund', 2 * SECOND);
    expect([run.state.turn, run.state.score, run.outcomes()[0]]).toEqual([1, 0, 'wrong']);
    expect(run.events).not.toContain('slip');
  });

  test('a word that is half typed is not reached', () => {
    const run = sit(ANIMALS.slice(0, 2));
    run.type('Hund', SECOND);
    run.type('Kax');
    expect(run.outcomes()).toEqual(['right', 'unreached']);
  });

  test('the teacher and the review are told what was missed', () => {
    const run = sit(['Bär = bear', 'Hund = dog']);
    run.type('Baaär', SECOND);
    run.type('Hund', SECOND);
    expect(reportOn(rules, wordMode, run.replay()).mistakes).toEqual({
      words: { Bär: 1 },
      letters: { Ä: 1 },
      wrongLetters: { A: 2 },
    });
    const { facts, moments } = reviewer.study(record(rules, run.replay()));
    expect(facts[0].value).toBe('1/2');
    expect(moments.map(({ text }) => text)).toEqual(['Bär = bear']);
  });
});

describe('a pupil who does nothing', () => {
  test('gets no word wrong if they never came, and the run ends after five minutes', () => {
    const { end } = playRun(rules, setupOf(ANIMALS), () => []);
    expect([end.ending, Math.floor(end.tick / SECOND)]).toEqual(['rules', 300]);
    expect(end.state.questions.filter(({ outcome }) => outcome !== 'unreached')).toEqual([]);
  });

  test('loses one word by walking away, and can go on when they come back', () => {
    const run = sit(ANIMALS);
    run.type('Hund');
    run.wait(200 * SECOND);
    run.type('Pferd');
    expect(run.outcomes()).toEqual(['right', 'wrong', 'right', 'unreached', 'unreached']);
  });

  test('can think for as long as they like in a calm run, whose score is the right words', () => {
    const run = sit(ANIMALS, { calm: true });
    run.type('Hund', SECOND);
    run.type('Ka');
    run.wait(1000 * SECOND);
    run.type('tze');
    expect([run.state.score, run.state.meteor.depth]).toEqual([2, 0]);
  });

  test.each([{}, { calm: true }])('can get through with Show me alone, in %j', (options) => {
    const { end } = playRun(rules, setupOf(ANIMALS, options), (_, tick) =>
      tick % 40 ? [] : [ASK],
    );
    expect([end.state.outcome, end.state.turn + 1, end.state.score]).toEqual(['cleared', 15, 0]);
  });
});

describe('the pace', () => {
  const play = (pupil, lines = listOf(20), index = 0) =>
    playRun(rules, setupOf(lines), typist(pupil, playerRandom(index))).end;

  test('a typist of 15 keys a minute gets every word that they know', () => {
    const { state } = play({ keysPerMinute: 15, known: 1 });
    expect([state.outcome, state.right]).toEqual(['cleared', 20]);
  });

  test('meteors come down at least three times as fast for a quick typist as for a slow one', () => {
    const [slow, quick] = [30, 300].map((keysPerMinute) => play({ keysPerMinute, known: 1 }).state);
    expect(3 * quick.meteor.parTicks).toBeLessThan(slow.meteor.parTicks);
  });

  test('a quick typist who has to think for six seconds loses the bonus, not the word', () => {
    const run = sit(listOf(11));
    for (let word = 0; word < 10; word++) {
      run.type(answerOf(run.state).word, 4);
      run.next();
    }
    const before = run.state.score;
    run.wait(6 * SECOND);
    run.type('Hund', 4);
    expect(run.state.score - before).toBe(1000);
  });

  test('a score is a thousand for each right word and under a thousand more, at any pace', () => {
    const pupils = fc.record({
      keysPerMinute: fc.integer({ min: 20, max: 600 }),
      known: fc.integer({ min: 0, max: 10 }).map((tenths) => tenths / 10),
      errorRate: fc.constantFrom(0, 0.05, 0.3),
    });
    const property = fc.property(pupils, fc.integer({ min: 1, max: 30 }), (pupil, count) => {
      const { state } = play(pupil, listOf(count), count);
      const right = wordReporter.results(state).filter(({ outcome }) => outcome === 'right');
      expect(Math.floor(state.score / 1000)).toBe(right.length);
      expect(right.length).toBeLessThanOrEqual(Math.floor(count * pupil.known));
    });
    fc.assert(property, { seed: 1, numRuns: 40 });
  });

  test('a quick typist gets through 500 words within a run’s time', () => {
    const { state, tick } = play({ keysPerMinute: 300, known: 1 }, listOf(500));
    expect([state.right, Math.floor(state.score / 1000)]).toEqual([500, 500]);
    expect(tick).toBeLessThan(MAX_TICKS);
  });
});

test.each([
  ['the old grey dog', ['the old', 'grey dog']],
  ['Donaudampfschiff', ['Donaudam', 'pfschiff']],
  ['一二三四五六七八，九', ['一二三四五六七', '八，九']],
])('a card breaks %s into lines of eight characters', (text, lines) => {
  expect(wrap(text, (line) => line.length <= 8)).toEqual(lines);
});

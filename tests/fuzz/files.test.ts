import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { decodeLog, encodeLog, InvalidLog, MAX_ACTION } from '$lib/engine/log';
import { verify } from '$lib/engine/verify';
import { findRules, rulebook } from '$lib/games/rulebook';
import { NotAReplay, parseReplayFile } from '$lib/protocol/replay-file';
import { Board, Hall, Me } from '$lib/protocol/board-schemas';
import { FinishedRun } from '$lib/protocol/schemas';
import { damaged, DEEP_JSON, junk, settings, spliced } from './damage';

const recorded = (name) => JSON.parse(readFileSync(`tests/replays/${name}.json`, 'utf8'));

/** What `work` returns, or nothing if it is refused with one of the errors meant for people. */
function unlessRefused(work) {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof InvalidLog || error instanceof NotAReplay)) throw error;
  }
}

function open(text) {
  const replay = parseReplayFile(text);
  const game = findRules(replay.game);
  return game && verify(game.rules, replay);
}

/** Runs a property that returns whether its input was accepted. Some must be, and some must not. */
function assertBothOutcomes(inputs, runs, isAccepted) {
  const outcomes = new Set();
  fc.assert(
    fc.property(inputs, (input) => void outcomes.add(isAccepted(input) ? 'accepted' : 'refused')),
    settings(runs),
  );
  expect([...outcomes].sort()).toEqual(['accepted', 'refused']);
}

test('any log comes back from its text', () => {
  const steps = fc.array(fc.tuple(fc.nat(200_000), fc.nat(MAX_ACTION)));
  const comesBack = fc.property(steps, (gaps) => {
    let tick = 0;
    const inputs = gaps.map(([gap, action]) => [(tick += gap), action]);
    expect(decodeLog(encodeLog(inputs))).toEqual(inputs);
  });
  fc.assert(comesBack, settings(300));
});

test('any text decodes to a log in order, or is refused', () => {
  const texts = fc.oneof(
    fc.base64String({ maxLength: 200 }),
    fc.string({ unit: 'binary' }),
    spliced(encodeLog(recorded('maze-fair').inputs)),
  );
  assertBothOutcomes(texts, 3000, (text) => {
    const inputs = unlessRefused(() => decodeLog(text)) ?? [];
    const ticks = inputs.map(([tick]) => tick);
    expect(inputs.flat().every((value) => Number.isInteger(value) && value >= 0)).toBe(true);
    expect(ticks).toEqual(ticks.toSorted((a, b) => a - b));
    return inputs.length > 0;
  });
});

const RECORDED = [...rulebook.map(({ about }) => `${about.id}-quit`), 'maze-free'];

test.each(RECORDED)('%s plays to its score, however its file is laid out', (name) => {
  const replay = recorded(name);
  const layouts = fc.record({
    fields: fc.shuffledSubarray(Object.entries(replay), { minLength: Object.keys(replay).length }),
    indent: fc.constantFrom(0, 2, '\t'),
    start: fc.constantFrom('', '\ufeff', '\r\n'),
    isWrapped: fc.boolean(),
  });
  const plays = fc.property(layouts, ({ fields, indent, start, isWrapped }) => {
    const file = Object.fromEntries(fields);
    const end = open(start + JSON.stringify(isWrapped ? { replay: file } : file, null, indent));
    expect([end.tick, findRules(replay.game).rules.score(end.state)]).toEqual([
      replay.ticks,
      replay.score,
    ]);
  });
  fc.assert(plays, settings(20));
});

test.each(RECORDED)(
  'a damaged copy of %s earns the score that it claims, or is refused',
  (name) => {
    const replay = recorded(name);
    const values = fc.oneof(damaged(replay), damaged({ replay }), junk);
    const texts = fc.oneof(
      values.map((value) => JSON.stringify(value)),
      spliced(JSON.stringify(replay)),
    );
    assertBothOutcomes(texts, 400, (text) => {
      const end = unlessRefused(() => open(text));
      if (!end) return false;
      const file = JSON.parse(text);
      const claim = file.replay ?? file;
      expect(end.ending).toBeTruthy();
      expect(findRules(claim.game).rules.score(end.state)).toBe(claim.score);
      return true;
    });
  },
);

test.each(Object.keys(recorded('maze-quit')))('endless nesting in `%s` is refused', (field) => {
  const text = JSON.stringify({ ...recorded('maze-quit'), [field]: '@' }).replace('"@"', DEEP_JSON);
  expect(unlessRefused(() => open(text))).toBeUndefined();
});

const withInputs = (inputs) => JSON.stringify({ ...recorded('maze-quit'), inputs });

test('a long list of junk in a file is refused by its length, or by its first item', () => {
  expect(() => open(withInputs(Array(130_000).fill(1)))).toThrow(
    expect.objectContaining({
      message: 'The replay is damaged at inputs.',
      cause: expect.objectContaining({ message: expect.stringMatching(/^Too big/) }),
    }),
  );
  expect(() => open(withInputs(Array(50_000).fill(['a', 'b', 'c'])))).toThrow(
    /damaged at inputs.0/,
  );
});

test('a file may hold the longest log: 49,999 inputs, then a tick of eight', () => {
  const inputs = Array(50_007).fill([0, 1]);
  expect(parseReplayFile(withInputs(inputs)).inputs).toHaveLength(50_007);
  expect(() => parseReplayFile(withInputs([...inputs, [0, 1]]))).toThrow(NotAReplay);
});

test.each([
  ['a board', Board, (list) => ({ entries: list })],
  ['the hall', Hall, (list) => ({ games: list })],
  ['a player', Me, (list) => ({ bests: list, history: list })],
  ['a run', FinishedRun, (list) => ({ replay: { inputs: list } })],
])('a long list of junk in %s gives a few issues, not one for each item', (_, schema, reply) => {
  const { error } = schema.safeParse(reply(Array(130_000).fill(1)));
  expect(error.issues.length).toBeLessThan(20);
  expect(error.issues).toContainEqual(expect.objectContaining({ code: 'too_big' }));
});

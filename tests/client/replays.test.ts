import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { keyOfCode, recoveryCode } from '$lib/client/player/recovery';
import { clockText, parseSeconds } from '$lib/client/replay/time-text';
import { SeekableReplay } from '$lib/client/replay/seekable-replay';
import { advance, begin, viewOf } from '$lib/engine/advance';
import { inputsBetween } from '$lib/engine/log';
import { findRules, rulebook } from '$lib/games/rulebook';
import { checkReplayFileSize, parseReplayFile } from '$lib/protocol/replay-file';

const demoText = (id) => readFileSync(`src/lib/games/${id}/demo.json`, 'utf8');
const replay = JSON.parse(demoText('colorstack'));

test.each(rulebook)("a seek in $about.id's demo shows what playing to there does", ({ rules }) => {
  const demo = JSON.parse(demoText(rules.id));
  const tapes = [SeekableReplay.verified(rules, demo), new SeekableReplay(rules, demo)];
  for (const share of [0.9, 0.1, 1, 0.5, 0, 0.5]) {
    const tick = Math.floor(demo.ticks * share);
    const played = begin(rules, demo.setup, demo.version);
    advance(rules, played, inputsBetween(demo.inputs, 0, tick), tick);
    for (const tape of tapes) {
      tape.seek(tick);
      expect(tape.view).toEqual(viewOf(rules, played));
      tape.playTo(tick + 150);
    }
  }
});

test.each([
  [{ score: replay.score + 1 }, /claims/],
  [{ ticks: replay.ticks + 1 }, /goes on/],
  [{ ticks: 10, inputs: [] }, /stops before/],
  [{ inputs: [...replay.inputs, [replay.ticks, 1]] }, /outside/],
  [{ version: 99 }, /version 99/],
  [{ setup: {} }, /setup/],
])('a tape refuses a replay with a changed field (%#)', (change, cause) => {
  expect(() =>
    SeekableReplay.verified(findRules('colorstack').rules, { ...replay, ...change }),
  ).toThrow(cause);
});

describe('a replay file', () => {
  test.each([
    ['as downloaded', JSON.stringify(replay)],
    ['as an editor saves it', `\ufeff${JSON.stringify(replay, null, 2).replaceAll('\n', '\r\n')}`],
    ["as the API's reply", JSON.stringify({ name: 'Ada', replay })],
  ])('opens %s', (_, text) => expect(parseReplayFile(text)).toEqual(replay));

  test.each([
    [' \n', /empty/],
    ['{"format": 1, "ga', /not JSON/],
    ['null', /not a replay/],
    ['{"name": "package"}', /not a replay/],
    ['{"format": 2}', /format 2/],
    ['{"replay": null}', /still open/],
    [JSON.stringify({ ...replay, inputs: [[0, 'left']] }), /inputs\.0\.1/],
    [JSON.stringify({ ...replay, ticks: 1e12 }), /24 hours/],
  ])('that is not one is refused with the cause (%#)', (text, cause) => {
    expect(() => parseReplayFile(text)).toThrow(cause);
  });

  test('has a stated limit', () => expect(() => checkReplayFileSize(6e6)).toThrow(/over 5 MB/));
});

test('a moment is read as people write it', () => {
  const texts = ['95', '95.5', '95s', '1:35', ' 1M35S ', '2m', 'soon', '-4', '', null];
  expect(texts.map(parseSeconds)).toEqual([95, 95.5, 95, 95, 95, 120, 0, 0, 0, 0]);
  expect([0, 65.9, 1800].map(clockText)).toEqual(['0:00', '1:05', '30:00']);
});

describe('a recovery code', () => {
  const key = '0a1b2c3d4e5f60718293a4b5c6d7e8f9';

  test.each([
    recoveryCode(key),
    ` ${recoveryCode(key).toLowerCase().replaceAll('-', ' – ')}\n`,
    'OАlB 2С3D 4E5F 6o7I 8293 A4B5 C6D7 E8F９',
  ])('is read from %j', (code) => expect(keyOfCode(code)).toBe(key));

  test('that is short, or has a stray letter, says so', () => {
    expect(() => keyOfCode('0A1B')).toThrow('this has 4');
    expect(() => keyOfCode(key.replace('f', 'x'))).toThrow('"x"');
  });
});

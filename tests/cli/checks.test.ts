import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { checkReplay } from '../../cli/checks/replay';
import { parseAddress } from '../../cli/site';
import { botRun } from '../browser/support/seeding';
import { TestServer } from '../browser/support/test-server';
import { arcade, scratchFolder, standIn } from './support/command';

const recorded = (name) => JSON.parse(readFileSync(`tests/replays/${name}.json`, 'utf8'));
const replay = recorded('colorstack-quit');

function verifyText(text, ...flags) {
  const file = join(scratchFolder(), 'my run.json');
  writeFileSync(file, text);
  return arcade('verify', file, ...flags);
}

test('a replay file is verified, also as Windows saves it', async () => {
  const text = `\uFEFF${JSON.stringify(replay, null, 2).replaceAll('\n', '\r\n')}`;
  const stdout = 'verified: the inputs score 5 in Colorstack.\n';
  expect(await verifyText(text)).toEqual({ code: 0, stdout, stderr: '' });
});

test('a forged score is a mismatch, and exits 1', async () => {
  const { code, stdout } = await verifyText(JSON.stringify({ ...replay, score: 6 }), '--json');
  const message = 'The replay claims 6, but its inputs score 5.';
  expect([code, JSON.parse(stdout)]).toEqual([1, { outcome: 'mismatch', message }]);
});

test.each([
  ['', 'The file is empty'],
  ['<html>\n\x1b[2J', 'not JSON. Unexpected token'],
  [JSON.stringify({ ...replay, version: 99 }), 'no version 99'],
  [JSON.stringify({ ...replay, game: 'pong' }), '"pong" is not one of colorstack, '],
])('a file that cannot be checked gets one plain line (%#)', async (text, cause) => {
  const { code, stderr } = await verifyText(text);
  expect(code).toBe(1);
  expect(stderr).toMatch(/^error: \P{Cc}+\n$/u);
  expect(stderr).toContain(cause);
});

test('a long replay reports progress each minute of play, and its order is still checked', () => {
  const long = recorded('colorstack-perfect');
  const reports = [];
  expect(checkReplay(long, (done) => reports.push(done)).outcome).toBe('verified');
  expect(reports.slice(0, 2)).toEqual([3600, 7200]);
  const inputs = [...long.inputs, long.inputs[0]];
  expect(checkReplay({ ...long, inputs }).message).toContain('out of order');
});

test.each([
  [' Arcade.Example.com ', 'https://arcade.example.com/'],
  ['192.168.1.5:8787', 'http://192.168.1.5:8787/'],
  ['HTTP://localhost/scores', 'http://localhost/scores'],
])('the address %j means %s', (typed, href) => {
  expect(parseAddress(typed).href).toBe(href);
});

describe('against a site', () => {
  const server = new TestServer();
  let ranked, daily;
  beforeAll(async () => {
    await server.start();
    ranked = await botRun(server, { name: 'Ada', score: 2 });
    daily = await botRun(server, { name: 'Grace', mode: 'daily' });
  }, 120_000);
  afterAll(() => server.remove());

  test('a share link is verified, whatever follows its id', async () => {
    const { code, stdout } = await arcade('verify', `${ranked.url}/?t=95#watch`);
    expect([code, stdout]).toEqual([0, 'verified: the inputs score 2 in Colorstack.\n']);
  });

  test('a hidden daily and a link to no run are not verified', async () => {
    const hidden = await arcade('verify', daily.url);
    expect(hidden).toMatchObject({ code: 1, stderr: expect.stringContaining('hidden until') });
    const missing = await arcade('verify', `${server.url}/r/nothing`);
    expect(missing).toMatchObject({ code: 1, stderr: expect.stringContaining('answered 404') });
  });

  test('an audit replays each run once, and skips a hidden daily', async () => {
    const { code, stdout } = await arcade('audit', server.url, '--json');
    expect(code).toBe(0);
    expect(JSON.parse(stdout)).toMatchObject({
      ok: true,
      counts: { verified: 1, skipped: 1, mismatch: 0, error: 0 },
      runs: [
        { url: ranked.url, name: 'Ada', score: 2, boards: ['all', 'week'], outcome: 'verified' },
        { url: daily.url, name: 'Grace', boards: ['daily'], outcome: 'skipped' },
      ],
    });
  });

  test.each([
    ['one board', /period=week/, 'The site shows 9 in colorstack, but its replay is of 2'],
    ['every reply', /./, 'The replay claims 9, but its inputs score 2'],
  ])('an audit fails a site that raises a score in %s', async (_, where, message) => {
    const dishonest = await standIn(async ({ url }) => {
      const { pathname, search } = new URL(url);
      const text = await (await fetch(server.url + pathname + search)).text();
      return new Response(where.test(url) ? text.replace(/"score":2\b/g, '"score":9') : text);
    });
    const { code, stdout } = await arcade('audit', dishonest);
    expect(code).toBe(1);
    expect(stdout).toContain(message);
  });
});

test('an audit of something that is no arcade says so', async () => {
  const { code, stderr } = await arcade('audit', await standIn(() => new Response('<html>')));
  expect(code).toBe(1);
  expect(stderr).toMatch(/^error: .*did not answer as a Replay Arcade does\.\n$/);
});

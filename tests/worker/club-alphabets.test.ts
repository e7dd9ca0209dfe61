import { expect, test } from 'vitest';
import { rules } from '$lib/games/char-invaders/rules';
import { playerRandom, playRun, SKILLS } from '../bots/bot';
import { bots } from '../bots/char-invaders';
import { call, expectRefusal, newKey } from './support/api';
import { pass } from './support/clock';
import { enter, newClub } from './support/clubs';

const options = { language: 'mk' };

test("a club's round of Char Invaders drops Macedonian letters, and the referee scores them", async () => {
  const club = await newClub('Ана');
  const drill = { ...options, drill: true, seconds: 30 };
  const round = await club.round({ game: 'char-invaders', options: drill });
  const run = await enter(club.members[0], round);
  const player = bots.skilled(SKILLS.fair, playerRandom(0));
  const { inputs, ticks, score } = playRun(rules, run.setup, player).replay;
  expect(String.fromCharCode(...inputs.map(([, action]) => action))).toMatch(/^\p{sc=Cyrl}+$/u);
  pass(drill.seconds * 1000);
  await run.send({ from: 0, to: ticks, inputs, score });
  expect(score).toBeGreaterThan(0);
  expect((await club.results(round)).entries).toMatchObject([{ name: 'Ана', score }]);
});

test("a club's round of Hangman is dealt from the lists of the language that its host chose", async () => {
  const club = await newClub('Ана');
  const run = await enter(club.members[0], await club.round({ game: 'hangman', options }));
  expect(run.view.language).toBe('mk');
});

test.for(['ranked', 'daily'])('a %s run of Char Invaders has no other alphabet', async (mode) => {
  const body = { game: 'char-invaders', mode, options };
  expectRefusal(await call('POST', '/runs', { key: newKey(), body }), 422, 'invalid_options');
});

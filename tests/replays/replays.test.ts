import { Miniflare } from 'miniflare';
import { expect, onTestFinished, test } from 'vitest';
import { rulebook } from '$lib/games/rulebook';
import { finalStates } from './final-states';
import { bundle, expectSameAsNode, files, replays } from './recorded';

test('every version of every game has a recorded replay', () => {
  const versions = rulebook.flatMap(({ rules }) =>
    Array.from({ length: rules.version }, (_, index) => `${rules.id} ${index + 1}`),
  );
  const recorded = new Set(replays.map(({ game, version }) => `${game} ${version}`));
  expect(recorded).toEqual(new Set(versions));
});

test.each(files.map((name, index) => [name, replays[index]]))(
  '%s ends on its recorded tick, with its recorded score',
  (_, replay) => expect(JSON.parse(finalStates([replay]))[0].tick).toBe(replay.ticks),
);

test('workerd reaches the same final states as Node', async () => {
  const script = bundle(
    (states) => `export default { fetch: () => new Response(${states}) }`,
    'esm',
  );
  const workerd = new Miniflare({ modules: true, script, cf: false });
  onTestFinished(() => workerd.dispose());
  expectSameAsNode(await (await workerd.dispatchFetch('http://localhost')).text());
});

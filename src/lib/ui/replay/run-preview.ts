import { hasScore, scoreText, type About } from '../../kit/about';
import { shownName } from '../../languages/made-up-names';
import type { Speaker } from '../../languages/speaker';
import type { RunSummary } from '../../protocol/schemas';

/** What a chat app shows of a run's link. */
export function runPreview(
  about: About,
  run: RunSummary,
  { language, say }: Speaker,
): { title: string; description: string } {
  const [name, game] = [shownName(run, say), say(about.title)];
  const invitation =
    run.opensAt && run.day
      ? say('It is the daily challenge: the same setup for everybody, and one attempt. Play it.')
      : say('Watch the run play back, move for move, then try to beat it.');
  const result = hasScore(about, run.score)
    ? say('{0} scored {1} in {2}', name, scoreText(about, run.score, language), game)
    : say('{0} did not finish in {1}', name, game);
  return {
    title:
      run.reason === 'repeat' ? say('{0} played a word that they knew in {1}', name, game) : result,
    description: run.private ? say(about.tagline) : `${invitation} ${say(about.tagline)}`,
  };
}

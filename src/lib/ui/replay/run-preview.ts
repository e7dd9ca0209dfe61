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
  const score = scoreText(about, run.score, language);
  const invitation =
    run.opensAt && run.day
      ? say('It is the daily challenge: the same setup for everybody, and one attempt. Play it.')
      : say('Watch the run play back, move for move, then try to beat it.');
  const result = hasScore(about, run.score)
    ? say('{name} scored {score} in {game}', { name, score, game })
    : say('{name} did not finish in {game}', { name, game });
  return {
    title:
      run.reason === 'repeat'
        ? say('{name} played a word that they knew in {game}', { name, game })
        : result,
    description: run.private ? say(about.tagline) : `${invitation} ${say(about.tagline)}`,
  };
}

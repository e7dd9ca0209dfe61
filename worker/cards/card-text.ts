import { aboutRun, hasScore, scoreText } from '../../src/lib/kit/about';
import { shownName } from '../../src/lib/languages/made-up-names';
import type { Speaker } from '../../src/lib/languages/speaker';
import { hasClubWord } from '../clubs/word-access';
import { contestOf, hiddenUntil } from '../contests';
import { requireGame } from '../games';
import type { StoredRun } from '../store/runs';
import type { CardText } from './paint';

export function cardText(run: StoredRun, { language, say }: Speaker): CardText {
  const about = aboutRun(requireGame(run.game).about, hasClubWord(run));
  const scored = hasScore(about, run.score);
  // Only a daily is open to whoever sees the card.
  const whileHidden = run.contest.mode === 'daily' ? say('Play it today') : '';
  const title = say(about.title);
  return {
    title: title === about.title ? undefined : title,
    name: shownName(run, say),
    somebody: say('A player'),
    verb: scored ? say(contestOf(run).scoredText) : say('did not finish'),
    score: scored ? scoreText(about, run.score, language) : '',
    seal: run.unbroken ? say('Sealed: played at full speed') : undefined,
    invitation: hiddenUntil(run) || hasClubWord(run) ? whileHidden : say('Watch it, then beat it'),
    palette: about.palette,
  };
}

import { expect, test } from 'vitest';
import { rules } from '../../src/lib/games/hangman/rules';
import { RANKED_WORDS } from '../../worker/dealers/hangman-words';
import { playerRandom, playRun, SKILLS } from './bot';
import { bots } from './hangman';

test('a player who knows the lists can win on every ranked word', () => {
  for (const [category, words] of Object.entries(RANKED_WORDS)) {
    for (const word of words.trim().split(/\s+/)) {
      const { end } = playRun(
        rules,
        { category, word },
        bots.skilled(SKILLS.perfect, playerRandom(0)),
      );
      expect(end.state.outcome, word).toBe('won');
    }
  }
});

import { expect, test } from 'vitest';
import { rules } from '../../src/lib/games/hangman/rules';
import { RANKED_WORDS } from '../../src/lib/games/hangman/dealer.server';
import { everySetup } from '../rules/support/hangman-words';
import { playerRandom, playRun, SKILLS } from './bot';
import { bots } from './hangman';

test('a player who knows the lists can win on every ranked word', () => {
  for (const setup of everySetup(RANKED_WORDS)) {
    const { end } = playRun(rules, setup, bots.skilled(SKILLS.perfect, playerRandom(0)));
    expect.soft(end.state.outcome, setup.word).toBe('won');
  }
});

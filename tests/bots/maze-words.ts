import { pick, type Random } from '../../src/lib/engine/random';
import { isRevealed, type WordState } from '../../src/lib/games/maze/rules/words';
import { chance, type Player } from './bot';

interface Pupil {
  /** The share of the words that they know, from 0 to 1, or else which words. */
  known: number | ((word: string) => boolean);
  /** How long they look at a fork. */
  thinkTicks?: number;
  /** At a word that they do not know, they guess. Otherwise they take a wrong way for certain. */
  guesses?: boolean;
}

/** Plays Maze's word mode. From a dead end it takes the way that it was shown. */
export function wordPlayer(
  { known, thinkTicks = 150, guesses = false }: Pupil,
  random: Random,
): Player<WordState> {
  return (state) => {
    if (state.phase !== 'choosing') return [];
    const { word, signs, rightWay } = state.forks[state.at];
    if (isRevealed(state)) return [rightWay];
    if (state.phaseTicks < thinkTicks) return [];
    if (typeof known === 'number' ? chance(random, known) : known(word)) return [rightWay];
    const open = signs.filter(({ way }) => guesses || way !== rightWay);
    return [pick(random, open).way];
  };
}

import { pick } from '../../src/lib/engine/random';
import { lettersOf, type State } from '../../src/lib/games/char-invaders/rules/state';
import { chance, drawReaction, type Bots } from './bot';

const LETTERS = lettersOf('en');

/** Presses every `ticks`, whatever is in the sky. */
const blindly = (ticks, choose) => (_, tick) => (tick % ticks === 0 ? [choose(tick / ticks)] : []);

export const bots: Bots<State> = {
  /**
   * Hunts for one key at a time: reads the lowest meteor, and presses a reaction time later, even
   * if that meteor has gone or the cannons are jammed by then.
   */
  skilled(skill, random) {
    let letter, dueTick;
    return ({ meteors, language }, tick) => {
      if (!letter && meteors.length > 0) {
        letter = meteors[0].letter;
        dueTick = tick + drawReaction(skill, random);
      }
      if (!letter || tick < dueTick) return [];
      const meant = letter;
      letter = undefined;
      if (!chance(random, skill.errorRate)) return [meant];
      const others = lettersOf(language).filter((other) => other !== meant);
      return [pick(random, others)];
    };
  },
  mindless: {
    'mashing keys': (random) => blindly(2, () => pick(random, LETTERS)),
    'typing the alphabet': () => blindly(15, (press) => LETTERS[press % LETTERS.length]),
  },
};

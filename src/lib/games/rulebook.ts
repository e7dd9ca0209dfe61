import type { RulesVersions } from '../engine/rules';
import type { Scrutiny } from '../engine/scrutiny';
import type { About } from '../kit/about';
import { about as charInvaders } from './char-invaders/about';
import { rules as charInvadersRules } from './char-invaders/rules';
import { scrutiny as charInvadersScrutiny } from './char-invaders/rules/scrutiny';
import { about as colorstack } from './colorstack/about';
import { rules as colorstackRules } from './colorstack/rules';
import { scrutiny as colorstackScrutiny } from './colorstack/rules/scrutiny';
import { about as dungeon } from './dungeon/about';
import { rules as dungeonRules } from './dungeon/rules';
import { about as hangman } from './hangman/about';
import { rules as hangmanRules } from './hangman/rules';
import { scrutiny as hangmanScrutiny } from './hangman/rules/scrutiny';
import { about as kidsVsIcecream } from './kids-vs-icecream/about';
import { rules as kidsVsIcecreamRules } from './kids-vs-icecream/rules';
import { scrutiny as kidsVsIcecreamScrutiny } from './kids-vs-icecream/rules/scrutiny';
import { about as maze } from './maze/about';
import { rules as mazeRules } from './maze/rules';
import { scrutiny as mazeScrutiny } from './maze/rules/scrutiny';

export interface RulebookEntry extends RulesVersions {
  about: About;
  /** The game's test for bots. A turn-based game has none: only timing gives a program away. */
  scrutiny?: Scrutiny;
}

/** Every game's rules, with no drawing: the registry of the Worker and the command line. */
export const rulebook: readonly RulebookEntry[] = [
  { about: colorstack, rules: colorstackRules, scrutiny: colorstackScrutiny },
  { about: charInvaders, rules: charInvadersRules, scrutiny: charInvadersScrutiny },
  { about: kidsVsIcecream, rules: kidsVsIcecreamRules, scrutiny: kidsVsIcecreamScrutiny },
  { about: hangman, rules: hangmanRules, scrutiny: hangmanScrutiny },
  { about: maze, rules: mazeRules, scrutiny: mazeScrutiny },
  { about: dungeon, rules: dungeonRules },
];

export function findRules(id: string): RulebookEntry | undefined {
  return rulebook.find(({ about }) => about.id === id);
}

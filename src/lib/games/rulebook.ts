import type { DailyEdition, Dealer, Refusal } from '../engine/deal';
import type { Reporters } from '../engine/mistakes';
import { rulesForVersion, type Replay, type Rules, type RulesVersions } from '../engine/rules';
import type { Scrutiny } from '../engine/scrutiny';
import type { Vouching } from '../engine/vouching';
import { hasWords } from '../engine/words';
import type { About } from '../kit/about';
import { about as charInvaders } from './char-invaders/about';
import { rules as charInvadersRules } from './char-invaders/rules';
import { mistakes as charInvadersMistakes } from './char-invaders/rules/mistakes';
import { scrutiny as charInvadersScrutiny } from './char-invaders/rules/scrutiny';
import { dealWithOptions as dealCharInvaders } from './char-invaders/rules/setup';
import { wordMode as charInvadersWords } from './char-invaders/rules/word-mode';
import { about as colorstack } from './colorstack/about';
import { rules as colorstackRules } from './colorstack/rules';
import { scrutiny as colorstackScrutiny } from './colorstack/rules/scrutiny';
import { dealWithOptions as dealColorstack } from './colorstack/rules/setup';
import { about as dungeon } from './dungeon/about';
import { rules as dungeonRules } from './dungeon/rules';
import { about as hangman } from './hangman/about';
import { dailyEdition as hangmanEdition, dealer as dealHangman } from './hangman/dealer.server';
import { rules as hangmanRules } from './hangman/rules';
import { mistakes as hangmanMistakes } from './hangman/rules/mistakes';
import { scrutiny as hangmanScrutiny } from './hangman/rules/scrutiny';
import { dealer as dealHangmanWords } from './hangman/rules/word-keys';
import * as hangmanWordReports from './hangman/rules/word-reports';
import { rules as hangmanWordRules } from './hangman/rules/word-rules';
import { wordReporter as hangmanWords } from './hangman/rules/words';
import { about as kidsVsIcecream } from './kids-vs-icecream/about';
import { rules as kidsVsIcecreamRules } from './kids-vs-icecream/rules';
import { scrutiny as kidsVsIcecreamScrutiny } from './kids-vs-icecream/rules/scrutiny';
import { dealWithOptions as dealKidsVsIcecream } from './kids-vs-icecream/rules/setup';
import { about as maze } from './maze/about';
import { rules as mazeRules } from './maze/rules';
import { dealForks as dealMazeWords } from './maze/rules/forks';
import { scrutiny as mazeScrutiny } from './maze/rules/scrutiny';
import { vouching as mazeVouching } from './maze/rules/vouching';
import { wordReporter as mazeWords, wordRules as mazeWordRules } from './maze/rules/words';

/** Rules, and the code that reads their states and events. */
interface Mode extends RulesVersions, Reporters {
  /** The game's test for bots. A turn-based game has none: only timing gives a program away. */
  scrutiny?: Scrutiny;
}

/** How a game plays a club's words. Its rules have the game's own id, version and clock. */
export interface WordMode extends Mode {
  dealer: Dealer;
}

export interface RulebookEntry extends Mode {
  about: About;
  /** Needed by a game whose `about` has `takesWords`. */
  wordMode?: WordMode;
  /** What lets a held run through, where three quarters of its score is the wrong measure. */
  vouching?: Vouching;
  /** Deals ranked runs and dailies whose setup is more than a seed. It is in `dealer.server.ts`. */
  dealer?: Dealer;
  /** Deals a club's rounds in place of `dealer`, with options that no ranked run takes, such as a level. */
  dealWithOptions?: Dealer;
  /** For a daily that takes options: the edition that they ask for, or undefined for the `usual` one. */
  dailyEdition?(options: unknown, usual: unknown): DailyEdition | Refusal | undefined;
}

/** Every game's rules, with no drawing: the registry of the Worker and the command line. */
export const rulebook: readonly RulebookEntry[] = [
  {
    about: colorstack,
    rules: colorstackRules,
    scrutiny: colorstackScrutiny,
    dealWithOptions: dealColorstack,
  },
  {
    about: charInvaders,
    rules: charInvadersRules,
    scrutiny: charInvadersScrutiny,
    dealWithOptions: dealCharInvaders,
    mistakes: charInvadersMistakes,
    wordMode: charInvadersWords,
  },
  {
    about: kidsVsIcecream,
    rules: kidsVsIcecreamRules,
    scrutiny: kidsVsIcecreamScrutiny,
    dealWithOptions: dealKidsVsIcecream,
  },
  {
    about: hangman,
    rules: hangmanRules,
    scrutiny: hangmanScrutiny,
    dealer: dealHangman,
    dailyEdition: hangmanEdition,
    mistakes: hangmanMistakes,
    wordReporter: hangmanWords,
    wordMode: { rules: hangmanWordRules, dealer: dealHangmanWords, ...hangmanWordReports },
  },
  {
    about: maze,
    rules: mazeRules,
    scrutiny: mazeScrutiny,
    vouching: mazeVouching,
    wordMode: { rules: mazeWordRules, dealer: dealMazeWords, wordReporter: mazeWords },
  },
  { about: dungeon, rules: dungeonRules },
];

export function findRules(id: string): RulebookEntry | undefined {
  return rulebook.find(({ about }) => about.id === id);
}

/** The part of a game that plays a setup: its word mode, or the game itself. */
export function modeFor(game: RulebookEntry, setup: unknown): Mode {
  return game.wordMode && hasWords(setup) ? game.wordMode : game;
}

/** The code that plays a run or a replay, which may be older than the game's current rules. */
export function rulesFor(game: RulebookEntry, run: Pick<Replay, 'version' | 'setup'>): Rules {
  return rulesForVersion(modeFor(game, run.setup), run.version);
}

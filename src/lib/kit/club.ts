import type { Component } from 'svelte';
import type { WordReporter } from '../engine/words';
import type { Frame, Game } from './game';
import type { Context } from './shapes';

/** Another player in a live round, where their page last said that they were. */
export interface Racer {
  id: string;
  name: string;
  /** Anything that a page sends can be here, so check it before use. */
  spot: number;
}

export interface RoundOptionsProps {
  /** How many words the club has. */
  words: number;
  /** Called at once and on every change. */
  onchange(options: object | undefined): void;
}

/** How a game plays a club's words. */
export interface WordExtras {
  /** One sentence that tells a host what the pupils do. */
  task: string;
  /** How many entries with a clue a list must have, if any. */
  cluesNeeded?: number;
  /** The word mode's picture and controls, with the rules and reporter of the rulebook's `wordMode`. */
  // eslint-disable-next-line @typescript-eslint/no-explicit-any -- each game has types of its own
  load(): Promise<{ game: Game<any, any, any, any, any>; wordReporter: WordReporter<any, any> }>;
}

/** What a game adds to clubs. It is the export `club` of its folder's `club.ts`, which it may lack. */
export interface ClubExtras<View = unknown> {
  /** The fields with which a host chooses a round's options, in place of the practice options. */
  Options?: Component<RoundOptionsProps>;
  /** Needed by a game whose `about` has `takesWords`. */
  words?: WordExtras;
  /** Where the player is, as a whole number, for the others' pages. */
  spotOf?(view: View): number;
  /** Makes what draws the others over the scene, for one run. */
  createCrowd?(): (ctx: Context, view: View, frame: Frame<View>, racers: Racer[]) => void;
}
